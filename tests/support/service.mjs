// What the service tests share: asking a running arenad about its matches, metrics and processes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { getJson, runProgram, startArena, temporaryFolder, waitFor } from "./arena.mjs";
import { joinMatch, startMatch } from "./client.mjs";

/** An arenad that is stopped when the test `t` ends. */
export async function arenaFor(t, options) {
  const arena = await startArena(options);
  t.after(() => arena.stop());
  return arena;
}

export function readMatch(arena, id) {
  return getJson(`${arena.url}api/v1/matches/${id}`);
}

export async function liveIds(arena) {
  return (await getJson(`${arena.url}api/v1/matches`)).matches.map((match) => match.id);
}

/** Waits, also through a 503, until the match's record passes `test`, and gives the record. */
export function waitForMatch(arena, id, test) {
  return waitFor(async () => {
    const record = await (await fetch(`${arena.url}api/v1/matches/${id}`)).json();
    return record.id && test(record) && record;
  }, `match ${id} to satisfy ${test}`);
}

export function readStatus(arena) {
  return getJson(`${arena.adminUrl}status`);
}

export function waitForRedis(arena, connected) {
  const agrees = async () => (await readStatus(arena)).redis.connected === connected;
  return waitFor(agrees, `redis.connected to be ${connected}`);
}

export async function readMetric(arena, name) {
  const text = await (await fetch(`${arena.adminUrl}metrics`)).text();
  const line = text.split("\n").find((each) => each.startsWith(`arena_${name} `));
  assert.ok(line, `there is no metric arena_${name}`);
  return Number(line.split(" ")[1]);
}

export function waitForMetric(arena, name, value) {
  return waitFor(async () => (await readMetric(arena, name)) === value, `arena_${name} to be ${value}`);
}

export async function anyBrain(arena) {
  return (await getJson(`${arena.url}api/v1/roster`)).brains[0].id;
}

/** A match between two bots, which needs nobody to join it. */
export async function startBotMatch(arena, rules) {
  const brain = await anyBrain(arena);
  return startMatch(arena.url, { brains: [brain, brain], ...rules });
}

/** A seat that says nothing is counted as away. */
export function stayPresent(client) {
  const timer = setInterval(() => client.send("ping", 0), 250);
  client.socket.on("close", () => clearInterval(timer));
  return client;
}

/** A running duel between two clients. `finish()` makes seat 0 forfeit, and gives the `end`. */
export async function startDuel(arena) {
  const { match, socket, tokens } = await startMatch(arena.url);
  const players = await Promise.all(tokens.map((token) => joinMatch(arena.url, socket, { tokens: [token] })));
  await players[1].next("update", (update) => update.tick > 0);
  function finish() {
    players[0].send("forfeit");
    return players[1].next("end");
  }
  return { match, socket, tokens, players, finish };
}

/** Downloads a match's replay, checks it with `arena replay verify`, and gives its bytes. */
export async function verifyReplay(arena, id, flags = [], options = {}) {
  const response = await fetch(`${arena.url}api/v1/replays/${id}`);
  assert.equal(response.status, 200);
  const bytes = Buffer.from(await response.arrayBuffer());
  const file = join(temporaryFolder(), "match.replay");
  writeFileSync(file, bytes);
  const verified = await runProgram("arena", ["replay", "verify", file, ...flags], options);
  assert.equal(verified.status, 0, verified.stderr);
  return bytes;
}

/** A TCP connection to a URL's port. `ended` gives all that the server sent. */
export async function connectRaw(url, localAddress) {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true, localAddress });
  let received = "";
  socket.setEncoding("latin1").on("data", (text) => {
    received += text;
  });
  const ended = new Promise((done) => socket.on("close", () => done(received)));
  await new Promise((connected, failed) => socket.on("connect", connected).on("error", failed));
  return { socket, ended, received: () => received };
}

export async function askRaw(url, request, localAddress) {
  const { socket, ended } = await connectRaw(url, localAddress);
  socket.write(request);
  return ended;
}

function readProcess(pid) {
  try {
    const [, name, state, parent] = readFileSync(`/proc/${pid}/stat`, "utf8").match(/\((.*)\) (\S) (\d+)/);
    return { pid: Number(pid), name, state, parent: Number(parent) };
  } catch {
    return null;
  }
}

/** The processes that this one started, as {pid, name}. */
export function childrenOf(pid) {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.map(readProcess).filter((each) => each?.parent === pid);
}

export function isRunning(pid) {
  return (readProcess(pid)?.state ?? "Z") !== "Z";
}
