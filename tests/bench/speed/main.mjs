// The speed benchmark (docs/speed.md). Start it with tests/bench/speed/run. It exits with 1 if a target is missed.
import { writeFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { buildDir } from "../../support/arena.mjs";
import { median, sum } from "../statistics.mjs";
import { runArena, startNode, takeSample } from "./node.mjs";
import { runPeer } from "./peers.mjs";
import { plot } from "./plot.mjs";
import { countSteps } from "./step.mjs";
import { weighStore } from "./store.mjs";

const IDLE_SECONDS = 15;
const MOST_SEARCH_STEPS = 8;
const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "3" } },
  allowPositionals: true,
});
const groups = [];

const whole = (number) => Math.round(number).toLocaleString("en");
const percent = (share) => `${(share * 100).toFixed(2)}%`;

function judge(measure, figure, target, isMet) {
  console.log(`${isMet ? "met   " : "MISSED"}  ${measure}: ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}

function note(name, run) {
  const brief = (_, value) => (typeof value === "number" ? Number(value.toPrecision(4)) : value);
  console.error(`        ${name} ${JSON.stringify({ ...run, report: undefined }, brief)}`);
  return run;
}

/** Runs each in turn, again and again, so that they share the machine's drift. Gives a median of any figure. */
async function interleave(runners) {
  const runs = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
  for (let turn = 0; turn < Number(values.runs); turn++) {
    for (const [name, run] of Object.entries(runners)) runs[name].push(note(name, await run()));
  }
  return (name, figure) => median(runs[name].map((run) => run[figure] ?? run.report[figure]));
}

async function compareAt(matches, peers) {
  const runners = { Arena: () => runArena({ matches }) };
  for (const peer of peers) runners[peer] = () => runPeer(peer.toLowerCase(), { matches });
  const of = await interleave(runners);
  const bars = Object.fromEntries(Object.keys(runners).map((name) => [name, of(name, "microseconds")]));
  groups.push({ title: `Microseconds of processor for a match-second, at ${matches} matches`, bars });
  const figures = Object.entries(bars).map(([name, cost]) => `${name} ${whole(cost)} us`);
  return {
    of,
    bars,
    text: `${figures.join(", ")}; Redis is ${whole(of("Arena", "redisMicroseconds"))} us of Arena's`,
  };
}

async function cost() {
  const few = await compareAt(100, ["floor", "Colyseus"]);
  const ratio = few.bars.Colyseus / few.bars.Arena;
  judge("a match-second at 100", `1/${ratio.toFixed(1)} of Colyseus (${few.text})`, "1/6", ratio >= 6);
  const many = await compareAt(400, ["floor"]);
  const share = many.bars.Arena / many.bars.floor;
  judge("a match-second at 400", `${share.toFixed(2)} of the floor (${many.text})`, "0.7", share <= 0.7);
  const bytes = many.of("Arena", "bytes_per_player_second");
  judge("payload to a player", `${whole(bytes)} bytes a second`, "2,500", bytes <= 2500);
  console.log(`        Colyseus: ${whole(few.of("Colyseus", "kb"))} KB a match`);
}

/** Walks up or down in steps to the largest number that holds. One that fails is given a second try. */
async function findLargest(name, first, step, run) {
  const tried = new Map();
  for (let matches = first; matches > 0 && !tried.has(matches) && tried.size < MOST_SEARCH_STEPS; ) {
    const attempt = async () => note(`${name} ${matches}`, await run(matches));
    const holds = (result) => result.held && (result.ticking ?? matches) >= 0.99 * matches;
    let result = await attempt();
    if (!holds(result)) result = await attempt();
    tried.set(matches, holds(result) && result);
    matches += holds(result) ? step : -step;
  }
  const matches = Math.max(0, ...[...tried].filter(([, result]) => result).map(([number]) => number));
  return { matches, ...tried.get(matches) };
}

async function capacity() {
  const peer = await findLargest("Colyseus", 300, 50, (matches) => runPeer("colyseus", { matches }));
  const own = await findLargest("Arena", 1400, 100, (matches) => runArena({ matches, steady: true }));
  groups.push({
    title: "Duels that one core holds at 60 Hz",
    bars: { Arena: own.matches, Colyseus: peer.matches },
  });
  const figure = `${own.matches}, with ${percent(own.onTime)} of ticks within 4 ms and ${percent(own.pressesOnTime)} of presses on their tick; Colyseus ${peer.matches}`;
  judge("duels on one core", figure, "8 times Colyseus", peer.matches > 0 && own.matches >= 8 * peer.matches);
  judge("memory for a duel", `${own.kb?.toFixed(1)} KB`, "32", own.kb <= 32);
}

async function overload() {
  for (const atOnce of [false, true]) {
    const run = note("Arena", await runArena({ matches: 3200, steady: true, atOnce }));
    const pace = `${run.skippedTicks} ticks left out, ${percent(run.inTick)} within 16 ms`;
    const figure = `${run.live} of 3,200 taken, ${pace} and ${percent(run.onTime)} within 4`;
    const isKept = run.refused > 0 && run.broken === 0 && run.skippedTicks === 0;
    judge(
      `twice its capacity, ${atOnce ? "all at once" : "over 4 s"}`,
      figure,
      "refuses, and keeps 60 Hz",
      isKept,
    );
  }
}

async function sharing() {
  const { byWorker } = note("Arena", await runArena({ matches: 400, workers: 2 }));
  judge(
    "two workers' matches",
    byWorker.join(" and "),
    "within 5%",
    Math.abs(byWorker[0] - byWorker[1]) <= 10,
  );
}

async function spectators() {
  const of = await interleave({
    Arena: () => runArena({ matches: 1, spectators: 2000, steady: true }),
    floor: () => runPeer("floor", { clients: 2000, batch: 6, inputHz: 0 }),
  });
  const [own, floor] = [of("Arena", "share"), of("floor", "share")];
  const figure = `${(own / floor).toFixed(2)} of the floor (${percent(own)} of a core, and ${percent(floor)})`;
  judge("2,000 spectators", figure, "1.3", own <= 1.3 * floor);
  const bytes = of("Arena", "bytes_per_spectator_second");
  judge("payload to a spectator", `${whole(bytes)} bytes a second`, "2,500", bytes <= 2500);
  const crowd = note("Arena", await runArena({ matches: 1, spectators: 5000, steady: true }));
  const { presses_on_time: onTime, presses_sent: sent } = crowd.report;
  const timing = `${percent(crowd.onTime)} of ticks within 4 ms, and ${onTime} of ${sent} presses on their tick`;
  judge("5,000 spectators", timing, "99%", crowd.held);
}

async function step() {
  const counts = await countSteps();
  const each = counts.map((count) => `${count.pairing} ${whole(count.instructions / count.ticks)}`);
  console.error(`        ${each.join(", ")}`);
  const mean = sum(counts.map((count) => count.instructions)) / sum(counts.map((count) => count.ticks));
  const allocates = counts.some((count) => count.allocates);
  judge(
    "a duel's step",
    `${whole(mean)} instructions, ${allocates ? "and it allocates" : "no allocation"}`,
    "3,000",
    mean <= 3000 && !allocates,
  );
}

async function idle() {
  const node = await startNode({ workers: cpus().length });
  const before = await takeSample(node);
  await sleep(IDLE_SECONDS * 1000);
  const after = await takeSample(node);
  await node.stop();
  const share = (after.used - before.used) / (after.seconds - before.seconds);
  judge(`an idle node of ${cpus().length} workers`, `${percent(share)} of a core`, "0.5%", share < 0.005);
}

/** A cost may rise by this much between two runs for no reason. */
const NOISE = 1.3;

async function growth() {
  const [few, many] = [
    note("100", await runArena({ matches: 100 })),
    note("1,000", await runArena({ matches: 1000 })),
  ];
  const figure = `${whole(few.microseconds)} us at 100, ${whole(many.microseconds)} us at 1,000`;
  judge("ten times the matches", figure, "no dearer", many.microseconds <= few.microseconds);
  let last;
  const weigh = (size) => async () => {
    last = await weighStore(size);
    return last.costs;
  };
  const of = await interleave({ small: weigh(10_000), large: weigh(100_000) });
  for (const name of Object.keys(last.costs)) {
    const [before, after] = [of("small", name), of("large", name)];
    const change = `${whole(before)} us of Redis, then ${whole(after)}`;
    judge(`ten times the store, ${name}`, change, "no dearer", after <= NOISE * before);
  }
  judge("scans of the keyspace", last.scans ? "some" : "none", "none", !last.scans);
}

const PARTS = { cost, capacity, overload, sharing, spectators, step, idle, growth };
const asked = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!asked.every((part) => part in PARTS) || !(Number(values.runs) >= 1) || cpus().length < 2) {
  console.error(
    `usage, on two cores or more: tests/bench/speed/run [--runs N] [${Object.keys(PARTS).join("] [")}]`,
  );
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0].model}, at a load of ${loadavg()[0].toFixed(1)}`);
for (const part of asked) await PARTS[part]();
if (groups.length > 0) {
  const file = join(buildDir, "speed/speed.svg");
  writeFileSync(file, plot(groups));
  console.log(`The plot is in ${file}`);
}
