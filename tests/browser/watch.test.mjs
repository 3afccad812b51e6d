// A spectator joins a live match, rewinds it and comes back, in a real browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { fightOn, resultOn, waitForFight } from "../support/browser.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import { clusterFor } from "../support/cluster.mjs";
import { startProxy } from "../support/proxy.mjs";
import { startDuel, waitForMatch } from "../support/service.mjs";
import { statesOf } from "../support/states.mjs";
import { fitsItsWindow, PHONE, waitForShown, watchingRig } from "../support/watching.mjs";

const UNITS_PER_MM = 60;
const rig = watchingRig();

/** Two bots fight, before a thin client that is told every state. */
async function witnessedMatch(context, url = rig.arena.url) {
  const { match, socket } = await startMatch(url, { brains: ["hard", "hard"], rounds: 5 });
  const witness = await joinMatch(url, socket, { everyTick: true });
  context.after(() => witness.close());
  const now = () => witness.messages.findLast(({ type }) => type === "update")?.tick ?? 0;
  const reach = (tick) => waitFor(() => now() >= tick, `tick ${tick}`);

  async function assertShows(page, tick) {
    const { health, x } = await waitForFight(page, (fight) => fight.tick === tick, `tick ${tick} on screen`);
    const word = (name) => statesOf(witness).get(tick)[witness.welcome.fields.indexOf(name)];
    for (const seat of [0, 1]) {
      assert.equal(health[seat], word(`fighters.${seat}.health`));
      assert.ok(Math.abs(x[seat] - word(`fighters.${seat}.x`) / UNITS_PER_MM) <= 1, `x at tick ${tick}`);
    }
  }
  return { match, socket, witness, now, reach, assertShows };
}

const atPresent = (page) => page.locator("[data-rewound=false]").waitFor();
const inPast = (page) => page.locator("[data-rewound=true]").waitFor();
const button = (page, name) => page.getByRole("button", { name });

test("a late viewer is counted, sees what came before they joined, and returns to the present", async (t) => {
  const { match, witness, now, reach, assertShows } = await witnessedMatch(t);
  await reach(150);
  const page = await rig.visit(t, `#/watch/${match}`);
  assert.ok((await waitForShown(page, match)).tick >= 140);
  await page.getByText("2 watching").waitFor();
  assert.deepEqual(await page.locator(".masthead .bot-badge").allTextContents(), [
    "Bot (hard)",
    "Bot (hard)",
  ]);

  await page.keyboard.press("Space");
  await inPast(page);
  const paused = await fightOn(page);
  await reach(now() + 60);
  await assertShows(page, paused.tick);
  for (const tick of [120, paused.tick + 20, 45]) {
    await page.getByLabel("Position").fill(String(tick));
    await assertShows(page, tick);
  }
  await page.keyboard.press(".");
  await assertShows(page, 46);

  const present = now();
  await button(page, "Back to live").click();
  await atPresent(page);
  await waitForFight(page, ({ tick }) => tick > present, "the present");

  await page.keyboard.press("Home");
  await inPast(page);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowUp");
  await atPresent(page);
  assert.equal(await page.getByLabel("Speed").textContent(), "1×");
  await witness.close();
  await page.getByText("1 watching").waitFor();
  assert.deepEqual(page.errors, []);
});

test("what happened while the connection was down can be rewound to, by touch on a phone", async (t) => {
  const { match, now, reach, assertShows } = await witnessedMatch(t);
  const proxy = await startProxy(rig.arena.url);
  t.after(() => proxy.stop());
  const page = await rig.visit(t, `#/watch/${match}`, { ...PHONE, base: proxy.url });
  await waitForShown(page, match);

  const resume = proxy.pause();
  proxy.cut();
  await page.getByText("Reconnecting").waitFor();
  const missedTick = now() + 30;
  await reach(missedTick + 60);
  resume();
  await waitForFight(page, ({ tick }) => tick > missedTick + 60, "the stream to come back");

  await button(page, "Pause").tap();
  await page.getByLabel("Position").fill(String(missedTick));
  await assertShows(page, missedTick);
  await page.getByLabel("Position").tap({ position: { x: 2, y: 10 } });
  await waitForFight(page, ({ tick }) => tick === 0, "the start");
  assert.ok(await fitsItsWindow(page));
  await button(page, "Back to live").tap();
  await atPresent(page);
});

test("a match that ends while rewound is not given away, and its link then leads to its replay", async (t) => {
  const duel = await startDuel(rig.arena);
  const page = await rig.visit(t, `#/watch/${duel.match}`);
  const bare = await rig.visit(t, `#/watch/${duel.match}?bare`);
  await Promise.all([waitForShown(page, duel.match), waitForShown(bare, duel.match)]);
  await button(page, "Pause").click();
  await inPast(page);
  const { hash } = await duel.finish();
  await button(page, "To the result").waitFor();
  assert.equal(await page.locator(".result").count(), 0);
  await button(page, "Play").click();
  assert.deepEqual(await resultOn(page), { headline: "Player 2 wins", winner: 1, ending: "forfeit", hash });
  assert.equal(await bare.locator("body").innerText(), "");
  assert.equal(await bare.locator("a, button, input").count(), 0);

  await waitForMatch(rig.arena, duel.match, ({ replay }) => replay);
  await Promise.all([page.reload(), bare.reload()]);
  await page.waitForURL(new RegExp(`#/replay/${duel.match}$`));
  await bare.getByText("This match is over.").waitFor();
  assert.deepEqual([...page.errors, ...bare.errors], []);
});

test("a viewer on another node is told when that loses the match, and later rewinds into the gap", async (t) => {
  const cluster = await clusterFor(t, { links: true });
  const { match, socket, now, reach, assertShows } = await witnessedMatch(t, cluster.url);
  const [relay] = cluster.others(cluster.nodeOf(socket));
  const page = await rig.visit(t, `#/watch/${match}`, { base: relay.url });
  await waitForShown(page, match);
  await page.getByText("2 watching").waitFor();

  const resume = relay.link.pause();
  await page.getByText("Reconnecting").waitFor();
  const missedTick = now();
  await reach(missedTick + 30);
  resume();
  await waitForFight(page, ({ tick }) => tick > missedTick + 30, "the stream to come back");
  assert.equal(await page.getByText("Reconnecting").count(), 0);

  await button(page, "Pause").click();
  await page.getByLabel("Position").fill(String(missedTick));
  await assertShows(page, missedTick);
  assert.deepEqual(
    page.sockets.map((url) => new URL(url).pathname),
    [`/ws/watch/${match}`],
  );
  assert.deepEqual(page.errors, []);
});
