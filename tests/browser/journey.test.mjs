// Two strangers, on different workers, go from the queue to a rematch, a profile, a replay and the TV.
import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, startArena, waitFor } from "../support/arena.mjs";
import {
  accountOf,
  fightOn,
  giveUp,
  lanUrl,
  launchBrowser,
  matchOn,
  newVisitor,
  press,
  reads,
  resultOn,
  takeName,
  textsOf,
  waitForFight,
} from "../support/browser.mjs";
import { workerOf } from "../support/lobby.mjs";
import { readMatch, readStatus } from "../support/service.mjs";

const HOSTILE = "<img src=x> & %s";
const RIGHT_TO_LEFT = "مقاتل 7";

async function seatOf(page) {
  return Number(await page.locator(".theatre").getAttribute("data-seat"));
}

/** Walks up to the opponent and jabs them. Returns the damage that the server confirmed. */
async function landJab(page) {
  const seat = await seatOf(page);
  const start = await waitForFight(page, ({ tick, phase }) => tick > 0 && phase === "fight", "the fight");
  await page.keyboard.down(seat === 0 ? "d" : "a");
  await waitForFight(page, ({ x }) => x[1] - x[0] < 800, "the fighters to meet");
  await page.keyboard.up(seat === 0 ? "d" : "a");
  await waitFor(async () => {
    if ((await fightOn(page)).health[1 - seat] < start.health[1 - seat]) return true;
    await page.keyboard.press("j");
    return false;
  }, "a jab to land");
  return start.health[1 - seat];
}

test("queue, match, rating change, rematch, TV, leaderboard, profile and replay", async (t) => {
  const [arena, browser] = await Promise.all([startArena(), launchBrowser()]);
  t.after(() => Promise.all([browser.close(), arena.stop()]));
  const url = lanUrl(arena.url);
  const pages = await Promise.all([1, 2, 3].map(() => newVisitor(browser)));
  const [winner, loser, viewer] = pages;
  let lobbySockets = 0;
  for (const page of pages) {
    page.on("websocket", (socket) => {
      if (socket.url().endsWith("/ws")) lobbySockets++;
    });
  }
  const winnerId = await takeName(winner, url, HOSTILE);
  await takeName(loser, url, RIGHT_TO_LEFT);
  // Workers take lobby sockets in turn, but one that is slow to answer misses its turn.
  const homeOf = async (page) => workerOf(arena, await accountOf(page));
  await waitFor(async () => {
    if ((await homeOf(winner)) !== (await homeOf(loser))) return true;
    await loser.reload();
    await loser.getByRole("link", { name: "See your profile" }).waitFor();
    return false;
  }, "the players to be on two workers");
  const oneEach = async () => (await readStatus(arena)).workers.every(({ connections }) => connections === 1);
  await waitFor(oneEach, "each of the two workers to hold one player's lobby socket");
  lobbySockets = 0;

  const introductions = await textsOf(winner, ".introduction");
  for (const page of [winner, loser]) {
    await press(page, "Play", "link");
    await press(page, "Play ranked", "link");
    if (page === winner) await page.getByText("Nobody else is waiting yet.").waitFor();
  }
  await introductions.saw(`Opponent found · Ranked matchvs ${RIGHT_TO_LEFT} 1500`);
  const first = await matchOn(winner);
  assert.equal(await matchOn(loser), first);
  const seat = await seatOf(winner);
  assert.equal(await seatOf(loser), 1 - seat);
  const inSeatOrder = (own, other) => (seat === 0 ? [own, other] : [other, own]).join("|");
  const fullHealth = await landJab(winner);
  await giveUp(loser);

  const results = await Promise.all([winner, loser].map(resultOn));
  assert.deepEqual(
    results.map(({ headline }) => headline),
    ["You win", "You lose"],
  );
  // Glicko-2 moves two new players by 162 points each.
  const ratings = inSeatOrder(`${HOSTILE}1662 +162`, `${RIGHT_TO_LEFT}1338 −162`);
  const damage = fullHealth - (await fightOn(winner)).health[1 - seat];
  for (const page of [winner, loser]) {
    await reads(page.locator(".ratings li"), ratings);
    await reads(page.locator(".match-stats tbody tr:first-child td"), inSeatOrder(damage, 0));
  }

  await press(loser, "Rematch");
  await reads(loser.locator(".rematch"), `Waiting for ${HOSTILE}…`);
  await reads(winner.locator(".rematch"), `${RIGHT_TO_LEFT} wants a rematch.`);
  await press(winner, "Accept the rematch");
  const second = await matchOn(winner, first);
  assert.equal(await matchOn(loser, first), second);

  await viewer.goto(`${url}#/tv`);
  await waitForFight(viewer, ({ tick }) => tick > 0, "the TV to show the rematch");
  await loser.keyboard.down("s");
  const loserSeat = await seatOf(loser);
  await waitForFight(viewer, ({ states }) => states[loserSeat] === "crouch", "the TV to show a crouch");
  await giveUp(loser);
  await reads(winner.locator(".rematch"), "Wins: 2–0");
  await press(loser, "Home", "link");
  await reads(winner.locator(".rematch"), "Your opponent has left.");
  assert.ok(await winner.getByRole("button", { name: "Rematch" }).isDisabled());

  const { rating } = await getJson(`${arena.url}api/v1/players/${winnerId}`);
  assert.ok(rating > 1662);
  assert.equal((await readMatch(arena, second)).kind, "ranked");
  await viewer.goto(`${url}#/leaderboard`);
  await reads(
    viewer.locator(".standings tbody tr"),
    `1${HOSTILE}${rating}?2|2${RIGHT_TO_LEFT}${3000 - rating}?2`,
  );
  await press(viewer, HOSTILE, "link");
  await reads(viewer.getByRole("heading", { level: 1 }), HOSTILE);
  await viewer.getByRole("img", { name: `Rating by ranked match, from 1500 to ${rating}` }).waitFor();
  await reads(viewer.locator(".records tbody :is(th, td)"), "Ember|2 – 0 – 0|–");
  await reads(viewer.locator(".history .opponents"), `vs ${RIGHT_TO_LEFT}|vs ${RIGHT_TO_LEFT}`);
  await reads(viewer.locator(".history .change"), `+${rating - 1662}|+162`);
  const follow = await viewer.getByRole("button", { name: "Copy follow link" }).getAttribute("data-link");
  assert.equal(follow, `${url}#/follow/${winnerId}`);

  await viewer.locator(".history li").last().getByRole("link", { name: "Replay" }).click();
  await viewer.waitForURL(`${url}#/replay/${first}`);
  assert.deepEqual(await resultOn(viewer), { ...results[0], headline: `${HOSTILE} wins` });

  assert.equal(lobbySockets, 0, "each player kept their one socket, and the viewer opened none");
  assert.deepEqual(
    pages.flatMap((page) => page.errors),
    [],
  );
});
