import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { joinMatch, openLobby, settings, signIn, signUp } from "../support/client.mjs";
import * as service from "../support/service.mjs";

async function workerOf(arena, { socket }) {
  const index = Number(socket.split("/")[2]);
  return (await service.readStatus(arena)).workers.find((worker) => worker.index === index).pid;
}

/** Joins a duel that has moved, with both its tokens, and gives the tick from which it goes on. */
async function rejoin(arena, { match, tokens }) {
  const { socket } = await service.readMatch(arena, match);
  const player = await joinMatch(arena.url, socket, { tokens });
  const { tick } = await player.next("snapshot");
  await player.next("update", (update) => update.tick > tick);
  return { player, tick };
}

test("a dead worker is replaced, its match resumes, and the other's carries on", async (t) => {
  const arena = await service.arenaFor(t);
  const moved = await service.startBotMatch(arena, { rounds: 1, roundSeconds: 5 });
  const spared = await service.startBotMatch(arena);
  const host = await signUp(arena.url);
  host.send("open_room", settings(), "");
  const room = await host.next("room");
  const pid = await workerOf(arena, moved);
  assert.notEqual(await workerOf(arena, spared), pid);
  await service.waitForMatch(arena, moved.match, (match) => match.tick > 0);
  process.kill(pid, "SIGKILL");
  // Until the signal takes effect, a request can still be handed to that worker and go down with it.
  await waitFor(() => /worker \d ended on signal 9/.test(arena.log()), "the supervisor to see the death");

  await service.waitForMetric(arena, "takeovers_total", 1);
  assert.match(arena.log(), new RegExp(`resumed match ${moved.match} at tick [1-9]`));
  await service.waitForMetric(arena, "workers", 2);
  assert.notEqual(await workerOf(arena, moved), pid);
  const hostAgain = await signIn(arena.url, host);
  assert.equal((await hostAgain.next("room")).code, room.code);

  const record = await service.waitForMatch(arena, moved.match, (match) => match.replay);
  assert.deepEqual([record.status, record.ending], ["finished", "played"]);
  await service.verifyReplay(arena, moved.match);
  assert.deepEqual(await service.liveIds(arena), [spared.match]);
  assert.equal(await service.readMetric(arena, "matches"), 1);
  assert.equal(await service.readMetric(arena, "matches_started_total"), 2);
});

for (const [how, signal] of [
  ["SIGTERM", (pid) => process.kill(pid, "SIGTERM")],
  ["Ctrl-C", (pid) => process.kill(-pid, "SIGINT")],
]) {
  test(`${how} parks the match with no tick lost, leaves no process, and a restart resumes it`, async (t) => {
    const arena = await service.arenaFor(t, { spawnOptions: { detached: true } });
    const duel = await service.startDuel(arena);
    const lobby = await openLobby(arena.url);
    const children = service.childrenOf(arena.pid);
    assert.deepEqual(children.map(({ name }) => name).sort(), [
      "arenad-worker",
      "arenad-worker",
      "redis-server",
    ]);
    signal(arena.pid);

    assert.equal(await arena.closed, 0);
    assert.deepEqual(
      children.filter(({ pid }) => service.isRunning(pid)),
      [],
    );
    assert.doesNotMatch(arena.log(), / (warning|error) /);
    assert.deepEqual(readdirSync(join(arena.dataDir, "spool")), []);
    assert.equal((await duel.players[0].next("error")).code, "moved");
    assert.deepEqual(await lobby.closed(), { code: 1001, reason: "server_stopping" });

    const again = await service.arenaFor(t, { dataDir: arena.dataDir });
    await service.waitForMetric(again, "takeovers_total", 1);
    const { player, tick } = await rejoin(again, duel);
    assert.equal(tick, duel.players[0].messages.findLast(({ type }) => type === "update").tick);
    player.send("forfeit");
    await service.waitForMatch(again, duel.match, (record) => record.replay);
    await service.verifyReplay(again, duel.match);
  });
}

test("kill -9 of the supervisor leaves no orphan, and a new one resumes its match", async (t) => {
  const arena = await startArena();
  const duel = await service.startDuel(arena);
  const seen = await duel.players[0].next("update", (update) => update.tick > 30);
  const children = service.childrenOf(arena.pid);
  assert.equal(children.length, 3);
  process.kill(arena.pid, "SIGKILL");
  await waitFor(() => !service.isRunning(arena.pid), "the supervisor to die");

  const again = await service.arenaFor(t, { dataDir: arena.dataDir });
  await waitFor(() => !children.some(({ pid }) => service.isRunning(pid)), "the orphans to end");
  await service.waitForMetric(again, "takeovers_total", 1);
  const { tick } = await rejoin(again, duel);
  assert.ok(tick >= seen.tick - 15, `it was at ${seen.tick}, and resumed from ${tick}`);
});

test("a private Redis that dies is started again, and the match in play is stored", async (t) => {
  const arena = await service.arenaFor(t);
  const duel = await service.startDuel(arena);
  process.kill(service.childrenOf(arena.pid).find(({ name }) => name === "redis-server").pid, "SIGKILL");
  await duel.finish();
  const record = await service.waitForMatch(arena, duel.match, (match) => match.replay);
  assert.deepEqual([record.status, record.winner], ["finished", 1]);
  assert.equal(await service.readMetric(arena, "redis_deaths_total"), 1);
});
