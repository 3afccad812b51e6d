// The brains' figures in duels (docs/ai.md), from `arena sim` with the seats alternated.
// Usage: ARENA_BUILD=build node tests/bench/ai.mjs [ladder] [pairings] [one-idea] [cost]
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { mean, percent } from "./statistics.mjs";

const build = resolve(process.env.ARENA_BUILD ?? "build");
const DUELS = Number(process.env.DUELS ?? 200);
const SEED = Number(process.env.SEED ?? 0);
const FIGHTERS = ["ember", "granite", "heron", "wisp"];
const FIXTURES = ["--plugin-dir", join(build, "tests/unit/ai/plugins")];

const arena = (...args) =>
  JSON.parse(execFileSync(join(build, "bin/arena"), [...args.map(String), "--json"]));

/** The share of `count` duels that the first wins, half from each seat, each on a seed of its own. */
function share(first, second, count) {
  const half = Math.ceil(count / 2);
  const wins = (seats, seed) =>
    arena("sim", ...FIXTURES, "--seat", seats[0], "--seat", seats[1], "--matches", half, "--seed", seed).wins;
  return (wins([first, second], SEED)[0] + wins([second, first], SEED + half)[1]) / (2 * half);
}

function report(holds, text) {
  console.log(`${holds ? "ok  " : "MISS"} ${text}`);
  if (!holds) process.exitCode = 1;
}

const byFighter = (shares) => FIGHTERS.map((fighter, i) => `${fighter} ${percent(shares[i])}`).join(", ");

const parts = {
  ladder() {
    for (const [upper, lower] of [
      ["normal", "easy"],
      ["hard", "normal"],
      ["expert", "hard"],
    ]) {
      const shares = FIGHTERS.map((fighter) => share(`${fighter}:${upper}`, `${fighter}:${lower}`, DUELS));
      report(
        mean(shares) >= 0.7,
        `${upper} beats ${lower} in ${percent(mean(shares))}: ${byFighter(shares)}`,
      );
    }
  },

  pairings() {
    for (const [i, first] of FIGHTERS.entries()) {
      for (const second of FIGHTERS.slice(i + 1)) {
        const won = share(`${first}:hard`, `${second}:hard`, DUELS);
        report(won >= 0.35 && won <= 0.65, `${first} beats ${second} in ${percent(won)}`);
      }
    }
  },

  "one-idea"() {
    const against = (player) => FIGHTERS.map((fighter) => share(`${fighter}:hard`, player, DUELS / 20));
    const results = FIGHTERS.flatMap((fighter) =>
      arena("plugin", "frames", fighter)
        .moves.filter(({ command }) => command)
        .map(({ name }, index) => ({
          name: `${fighter}'s ${name}`,
          shares: against(`${fighter}:repeat${index}`),
        })),
    ).sort((a, b) => Math.min(...a.shares) - Math.min(...b.shares));
    console.log(
      `     hard beats ${results.length} repeated moves in ${percent(mean(results.flatMap((r) => r.shares)))}`,
    );
    for (const [rank, { name, shares }] of results.entries()) {
      const holds = Math.min(...shares) > 0.5;
      if (rank < 5 || !holds)
        report(holds, `hard beats ${name} in ${percent(mean(shares))}: ${byFighter(shares)}`);
    }
    for (const player of ["blocker", "high-blocker", "low-blocker"]) {
      const shares = FIGHTERS.flatMap((fighter) => against(`${fighter}:${player}`));
      report(Math.min(...shares) > 0.5, `hard beats the ${player} in ${percent(mean(shares))}`);
    }
    const shares = FIGHTERS.map((fighter) => share(`${fighter}:masher`, `${fighter}:easy`, DUELS));
    report(
      Math.min(...shares) > 0 && mean(shares) < 0.9,
      `the masher beats easy in ${percent(mean(shares))}: ${byFighter(shares)}`,
    );
  },

  cost() {
    const lines = String(execFileSync(join(build, "tests/unit/ai/bench_brain_cost")))
      .trim()
      .split("\n");
    for (const { mode, seats, step_ns, brain_ns } of lines.map((line) => JSON.parse(line))) {
      report(
        brain_ns <= step_ns * (seats.includes("expert") ? 100 : 1),
        `${mode} of ${seats}: ${(brain_ns / step_ns).toFixed(2)} steps a tick (${brain_ns} ns to ${step_ns})`,
      );
    }
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  if (!Object.hasOwn(parts, name))
    throw new Error(`no part "${name}"; there are ${Object.keys(parts).join(", ")}`);
  parts[name]();
}
