// Works the training page with its default keys.
import { waitForFight } from "./browser.mjs";

/** The smallest that has the panel beside the fight. */
export const DESKTOP = { viewport: { width: 1000, height: 520 } };

export function choose(page, legend, name) {
  return page.getByRole("group", { name: legend, exact: true }).getByText(name, { exact: true }).click();
}

/** Walks up to the dummy, and gives the fight once both stand still. */
export async function closeIn(page) {
  await page.keyboard.down("d");
  await waitForFight(
    page,
    ({ x, states }) => x[1] - x[0] < 650 && states[0] === "walk",
    "the fighters to meet",
  );
  await page.keyboard.up("d");
  return waitForFight(page, ({ states }) => states[0] === "idle", "the walk to end");
}

export async function pause(page) {
  await page.keyboard.press("p");
  await page.getByText("Paused").waitFor();
  return waitForFight(page, () => true, "the fight");
}

/** While paused. */
export async function step(page, ticks) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const before = await waitForFight(page, () => true, "the fight");
  for (let tick = 0; tick < ticks; tick++) await page.keyboard.press(".");
  return waitForFight(page, ({ tick }) => tick === before.tick + ticks, `${ticks} steps`);
}
