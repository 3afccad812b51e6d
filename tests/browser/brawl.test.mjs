// Brawls in a real browser: from one click, a setup, a room and the queue; paused, watched and replayed.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { getJson, startArena, temporaryFolder, waitFor } from "../support/arena.mjs";
import {
  accept,
  giveUp,
  launchBrowser,
  matchOn,
  newVisitor,
  openRoom,
  pick,
  press,
  reads,
  replayedResult,
  resultOn,
  statsOn,
  tapUntil,
  waitForFight,
  watchLinkOn,
} from "../support/browser.mjs";
import { padsOf, STANDARD_PAD } from "../support/devices.mjs";

/** Each seat starts alone on a pillar, and the first two have a pit to their left. */
const PILLARS = `[stage]
format = 1
name = <b>Pillars</b>
theme = unheard_of
modes = brawl, teams
walls = -20 to 20
ground = -17 to -15 at 0, mirrored
ground = -7 to -5 at 0, mirrored
spawn = -16 at 0
spawn = -6 at 0
spawn = 6 at 0
spawn = 16 at 0
`;
const PAD = { start: 9, left: 14 };

let arena;
let browser;
before(async () => {
  const stages = temporaryFolder();
  writeFileSync(join(stages, "pillars.stage"), PILLARS);
  [arena, browser] = await Promise.all([startArena({ args: ["--stage-dir", stages] }), launchBrowser()]);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function visitor(context) {
  const page = await newVisitor(browser);
  context.after(() => page.close());
  return page;
}

const summaryOf = (match) => getJson(`${arena.url}api/v1/matches/${match}`);
const seatOn = (page, number) => page.getByRole("region", { name: `Seat ${number}` });

/** The seconds that the menu says are left of a pause, or null. */
async function pauseLeft(page) {
  const [text = ""] = await page.getByRole("timer").allTextContents();
  const time = /^Paused\. The match resumes by itself in (\d):(\d\d)\.$/.exec(text);
  return time && 60 * time[1] + Number(time[2]);
}

test("one click starts a brawl of four, which a spectator rewinds and a replay repeats", async (t) => {
  const [page, spectator] = await Promise.all([visitor(t), visitor(t)]);
  await page.goto(`${arena.url}?seconds=15&stage=terraces`);
  await press(page, "Brawl", "link");
  const match = await matchOn(page);
  const spectating = spectator.goto(await watchLinkOn(page));
  const start = await waitForFight(page, ({ tick }) => tick > 0, "the brawl to start");
  assert.deepEqual(start.lives, [3, 3, 3, 3]);
  await page.keyboard.down("d");
  await tapUntil(page, "k", ({ moves }) => moves[0] !== "", "the player to attack");
  await spectating;
  await tapUntil(
    page,
    "j",
    ({ phase, inView }) => {
      assert.deepEqual(inView, [0, 1, 2, 3]);
      return phase !== "fight";
    },
    "time to run out",
  );

  const [played, watched] = await Promise.all([resultOn(page), resultOn(spectator)]);
  assert.equal(played.ending, "played");
  assert.equal(played.headline, { "-1": "Draw", 0: "You win" }[played.winner] ?? "You lose");
  assert.deepEqual([watched.hash, watched.winner], [played.hash, played.winner]);
  const stats = await statsOn(page);
  assert.deepEqual(Object.keys(stats), ["KOs", "Lives lost", "Damage", "Best combo", "Hits"]);
  assert.equal(stats.Damage.length, 4);
  assert.ok(Number(stats.Damage[0]) > 0, "the player's blows never landed");
  assert.equal((await summaryOf(match)).seats.filter(({ brain }) => brain === "easy").length, 3);
  for (const each of [page, spectator])
    assert.equal(await each.locator(".theatre").getAttribute("data-disagreements"), "0");

  for (const key of [",", "Home"]) await spectator.keyboard.press(key);
  await waitForFight(spectator, ({ tick, slots }) => tick === 0 && slots.length === 4, "the rewind");
  await press(page, "Watch the replay", "link");
  assert.equal((await replayedResult(page)).hash, played.hash);
  await page.keyboard.press("i");
  await reads(page.locator(".input-display b"), "P1|P2|P3|P4");
  assert.deepEqual([...page.errors, ...spectator.errors], []);
});

test("three friends play in teams at one screen, where a pit costs a life", async (t) => {
  const page = await visitor(t);
  const pads = await padsOf(page);
  await page.goto(`${arena.url}#/brawl-setup`);
  await pick(page, "Sides", "Teams");
  await pick(page, "Lives", "1");
  await pick(page, "Stage", "<b>Pillars</b>");
  for (const seat of [3, 4]) await pick(seatOn(page, seat), "Played by", "Nobody");
  await reads(page.getByRole("status"), "This needs at least 3 fighters.");
  for (const seat of [2, 3]) await pick(seatOn(page, seat), "Played by", "A person");
  await reads(page.getByRole("status"), /^Player 3 needs a pad/);
  assert.ok(await page.getByRole("button", { name: "Start the brawl" }).isDisabled());
  await page.reload();
  await reads(page.locator(".brawlers .team"), "Red team|Blue team|Red team");
  const pad = await pads.plug(0, STANDARD_PAD);
  await pick(seatOn(page, 1), "Plays with", "Pad 1");
  await press(page, "Start the brawl");

  await waitForFight(page, ({ tick }) => tick > 0, "the brawl to start");
  await pad.hold([PAD.left]);
  await waitForFight(page, ({ lives }) => lives.join() === "0,1,1", "the pad's fighter to fall");
  await pad.hold();
  await page.keyboard.down("a");
  assert.equal((await resultOn(page)).headline, "Red team wins");
  assert.deepEqual((await statsOn(page))["Lives lost"], ["1", "1", "0"]);
  await press(page, "Watch the replay", "link");
  await reads(page.locator(".mark.down"), "KO|KO");
  assert.match(await page.locator(".mark.down").last().getAttribute("title"), /^P2 Player 2 goes down/);
  assert.deepEqual(page.errors, []);
});

test("a match against bots pauses with a countdown, which outlasts a reload and shows to spectators", async (t) => {
  const [page, spectator] = await Promise.all([visitor(t), visitor(t)]);
  const pads = await padsOf(page);
  await page.goto(`${arena.url}?stage=terraces#/brawl`);
  await waitForFight(page, ({ tick }) => tick > 0, "the brawl to start");
  const link = await watchLinkOn(page);
  const askedAtMs = Date.now();
  await page.keyboard.press("Escape");
  const first = await waitFor(() => pauseLeft(page), "the pause");
  assert.ok(first <= 300 && first >= 300 - (Date.now() - askedAtMs) / 1000, `${first} s are left`);
  await spectator.goto(link);
  await reads(spectator.locator(".bulletin"), /^Paused/);
  const { tick } = await waitForFight(spectator, () => true, "the spectator's picture");
  await spectator.close();
  await page.reload();
  await waitFor(async () => ((await pauseLeft(page)) ?? first) < first, "the countdown to go on");
  assert.equal((await waitForFight(page, () => true, "the picture")).tick, tick);

  const pad = await pads.plug(0, STANDARD_PAD);
  await pad.tap(PAD.start);
  await waitForFight(page, (fight) => fight.tick > tick, "the match to go on");
  await pad.tap(PAD.start);
  await reads(page.getByRole("timer"), /^Paused/);
  await press(page, "Back to the fight");
  await reads(page.locator(".bulletin"), "");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await reads(page.getByRole("timer"), /^Paused/);
  assert.equal(await page.locator(".theatre").getAttribute("data-disagreements"), "0");
  assert.deepEqual([...page.errors, ...spectator.errors], []);
});

test("a room seats two people and a bot, cannot be paused, and plays on when one gives up", async (t) => {
  const [host, friend] = await Promise.all([visitor(t), visitor(t)]);
  await host.goto(arena.url);
  const link = await openRoom(host);
  const stages = host.getByRole("group", { name: "Stage" });
  await stages.getByText("Dojo").waitFor();
  assert.equal(await stages.getByText("Pillars").count(), 0);
  await pick(host, "Mode", "Brawl");
  await pick(host, "Stage", "<b>Pillars</b>");
  await pick(host, "Seats", "3");
  await seatOn(host, 4).waitFor({ state: "detached" });
  await press(seatOn(host, 3), "Add a bot");
  await seatOn(host, 3).locator("label:has([value=hard])").click();
  await seatOn(host, 3).getByText("Bot (hard)").waitFor();
  await accept(friend, link);
  await press(host, "Ready");

  const { stage, seats } = await summaryOf(await matchOn(friend));
  assert.deepEqual([stage, seats.map(({ brain }) => brain || "")], ["pillars", ["", "", "hard"]]);
  await waitForFight(host, ({ tick }) => tick > 0, "the brawl to start");
  await giveUp(friend);
  await friend.getByText("You are out").waitFor();
  await host.keyboard.press("Escape");
  await reads(host.getByRole("timer"), "The match goes on while this is open.");
  const { tick } = await waitForFight(host, ({ slots }) => !slots.includes(1), "the friend to go");
  await waitForFight(friend, (fight) => fight.tick > tick + 30, "the others to play on");
  assert.deepEqual([...host.errors, ...friend.errors], []);
});

test("the brawl's queue fills up with labelled bots", async (t) => {
  const page = await visitor(t);
  await page.goto(arena.url);
  await press(page, "Set up a brawl", "link");
  await press(page, "Brawl online", "link");
  await page.getByText("Bots take any empty seats after 10 seconds.").waitFor();
  const { mode, kind, seats } = await summaryOf(await matchOn(page));
  assert.deepEqual([mode, kind, seats.filter(({ brain }) => brain).length], ["brawl", "casual", 3]);
  await waitForFight(page, ({ tick }) => tick > 0, "the brawl to start");
  await giveUp(page);
  assert.equal((await resultOn(page)).headline, "You lose");
  assert.equal(await page.getByRole("link", { name: "New brawl" }).getAttribute("href"), "#/brawl-queue");
  assert.deepEqual(page.errors, []);
});
