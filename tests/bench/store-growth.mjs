// How much Redis grows with each ranked duel (docs/store.md). It takes about as long as one match.
// Usage: node tests/bench/store-growth.mjs [MATCHES] [SECONDS]
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startArena } from "../support/arena.mjs";
import { signUp } from "../support/client.mjs";
import { ask, sitDown } from "../support/lobby.mjs";
import { waitForMatch } from "../support/service.mjs";

const [matches = 100, seconds = 120] = process.argv.slice(2).map(Number);
const CHANGES_A_SECOND = 10; // 3 presses, their releases, and 4 changes of direction
const DIRECTION_SHARE = 0.4;
// Nobody attacks, so that every match lasts as long as it is asked to. Any button costs the same.
const [BLOCK, JUMP] = [512, 256];

const arena = await startArena({ args: ["--max-per-address", "0"] });

/** @returns {Promise<{memory: number, disk: number}>} */
async function measure() {
  await ask(arena, "SAVE");
  const keys = await ask(arena, "KEYS", "arena:*");
  const passing = /^arena:(room|watch|worker|queue|module)/;
  let memory = 0;
  for (const key of keys.split("\n").filter((name) => !passing.test(name))) {
    memory += Number(await ask(arena, "MEMORY", "USAGE", key, "SAMPLES", 0));
  }
  return { memory, disk: statSync(join(arena.dataDir, "redis/dump.rdb")).size };
}

/** @param {import("../support/client.mjs").Client} player @returns {Promise<void>} */
async function play(player) {
  player.send("enqueue", true, "", "");
  const seated = await player.next("seated");
  const [[seat]] = seated.tickets;
  const socket = await sitDown(arena, seated);
  await socket.next("update");
  let held = 0;
  for (let sequence = 1, endMs = Date.now() + seconds * 1000; Date.now() < endMs; sequence++) {
    await sleep((2000 * Math.random()) / CHANGES_A_SECOND);
    held ^=
      Math.random() < DIRECTION_SHARE ? 1 << Math.floor(4 * Math.random()) : sequence % 2 ? BLOCK : JUMP;
    socket.send("input", seat, sequence, 0, held);
    socket.messages.length = 0;
  }
  socket.send("forfeit");
  await waitForMatch(arena, seated.match, (match) => match.ending);
}

const empty = await measure();
const players = await Promise.all(Array.from({ length: 2 * matches }, () => signUp(arena.url)));
const signedUp = await measure();
await Promise.all(players.map(play));
await Promise.all(players.map((player) => player.close()));
const played = await measure();
await arena.stop();

for (const [what, before, after, count] of [
  ["accounts", empty, signedUp, players.length],
  [`ranked duels of ${seconds} s`, signedUp, played, matches],
]) {
  const megabytes = (/** @type {"memory" | "disk"} */ part) =>
    ((after[part] - before[part]) / count / 1000).toFixed(2);
  console.log(`1,000 ${what}: ${megabytes("memory")} MB of memory, ${megabytes("disk")} MB in a snapshot`);
}
