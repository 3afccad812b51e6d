// One run of Arena: a fresh node with its private Redis on one core, and `arena bench` on the other.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildDir, startArena, startProgram } from "../../support/arena.mjs";
import { childrenOf, readStatus } from "../../support/service.mjs";
import { sum } from "../statistics.mjs";
import { LOAD_CORE, nowSeconds, processorSeconds, residentKb, SERVER_CORE } from "./usage.mjs";

/** Matches start at an even rate for as long as one lasts, so that in the window they end at that rate too. */
const ROUND_SECONDS = 15;
const MATCH_SECONDS = 40;
const STEADY_RAMP_SECONDS = 4;
const WINDOW_SECONDS = 10;

export async function startNode({ workers = 1, maxMatches = 10_000 } = {}) {
  const args = ["--max-matches", String(maxMatches), "--max-connections", "19000", "--max-per-address", "0"];
  const arena = await startArena({ workers, args });
  const children = childrenOf(arena.pid);
  const pids = [arena.pid, ...children.map(({ pid }) => pid)];
  for (const pid of pids) execFileSync("taskset", ["-a", "-p", "-c", SERVER_CORE, String(pid)]);
  return { ...arena, pids, redisPid: children.find(({ name }) => name === "redis-server").pid };
}

export async function takeSample(node) {
  const text = await (await fetch(`${node.adminUrl}metrics`)).text();
  const lines = text.split("\n").filter((line) => line.startsWith("arena_"));
  return {
    ...Object.fromEntries(
      lines
        .map((line) => line.slice("arena_".length).split(" "))
        .map(([name, value]) => [name, Number(value)]),
    ),
    seconds: nowSeconds(),
    used: processorSeconds(...node.pids),
    usedByRedis: processorSeconds(node.redisPid),
    kb: residentKb(...node.pids),
  };
}

function startLoad(node, flags) {
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const bench = [join(buildDir, "bin/arena"), "bench", "--url", node.url, "--json", ...args];
  return startProgram("taskset", ["-c", LOAD_CORE, ...bench]);
}

/**
 * Costs are for a second of ticks really played, so starts, countdowns and results all count against them.
 * With `steady`, no match ends in the window, and with `atOnce` too, all are asked for together.
 */
export async function runArena({ matches, spectators = 0, steady = false, atOnce = false, ...nodeOptions }) {
  const node = await startNode(nodeOptions);
  try {
    const idle = await takeSample(node);
    const warmUpSeconds = steady ? STEADY_RAMP_SECONDS + 5 + Math.ceil(spectators / 1000) : MATCH_SECONDS;
    const turnover = steady
      ? { "ramp-seconds": atOnce ? 0 : STEADY_RAMP_SECONDS }
      : { rounds: 2, "round-seconds": ROUND_SECONDS, "ramp-seconds": MATCH_SECONDS };
    const load = startLoad(node, {
      matches,
      spectators,
      seconds: warmUpSeconds + WINDOW_SECONDS + 1,
      ...turnover,
    });
    await sleep(warmUpSeconds * 1000);
    const [before, loadUsed] = [await takeSample(node), processorSeconds(load.child.pid)];
    await sleep(WINDOW_SECONDS * 1000);
    const after = await takeSample(node);
    const loadShare = (processorSeconds(load.child.pid) - loadUsed) / WINDOW_SECONDS;
    const byWorker = (await readStatus(node)).workers.map((worker) => worker.matches);
    await load.closed;
    const report = JSON.parse(load.stdout);
    const rise = (name) => after[name] - before[name];
    const played = rise("match_ticks_total") / 60;
    const refused = (await takeSample(node))['refusals_total{cause="max_matches"}'];
    const run = {
      live: after.matches,
      ticking: played / rise("seconds"),
      share: rise("used") / rise("seconds"),
      microseconds: (rise("used") * 1e6) / played,
      redisMicroseconds: (rise("usedByRedis") * 1e6) / played,
      onTime: rise('tick_lateness_seconds_bucket{le="0.004"}') / rise("tick_lateness_seconds_count"),
      inTick: rise('tick_lateness_seconds_bucket{le="0.016"}') / rise("tick_lateness_seconds_count"),
      skippedTicks: rise("skipped_beats_total"),
      inputHz: rise("match_inputs_total") / played / 2,
      results: rise("results_stored_total"),
      kb: (after.kb - idle.kb) / sum(byWorker),
      pressesOnTime: report.presses_on_time / report.presses_sent,
      loadShare,
      byWorker,
      refused,
      broken: report.failed - refused,
      report: { ...report, match_ids: undefined },
    };
    run.held =
      run.onTime >= 0.99 &&
      run.skippedTicks === 0 &&
      run.broken === 0 &&
      report.presses_lost === 0 &&
      run.inputHz >= 9.5;
    return run;
  } finally {
    await node.stop();
  }
}
