// New visitors open a watch link at all stages of one match. Exits with 1 if a target is missed.
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { startArena } from "../../support/arena.mjs";
import { launchBrowser, newVisitor } from "../../support/browser.mjs";
import { startMatch } from "../../support/client.mjs";
import { startProxy } from "../../support/proxy.mjs";
import { waitForMatch } from "../../support/service.mjs";
import { percentile, printTable, sum } from "../statistics.mjs";

const LINKS = [
  { rttMs: 0, jitterMs: 0 },
  { rttMs: 50, jitterMs: 10 },
  { rttMs: 100, jitterMs: 10 },
];
const JOINS = 5;
const SECOND_MS = 1000;
const WATCH_MS = 3 * SECOND_MS;
/** A new window keeps Chromium busy with its own interface for a while, which is no cost of the page. */
const WINDOW_START_MS = 1500;
/** Two frames this far apart must not show the same tick. */
const STALL_MS = 30;
const TARGET = { movingMs: 1000, shareOfSettledRate: 0.9 };

/** Runs in the page, whose clock starts as the link is opened. The canvas is given its tick on every frame. */
function noteFrames(watchMs) {
  const frames = [];
  window.watched = new Promise((done) => {
    new MutationObserver(([{ target }]) => {
      frames.push({ atMs: performance.now(), tick: Number(target.dataset.tick) });
      if (performance.now() > frames[0].atMs + watchMs) done(frames);
    }).observe(document, { subtree: true, attributeFilter: ["data-tick"] });
  });
}

function figuresOf(frames) {
  const moving = frames.slice(frames.findIndex(({ tick }) => tick > frames[0].tick));
  const framesFrom = (ms) => frames.filter(({ atMs }) => atMs >= ms && atMs < ms + SECOND_MS).length;
  const stalled = moving.filter(({ atMs, tick }) =>
    moving.some((earlier) => earlier.tick === tick && atMs - earlier.atMs > STALL_MS),
  );
  return {
    tick: frames[0].tick,
    pictureMs: frames[0].atMs,
    movingMs: moving[0].atMs,
    firstRate: framesFrom(moving[0].atMs),
    settledRate: framesFrom(frames.at(-1).atMs - SECOND_MS),
    stalls: new Set(stalled.map(({ tick }) => tick)).size,
  };
}

async function join(browser, arena, match, link) {
  const proxy = await startProxy(arena.url, link);
  const page = await newVisitor(browser);
  try {
    await page.addInitScript(noteFrames, WATCH_MS);
    await sleep(WINDOW_START_MS);
    await page.goto(`${proxy.url}#/watch/${match}`);
    const frames = await page.waitForFunction(() => window.watched);
    return figuresOf(await frames.jsonValue());
  } finally {
    await page.close();
    await proxy.stop();
  }
}

function report(results) {
  const at = (joins, name, share = 0.5) =>
    Math.round(
      percentile(
        joins.map((each) => each[name]),
        share,
      ),
    );
  printTable(
    results.map(({ link, joins }) => ({
      ping: link.rttMs,
      "joined at ticks": `${at(joins, "tick", 1 / JOINS)} to ${at(joins, "tick", 1)}`,
      "first picture, ms": `${at(joins, "pictureMs")} / ${at(joins, "pictureMs", 1)}`,
      "moving, ms": `${at(joins, "movingMs")} / ${at(joins, "movingMs", 1)}`,
      "first fps": at(joins, "firstRate"),
      "settled fps": at(joins, "settledRate"),
      stalls: sum(joins.map(({ stalls }) => stalls)),
    })),
  );
  console.log(`${cpus().length} cores, ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
  const misses = results.filter(({ joins }) => {
    const share = at(joins, "firstRate") / at(joins, "settledRate");
    return !(at(joins, "movingMs") <= TARGET.movingMs && share >= TARGET.shareOfSettledRate);
  });
  for (const { link } of misses) console.log(`missed a target at a ping of ${link.rttMs} ms`);
  return misses.length === 0;
}

const [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
try {
  const { match } = await startMatch(arena.url, { brains: ["normal", "normal"], rounds: 5 });
  await waitForMatch(arena, match, ({ tick }) => tick > 0);
  const results = LINKS.map((link) => ({ link, joins: [] }));
  for (let round = 0; round < JOINS; round++) {
    for (const { link, joins } of results) joins.push(await join(browser, arena, match, link));
  }
  process.exitCode = report(results) ? 0 : 1;
} finally {
  await Promise.all([browser.close(), arena.stop()]);
}
