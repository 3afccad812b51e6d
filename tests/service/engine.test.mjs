// The same inputs give the same pinned hashes from each compiler's build and from engine.wasm.
// After a deliberate change to the rules or a fighter, run this with ARENA_REPIN=1.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildDir, runProgram, sourceDir, startProgram, temporaryFolder } from "../support/arena.mjs";
import { importClient } from "../support/client-source.mjs";

const pinsPath = join(sourceDir, "tests/replays/hashes.json");
const builds = [buildDir, process.env.ARENA_OTHER_BUILD].filter(Boolean);
const folder = temporaryFolder();
const { Engine, Playback, readReplay } = await importClient(
  "engine/engine",
  "replay/playback",
  "replay/format",
);

/** Both seats mash, with whole motions and a drift toward each other, so that every kind of move meets. */
function randomScript(seed) {
  let chance = seed;
  const pick = (items) => {
    chance = (Math.imul(chance, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((chance / 2 ** 32) * items.length)];
  };
  const motions = [
    "5",
    "2",
    "4",
    "6",
    "8",
    "656",
    "454",
    "236",
    "214",
    "623",
    "421",
    "63214",
    "41236",
    "236236",
  ];
  const lines = [];
  for (const seat of [0, 1]) {
    for (let tick = 0; tick < 6000; tick += pick([1, 3, 8, 15])) {
      const digits = [...pick([pick(motions), pick(motions), seat === 0 ? "6" : "4"])];
      const button = pick(["", "", "", ..."LLMMHHSSJBT"]);
      for (const [i, digit] of digits.entries()) {
        lines.push(`${tick++} ${seat} ${digit} ${i === digits.length - 1 ? button : ""}`);
      }
    }
  }
  return lines.join("\n");
}

async function playNatively(build, flags) {
  const program = startProgram(join(build, "bin/arena"), ["sim", "--json", ...flags]);
  assert.equal(await program.closed, 0, program.stderr);
  return JSON.parse(program.stdout).hash;
}

/** Through the browser client's own linker and replay player. */
async function playInWasm(ids, replayPath, modules = "plugins") {
  const compile = (path) => WebAssembly.compile(readFileSync(join(buildDir, path)));
  const fighters = await Promise.all([...new Set(ids)].map((id) => compile(`${modules}/${id}.wasm`)));
  const engine = await Engine.create(await compile("share/arena/engine.wasm"), fighters);
  const playback = new Playback(engine, readReplay(readFileSync(replayPath)));
  playback.seek(playback.ticks);
  return playback.outcome.hash;
}

test("every pair of fighters gives its pinned hash natively and in wasm", async () => {
  const plugins = JSON.parse((await runProgram("arena", ["plugin", "list", "--json"])).stdout);
  const ids = plugins.filter(({ kind }) => kind === "fighter").map(({ id }) => id);
  const pairs = ids.flatMap((first) => ids.map((second) => [first, second]));
  const hashes = {};
  for (const [seed, pair] of pairs.entries()) {
    const [script, replay] = [join(folder, "inputs.txt"), join(folder, "match.replay")];
    writeFileSync(script, randomScript(seed + 1));
    const stage = seed % 2 ? "terraces" : "dojo";
    const flags = ["--stage", stage, "--round-seconds", "30", "--inputs", script, "--save", replay];
    const results = [];
    for (const build of builds) {
      results.push(await playNatively(build, [...pair.flatMap((id) => ["--seat", id]), ...flags]));
    }
    results.push(await playInWasm(pair, replay));
    assert.equal(new Set(results).size, 1, `${pair} gave ${results}`);
    hashes[pair.join(" against ")] = results[0];
  }
  if (process.env.ARENA_REPIN) writeFileSync(pinsPath, `${JSON.stringify(hashes, null, 2)}\n`);
  assert.deepEqual(hashes, JSON.parse(readFileSync(pinsPath, "utf8")));
});

const FROZEN = "tests/unit/frozen";

async function traceFrozen(flags) {
  const sim = await runProgram("arena", ["sim", "--plugin-dir", join(buildDir, FROZEN), "--trace", ...flags]);
  assert.deepEqual([sim.status, sim.stderr], [0, ""]);
  const ticks = sim.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const hits = ticks.flatMap(({ events }) => events.filter(({ type }) => type === "hit"));
  return { ticks, hits };
}

test("a fighter built for ABI 1.0 keeps its tables and hooks, natively and in wasm", async () => {
  const [script, replay] = [join(folder, "frozen.txt"), join(folder, "frozen.replay")];
  // Each press follows a walk up to the opponent. The hooks refuse the first H, and there is only one bolt.
  const presses = [..."HSSLLHTM"].flatMap((button, i) => {
    const tick = 240 * i;
    return [`${tick} 0 6`, `${tick + 100} 0 5`, `${tick + 120} 0 5 ${button}`, `${tick + 122} 0 5`];
  });
  writeFileSync(script, presses.join("\n"));
  const seats = ["--seat", "elder", "--seat", "elder"];
  const { ticks, hits } = await traceFrozen([
    ...seats,
    "--inputs",
    script,
    "--ticks",
    "1920",
    "--save",
    replay,
  ]);
  const moves = ticks
    .map(({ fighters }) => fighters[0].move)
    .filter((move, i, all) => move && move !== all[i - 1]);
  assert.deepEqual(moves, ["Bolt", "Jab", "Jab", "Finisher", "Grab", "Toss", "Sting"]);
  assert.deepEqual(
    hits.map(({ damage }) => damage),
    [56, 31, 31, 97, 113, 17, 43],
  );
  const gains = ticks.slice(1).map(({ fighters }, i) => fighters[0].meter - ticks[i].fighters[0].meter);
  assert.equal(gains.filter((gain) => gain >= 500).length, 1);
  assert.equal(await playInWasm(["elder"], replay, FROZEN), ticks.at(-1).hash);
});

test("a fighter built for ABI 1.3 keeps its puppet, natively and in wasm", async () => {
  const [script, replay] = [join(folder, "puppet.txt"), join(folder, "puppet.replay")];
  writeFileSync(script, "0 0 5 L\n100 0 5 M\n130 0 5 H\n140 1 5 L");
  const flags = ["--seat", "mime", "--seat", "mime", "--inputs", script, "--ticks", "150", "--save", replay];
  const { ticks, hits } = await traceFrozen(flags);
  const doll = (tick) => ticks[tick].projectiles.find(({ name }) => name === "Doll");
  assert.deepEqual([hits.map(({ damage }) => damage), doll(99).y, doll(120).phase], [[47], 0, "Wait"]);
  assert.ok(doll(130).x < ticks[130].fighters[0].x);
  assert.equal(ticks.at(-1).fighters[0].variables.Opposing, 2);
  assert.equal(await playInWasm(["mime"], replay, FROZEN), ticks.at(-1).hash);
});

test("a brain built for ABI 1.0 keeps its profiles, and still reads the fight", async () => {
  for (const [profile, damage] of Object.entries({ jabber: 31, stinger: 17 })) {
    const { hits } = await traceFrozen(["--seat", "ember", "--seat", `elder:${profile}`, "--ticks", "300"]);
    assert.deepEqual([hits[0]?.from, hits[0]?.damage], [1, damage], profile);
  }
});
