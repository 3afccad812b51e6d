// The gauntlet in a real browser: levels cleared and lost by real input, the map, friends, spectators and replays.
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
  pick,
  press,
  reads,
  replayedResult,
  resultOn,
  statsOn,
  tapUntil,
  textsOf,
  waitForFight,
  watchLinkOn,
} from "../support/browser.mjs";
import { fingersOf } from "../support/devices.mjs";

/** Its name puts it before the bundled chapters, so that no tuning of theirs changes these tests. */
const CHAPTER = `format = 1

[enemies]
straw = <i>Straw</i> | grunt | ember | 20 | 30

[screen test_lane]
width = 8
ground = 0 to 8 at 0
start = 1.5 at 0
posts = 5.5 at 0
coins = 3.5 at 0.9

[screen test_nails]
width = 8
ground = 0 to 3 at 0
ground = 3 to 8 at 0, hazard 1000
start = 1.5 at 0

[chapter]
title = <b>Trials</b>
theme = forest
skill = 0 to 0
reaction = 0.5 s to 0.5 s
health = 100%
level = Stroll | test_lane            | -     | exit   | 60
level = Tussle | test_lane            | straw | defeat | 60
level = Nails  | test_nails test_lane | -     | exit   | 60 | dark, wind
`;
const PHONE = { viewport: { width: 640, height: 340 }, hasTouch: true, isMobile: true };

let arena;
let browser;
/** One player's journey runs through the first tests. */
let page;
before(async () => {
  const stages = temporaryFolder();
  writeFileSync(join(stages, "00-trials.gauntlet"), CHAPTER);
  [arena, browser] = await Promise.all([startArena({ args: ["--stage-dir", stages] }), launchBrowser()]);
  page = await newVisitor(browser);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function visitor(context, options) {
  const other = await newVisitor(browser, options);
  context.after(() => other.close());
  return other;
}

const started = (on) => waitForFight(on, ({ tick }) => tick > 0, "the level to start");
const levelOf = async (match) => (await getJson(`${arena.url}api/v1/matches/${match}`)).level;
const tile = (number, on = page) => on.locator(`[data-level="${number}"]`);

async function holdUntilResult(on, key) {
  await started(on);
  await on.keyboard.down(key);
  const result = await resultOn(on);
  await on.keyboard.up(key);
  return result;
}

test("one click starts the first level, and a clear gives stars and leads to the next", async () => {
  await page.goto(arena.url);
  await press(page, "Gauntlet", "link");
  const first = await matchOn(page);
  assert.equal((await holdUntilResult(page, "d")).headline, "Level clear");
  await page.locator(".result").getByLabel("3 of 3 stars").waitFor();
  await page.getByText("Level 1 · Stroll").waitFor();
  const [, score, coins] = await page.locator(".level-figures dd").allTextContents();
  const stored = await waitFor(async () => {
    const level = await levelOf(first);
    return level.cleared && level;
  }, "the result to be stored");
  assert.deepEqual([score, coins], [stored.score.toLocaleString("en"), "1"]);

  await page.keyboard.press("Enter");
  assert.equal((await levelOf(await matchOn(page, first))).number, 2);
  assert.deepEqual(page.errors, []);
});

test("a level with an enemy is watched, rewound and replayed to the same state", async (t) => {
  const spectator = await visitor(t);
  await started(page);
  const link = await watchLinkOn(page);
  await press(page, "Pause");
  await reads(page.getByRole("timer"), /^Paused/);
  await spectator.goto(link);
  await waitForFight(spectator, ({ slots }) => slots.length === 2, "the spectator to see the enemy");
  await press(page, "Back to the fight");
  await page.keyboard.down("d");
  await tapUntil(page, "j", ({ phase }) => phase !== "fight", "the enemy's defeat");
  await page.keyboard.up("d");

  const played = await resultOn(page);
  assert.equal(played.headline, "Level clear");
  assert.deepEqual(await resultOn(spectator), played);
  for (const each of [page, spectator])
    assert.equal(await each.locator(".theatre").getAttribute("data-disagreements"), "0");
  // A step back pauses, so that the mark's moment stays on screen.
  await spectator.keyboard.press(",");
  await spectator.locator("[data-rewound=true]").waitFor();
  await spectator.getByRole("button", { name: /^Enemy defeated by/ }).click();
  await waitForFight(spectator, ({ phase, health }) => phase === "fight" && health[1] > 0, "the rewind");

  await press(page, "Watch the replay", "link");
  assert.deepEqual(await replayedResult(page), played);
  await page.getByRole("button", { name: /^Level clear, at/ }).waitFor();
  await page.keyboard.press("s");
  assert.deepEqual((await statsOn(page)).Enemies, ["1"]);
  assert.deepEqual([...page.errors, ...spectator.errors], []);
});

test("the map shows stars, best times, coins, bosses and locks, and a locked level is refused", async () => {
  const { chapters } = await getJson(`${arena.url}api/v1/gauntlet`);
  const levels = chapters.flatMap((chapter) => chapter.levels);
  await page.goto(`${arena.url}#/level/4`);
  await reads(page.getByRole("alert"), /not open yet/);
  await page.goto(`${arena.url}#/gauntlet`);
  await page.getByRole("link", { name: "Play level 3" }).waitFor();
  await page.getByRole("heading", { name: "<b>Trials</b>" }).waitFor();
  await reads(page.locator(".purse"), /^3[12] coins$/);
  assert.match(await tile(1).getAttribute("aria-label"), /Stroll.*3 of 3 stars · best 0:0\d/);
  await reads(tile(1).locator("time"), /^0:0\d$/);
  assert.equal(await page.locator(".chapter").count(), chapters.length);
  assert.equal(await page.locator(".level[href]").count(), 3);
  assert.equal(await page.locator(".level .lock").count(), levels.length - 3);
  assert.equal(await page.locator(".level em").count(), levels.filter(({ boss }) => boss).length);
  assert.deepEqual(page.errors, []);
});

test("coins buy a continue, and a defeat offers a retry at once", async () => {
  await tile(3).click();
  const first = await matchOn(page);
  await started(page);
  await page.keyboard.down("d");
  await reads(
    page.locator(".offer[data-open=true] .continue"),
    /^Space continues for 25 coins\. You have 3[12]\./,
  );
  await page.keyboard.up("d");
  await tapUntil(page, "Space", ({ health }) => health[0] > 0, "the continue");
  const offers = await textsOf(page, ".offer");
  await page.keyboard.down("d");
  await offers.saw(/A continue costs 50 coins, and you have [67]\./);
  await page.keyboard.up("d");
  await page.keyboard.press("Enter");
  const second = await matchOn(page, first);
  assert.equal((await levelOf(second)).number, 3);

  assert.equal((await holdUntilResult(page, "d")).headline, "Defeated");
  assert.equal(await page.getByRole("link", { name: "Next level" }).count(), 0);
  await press(page, "Retry", "link");
  assert.equal((await levelOf(await matchOn(page, second))).number, 3);
  assert.deepEqual(page.errors, []);
});

test("two friends clear a level from a room, one of them by touch, and go on to the next", async (t) => {
  const friend = await visitor(t, PHONE);
  await page.goto(`${arena.url}#/gauntlet`);
  await pick(page, "Players", "With a friend online");
  await tile(2).click();
  await page.getByText("Level 2 · Tussle. Defeat every enemy.").waitFor();
  await reads(page.getByRole("group", { name: "Level", exact: true }).locator("span"), "1|2|3");
  await pick(page, "Level", "1");
  await page.getByText("Level 1 · Stroll. Reach the exit.").waitFor();
  await accept(friend, await page.getByLabel("Link for your friend").inputValue());
  await press(page, "Ready");
  const first = await matchOn(friend);
  await started(friend);
  await friend.touchscreen.tap(300, 150);
  await friend.locator(".touch").waitFor();
  const fingers = await fingersOf(friend);
  await fingers.put(1, { x: 100, y: 250 });
  await fingers.put(1, { x: 160, y: 250 });

  const results = await Promise.all([resultOn(page), resultOn(friend)]);
  await fingers.lift(1);
  assert.equal(results[0].headline, "Level clear");
  assert.deepEqual(results[1], results[0]);
  await Promise.all([press(page, "Next level"), press(friend, "Next level")]);
  assert.equal((await levelOf(await matchOn(friend, first))).number, 2);

  await started(friend);
  await giveUp(friend);
  await friend.locator(".out").waitFor();
  await page.keyboard.down("d");
  await tapUntil(page, "j", ({ phase }) => phase !== "fight", "the enemy to fall");
  await page.keyboard.up("d");
  const headlines = (await Promise.all([resultOn(page), resultOn(friend)])).map(({ headline }) => headline);
  assert.deepEqual(headlines, ["Level clear", "Level abandoned"]);
  assert.equal(await friend.locator(".result .stars").count(), 0);
  assert.deepEqual([...page.errors, ...friend.errors], []);
});

test("two friends at one screen play a level from the map", async (t) => {
  const shared = await visitor(t);
  await shared.goto(`${arena.url}#/gauntlet`);
  await pick(shared, "Players", "Two at this screen");
  await press(shared, "Play level 1", "link");
  await press(shared, "Start the level");
  assert.equal(await shared.locator(".theatre").getAttribute("data-seat"), "0,1");
  assert.equal((await holdUntilResult(shared, "ArrowRight")).headline, "Level clear");
  assert.equal(await shared.getByRole("link", { name: "Next level" }).getAttribute("href"), "#/level/2?two");
  assert.deepEqual(shared.errors, []);
});
