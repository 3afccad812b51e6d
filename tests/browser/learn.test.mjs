// The tutorial is passed by pressing what it prompts for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { launchBrowser, matchOn, newVisitor, press } from "../support/browser.mjs";
import { arenaFor } from "../support/service.mjs";

/** What is held, and then what is tapped in turn. */
const LESSONS = {
  walk: [["d"], []],
  jump: [[], ["Space"]],
  strike: [["d"], ["j"]],
  combo: [["d"], ["j", "k"]],
  block: [["o"], []],
  throw: [["d"], ["u"]],
  special: [[], ["i"]],
  super: [["w"], ["i"]],
};

test("each lesson waits until it is done, and the last leads to a fight", async (t) => {
  const [arena, browser] = await Promise.all([arenaFor(t, { workers: 1 }), launchBrowser()]);
  t.after(() => browser.close());
  const page = await newVisitor(browser);
  await page.goto(arena.url);
  await page.getByRole("link", { name: "Learn to play" }).click();
  for (const [id, [held, tapped]] of Object.entries(LESSONS)) {
    const open = page.locator(`[data-lesson=${id}][data-passed=false]`);
    await open.waitFor();
    const prompted = (await open.locator("kbd").allTextContents()).map((key) => key.toLowerCase());
    for (const key of tapped.length > 0 ? tapped : held)
      assert.ok(prompted.includes(key.toLowerCase()), `${id}: ${prompted}`);
    for (const key of held) await page.keyboard.down(key);
    await waitFor(async () => {
      for (const key of tapped) await page.keyboard.press(key, { delay: 80 });
      return (await open.count()) === 0;
    }, `the lesson ${id} to be passed`);
    for (const key of held) await page.keyboard.up(key);
  }
  await press(page, "Fight a bot", "link");
  await matchOn(page);
  assert.deepEqual(page.errors, []);
  await page.close();

  await t.test("by touch, the controls make way for the buttons at the end", async () => {
    const phone = await newVisitor(browser, { hasTouch: true, isMobile: true });
    await phone.goto(`${arena.url}#/learn`);
    for (const id of Object.keys(LESSONS)) {
      await phone.locator(`.touching [data-lesson=${id}]`).waitFor();
      await phone.getByRole("button", { name: "Skip this step" }).tap();
    }
    await phone.getByRole("link", { name: "Meet the fighters" }).tap();
    await phone.locator(".line-up").waitFor();
  });
});
