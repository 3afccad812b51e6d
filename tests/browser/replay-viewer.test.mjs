// The replay viewer, with a keyboard and on a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { runProgram, startArena, waitFor } from "../support/arena.mjs";
import { fightOn, lanUrl, launchBrowser, newVisitor, resultOn, waitForFight } from "../support/browser.mjs";
import { damagesOf, fieldsOf, rewritten, saved, simulate } from "../support/replay-files.mjs";
import { startBotMatch, verifyReplay, waitForMatch } from "../support/service.mjs";

const DUEL = "--seat ember:hard --seat granite:hard --seed 3";
const DESKTOP = { viewport: { width: 900, height: 560 } };
const PHONES = [
  { width: 360, height: 700 },
  { width: 667, height: 340 },
];

let arena;
let browser;
let page;
let duel;
/** The duel's state and events by tick, from the native engine. */
let trace;
let stored;
before(async () => {
  [arena, browser, duel] = await Promise.all([startArena({ workers: 1 }), launchBrowser(), simulate(DUEL)]);
  const { stdout } = await runProgram("arena", ["sim", ...DUEL.split(" "), "--trace"]);
  trace = stdout.trim().split("\n").map(JSON.parse);
  stored = (await startBotMatch(arena, { rounds: 1, roundSeconds: 3 })).match;
  page = await newVisitor(browser, DESKTOP);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

const button = (name, on = page) => on.getByRole("button", { name, exact: true });
const choose = (path, on = page) => on.locator("input[type=file]").setInputFiles(path);

function at(wanted, on = page) {
  return waitForFight(on, ({ tick }) => tick === wanted, `tick ${wanted}`);
}

async function seek(tick, on = page) {
  await on.getByLabel("Position").fill(String(tick));
  return at(tick, on);
}

/** Opens a file, and pauses it at its start. */
async function open(path, on = page) {
  await on.goto("about:blank");
  await on.goto(`${lanUrl(arena.url)}#/replay`);
  await choose(path, on);
  await waitForFight(on, ({ tick }) => tick > 0, "the replay to play");
  // A step back pauses, also when a short replay has reached its end.
  await on.keyboard.press(",");
  await button("Play", on).waitFor();
  await seek(0, on);
}

/** The ticks of the first states to show such events. */
function ticksOf(type) {
  return trace
    .filter(({ events }) => events.some((event) => event.type === type))
    .map(({ tick }) => tick + 1);
}

function markTicks(kind) {
  const read = (marks) => marks.map((mark) => Number(mark.style.getPropertyValue("--tick")));
  return page.locator(`.mark.${kind}`).evaluateAll(read);
}

test("the timeline marks rounds, combos and KOs, and a mark leads to just before it", async () => {
  await open(duel.path);
  const knockouts = ticksOf("ko");
  assert.ok(knockouts.length >= 2);
  assert.deepEqual(await markTicks("ko"), knockouts);
  assert.deepEqual(await markTicks("round"), [0, ...ticksOf("round")]);
  const combos = await markTicks("combo");
  assert.ok(combos.length > 0 && combos.every((tick) => ticksOf("hit").includes(tick)));
  for (const { best_combo: best } of duel.info.statistics) {
    await page.getByLabel(`${best.hits}-hit combo for ${best.damage} by`).first().waitFor();
  }

  await page.locator(".mark.ko").first().click();
  await at(knockouts[0] - 60);
  await page.locator(".mark.round").nth(1).click();
  await at(ticksOf("round")[0]);
  await page.keyboard.press("p");
  await waitForFight(page, ({ tick }) => tick < ticksOf("round")[0], "the mark before");
  await page.keyboard.press("n");
  await at(ticksOf("round")[0]);
});

test("seeks and single steps show the states that the match had", async () => {
  await open(duel.path);
  const hit = ticksOf("hit").at(-2);
  const assertAt = async (tick) => {
    const health = trace[tick - 1].fighters.map((fighter) => fighter.health);
    assert.deepEqual((await at(tick)).health, health, `tick ${tick}`);
  };
  for (const tick of [hit, 400, hit - 1]) {
    await seek(tick);
    await assertAt(tick);
  }
  for (const [act, tick] of [
    [() => button("One tick on").click(), hit],
    [() => button("One tick back").click(), hit - 1],
    [() => page.keyboard.press("."), hit],
    [() => page.keyboard.press(","), hit - 1],
    [() => page.keyboard.press("ArrowLeft"), hit - 301],
    [() => page.keyboard.press("ArrowRight"), hit - 1],
  ]) {
    await act();
    await assertAt(tick);
  }
  await page.keyboard.press("Home");
  await at(0);
  await button("Play").click();
  await waitForFight(page, ({ tick }) => tick > 0, "the replay to play");
  await button("Pause").click();
  await button("Play").waitFor();
});

test("a speed is that many seconds of the match in a second", async (t) => {
  const timed = await newVisitor(browser);
  t.after(() => timed.close());
  await timed.clock.install();
  await open(duel.path, timed);
  await timed.clock.pauseAt(Date.now() + 60_000);
  await timed.keyboard.press(" ");
  for (const [keys, speed] of [
    [[], 1],
    [["ArrowUp", "ArrowUp"], 4],
    [Array(4).fill("ArrowDown"), 0.25],
  ]) {
    for (const key of keys) await timed.keyboard.press(key);
    const from = (await fightOn(timed)).tick;
    await timed.clock.runFor(400);
    const ticks = (await fightOn(timed)).tick - from;
    assert.ok(Math.abs(ticks - 24 * speed) <= 1 + speed, `${ticks} ticks at speed ${speed}`);
    assert.equal(await timed.getByLabel("Speed").textContent(), `${speed}×`);
  }
});

/** Whether the picture has the colours of the hit, hurt and push boxes. */
function boxPixels() {
  return page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colors = [
      [0xff, 0x1f, 0x3d],
      [0x0a, 0x6c, 0xff],
      [0x0c, 0x94, 0x47],
    ];
    return colors.map((color) => {
      let count = 0;
      for (let i = 0; i < data.length; i += 4)
        count += color.every((part, j) => Math.abs(data[i + j] - part) < 12);
      return count > 20;
    });
  });
}

test("boxes and both players' inputs are laid over the fight", async () => {
  const { path } = await simulate(
    "--seat ember --seat ember --ticks 200",
    "0 1 3 B\n10 0 5 H\n13 0 5\n20 1 2",
  );
  await open(path);
  const shows = (wanted) => waitFor(async () => `${await boxPixels()}` === `${wanted}`, `boxes ${wanted}`);
  await shows([false, false, false]);
  await button("Boxes").click();
  await shows([false, true, true]);
  await seek(23);
  await shows([true, true, true]);
  await page.keyboard.press("b");
  await shows([false, false, false]);

  await page.keyboard.press("i");
  const runsOf = async (name) => {
    const rows = page.getByLabel(`Inputs of ${name}`).locator("li");
    await rows.first().waitFor();
    return rows.evaluateAll((all) =>
      all.map((row) => `${row.querySelector("svg").ariaLabel} ${row.textContent}`),
    );
  };
  assert.deepEqual(await runsOf("Player 1"), ["Neutral 10", "Neutral 3H", "Neutral 10"]);
  assert.deepEqual(await runsOf("Player 2"), ["Down 3", "Down right 20B"]);
});

test("the end shows each side's statistics, and names stay text", async () => {
  const names = ["<img src=x>", "名前"];
  const seats = fieldsOf(duel.file).seats.map((seat, index) => ({ ...seat, name: names[index], brain: "" }));
  await open(saved(rewritten(duel.file, { seats })));
  await page.keyboard.press("End");
  assert.equal((await resultOn(page)).hash, duel.info.hash);
  const row = (label, cell) => [label, ...duel.info.statistics.map((side) => String(cell(side)))];
  const cellsOf = (rows) => rows.map((each) => Array.from(each.cells, (cell) => cell.textContent));
  assert.deepEqual(await page.locator(".match-stats tr").evaluateAll(cellsOf), [
    ["", names[0], `\u2068${names[1]}\u2069`],
    row("Damage", (side) => side.damage),
    row("Best combo", ({ best_combo }) => `${best_combo.hits} hits · ${best_combo.damage}`),
    row("Hits", (side) => side.hits),
    row("Blocks", (side) => side.blocks),
    row("Counter-hits", (side) => side.counter_hits),
  ]);
  await button("Watch again").click();
  await waitForFight(page, ({ tick }) => tick > 0 && tick < duel.info.ticks, "it to play again");
  assert.deepEqual(page.errors, []);
});

test("a link leads to its moment, a download is the stored file, and a dropped file plays", async (t) => {
  await waitForMatch(arena, stored, (match) => match.replay);
  const friend = await newVisitor(browser, DESKTOP);
  t.after(() => friend.close());
  const sockets = [];
  friend.on("websocket", (socket) => sockets.push(socket.url()));

  await page.goto(`${lanUrl(arena.url)}#/replay/${stored}?t=5`);
  await at(5);
  const moment = await seek(123);
  await friend.goto(await page.locator('[data-link$="t=123"]').getAttribute("data-link"));
  assert.deepEqual(await at(123, friend), moment);
  await button("Play", friend).waitFor();

  const [download] = await Promise.all([
    friend.waitForEvent("download"),
    friend.getByText("Download").click(),
  ]);
  assert.equal(download.suggestedFilename(), `${stored}.replay`);
  assert.deepEqual(readFileSync(await download.path()), await verifyReplay(arena, stored));

  await friend.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "duel.replay"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...duel.file],
  );
  await friend.locator(`input[max="${duel.info.ticks}"]`).waitFor();
  assert.deepEqual([sockets, friend.errors], [[], []]);

  await page.goto(`${lanUrl(arena.url)}#/replay/${stored}?t=soon`);
  assert.match(await page.getByRole("alert").textContent(), /"t".* whole number, not "soon"/);
});

test("each kind of damaged file is refused with its cause, and a sound one then plays", async () => {
  await page.goto(`${lanUrl(arena.url)}#/replay`);
  const [ember] = fieldsOf(duel.file).modules;
  const damages = [
    ...damagesOf(duel.file),
    [rewritten(duel.file, { engine: ember }), null, /as its engine is not one/],
    [rewritten(duel.file, { modules: [ember, "0".repeat(64)] }), null, /lacks a module.*0{64}/],
  ];
  for (const [file, , cause] of damages) {
    const path = saved(file);
    await choose(path);
    const alert = page.getByRole("alert").filter({ hasText: path.split("/").at(-1) });
    assert.match(await alert.textContent(), cause);
  }
  await choose(duel.path);
  await page.getByLabel("Position").waitFor();
});

/** The names of the controls that a finger could not reach. */
function unreachable(phone) {
  return phone.locator(".viewer :is(.button, input[type=range]):visible").evaluateAll((controls) => {
    const isReachable = (control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const fits = left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight;
      return fits && control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    };
    return controls.filter((each) => !isReachable(each)).map((each) => each.ariaLabel ?? each.textContent);
  });
}

for (const viewport of PHONES) {
  test(`a phone of ${viewport.width} by ${viewport.height} reaches every control by touch`, async (t) => {
    const phone = await newVisitor(browser, { viewport, hasTouch: true, isMobile: true });
    t.after(() => phone.close());
    await waitForMatch(arena, stored, (match) => match.replay);
    await phone.goto(`${lanUrl(arena.url)}#/replay/${stored}?t=10`);
    await at(10, phone);
    assert.deepEqual(await unreachable(phone), []);
    assert.ok((await phone.locator("canvas").boundingBox()).height > 0.7 * viewport.height);
    await button("More", phone).tap();
    await button("Link to moment", phone).waitFor();
    assert.deepEqual(await unreachable(phone), []);
    await button("More", phone).tap();
    await button("One tick on", phone).tap();
    await at(11, phone);
    const slider = phone.getByLabel("Position");
    const ticks = Number(await slider.getAttribute("max"));
    await slider.tap();
    await waitForFight(phone, ({ tick }) => Math.abs(tick / ticks - 0.5) < 0.05, "the middle");
    await button("Faster", phone).tap();
    await button("Play", phone).tap();
    await resultOn(phone);
    // A result ignores taps at first, in case they were meant for the fight.
    await button("Watch again", phone).tap({ trial: true });
    assert.deepEqual(await unreachable(phone), []);
  });
}
