// People play, watch and replay matches in a real browser, over plain http.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { getJson, startArena, waitFor } from "../support/arena.mjs";
import {
  accept,
  accountOf,
  giveUp,
  invite,
  lanUrl,
  launchBrowser,
  newVisitor,
  resultOn,
  tapUntil,
  textsOf,
  waitForFight,
  watchLinkOn,
} from "../support/browser.mjs";

const WITHIN_REACH_MM = 800;

let arena;
let browser;
before(async () => {
  [arena, browser] = await Promise.all([startArena(), launchBrowser()]);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function visitor(context) {
  const page = await newVisitor(browser);
  context.after(() => page.close());
  return page;
}

async function startDuel(context, query) {
  const [host, friend] = await Promise.all([visitor(context), visitor(context)]);
  await host.goto(lanUrl(arena.url) + query);
  await accept(friend, await invite(host));
  return [host, friend];
}

function stored(page) {
  const id = page.url().split("/").at(-1);
  return waitFor(async () => {
    const match = await getJson(`${arena.url}api/v1/matches/${id}`);
    return match.status === "finished" && match;
  }, "the result to be stored");
}

test("two players and a spectator see one match to its end, and its replay reaches the same state", async (t) => {
  const spectator = await visitor(t);
  const [host, friend] = await startDuel(t, "?rounds=1");
  const watchLink = await watchLinkOn(host);
  await spectator.goto(watchLink);
  const start = await waitForFight(host, ({ tick }) => tick > 0, "the fight to start");

  await Promise.all([host.keyboard.down("d"), friend.keyboard.down("ArrowLeft")]);
  await waitForFight(friend, ({ x }) => x[1] - x[0] < WITHIN_REACH_MM, "the fighters to meet");
  await tapUntil(friend, "j", ({ health }) => health[0] < start.health[0], "the friend's jab to land");
  await waitForFight(spectator, ({ health }) => health[0] < start.health[0], "the spectator to see the jab");
  await tapUntil(host, "l", ({ health }) => health[1] === 0, "the host's knock-out");

  const pages = [host, friend, spectator];
  const results = await Promise.all(pages.map(resultOn));
  const { hash } = results[0];
  assert.match(hash, /^[0-9a-f]{16}$/);
  const match = await stored(host);
  assert.equal(match.winner, 0);
  const headlines = ["You win", "You lose", `${(await accountOf(host)).name} wins`];
  assert.deepEqual(
    results,
    headlines.map((headline) => ({ headline, winner: 0, ending: "played", hash })),
  );
  for (const page of pages)
    assert.equal(await page.locator(".theatre").getAttribute("data-disagreements"), "0");

  await spectator.reload();
  await spectator.waitForURL(watchLink.replace("#/watch/", "#/replay/"));
  await waitForFight(spectator, ({ tick }) => tick > 0, "the replay to play");
  await spectator.getByRole("button", { name: "Pause" }).click();
  const slider = spectator.getByLabel("Position");
  const ticks = Number(await slider.getAttribute("max"));
  for (const target of [ticks - 30, 20, ticks - 30]) {
    await slider.fill(String(target));
    await waitForFight(spectator, ({ tick }) => tick === target, `the replay to be at tick ${target}`);
  }
  await spectator.getByRole("button", { name: "Play", exact: true }).click();
  assert.deepEqual(await resultOn(spectator), results[2]);
  assert.deepEqual(
    pages.flatMap((page) => page.errors),
    [],
  );
});

test("one click fights a bot, a reload keeps the seat, and the back button leads home", async (t) => {
  const page = await visitor(t);
  await page.goto(lanUrl(arena.url));
  await page.getByRole("link", { name: "Fight a bot" }).click();
  const start = await waitForFight(page, ({ phase }) => phase === "fight", "the fight");
  await waitForFight(page, ({ x }) => x[1] !== start.x[1], "the bot to move");

  await page.reload();
  assert.equal(await page.locator(".theatre").getAttribute("data-seat"), "0");
  await waitForFight(page, ({ tick }) => tick > 0, "the fight to go on");
  await page.keyboard.down("s");
  await waitForFight(page, ({ states }) => states[0] === "crouch", "the player to crouch");

  await giveUp(page);
  const { headline, ending } = await resultOn(page);
  assert.deepEqual({ headline, ending }, { headline: "You lose", ending: "forfeit" });
  assert.match(await page.locator(".result").textContent(), /Bot \(easy\)/);
  await page.goBack();
  await page.getByRole("link", { name: "Fight a bot" }).waitFor();
  assert.deepEqual(page.errors, []);
});

test("the bot's level is remembered, and its match is on the live list", async (t) => {
  const [page, passerBy] = await Promise.all([visitor(t), visitor(t)]);
  await page.goto(lanUrl(arena.url));
  await page.locator("label:has([value=hard])").click();
  await page.reload();
  await page.getByRole("link", { name: "Fight a bot" }).click();
  await page.locator(".theatre").waitFor();

  await passerBy.goto(lanUrl(arena.url));
  await passerBy.getByRole("link", { name: /Bot \(hard\)/ }).click();
  await waitForFight(passerBy, ({ phase }) => phase === "fight", "the match to show");
  assert.equal(await passerBy.locator(".theatre").getAttribute("data-seat"), null);
  assert.deepEqual([...page.errors, ...passerBy.errors], []);
});

test("losing the focus releases the keys, and a player who leaves is counted out", async (t) => {
  const [host, friend] = await startDuel(t, "");
  await waitForFight(host, ({ tick }) => tick > 0, "the fight to start");
  await host.keyboard.down("s");
  await waitForFight(friend, ({ states }) => states[0] === "crouch", "the host to crouch");
  await host.evaluate(() => window.dispatchEvent(new Event("blur")));
  await waitForFight(friend, ({ states }) => states[0] === "idle", "the host to stand");

  await host.close();
  await friend.getByText(/is away, and forfeits in \d+ s/).waitFor();
  assert.deepEqual(friend.errors, []);
});

test("a link can be copied without a secure context", async (t) => {
  const page = await visitor(t);
  await page.goto(lanUrl(arena.url));
  assert.equal(await page.evaluate(() => window.isSecureContext), false);
  const link = await invite(page);
  const labels = await textsOf(page, ".invitation button");
  await page.getByRole("button", { name: "Copy link" }).click();
  await labels.saw(/Copied/);

  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("Control+v");
  assert.equal(await page.locator("textarea").inputValue(), link);
});
