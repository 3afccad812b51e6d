// Script time for each frame of a four-player brawl, and the heap over ten matches (docs/art.md).
// Usage: node tests/bench/frames.mjs [frames|heap]
import { setTimeout as sleep } from "node:timers/promises";
import { startArena, waitFor } from "../support/arena.mjs";
import { fightOn, launchBrowser, matchOn, newVisitor, press, waitForFight } from "../support/browser.mjs";
import { seededRandom, startProxy } from "../support/proxy.mjs";

const BUDGET_MS = 4;
const LINK = { rttMs: 100, jitterMs: 10 };
const WARM_UP_MS = 8000;
const TRACED_MS = 25_000;
const WARM_UP_MATCHES = 3;
const MATCHES = 10;
const MATCH_SECONDS = 10;
/** Less than this over the ten is no leak: a match that was kept would hold several times as much. */
const HEAP_SLACK_KB = 100;
const SCRIPT_EVENTS = new Set(["FunctionCall", "RunMicrotasks", "MinorGC", "MajorGC"]);
const KEYS = ["a", "d", "d", "j", "k", "l", "i", "Space"];

/** Presses keys, as a busy player does, until `isDone`. */
async function mash(page, isDone) {
  const random = seededRandom(1);
  while (!(await isDone())) {
    await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)], { delay: 120 });
    await sleep(60);
  }
}

function mashFor(page, ms) {
  const endMs = performance.now() + ms;
  return mash(page, () => performance.now() > endMs);
}

/** The processor time of all script from each animation frame to the next, in rising order. */
function frameCosts(events) {
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const { pid, tid } = frames.at(-1);
  const costs = [];
  let coveredUntil = 0;
  const own = events.filter((event) => event.pid === pid && event.tid === tid);
  for (const { name, ts, dur = 0, tdur = 0 } of own.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (name === "FireAnimationFrame") costs.push(0);
    if (!SCRIPT_EVENTS.has(name) || ts < coveredUntil || costs.length === 0) continue;
    coveredUntil = ts + dur;
    costs[costs.length - 1] += tdur / 1000;
  }
  return costs.sort((first, second) => first - second);
}

async function startBrawl(page, url, settings) {
  await page.goto(`${url}?${settings}&rounds=9&stage=terraces#/brawl`);
  await waitForFight(page, ({ tick, slots }) => tick > 0 && slots.length === 4, "the brawl");
}

async function timeFrames(browser, arena) {
  const proxy = await startProxy(arena.url, LINK);
  const page = await newVisitor(browser);
  try {
    await startBrawl(page, proxy.url, "seconds=120&detail=full");
    await mashFor(page, WARM_UP_MS);
    const firstTick = (await fightOn(page)).tick;
    await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
    await mashFor(page, TRACED_MS);
    const ticks = (await fightOn(page)).tick - firstTick;
    const costs = frameCosts(JSON.parse(await browser.stopTracing()).traceEvents);
    const at = (share) => costs[Math.floor(share * (costs.length - 1))];
    const figures = [0.5, 0.95, 0.99].map((share) => `${share * 100}%: ${at(share).toFixed(2)} ms`);
    console.log(`script a frame, over ${costs.length} frames and ${ticks} ticks: ${figures.join(", ")}`);
    return at(0.95) > 0 && at(0.95) <= BUDGET_MS && page.errors.length === 0;
  } finally {
    await page.close();
    await proxy.stop();
  }
}

/** What is alive after a full collection, in KB, less the code that the compiler has made. */
async function liveHeap(devtools) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const sizes = { script: 0, native: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf("type")]];
    sizes[type in sizes ? type : "script"] += nodes[node + fields.indexOf("self_size")] / 1024;
  }
  return sizes;
}

async function weighHeap(browser, arena) {
  const page = await newVisitor(browser);
  const devtools = await page.context().newCDPSession(page);
  const weights = [];
  await startBrawl(page, arena.url, `seconds=${MATCH_SECONDS}`);
  for (let played = 1; ; played++) {
    await mash(page, async () => (await fightOn(page))?.phase !== "fight");
    await waitFor(() => page.evaluate(() => document.querySelector(".result") !== null), "the result");
    if (played === WARM_UP_MATCHES || played === WARM_UP_MATCHES + MATCHES)
      weights.push(await liveHeap(devtools));
    if (weights.length === 2) break;
    const last = page.url().split("/").at(-1);
    await press(page, "Fight again");
    await matchOn(page, last);
    await waitForFight(page, ({ tick, phase }) => tick > 0 && phase === "fight", "the next brawl");
  }
  await page.close();
  const [before, after] = weights;
  for (const part of Object.keys(before))
    console.log(
      `heap, ${part}: ${before[part].toFixed(0)} KB, then ${after[part].toFixed(0)} KB after ${MATCHES} more matches`,
    );
  return after.script - before.script < HEAP_SLACK_KB && after.native - before.native < HEAP_SLACK_KB;
}

const PARTS = { frames: timeFrames, heap: weighHeap };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((part) => part in PARTS)) {
  console.error("usage: node tests/bench/frames.mjs [frames|heap]");
  process.exit(2);
}
const [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
try {
  for (const part of asked) {
    const held = await PARTS[part](browser, arena);
    console.log(`${part}: ${held ? "within budget" : "MISSED"}`);
    if (!held) process.exitCode = 1;
  }
} finally {
  await Promise.all([browser.close(), arena.stop()]);
}
