// Script time for each frame of a four-player brawl, and the heap over ten matches (docs/art.md).
// Usage: node tests/bench/frames.mjs [stepped|page|heap]
import { setTimeout as sleep } from "node:timers/promises";
import { startArena, waitFor } from "../support/arena.mjs";
import { fightOn, launchBrowser, newVisitor, press, waitForFight } from "../support/browser.mjs";
import { openEasel } from "../support/easel.mjs";
import { seededRandom, startProxy } from "../support/proxy.mjs";
import { compare, weigh } from "./heap.mjs";
import { percentile } from "./statistics.mjs";

const BUDGET_MS = 4;
const LINK = { rttMs: 100, jitterMs: 10 };
const WARM_UP_MS = 8000;
const TRACED_MS = 25_000;
/** With more, the machine is too busy to show the page at its own pace. */
const MAX_TICKS_A_FRAME = 1.5;
const STEPPED = { warmUp: 500, frames: 900, leadTicks: 8 };
const STEPPED_BRAWL =
  "--mode brawl --stage terraces --rounds 9 --ticks 2000 " +
  "--seat ember:hard --seat granite:hard --seat heron:hard --seat wisp:hard";
const TRACING = { categories: ["devtools.timeline", "v8.execute"] };
const WARM_UP_MATCHES = 2;
const MATCHES = 10;
const TENS = Math.max(1, Number(process.env.ARENA_TENS) || 1);
const MATCH_SECONDS = 5;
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

/** The processor time of all script from each event named `start` to the next, in rising order. */
function frameCosts(events, start) {
  const frames = events.filter(({ name }) => name === start);
  const { pid, tid } = frames.at(-1);
  const costs = [];
  let coveredUntil = 0;
  const own = events.filter((event) => event.pid === pid && event.tid === tid);
  for (const { name, ts, dur = 0, tdur = 0 } of own.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (name === start) costs.push(0);
    if (!SCRIPT_EVENTS.has(name) || ts < coveredUntil || costs.length === 0) continue;
    coveredUntil = ts + dur;
    costs[costs.length - 1] += tdur / 1000;
  }
  return costs;
}

/** Prints the costs, and says whether they are within the budget. */
function report(costs, note) {
  const at = (share) => percentile(costs, share);
  const figures = [0.5, 0.95, 0.99].map((share) => `${share * 100}%: ${at(share).toFixed(2)} ms`);
  console.log(`script a frame, over ${costs.length} frames and ${note}: ${figures.join(", ")}`);
  return at(0.95) > 0 && at(0.95) <= BUDGET_MS;
}

/**
 * Runs in the page. The client's predictor runs ahead of a replay, which stands for the server and confirms one
 * tick a frame. It gives the page `runFrames(count)`, which returns how many of them rolled back.
 */
function predictAhead(leadTicks) {
  const { playback, renderer, context, canvas } = easel;
  const { engine, recording, survey } = playback;
  const stream = { frame: survey.frameAt(0), held: [0, 0, 0, 0] };
  const clock = {
    running: true,
    firstTick: 0,
    read: () => ({ inputTick: 0, position: stream.frame.tick + leadTicks - 0.5 }),
  };
  const [queue, smoother] = [new client.EventQueue(), new client.Smoother()];
  const predictor = new client.Predictor(engine, stream, clock, [], queue);
  const scenes = ({ previous, current, settled, blend }) => ({
    previous: engine.scene(previous),
    current: engine.scene(current),
    settled: engine.scene(settled),
    blend,
  });
  function frame() {
    const nowMs = stream.frame.tick * client.TICK_MS;
    const before = predictor.showing();
    stream.held = recording.inputs.at(stream.frame.tick);
    stream.frame = engine.step(stream.frame, stream.held);
    const rolledBack = predictor.confirm([stream.frame]) > 0;
    if (rolledBack)
      smoother.correct(
        client.blendScene(scenes(before)),
        client.blendScene(scenes(predictor.showing())),
        nowMs,
      );
    predictor.advance(nowMs);
    const [shown, events] = [scenes(predictor.showing()), queue.take()];
    const offsets = smoother.offsets(shown.current, events, nowMs);
    const size = { width: canvas.width, height: canvas.height };
    renderer.draw(
      context,
      size,
      { ...shown, events, offsets, countdownMs: null, ended: false },
      client.TICK_MS,
    );
    // Painting is no script, and in software it would take most of the run.
    context.reset();
    return rolledBack;
  }
  window.runFrames = async (count) => {
    let rollbacks = 0;
    for (let done = 0; done < count; done++)
      rollbacks += await new Promise((resolve) => setTimeout(() => resolve(frame())));
    return rollbacks;
  };
}

async function timeSteppedFrames(browser, arena) {
  const page = await openEasel(browser, arena, [
    "engine/blend",
    "net/event-queue",
    "net/predictor",
    "net/smoother",
  ]);
  await page.load(STEPPED_BRAWL, { width: 1280, height: 720 });
  await page.evaluate(predictAhead, STEPPED.leadTicks);
  await page.evaluate((count) => runFrames(count), STEPPED.warmUp);
  await browser.startTracing(page, TRACING);
  const rollbacks = await page.evaluate((count) => runFrames(count), STEPPED.frames);
  const costs = frameCosts(JSON.parse(await browser.stopTracing()).traceEvents, "TimerFire");
  await page.close();
  return report(costs, `${rollbacks} rollbacks`) && rollbacks > 0;
}

async function startBrawl(page, url, settings) {
  await page.goto(`${url}?${settings}&rounds=9&stage=terraces#/brawl`);
  await waitForFight(page, ({ tick, slots }) => tick > 0 && slots.length === 4, "the brawl");
}

async function timePage(browser, arena) {
  const proxy = await startProxy(arena.url, LINK);
  const page = await newVisitor(browser);
  try {
    await startBrawl(page, proxy.url, "seconds=120&detail=full");
    await mashFor(page, WARM_UP_MS);
    const firstTick = (await fightOn(page)).tick;
    await browser.startTracing(page, TRACING);
    await mashFor(page, TRACED_MS);
    const ticks = (await fightOn(page)).tick - firstTick;
    const costs = frameCosts(JSON.parse(await browser.stopTracing()).traceEvents, "FireAnimationFrame");
    const held = report(costs, `${ticks} ticks`) && page.errors.length === 0;
    const keptUp = ticks / costs.length <= MAX_TICKS_A_FRAME;
    if (!keptUp) console.log("The machine is too busy: each frame held the work of several.");
    return held && keptUp;
  } finally {
    await page.close();
    await proxy.stop();
  }
}

async function weighHeap(browser, arena) {
  const page = await newVisitor(browser);
  const devtools = await page.context().newCDPSession(page);
  const verdicts = [];
  let before = null;
  await startBrawl(page, arena.url, `seconds=${MATCH_SECONDS}`);
  for (let played = 1; ; played++) {
    await mash(page, async () => (await fightOn(page))?.phase !== "fight");
    await waitFor(() => page.evaluate(() => document.querySelector(".result") !== null), "the result");
    if (played % MATCHES === WARM_UP_MATCHES) {
      const after = await weigh(devtools);
      if (before) verdicts.push(compare(before, after, MATCHES));
      before = after;
    }
    if (verdicts.length >= TENS) break;
    const last = page.url();
    await press(page, "Fight again", "link");
    await page.waitForURL(({ href }) => href !== last && href.includes("#/fight/"));
    await waitForFight(page, ({ tick }) => tick > 0, "the next brawl");
  }
  await page.close();
  return verdicts.every(Boolean);
}

const PARTS = { stepped: timeSteppedFrames, page: timePage, heap: weighHeap };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((part) => part in PARTS)) {
  console.error("usage: node tests/bench/frames.mjs [stepped|page|heap]");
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
