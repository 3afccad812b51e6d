// The manual's worked example, built by its own page's commands with only an installed Arena.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "../support/arena.mjs";
import { arenaOutput, blocksOf, install, shellOutput } from "../support/kit.mjs";

const prefix = await install();
const cwd = temporaryFolder();
const printed = [];
for (const { text } of blocksOf(prefix, "examples/shade/README.md"))
  printed.push(await shellOutput(text, { cwd, prefix }));

/** Shade on the left, against Ember. Gives each tick, with the shadow as it is then. */
async function play(script, ticks) {
  writeFileSync(join(cwd, "script.txt"), script.replaceAll(";", "\n"));
  const flags = ["--seat", "shade", "--seat", "ember", "--inputs", "script.txt", "--ticks", String(ticks)];
  const trace = await arenaOutput(["sim", "--plugin-dir", "shade", "--trace", ...flags], { cwd, prefix });
  return trace
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ tick, events, fighters: [shade, ember], projectiles }) => {
      const shadow = projectiles.find(({ name }) => name === "Shadow");
      return { tick, shade, ember, shadow, hits: events.filter(({ type }) => type === "hit") };
    });
}

const hitsFrom = (ticks, first) =>
  ticks.slice(first).flatMap(({ hits }) => hits.map(({ from, damage }) => [from, damage]));

/** Casts the shadow, and sends it behind Ember while guarding on the spot. */
const POSTED = "0 0 2; 2 0 3; 4 0 6 L; 6 0 5; 60 0 6 B; 120 0 5";

test("it passes the check with no warning, and a bot can win with it", () => {
  assert.match(printed[0], /reached (\d+) of \1 moves(.*\n)+shade\/shade\.so passed/);
  assert.doesNotMatch(printed[0], /warning/);
  assert.ok(JSON.parse(printed[1]).wins[0] > 0, printed[1]);
});

test("the shadow is steered to the opponent's back, and echoes a blow from there", async () => {
  const ticks = await play(`${POSTED}; 130 0 5 M`, 180);
  const { shade, ember, shadow } = ticks[129];
  assert.equal(shade.x, ticks[59].shade.x);
  assert.ok(ticks[59].shadow.x < ember.x);
  assert.ok(Math.abs(shadow.x - ember.x - 0.8) < 0.1, `it is at ${shadow.x}, and Ember at ${ember.x}`);
  assert.deepEqual([shadow.phase, shadow.facing], ["Wait", -1]);
  assert.deepEqual(hitsFrom(ticks, 130), [[0, 45]]);
  assert.ok(ticks.at(-1).ember.x < ember.x, "the echo knocks Ember toward Shade");
  assert.equal(shade.variables.Dusk - ticks[130].shade.variables.Dusk, 150 + 2);
});

test("he trades places with it, and cannot when it is not out", async () => {
  const ticks = await play(`${POSTED}; 130 0 4 S; 132 0 5`, 180);
  const [before, after] = [ticks[138], ticks.at(-1)];
  assert.ok(before.shade.x < before.ember.x && after.shade.x > after.ember.x);
  assert.ok(Math.abs(after.shade.x - before.shadow.x) < 0.01);
  assert.ok(Math.abs(after.shadow.x - before.shade.x) < 0.01);
  assert.deepEqual([after.shade.facing, after.shadow.facing], [-1, 1]);
  assert.ok((await play("0 0 4 S", 30)).every(({ shade }) => shade.move === null));
});

test("the shadow ends when he is hit, and otherwise when Dusk runs out", async () => {
  const struck = await play(`${POSTED}; 130 1 5 S`, 240);
  assert.deepEqual([hitsFrom(struck, 130), struck.at(-1).shadow], [[[1, 56]], undefined]);
  const left = await play(POSTED, 700);
  const fading = left.find(({ shadow }) => shadow?.phase === "Fade");
  assert.deepEqual(
    [fading.shade.variables.Dusk, fading.tick > 600, left.at(-1).shadow],
    [0, true, undefined],
  );
});
