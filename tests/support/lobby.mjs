// What the tests of accounts, queues and rooms share.
import assert from "node:assert/strict";
import { waitFor } from "./arena.mjs";
import { joinMatch, settings, signUp } from "./client.mjs";
import { askRedis, privateRedisSocket } from "./redis.mjs";
import { anyBrain, waitForMatch } from "./service.mjs";

export function ask(arena, ...command) {
  return askRedis(privateRedisSocket(arena), command.map(String));
}

export function workerOf(arena, { player }) {
  return ask(arena, "HGET", `arena:player:${player}`, "worker");
}

/** New players whose sockets close when the test `t` ends. Of two workers, neighbours get different ones. */
export async function players(t, arena, count) {
  const made = [];
  for (let i = 0; i < count; i++) made.push(await signUp(arena.url));
  t.after(() => Promise.all(made.map((player) => player.close())));
  return made;
}

/** Sends a request, and gives the code of the error that it gets, which must not be fatal. */
export async function refusal(client, ...request) {
  client.send(...request);
  const error = await client.next("error");
  assert.equal(error.fatal, false);
  assert.match(error.text, /\w+ \w+/);
  return error.code;
}

export function all(client, type) {
  return client.messages.filter((message) => message.type === type);
}

/** Waits until the newest message of that type passes `test`, and gives it. */
export function shows(client, type, test = () => true) {
  const newest = () => all(client, type).at(-1);
  return waitFor(() => newest() && test(newest()) && newest(), `"${type}" to satisfy ${test}`);
}

export async function openRoom(host, rules) {
  host.send("open_room", settings(rules), "");
  return shows(host, "room", (room) => room.host === host.player);
}

export function joinRoom(client, code, { fighter = "", spectate = false } = {}) {
  client.send("join_room", code, fighter, spectate);
  return shows(client, "room", (room) => room.code === code.toUpperCase());
}

export function beReady(...clients) {
  for (const client of clients) client.send("choose", "", true, false);
}

export async function playBot(arena, client) {
  const seats = [
    ["", ""],
    ["", await anyBrain(arena)],
  ];
  client.send("play", settings(), seats, true);
  return client.next("seated");
}

/** Joins the match with the tickets of a `seated`. */
export function sitDown(arena, { socket, tickets }, options = {}) {
  return joinMatch(arena.url, socket, { tokens: tickets.map(([, token]) => token), ...options });
}

/** Everybody sits down, and the first gives up once it has begun. Gives the stored match. */
export async function firstGivesUp(arena, seatings) {
  const sockets = await Promise.all(seatings.map((seated) => sitDown(arena, seated)));
  await sockets[0].next("update", (update) => update.tick > 0);
  sockets[0].send("forfeit");
  return waitForMatch(arena, seatings[0].match, (match) => match.ending);
}

/** Makes the store believe that the player was last heard from that much earlier than they were. */
export async function age(arena, { player }, ms) {
  await ask(arena, "HINCRBY", `arena:player:${player}`, "heard_ms", -ms);
  for (const kind of ["ranked", "casual"]) {
    await ask(arena, "ZADD", `arena:queue_heard:${kind}:duel`, "XX", "INCR", -ms, player);
  }
}
