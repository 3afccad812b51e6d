// Every bundled fighter can be picked and played.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import {
  fightOn,
  invite,
  lanUrl,
  launchBrowser,
  newVisitor,
  press,
  reads,
  waitForFight,
} from "../support/browser.mjs";

let arena;
let browser;
before(async () => {
  [arena, browser] = await Promise.all([startArena(), launchBrowser()]);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

/** What the special key alone does for each. */
const PAIRS = [
  { ember: "Fireball", granite: "Bedrock Drop" },
  { heron: "Quill", wisp: "Sink" },
];

for (const pair of PAIRS) {
  const ids = Object.keys(pair);
  test(`${ids.join(" and ")} are picked, and each does its special`, async (t) => {
    const pages = await Promise.all(ids.map(() => newVisitor(browser)));
    t.after(() => Promise.all(pages.map((page) => page.close())));
    const pick = (seat) => pages[seat].locator(`label:has([value=${ids[seat]}])`).click();
    await pages[0].goto(lanUrl(arena.url));
    await pick(0);
    await pages[1].goto(await invite(pages[0]));
    await pick(1);
    await reads(pages[0].getByRole("region", { name: "Seat 2" }), new RegExp(`${ids[1]}0 wins`, "i"));
    await press(pages[1], "Ready");

    for (const page of pages) await waitForFight(page, ({ tick }) => tick > 0, "the fight to start");
    for (const [seat, page] of pages.entries()) {
      await waitFor(async () => {
        await page.keyboard.press("i");
        return (await fightOn(pages[1 - seat])).moves[seat] === pair[ids[seat]];
      }, `the opponent to see ${pair[ids[seat]]}`);
    }
    for (const page of pages) {
      assert.equal(await page.locator(".theatre").getAttribute("data-disagreements"), "0");
      assert.deepEqual(page.errors, []);
    }
  });
}
