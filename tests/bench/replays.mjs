// How long the replay viewer takes to open a file, to seek, and to refuse a damaged file (docs/replays.md).
// Usage: node tests/bench/replays.mjs
import { basename } from "node:path";
import { startArena } from "../support/arena.mjs";
import { launchBrowser, newVisitor } from "../support/browser.mjs";
import { damagesOf, saved, simulate } from "../support/replay-files.mjs";
import { median } from "./statistics.mjs";

const SEEKS = 61;
const KEYFRAME_INTERVAL_TICKS = 300;
const MATCHES = [
  "--seat ember:hard --seat granite:hard --seed 3",
  "--seat ember:hard --seat ember:hard --seed 3 --rounds 9",
  "--seat ember --seat ember --rounds 9 --round-seconds 300",
];

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} path @param {import("playwright-core").Locator} sign @returns {Promise<number>} */
async function timeOpening(page, path, sign) {
  const startedMs = performance.now();
  await page.locator("input[type=file]").setInputFiles(path);
  await sign.waitFor();
  return Math.round(performance.now() - startedMs);
}

/**
 * Each seek is to the tick before a keyframe, which costs the most.
 * @param {Page} page @returns {Promise<number[]>} the times
 */
function timeSeeks(page) {
  return page.getByLabel("Position").evaluate(
    (slider, [seeks, interval]) => {
      return Array.from({ length: seeks }, () => {
        slider.value = (1 + Math.floor(Math.random() * Math.floor(slider.max / interval))) * interval - 1;
        const startedMs = performance.now();
        slider.dispatchEvent(new Event("input"));
        return performance.now() - startedMs;
      });
    },
    [SEEKS, KEYFRAME_INTERVAL_TICKS],
  );
}

const matches = await Promise.all(MATCHES.map((flags) => simulate(flags)));
const [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
try {
  const page = await newVisitor(browser);
  await page.goto(`${arena.url}#/replay`);
  const refusalsMs = [];
  for (const path of damagesOf(matches[0].file).map(([file]) => saved(file))) {
    refusalsMs.push(
      await timeOpening(page, path, page.getByRole("alert").filter({ hasText: basename(path) })),
    );
  }
  console.log(`slowest of ${refusalsMs.length} refusals: ${Math.max(...refusalsMs)} ms`);
  for (const { path, info } of matches) {
    const openMs = await timeOpening(page, path, page.locator(`input[max="${info.ticks}"]`));
    const seeksMs = await timeSeeks(page);
    const [usualMs, worstMs] = [median(seeksMs), Math.max(...seeksMs)].map((each) => each.toFixed(1));
    console.log(`${info.ticks} ticks: opens in ${openMs} ms; seeks in ${usualMs} ms, at worst ${worstMs}`);
  }
} finally {
  await Promise.all([browser.close(), arena.stop()]);
}
