// What the flood and the soak share: duels under a load, with the daemon's memory and descriptors watched.
import { cpus, loadavg } from "node:os";
import { runProgram, startArena, waitFor } from "../../support/arena.mjs";
import { countDescriptors, memoryKib, pidsOf } from "../../support/processes.mjs";
import { readMatch, readMetric, waitForMatch } from "../../support/service.mjs";
import { percentile, printTable } from "../statistics.mjs";

/** All of `arena bench` is one address. The other limits are the defaults. */
const ROOM_FOR_THE_BENCH = ["--max-matches-per-address", "0", "--matches-per-hour", "0"];
const PARTS = 4;
const SAMPLES = 120;
/** Between the second part and the last. Descriptors rise and fall with the connections of the moment. */
const MOST_GROWTH = { memory: 0.03, descriptors: 0.1 };

async function playDuels(arena, seconds, flags) {
  const args = ["bench", "--url", arena.url, "--seconds", String(seconds), "--json", ...flags.map(String)];
  const { stdout, stderr } = await runProgram("arena", args, { timeout: (seconds + 120) * 1000 });
  if (!stdout) throw new Error(`arena bench gave no report: ${stderr}`);
  return { ...JSON.parse(stdout), stderr };
}

async function countResults(arena, ids) {
  let results = 0;
  for (const id of ids) {
    await waitForMatch(arena, id, ({ status }) => status !== "live");
    results += (await readMatch(arena, id)).status === "finished";
  }
  return results;
}

async function descriptorsAtRest(arena, pids) {
  const isAtRest = async () =>
    (await readMetric(arena, "connections")) + (await readMetric(arena, "matches")) === 0;
  await waitFor(isAtRest, "the last connection and match to end");
  let least = Number.POSITIVE_INFINITY;
  // The admin port may not have closed our own last request yet.
  let looks = 0;
  await waitFor(() => {
    least = Math.min(least, countDescriptors(pids));
    return ++looks === 25;
  }, "several looks");
  return least;
}

async function sampleDuring(pids, seconds, work) {
  const samples = [];
  const timer = setInterval(
    () =>
      samples.length < SAMPLES &&
      samples.push({ memory: memoryKib(pids), descriptors: countDescriptors(pids) }),
    (seconds * 1000) / SAMPLES,
  );
  const outcome = await work().finally(() => clearInterval(timer));
  const parts = Array.from({ length: PARTS }, (_, part) => {
    const own = samples.slice((part * samples.length) / PARTS, ((part + 1) * samples.length) / PARTS);
    const median = (name) =>
      percentile(
        own.map((sample) => sample[name]),
        0.5,
      );
    return { memory: median("memory"), descriptors: median("descriptors") };
  });
  return { parts, outcome };
}

async function printRefusals(arena) {
  const text = await (await fetch(`${arena.adminUrl}metrics`)).text();
  const counted = [...text.matchAll(/^arena_refusals_total\{cause="(\w+)"\} ([1-9]\d*)$/gm)];
  console.log(`refusals: ${counted.map(([, cause, count]) => `${cause} ${count}`).join(", ")}`);
}

/**
 * Runs duels with `benchFlags` beside `load(arena, seconds)`: first for `warmSeconds`, so that all that is
 * opened on first use is open, and then for `seconds`. The load gives a flood's totals. Says whether all held.
 */
export async function runTrial({ warmSeconds, seconds, benchFlags, load }) {
  const arena = await startArena({ args: ROOM_FOR_THE_BENCH });
  try {
    const pids = await pidsOf(arena);
    const work = (length) => Promise.all([playDuels(arena, length, benchFlags), load(arena, length)]);
    await work(warmSeconds);
    const restingBefore = await descriptorsAtRest(arena, pids);
    const { parts, outcome } = await sampleDuring(pids, seconds, () => work(seconds));
    const restingAfter = await descriptorsAtRest(arena, pids);
    const [duels, { unclosed, ...totals }] = outcome;
    const results = await countResults(arena, duels.match_ids);

    printTable(
      parts.map(({ memory, descriptors }, part) => ({
        seconds: `${(part * seconds) / PARTS} to ${((part + 1) * seconds) / PARTS}`,
        "memory, KiB": memory,
        descriptors,
      })),
    );
    console.log(`descriptors at rest: ${restingBefore} before, ${restingAfter} after`);
    console.log(`matches: ${duels.match_ids.length}, with a result: ${results}, failed: ${duels.failed}`);
    console.log(
      `presses applied: ${duels.presses_applied} of ${duels.presses_sent}; longest gap: ${duels.max_gap_ms} ms`,
    );
    console.log(`load: ${JSON.stringify(totals)}`);
    await printRefusals(arena);
    console.log(`${cpus().length} cores, ${cpus()[0].model}, load average ${loadavg()[1].toFixed(1)}`);

    const isFlat = (name) => parts.at(-1)[name] <= parts[1][name] * (1 + MOST_GROWTH[name]);
    const misses = [
      [
        duels.failed === 0 && results > 0 && results === duels.match_ids.length,
        `a match has no result. ${duels.stderr}`,
      ],
      [isFlat("memory"), "memory grew"],
      [isFlat("descriptors") && restingAfter <= restingBefore, "descriptors grew"],
      [unclosed.length === 0, `left open: ${[...new Set(unclosed)].join(", ")}`],
      [(await readMetric(arena, "worker_deaths_total")) === 0, "a worker died"],
    ].filter(([held]) => !held);
    for (const [, text] of misses) console.log(`missed: ${text}`);
    return misses.length === 0;
  } finally {
    await arena.stop();
  }
}
