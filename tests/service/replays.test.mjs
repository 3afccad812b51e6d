// Replay files: their statistics in C and in the client, and what `arena replay` refuses.
import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildDir, runProgram } from "../support/arena.mjs";
import { importClient } from "../support/client-source.mjs";
import { damagesOf, rewritten, saved, simulate } from "../support/replay-files.mjs";

const { Engine, Playback, readReplay } = await importClient(
  "engine/engine",
  "replay/playback",
  "replay/format",
);
const compile = (path) => WebAssembly.compile(readFileSync(join(buildDir, path)));
const replay = (...args) => runProgram("arena", ["replay", ...args]);

async function surveyed({ file, info }) {
  const ids = new Set(info.seats.map(({ fighter }) => fighter));
  const fighters = await Promise.all([...ids].map((id) => compile(`plugins/${id}.wasm`)));
  const engine = await Engine.create(await compile("share/arena/engine.wasm"), fighters);
  const playback = new Playback(engine, readReplay(file));
  await playback.survey.finish();
  return playback;
}

/** The figures that `arena replay info` has too. */
async function clientStatistics(match) {
  return (await surveyed(match)).survey.chronicle.sides.map(
    ({ damage, hits, blocks, bestCombo, counterHits }) => {
      return { damage, hits, blocks, best_combo: bestCombo, counter_hits: counterHits };
    },
  );
}

function side({ combo = [0, 0], ...counts } = {}) {
  const best_combo = { hits: combo[0], damage: combo[1] };
  return { damage: 0, hits: 0, blocks: 0, counter_hits: 0, best_combo, ...counts };
}

const MEET = "0 0 6\n0 1 4\n60 0 5\n60 1 5\n";
const tap = (tick, seat, held) => `${tick} ${seat} ${held}\n${tick + 2} ${seat} 5\n`;
const CHAIN = tap(70, 0, "5 L") + tap(78, 0, "5 M") + tap(91, 0, "5 H");

/** The figures are those of docs/fighters.md and docs/rules.md. Seat 0 is Ember. */
const SCRIPTED = {
  "a miss counts for nothing": ["ember", tap(0, 0, "5 L"), side(), side()],
  "a chain is one combo, whose third hit is scaled": [
    "ember",
    MEET + CHAIN,
    side({ damage: 30 + 60 + 72, hits: 3, combo: [3, 162] }),
    side(),
  ],
  "separate hits are no combo, and the harder one is the best": [
    "ember",
    MEET + tap(70, 1, "5 L") + tap(130, 1, "5 H"),
    side(),
    side({ damage: 30 + 90, hits: 2, combo: [1, 90] }),
  ],
  "blocks are the defender's, and a blocked special's chip is damage": [
    "ember",
    `${MEET}65 1 5 B\n${CHAIN}180 0 2\n182 0 3\n${tap(184, 0, "6 L")}`,
    side({ damage: 17 }),
    side({ blocks: 4 }),
  ],
  "a jab into a slower blow is a counter-hit": [
    "ember",
    MEET + tap(70, 0, "5 L") + tap(70, 1, "5 H"),
    side({ damage: 36, hits: 1, counter_hits: 1, combo: [1, 36] }),
    side(),
  ],
  "each of a throw's two blows is a hit": [
    "ember",
    MEET + tap(70, 0, "5 T"),
    side({ damage: 120, hits: 2, combo: [2, 120] }),
    side(),
  ],
  "a blow that armour absorbs is damage, but no hit": [
    "granite",
    MEET + tap(70, 1, "5 H") + tap(75, 0, "5 L"),
    side({ damage: 30 }),
    side({ damage: 92, hits: 1, combo: [1, 92] }),
  ],
};

for (const [rule, [opponent, script, ...sides]] of Object.entries(SCRIPTED)) {
  test(`statistics: ${rule}`, async () => {
    const match = await simulate(`--seat ember --seat ${opponent} --ticks 300`, script);
    assert.deepEqual(match.info.statistics, sides);
    assert.deepEqual(await clientStatistics(match), sides);
  });
}

test("the command and the client count whole matches alike", async () => {
  for (const [first, second, stage] of [
    ["ember", "granite", "dojo"],
    ["heron", "wisp", "terraces"],
  ]) {
    const match = await simulate(`--seat ${first}:hard --seat ${second}:hard --stage ${stage}`);
    assert.ok(match.info.statistics.every(({ best_combo }) => best_combo.hits > 1));
    assert.deepEqual(await clientStatistics(match), match.info.statistics);
  }
});

const duel = await simulate("--seat ember:hard --seat granite:hard --seed 3");

test("a seek in any direction gives the state that playing gives", async () => {
  const { survey, ticks } = await surveyed(duel);
  const played = [survey.frameAt(0)];
  while (played.length <= ticks) played.push(survey.after(played.at(-1)));
  for (const tick of [ticks, 0, 601, 600, 599, ticks - 1, 1]) {
    assert.deepEqual(survey.frameAt(tick).state, played[tick].state, `tick ${tick}`);
  }
});

test("verify refuses each kind of damage with its cause", async () => {
  for (const [file, cause] of damagesOf(duel.file)) {
    const { status, stdout, stderr } = await replay("verify", saved(file));
    assert.match(stderr, cause);
    assert.deepEqual([status, stdout], [1, ""], stderr);
  }
});

test("verify refuses a count of slots that is not the descriptor's", async () => {
  const { stderr } = await replay("verify", saved(rewritten(duel.file, { slots: 4 })));
  assert.match(stderr, /slots does not agree/);
});

test("a file far larger than memory is refused at the limit", async () => {
  const path = saved(duel.file);
  truncateSync(path, 2 ** 38);
  assert.match((await replay("verify", path)).stderr, /larger than the limit of 8388608 bytes/);
});

test("keys that a reader does not know are passed over", async () => {
  const file = rewritten(duel.file, { later: { list: [1, 2.5, null, "text"] } });
  assert.equal((await replay("verify", saved(file))).status, 0);
  assert.deepEqual(await clientStatistics({ ...duel, file }), duel.info.statistics);
});

test("a hash that differs under another engine names both engines", async () => {
  const path = saved(rewritten(duel.file, { engine: "e".repeat(64), final_hash: "0".repeat(16) }));
  const both = `recorded with engine e{12}, and this Arena has ${duel.info.engine.slice(0, 12)}`;
  assert.match((await replay("verify", path)).stderr, new RegExp(`${both}: after \\d+ ticks`));
});
