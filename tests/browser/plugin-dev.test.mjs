// An author edits a file under the real `arena plugin dev`, and sees the change in the open page.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { getJson, runProgram } from "../support/arena.mjs";
import {
  launchBrowser,
  matchOn,
  newVisitor,
  press,
  reads,
  tapUntil,
  waitForFight,
} from "../support/browser.mjs";
import { arenaOutput, newPlugin, startDev } from "../support/kit.mjs";
import { choose, closeIn, DESKTOP, pause, step } from "../support/training.mjs";

/** It logs when the fighter jabs, and crashes once it has stood guard for longer than vetting plays. */
const HOOKS = String.raw`
static void tick(const arena_view *view, arena_intents *intents) {
    if (view->self->move == 0 && view->self->move_tick == 0) {
        ARENA_LOG(view, "<b>jab</b> \"é\"", view->self->health);
    }
    for (int32_t i = 0; view->self->state == ARENA_STATE_SLIDE && i < 20; i++) {
        ARENA_LOG(view, "\xff" "Too long, not UTF8: éééééééééééééééééééééééééééééééééééééééé", i);
    }
    if (view->self->state == ARENA_STATE_GUARD && view->held == (ARENA_BUTTON_BLOCK | ARENA_UP)) {
        intents->variables[0] = 1000 / (view->self->state_ticks - 70);
    }
}

static bool allows(const arena_view *view, int32_t move) {
    ARENA_LOG(view, "asked", move);
    return true;
}

static const arena_fighter fighter = {
    .tick = tick, .allows = allows,`;

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser?.close());

async function openDev(t, plugin) {
  const dev = await startDev(plugin.folder);
  const page = await newVisitor(browser, DESKTOP);
  t.after(async () => {
    await page.close();
    await dev.stop();
    assert.deepEqual(page.errors, []);
  });
  await page.goto(`${dev.url}#/training?dev`);
  return { dev, page };
}

test("a fighter's saves reach the open page", async (t) => {
  const rook = await newPlugin("fighter", "rook");
  const { dev, page } = await openDev(t, rook);
  const fightIs = (condition) => waitForFight(page, condition, String(condition));
  const inPlay = ({ module }) => page.locator(`[data-modules^="${module}"] canvas[data-tick]`).waitFor();
  async function save(before, after) {
    const status = await dev.after(() => rook.edit(before, after));
    assert.equal(status.state, "ready", status.output);
    await inPlay(status);
  }
  await inPlay(dev.first);

  await t.test(
    "places, health, the dummy and its recording are kept, and fighters restart idle",
    async () => {
      await press(page, "Setup");
      await choose(page, "Refill", "Health");
      await closeIn(page);
      await page.keyboard.press("j");
      await fightIs(({ health, states }) => health[1] === 970 && states.join() === "idle,idle");
      await page.keyboard.press("e");
      await page.keyboard.down("s");
      await fightIs(({ states }) => states[1] === "crouch");
      await page.keyboard.press("e");
      await page.keyboard.up("s");
      await closeIn(page);
      await pause(page);
      await page.keyboard.press("k");
      const old = await step(page, 2);
      assert.deepEqual(old.moves, ["Boot", ""]);

      await save(".damage = 30", ".damage = 45");
      const kept = await fightIs(({ states }) => states.join() === "idle,idle");
      assert.deepEqual([kept.x, kept.health], [old.x, [1000, 970]]);
      assert.equal((await step(page, 1)).states[1], "crouch");
      await page.keyboard.press("p");
      await page.keyboard.press("q");
      await closeIn(page);
      await page.keyboard.press("j");
      await fightIs(({ health }) => health[1] === 970 - 45);
    },
  );

  await t.test("a compiler error shows as text, and goes when it is mended", async () => {
    rook.edit(".health = 1000,", ".health = <i>1000</i>,");
    await reads(page.locator(".build pre"), /rook\.c:\d+:\d+: error: .*\n.*<i>1000<\/i>/);
    await reads(page.getByRole("alert"), /The last good one is still in play/);
    rook.edit(".health = <i>1000</i>,", ".health = 1000,");
    await page.locator(".build[data-state=ready]:not(:has(pre))").waitFor();
  });

  await t.test("what hooks log shows as text, as it does in arena sim --trace", async () => {
    await save("static const arena_fighter fighter = {", HOOKS);
    await page.keyboard.press("j");
    await reads(page.locator(".hook-log :is(bdi, data)"), '<b>jab</b> "é"|1000|asked|0');

    await arenaOutput(["plugin", "build", rook.folder]);
    const script = join(rook.folder, "inputs.txt");
    writeFileSync(script, "0 0 5 L\n30 0 6\n32 0 5\n34 0 6\n50 0 2\n");
    const args = "sim --seat rook --seat rook --plugin-dir . --inputs inputs.txt --ticks 52".split(" ");
    const output = async (flag) => (await runProgram("arena", [...args, flag], { cwd: rook.folder })).stdout;
    const trace = (await output("--trace")).trim().split("\n").map(JSON.parse);
    assert.deepEqual(trace[0].logs, [
      { from: 0, hook: "allows", text: "asked", number: 0 },
      { from: 0, hook: "tick", text: '<b>jab</b> "é"', number: 1000 },
    ]);
    assert.equal(trace[1].logs, undefined);
    const { logs, lost_logs, hash } = trace.at(-1);
    assert.deepEqual(
      [logs.length, lost_logs, logs[0].text],
      [16, 4, `?Too long, not UTF8: ${"?".repeat(58)}`],
    );
    assert.equal(hash, JSON.parse(await output("--json")).hash, "listening changes no state");
  });

  await t.test("a hook that traps is named, and the next save carries on", async () => {
    await page.keyboard.down("w");
    await page.keyboard.down("o");
    await reads(page.getByRole("alert"), /^Rook’s tick hook crashed: divide by zero/);
    await page.keyboard.up("w");
    await page.keyboard.up("o");
    await save("1000 / (view", "1000 * (view");
    await page.getByRole("alert").waitFor({ state: "detached" });
    await tapUntil(page, "Space", ({ states }) => ["rise", "fall"].includes(states[0]), "a jump");
  });
});

test("for a brain, the page offers a fight against it", async (t) => {
  const { dev, page } = await openDev(t, await newPlugin("brain", "sly"));
  await press(page, "Fight sly", "link");
  const { seats } = await getJson(`${dev.url}api/v1/matches/${await matchOn(page)}`);
  assert.equal(seats[1].brain, "sly");
});
