// The leaderboard and a profile, with more in them than one page holds.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startArena } from "../support/arena.mjs";
import { launchBrowser, newVisitor, press, reads } from "../support/browser.mjs";
import { joinMatch, openLobby, settings } from "../support/client.mjs";
import { ask } from "../support/lobby.mjs";
import { waitForMatch } from "../support/service.mjs";

const PHONE_WIDTH = 360;

let arena;
let browser;
let page;
before(async () => {
  [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
  page = await newVisitor(browser, { viewport: { width: PHONE_WIDTH, height: 640 } });
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function assertComplete() {
  assert.equal(await page.getByRole("button", { name: "Show more" }).count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE_WIDTH);
  assert.deepEqual(page.errors, []);
}

test("the leaderboard shows its next page, and the widest names fit a phone", async () => {
  const seed = `for n = 1, 52 do
    local id = string.rep('a', 12 - 2) .. (2 + n % 8) .. (2 + math.floor(n / 8))
    redis.call('HSET', 'arena:player:' .. id, 'name', ARGV[1] .. n, 'created_ms', 0, 'rating', 2000 - n,
      'deviation', 60, 'volatility', 0.06, 'rated', 9, 'rated_at_ms', ARGV[2])
    redis.call('ZADD', 'arena:leaderboard', 2000 - n, id)
  end`;
  const name = "﷽".repeat(18);
  await ask(arena, "EVAL", seed, 0, name, Date.now());
  const names = (count) => Array.from({ length: count }, (_, index) => name + (index + 1)).join("|");
  await page.goto(`${arena.url}#/leaderboard`);
  await reads(page.locator(".standings .name"), names(50));
  await press(page, "Show more");
  await reads(page.locator(".standings .name"), names(52));
  await assertComplete();

  await press(page, `${name}52`, "link");
  await reads(page.locator(".figures dd"), "1948 ± 60|#52|9|0");
  await assertComplete();
});

test("a profile pages through its matches, newest first, and labels its bots", async () => {
  const lobby = await openLobby(arena.url);
  lobby.send("sign_up", "Quitter");
  const { player } = await lobby.next("account");
  const replays = [];
  while (replays.length < 22) {
    const seats = [
      ["heron", ""],
      ["", "easy"],
    ];
    lobby.send("play", settings(), seats, true);
    const { match, socket, tickets } = await lobby.next("seated");
    const client = await joinMatch(arena.url, socket, { tokens: [tickets[0][1]] });
    client.send("forfeit");
    await waitForMatch(arena, match, ({ ending }) => ending);
    await client.close();
    replays.unshift(`#/replay/${match}`);
  }
  await lobby.close();

  await page.goto(`${arena.url}#/player/${player}`);
  await reads(page.locator(".records tbody :is(th, td)"), "Heron|–|0 – 22 – 0");
  await reads(page.locator(".history .bot-badge"), Array(20).fill("Bot (easy)").join("|"));
  await press(page, "Show more");
  await reads(page.locator(".history .outcome"), Array(22).fill("Loss").join("|"));
  const links = page.locator(".history").getByRole("link", { name: "Replay" });
  assert.deepEqual(await links.evaluateAll((all) => all.map(({ hash }) => hash)), replays);
  await page.getByText("No ranked matches yet.").waitFor();
  await assertComplete();
});
