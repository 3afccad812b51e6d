// Plays through every kind of link, prints the figures, and exits with 1 if a target is missed.
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { startArena } from "../../support/arena.mjs";
import { launchBrowser } from "../../support/browser.mjs";
import { client } from "../../support/player.mjs";
import { readMetric } from "../../support/service.mjs";
import { percentile, printTable, sum } from "../statistics.mjs";
import { playDuel } from "./duel.mjs";
import { probePage } from "./page.mjs";

const PINGS_MS = [0, 50, 100, 200];
const JITTER_MS = 10;
const CONDITIONS = [
  { jitterMs: 0, stallEveryMs: 0 },
  { jitterMs: JITTER_MS, stallEveryMs: 0 },
  { jitterMs: JITTER_MS, stallEveryMs: 3000 },
];
const SECONDS = { least: 4, usual: 48, most: 90 };
const PAGE_PROBES = 20;
const TARGET = { presses: 10_000, onTickPercent: 99, rollbackTicks: 7 };

function readSeconds() {
  const { values } = parseArgs({ options: { seconds: { type: "string" } } });
  const seconds = Number(values.seconds ?? SECONDS.usual);
  if (seconds >= SECONDS.least && seconds <= SECONDS.most) return seconds;
  throw new Error(`--seconds ${values.seconds}: it must be from ${SECONDS.least} to ${SECONDS.most}`);
}

const isWithheld = ({ withheldMs, inputDelayTicks }) => withheldMs > inputDelayTicks * client.TICK_MS;
const isLate = ({ latencyMs, inputDelayTicks }) => latencyMs > (inputDelayTicks + 1) * client.TICK_MS;

function latencyColumns(probes) {
  const times = probes.map(({ latencyMs }) => latencyMs);
  return {
    delay: [...new Set(probes.map(({ inputDelayTicks }) => inputDelayTicks))].sort().join(", "),
    "key to frame, ms": [0.5, 1].map((share) => percentile(times, share).toFixed(0)).join(" / "),
    late: `${probes.filter(isLate).length} of ${probes.length}`,
  };
}

function summarize(link, seats) {
  const all = (name) => seats.flatMap((seat) => seat[name]);
  const onTick = all("onTick");
  return {
    ...link,
    ...Object.fromEntries(
      ["presses", "lost", "extra", "disagreements"].map((name) => [name, sum(all(name))]),
    ),
    onTickPercent: (100 * onTick.filter(Boolean).length) / onTick.length,
    rollbackTicks: percentile(all("depths"), 0.99),
    probes: all("probes"),
  };
}

function row(result) {
  return {
    ping: result.rttMs,
    jitter: result.jitterMs,
    stalls: result.stallEveryMs > 0 ? "yes" : "no",
    presses: result.presses,
    lost: result.lost,
    extra: result.extra,
    "on tick": `${result.onTickPercent.toFixed(2)}%`,
    "rollback p99": result.rollbackTicks,
    ...latencyColumns(result.probes),
  };
}

function latencyVerdicts(where, probes) {
  const faults = {
    "moves drawn later than the delay plus one tick": isLate,
    "moves missing from the first frame after the delay": isWithheld,
  };
  return Object.entries(faults).map(([fault, hasIt]) => {
    const count = probes.filter(hasIt).length;
    return [`${where}, ${fault}: 0`, `${count} of ${probes.length}`, count === 0 && probes.length > 0];
  });
}

function verdicts(results, pageProbes, counted) {
  const total = (name) => sum(results.map((result) => result[name]));
  const { onTickPercent, rollbackTicks } = results.find(({ rttMs, jitterMs, stallEveryMs }) => {
    return rttMs === 100 && jitterMs === JITTER_MS && stallEveryMs === 0;
  });
  const [wrong, presses] = [total("lost") + total("extra"), total("presses")];
  const disagreements = Math.max(total("disagreements"), counted);
  const probes = results.flatMap((result) => result.probes);
  return [
    [
      "presses lost or doubled: 0 of 10,000",
      `${wrong} of ${presses}`,
      wrong === 0 && presses >= TARGET.presses,
    ],
    [
      "on their tick at 100 ms with jitter: 99%",
      `${onTickPercent.toFixed(2)}%`,
      onTickPercent >= TARGET.onTickPercent,
    ],
    ["rollback p99 there: at most 7", rollbackTicks, rollbackTicks <= TARGET.rollbackTicks],
    ["disagreements: 0", disagreements, disagreements === 0],
    ...latencyVerdicts("Node", probes),
    ...latencyVerdicts("Chromium", pageProbes),
  ].map(([target, measured, met]) => ({ target, measured, result: met ? "met" : "MISSED" }));
}

async function measureLinks(arena, seconds) {
  const results = [];
  for (const condition of CONDITIONS) {
    const duels = PINGS_MS.map(async (rttMs, index) => {
      const link = { rttMs, ...condition };
      return summarize(link, await playDuel(arena, link, seconds, results.length + index + 1));
    });
    results.push(...(await Promise.all(duels)));
  }
  return results;
}

async function measurePages(arena) {
  const browser = await launchBrowser();
  try {
    const pages = [];
    for (const rttMs of PINGS_MS) {
      pages.push({ rttMs, probes: await probePage(browser, arena, { rttMs }, PAGE_PROBES) });
    }
    return pages;
  } finally {
    await browser.close();
  }
}

const seconds = readSeconds();
const arena = await startArena({ workers: 1 });
try {
  const results = await measureLinks(arena, seconds);
  printTable(results.map(row));
  const pages = await measurePages(arena);
  printTable(pages.map(({ rttMs, probes }) => ({ "ping, in Chromium": rttMs, ...latencyColumns(probes) })));
  const pageProbes = pages.flatMap(({ probes }) => probes);
  const targets = verdicts(results, pageProbes, await readMetric(arena, "match_disagreements_total"));
  printTable(targets);
  const load = loadavg()[1].toFixed(1);
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, 5-minute load ${load}`);
  process.exitCode = targets.every(({ result }) => result === "met") ? 0 : 1;
} finally {
  await arena.stop();
}
