// Matches for the tests of takeovers, and what must be true of them afterwards.
import assert from "node:assert/strict";
import { startMatch } from "./client.mjs";
import { waitForApi } from "./cluster.mjs";
import { Contender } from "./contender.mjs";
import { verifyReplay } from "./service.mjs";

/** What a takeover may cost while Redis is within reach. */
export const MAX_TICKS_LOST = 15;
/** It will not end by itself within a test. */
export const ENDLESS = { rounds: 9, roundSeconds: 300 };

/** Follows a match until the test `t` ends. */
export function follow(t, service, admission) {
  const contender = new Contender(service.url, admission);
  t.after(() => contender.close());
  return contender;
}

/** A match under way, with a contender for each person, or a spectator if it has none. */
export async function startFight(t, service, options, lobby = service) {
  const { match, socket, tokens } = await startMatch(lobby.url, { ...ENDLESS, ...options });
  const seats = tokens.length > 0 ? tokens.map((token) => [token]) : [[]];
  const players = seats.map((own) => follow(t, service, { match, socket, tokens: own }));
  await Promise.all(players.map((player) => player.playOn(20)));
  return { match, socket, players };
}

/** Waits until all play on after their nth move, which must have cost no more than that. Gives the new socket. */
export async function assertMoved(contenders, mostTicks, count = 1) {
  const moves = await Promise.all(contenders.map((contender) => contender.moved(count)));
  for (const move of moves) assert.ok(move.ticksLost <= mostTicks, JSON.stringify(move));
  return moves[0].to;
}

export function storedMatch(service, match) {
  return waitForApi(service, `matches/${match}`, ({ ending }) => ending);
}

/** Seat 0 gives up. */
export async function giveUp({ players }) {
  await players[0].playOn(20);
  players[0].forfeit();
  return players[0].ended();
}

/** The store must have that `end` of `giveUp`, and a replay that leads to it from the first tick. */
export async function assertStored(service, match, end, flags) {
  const { status, winner, ending, tick } = await storedMatch(service, match);
  assert.deepEqual([status, winner, ending, tick], ["finished", 1, "forfeit", end.tick]);
  assert.ok((await verifyReplay(service, match, flags)).includes(end.hash));
}

export async function finishFight(service, fight, flags) {
  await assertStored(service, fight.match, await giveUp(fight), flags);
}
