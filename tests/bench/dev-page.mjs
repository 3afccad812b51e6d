// From saving a fighter's source to the open page drawing that version. Prints milliseconds.
// Usage: ARENA_BUILD=PREFIX node tests/bench/dev-page.mjs
import { launchBrowser, newVisitor } from "../support/browser.mjs";
import { newPlugin, startDev } from "../support/kit.mjs";
import { DESKTOP } from "../support/training.mjs";
import { median } from "./statistics.mjs";

const SAVES = 20;

const rook = await newPlugin("fighter", "rook");
const [dev, browser] = await Promise.all([startDev(rook.folder), launchBrowser()]);
const page = await newVisitor(browser, DESKTOP);
await page.goto(`${dev.url}#/training?dev`);
await page.locator(`[data-modules^="${dev.first.module}"]`).waitFor();

const times = [];
for (let health = 1000; health > 1000 - SAVES; health--) {
  const start = performance.now();
  rook.edit(`.health = ${health}`, `.health = ${health - 1}`);
  await page.waitForFunction(
    (wanted) => document.querySelector("canvas").dataset.health.startsWith(`${wanted},`),
    health - 1,
  );
  times.push(Math.round(performance.now() - start));
}
await Promise.all([browser.close(), dev.stop()]);
console.log(`save to drawn: median ${median(times)}, worst ${Math.max(...times)}`);
