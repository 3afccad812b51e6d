// The training page, with a keyboard, a pad and fingers.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { runProgram, startArena, temporaryFolder, waitFor } from "../support/arena.mjs";
import { lanUrl, launchBrowser, newVisitor, press, reads, waitForFight } from "../support/browser.mjs";
import { fingersOf, padsOf, STANDARD_PAD } from "../support/devices.mjs";
import { choose, closeIn, DESKTOP, pause, step } from "../support/training.mjs";

let arena;
let browser;
before(async () => {
  [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function visit(t, options, prepare) {
  const page = await newVisitor(browser, options);
  t.after(async () => {
    await page.close();
    assert.deepEqual(page.errors, []);
  });
  const prepared = await prepare?.(page);
  await page.goto(lanUrl(arena.url));
  await press(page, "Training", "link");
  await waitForFight(page, ({ tick }) => tick > 0, "training to start");
  return [page, prepared];
}

test("with a keyboard", async (t) => {
  const [page] = await visit(t, DESKTOP);
  const figure = (name) => page.locator(`.move-data[data-slot="0"] [data-figure=${name}] data`);
  const fightIs = (condition) => waitForFight(page, condition, String(condition));

  await t.test("a jab shows its frame data, its damage and its input", async () => {
    const { stdout } = await runProgram("arena", ["plugin", "frames", "ember", "--json"]);
    const jab = JSON.parse(stdout).moves.find(({ name }) => name === "Jab");
    await closeIn(page);
    await page.keyboard.press("j");
    await reads(figure("advantage"), `+${jab.on_hit}`);
    await reads(figure("startup"), String(jab.startup));
    await reads(
      page.locator('.cells[data-slot="0"] li'),
      [jab.startup - 1, jab.active, jab.recovery, jab.on_hit].join("|"),
    );
    await reads(page.locator(".damage dd"), `${jab.damage}|100%|${jab.damage} in 1|${jab.damage}`);
    await reads(page.locator('.input-display[data-seat="0"] li abbr'), "L");
    await choose(page, "Guard", "Always");
    await closeIn(page);
    await page.keyboard.press("j");
    await reads(figure("advantage"), `−${-jab.on_block}`);
  });

  await t.test("it pauses, steps both ways, saves, restores and resets", async () => {
    const saved = await pause(page);
    await page.keyboard.press("c");
    await page.keyboard.press("Space");
    assert.equal((await step(page, 3)).tick, saved.tick + 3);
    assert.notEqual((await step(page, 1)).states[0], "idle");
    await page.keyboard.press(",");
    await fightIs(({ tick }) => tick === saved.tick + 3);
    await page.keyboard.press("v");
    assert.deepEqual(await fightIs(({ tick }) => tick === saved.tick), saved);
    await page.keyboard.press("1");
    assert.deepEqual((await fightIs(({ tick }) => tick === 0)).x, [-4350, -5550]);
    await page.keyboard.press("x");
    await fightIs(({ x }) => x[0] === -5550);
  });

  await t.test("a forced state shows in the graph and the log, and rules out a script", async () => {
    await press(page, "States");
    await page.keyboard.press("2");
    await page.keyboard.press("x");
    await press(page, "juggled");
    await reads(page.locator(".state-graph [aria-current=true]"), "juggled");
    await press(page, "Jab");
    await page.getByText("Not now: the fighter must be on the ground").waitFor();
    await press(page, "Log");
    await reads(page.locator(".transition-log span"), "idle → juggled forced");
    await press(page, "Script");
    await reads(page.locator(".verdict"), /cannot be exported: a state or move was forced/);
    await page.keyboard.press("r");
    await step(page, 1);
    await reads(page.locator(".verdict"), /cannot be exported: the meter was refilled/);
  });

  await t.test("the downloaded script and the command beside it give the page's hash", async () => {
    await press(page, "Restart with no refills");
    await page.keyboard.press("p");
    await closeIn(page);
    await page.keyboard.press("u");
    await fightIs(({ health }) => health[1] < 1000);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download script")]);
    await page.getByText("Paused").waitFor();
    const cwd = temporaryFolder();
    await download.saveAs(join(cwd, download.suggestedFilename()));
    const [, ...args] = (await page.locator(".command").textContent()).split(" ");
    const { stdout } = await runProgram("arena", args, { cwd });
    assert.equal(stdout.match(/hash (\w+)/)[1], await page.locator(".hash").textContent());
    await reads(page.locator(".verdict"), /play out the same/);
  });

  await t.test("fighters, stage, settings and the recording outlast a reload", async () => {
    await press(page, "Setup");
    await choose(page, "Dummy’s fighter", "Granite");
    await choose(page, "Stage", "Terraces");
    await page.locator('[data-lineup="terraces,ember,granite"]').waitFor();
    await page.keyboard.press("b");
    await page.keyboard.press("e");
    await page.keyboard.down("s");
    await fightIs(({ states }) => states.join() === "idle,crouch");
    await page.keyboard.press("e");
    await page.keyboard.up("s");
    await page.reload();
    await fightIs(({ states }) => states.join() === "idle,crouch");
    await reads(page.locator(".tab :checked + span"), /^Ember\|Granite\|Terraces\|Centre\|Boxes\|/);
    await page.locator(".box-legend").waitFor();
  });
});

test("a pad fights, resets, and works the menu, which holds the fight still", async (t) => {
  const [page, pads] = await visit(t, {}, padsOf);
  const pad = await pads.plug(0, STANDARD_PAD);
  await pad.hold([15]);
  await waitForFight(page, ({ x }) => x[0] > -1000, "a walk");
  await pad.tap(10);
  await waitForFight(page, ({ x }) => x[0] === -1200, "the reset");
  await pad.tap(9);
  await page.locator("dialog[open]").waitFor();
  const held = await waitForFight(page, () => true);
  await waitFor(async () => {
    await pad.tap(13);
    return page.locator("dialog input:focus").count();
  }, "the focus to reach the dummy's actions");
  await pad.tap(15);
  await pad.tap(0);
  await reads(page.locator("dialog .picker:first-child :checked + span"), "Crouch");
  assert.equal((await waitForFight(page, () => true)).tick, held.tick);
  await pad.tap(1);
  await waitForFight(page, ({ states }) => states.join() === "idle,crouch", "the dummy to crouch");
});

test("on a phone, either way up, everything fits and fingers fight", async (t) => {
  const [page] = await visit(t, { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  const fingers = await fingersOf(page);
  for (const [width, height, button, move] of [
    [360, 700, "light", "Jab"],
    [667, 340, "medium", "Cross"],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator("footer button, .cells, .cluster").all()) {
      const box = await part.boundingBox();
      assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height, `${part}`);
    }
    assert.ok((await page.locator("canvas").boundingBox()).height > 0.4 * height);
    const { x, y } = await page.locator(`.cluster [data-action=${button}]`).boundingBox();
    await fingers.put(0, { x: x + 25, y: y + 25 });
    await fingers.lift(0);
    await reads(page.locator('.move-data[data-slot="0"] b'), move);
    await waitForFight(page, ({ states }) => states[0] === "idle", "the move to end");
  }
  await page.getByRole("button", { name: "Options" }).tap();
  await page.getByText("Crouch").tap();
  await page.getByRole("button", { name: "Resume" }).tap();
  await waitForFight(page, ({ states }) => states[1] === "crouch", "the dummy to crouch");
});

test("an ordinary server says that nothing is being watched, and training still runs", async (t) => {
  const [page] = await visit(t);
  await page.goto(`${lanUrl(arena.url)}#/training?dev`);
  await reads(page.getByRole("alert"), /not started by arena plugin dev/);
  await page.locator("canvas[data-tick]").waitFor();
  page.errors = [];
  page.removeAllListeners("console");
});
