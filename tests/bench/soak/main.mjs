// A little of everything, for a long time. Exits with 1 if the daemon's memory or descriptors grow.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { getJson, runProgram } from "../../support/arena.mjs";
import { joinMatch, openLobby } from "../../support/client.mjs";
import { flood } from "../../support/flood.mjs";
import { beReady, firstGivesUp, joinRoom, openRoom } from "../../support/lobby.mjs";
import { runTrial } from "../flood/trial.mjs";

const VISIT_MS = 2000;
const MOST_MINUTES = 24 * 60;
const minutes = Number(process.argv[2] ?? 20);
if (!(Number.isInteger(minutes) && minutes >= 1 && minutes <= MOST_MINUTES)) {
  console.error(`Usage: tests/bench/soak/run [MINUTES], from 1 to ${MOST_MINUTES}`);
  process.exit(2);
}

async function arrive(arena, localAddress) {
  await (await fetch(arena.url)).text();
  await getJson(`${arena.url}api/v1/roster`);
  const lobby = await openLobby(arena.url, { localAddress });
  lobby.send("sign_up", "");
  return Object.assign(lobby, { player: (await lobby.next("account")).player });
}

/** Two newcomers play in a room, with a spectator. Then the operator kicks one, or bans them for a while. */
async function visit(arena, number) {
  const pair = await Promise.all([0, 1].map(() => arrive(arena, `127.0.3.${1 + (number % 200)}`)));
  await joinRoom(pair[1], (await openRoom(pair[0])).code);
  beReady(...pair);
  const seatings = await Promise.all(pair.map((each) => each.next("seated")));
  const { match } = seatings[0];
  const viewer = await joinMatch(arena.url, `ws/watch/${match}`);
  await firstGivesUp(arena, seatings);
  await viewer.closed();
  await (await fetch(`${arena.url}api/v1/replays/${match}`)).arrayBuffer();
  const order = number % 2 ? ["kick"] : ["ban", "--for", "10s"];
  const ran = await runProgram("arena", [
    "ctl",
    ...order,
    pair[0].player,
    "--admin",
    new URL(arena.adminUrl).host,
  ]);
  assert.equal(ran.status, 0, ran.stderr);
  await Promise.all([pair[0].closed(), pair[1].close()]);
}

async function keepVisiting(arena, seconds) {
  const visits = [];
  for (
    const untilMs = performance.now() + seconds * 1000;
    performance.now() < untilMs;
    await sleep(VISIT_MS)
  ) {
    visits.push(visit(arena, visits.length));
  }
  return (await Promise.all(visits)).length;
}

const held = await runTrial({
  warmSeconds: 20,
  seconds: minutes * 60,
  benchFlags: ["--matches", 20, "--spectators", 20, "--rounds", 1, "--round-seconds", 10],
  async load(arena, seconds) {
    const [totals, visits] = await Promise.all([
      flood(arena.url, { seconds, perSecond: 20 }),
      keepVisiting(arena, seconds),
    ]);
    return { ...totals, visits };
  },
});
process.exitCode = held ? 0 : 1;
