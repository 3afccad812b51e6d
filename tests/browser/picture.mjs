// Makes docs/pictures/fight.png, or the file named: a moment from a real match between two browsers.
// Usage: node tests/browser/picture.mjs [FILE]
import { join } from "node:path";
import { sourceDir, startArena, waitFor } from "../support/arena.mjs";
import { accept, fightOn, invite, launchBrowser, newVisitor, waitForFight } from "../support/browser.mjs";

const VIEWPORT = { width: 1280, height: 720 };
const WITHIN_REACH_MM = 1000;
const OUT_OF_REACH_MM = 1500;
const STEP_MS = 60;
/** By now the opening announcement and the marker over the player have gone. */
const CLEAR_TICK = 120;

/** @typedef {import("playwright-core").Page} Page */

/**
 * Makes the page stop drawing a few frames after it shows a fighter below this health, sparks and all.
 * @param {Page} page @param {number} seat @param {number} health @returns {Promise<void>}
 */
function freezeOnHit(page, seat, health) {
  return page.evaluate(
    ([seat, health]) => {
      const { dataset } = document.querySelector("canvas");
      const request = window.requestAnimationFrame;
      let frames = 0;
      window.requestAnimationFrame = (draw) => {
        window.frozen = Number(dataset.shownHealth.split(",")[seat]) < health && ++frames > 3;
        return window.frozen ? 0 : request(draw);
      };
    },
    [seat, health],
  );
}

/** @param {Page} page @param {number} victim @returns {Promise<void>} */
async function strike(page, victim) {
  const { health } = await waitForFight(page, ({ states }) => !states.includes("attack"), "a pause");
  await waitFor(async () => {
    await page.keyboard.press("l");
    return (await fightOn(page)).health[victim] < health[victim];
  }, "a hit");
}

/** @param {Page} host @param {Page} friend @returns {Promise<void>} */
async function closeIn(host, friend) {
  await Promise.all([host.keyboard.down("d"), friend.keyboard.down("a")]);
  await waitForFight(host, ({ x }) => x[1] - x[0] < WITHIN_REACH_MM, "the fighters to meet");
  await Promise.all([host.keyboard.up("d"), friend.keyboard.up("a")]);
}

/**
 * Kicks, and steps nearer after each miss, so that the first to land does so at full stretch.
 * @param {Page} host @param {Page} friend @returns {Promise<void>}
 */
async function kickFromAfar(host, friend) {
  const calm = () => waitForFight(friend, ({ states }) => states.every((state) => state === "idle"), "calm");
  await host.keyboard.down("a");
  await waitForFight(friend, ({ x }) => x[1] - x[0] > OUT_OF_REACH_MM, "the fighters to part");
  await host.keyboard.up("a");
  await freezeOnHit(host, 1, (await calm()).health[1]);
  await waitFor(async () => {
    await host.keyboard.press("d", { delay: STEP_MS });
    await host.keyboard.press("l");
    await waitForFight(friend, ({ states }) => states[0] === "attack", "the kick");
    await calm();
    return host.evaluate(() => window.frozen);
  }, "a kick to land");
}

const [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
try {
  const [host, friend] = await Promise.all([
    newVisitor(browser, { viewport: VIEWPORT }),
    newVisitor(browser),
  ]);
  await host.goto(arena.url);
  await accept(friend, await invite(host));
  await waitForFight(host, ({ tick }) => tick > CLEAR_TICK, "the fight");
  for (const [page, victim] of [
    [host, 1],
    [friend, 0],
    [host, 1],
  ]) {
    await closeIn(host, friend);
    await strike(page, victim);
  }
  await kickFromAfar(host, friend);
  await host.screenshot({ path: process.argv[2] ?? join(sourceDir, "docs/pictures/fight.png") });
} finally {
  await Promise.all([browser.close(), arena.stop()]);
}
