// The instructions of one duel's step, by callgrind, over a whole match of each pairing between hard bots.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildDir, runProgram, startProgram, temporaryFolder } from "../../support/arena.mjs";

const ALLOCATORS = /\b(malloc|calloc|realloc|memory_new)\b/;

async function arena(...args) {
  const { status, stdout, stderr } = await runProgram("arena", [...args, "--json"]);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

async function count(first, second) {
  const [replay, profile] = ["match.replay", "profile"].map((name) => join(temporaryFolder(), name));
  const { ticks } = await arena(
    "sim",
    "--seat",
    `${first}:hard`,
    "--seat",
    `${second}:hard`,
    "--stage",
    "dojo",
    "--save",
    replay,
  );
  const flags = ["--tool=callgrind", "--toggle-collect=sim_step", `--callgrind-out-file=${profile}`];
  const run = startProgram("valgrind", [...flags, join(buildDir, "bin/arena"), "replay", "verify", replay]);
  if ((await run.closed) !== 0) throw new Error(run.stderr);
  const text = readFileSync(profile, "utf8");
  const instructions = Number(text.match(/^(?:summary|totals): (\d+)/m)[1]);
  if (instructions === 0) throw new Error("callgrind saw no call of sim_step");
  return { pairing: `${first} v ${second}`, ticks, instructions, allocates: ALLOCATORS.test(text) };
}

export async function countSteps() {
  const fighters = (await arena("plugin", "list"))
    .filter(({ kind }) => kind === "fighter")
    .map(({ id }) => id);
  const counts = [];
  for (const [index, first] of fighters.entries()) {
    for (const second of fighters.slice(index)) counts.push(await count(first, second));
  }
  return counts;
}
