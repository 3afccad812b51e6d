// What any installation of Arena must be able to do.
import assert from "node:assert/strict";
import { startArena } from "./arena.mjs";
import { joinMatch } from "./client.mjs";
import { startBotMatch, verifyReplay, waitForMatch } from "./service.mjs";

/** Starts the installation's arenad, serves the game and plays a match. Gives the stored match. */
export async function playFrom(prefix, { env, ...options } = {}) {
  const arena = await startArena({ prefix, workers: 1, spawnOptions: { cwd: "/", env }, ...options });
  try {
    const script = (await (await fetch(arena.url)).text()).match(/<script[^>]* src="([^"]+)"/)[1];
    assert.ok((await (await fetch(new URL(script, arena.url))).text()).length > 100_000);
    const { match, socket } = await startBotMatch(arena, { rounds: 1, roundSeconds: 1 });
    await (await joinMatch(arena.url, socket)).next("end");
    const record = await waitForMatch(arena, match, ({ replay }) => replay);
    assert.equal(record.status, "finished");
    await verifyReplay(arena, match, [], { prefix });
    return record;
  } finally {
    await arena.stop();
  }
}
