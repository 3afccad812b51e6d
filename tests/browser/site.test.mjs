// The site as a whole: its size, its home page, its languages, and every page's soundness.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { waitFor } from "../support/arena.mjs";
import {
  accountOf,
  giveUp,
  lanUrl,
  launchBrowser,
  matchOn,
  newVisitor,
  press,
  reads,
  waitForFight,
} from "../support/browser.mjs";
import { BUDGET_BYTES, firstVisit } from "../support/first-visit.mjs";
import { arenaFor } from "../support/service.mjs";

/** Each page that needs no id, and something that it shows once it is whole. */
const PAGES = {
  "": ".moves",
  fighters: ".frame canvas[data-tick]",
  learn: ".lesson",
  training: "canvas[data-tick]",
  tv: ".spectating",
  live: ".live-list li",
  leaderboard: ".page .empty",
  replay: ".drop-zone",
  account: ".tiles",
  controls: ".settings",
  versus: ".seats",
  "brawl-setup": ".brawlers",
  gauntlet: ".level",
  join: ".text-form",
  nowhere: ".failure",
  ranked: ".search",
  invite: ".room-code",
};

async function seriousFindings(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], preload: false }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${page.url()} ${id} ${target} ${any[0]?.message}`),
    );
}

test("the site", async (t) => {
  const [arena, browser] = await Promise.all([
    arenaFor(t, { workers: 1, args: ["--exhibitions", "1"] }),
    launchBrowser(),
  ]);
  t.after(() => browser.close());
  const url = lanUrl(arena.url);
  async function visitor(t, options) {
    const page = await newVisitor(browser, options);
    t.after(() => page.close());
    return page;
  }

  await t.test("a first visit sees a live match and starts a fight within the size budget", async () => {
    const { page, total, bytes, urls } = await firstVisit(browser, url);
    await page.close();
    assert.ok([...bytes.keys()].some((each) => each.includes("/modules/")));
    assert.equal(urls.filter((each) => each.endsWith("/roster")).length, 1);
    assert.ok(total <= BUDGET_BYTES, `${total} bytes`);
    assert.deepEqual(page.errors, []);
  });

  await t.test(
    "no page has a console error, a serious axe finding, or more width than a phone",
    async (t) => {
      const page = await visitor(t, { viewport: { width: 320, height: 640 }, reducedMotion: "reduce" });
      const findings = [];
      async function audit(whole) {
        await page.locator(whole).first().waitFor();
        findings.push(...(await seriousFindings(page)));
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
          findings.push(`${page.url()} is too wide`);
      }
      await page.goto(`${url}#/play`);
      const match = await matchOn(page);
      await waitForFight(page, ({ tick }) => tick > 0, "the fight");
      await audit(".theatre");
      await giveUp(page);
      await audit(".result .match-stats[aria-busy=false]");
      assert.equal(
        await page.getByRole("button", { name: "Share" }).getAttribute("data-link"),
        `${url}#/replay/${match}`,
      );
      await press(page, "Watch the replay", "link");
      await audit(".viewer canvas[data-tick]");
      const profile = `player/${(await accountOf(page)).player}`;
      for (const [route, whole] of Object.entries({ [profile]: ".history li", ...PAGES })) {
        await page.goto(`${url}#/${route}`);
        await audit(whole);
      }
      assert.deepEqual(findings, []);
      assert.deepEqual(page.errors, []);
    },
  );

  await t.test("the home page lets go of its match while that cannot be seen", async (t) => {
    const page = await visitor(t);
    const sockets = [];
    page.on("websocket", (socket) => socket.url().endsWith("/ws") || sockets.push(socket));
    await page.goto(url);
    await page.locator(".showcase canvas[data-tick]").waitFor();
    await page.getByRole("link", { name: "Change controls" }).scrollIntoViewIfNeeded();
    await waitFor(
      () => sockets.length > 0 && sockets.every((each) => each.isClosed()),
      "the match to be left",
    );
    await page.evaluate(() => scrollTo(0, 0));
    await press(page, "Watch this match", "link");
    await page.locator(".spectating").waitFor();
    await press(page, "Full screen");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.goBack();
    await page.locator(".home").waitFor();
  });

  await t.test("the fighter select shows a chosen move, and fights as the chosen fighter", async (t) => {
    const page = await visitor(t);
    await page.goto(`${url}#/fighters`);
    await page.locator(".line-up").getByText("Granite").click();
    await page.getByRole("heading", { name: "Granite's moves" }).waitFor();
    const move = page.locator(".moves .normal button").first();
    const wanted = JSON.stringify([await move.textContent(), ""]);
    await move.click();
    await page.waitForFunction(
      (moves) => document.querySelector(".frame canvas").dataset.moves === moves,
      wanted,
    );
    await press(page, "Fight as Granite", "link");
    await matchOn(page);
    await giveUp(page);
    await reads(page.locator(".result > p").first(), /^Granite · You/);
  });

  await t.test("the language is the browser's until another is chosen", async (t) => {
    const page = await visitor(t, { locale: "zh-CN" });
    await page.goto(`${url}#/leaderboard`);
    await reads(page.locator("html[lang=zh-Hans] h1"), "排行榜");
    await Promise.all([page.waitForEvent("load"), press(page, "English")]);
    await reads(page.locator("html[lang=en] h1"), "Leaderboard");
    await page.goto(`${url}?lang=zh#/play`);
    await page.getByRole("button", { name: "认输" }).dblclick();
    await reads(page.locator(".result h1"), "你输了");
    await page.goto(`${url}?lang=zh#/join/NOROOM`);
    await reads(page.getByRole("alert"), /^没有这个房间/);
    assert.deepEqual(page.errors, []);
  });

  await t.test("a page that cannot reach the server says so, and comes back with the network", async (t) => {
    const page = await visitor(t);
    await page.goto(`${url}#/join`);
    await page.context().setOffline(true);
    await press(page, "Arena", "link");
    await reads(page.locator("h1"), "No connection");
    await page.context().setOffline(false);
    await page.locator(".home").waitFor();
  });
});
