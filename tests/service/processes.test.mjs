import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { Client, openLobby, settings, signIn, signUp } from "../support/client.mjs";
import * as service from "../support/service.mjs";

async function workerOf(arena, { socket }) {
  const index = Number(socket.split("/")[2]);
  return (await service.readStatus(arena)).workers.find((worker) => worker.index === index).pid;
}

test("a dead worker is replaced, its match reads void, and the other's carries on", async (t) => {
  const arena = await service.arenaFor(t);
  const doomed = await service.startBotMatch(arena);
  const spared = await service.startBotMatch(arena);
  const host = await signUp(arena.url);
  host.send("open_room", settings(), "");
  const room = await host.next("room");
  const pid = await workerOf(arena, doomed);
  process.kill(pid, "SIGKILL");
  // Until the signal takes effect, a request can still be handed to that worker and go down with it.
  await waitFor(() => /worker \d ended on signal 9/.test(arena.log()), "the supervisor to see the death");

  const record = await service.waitForMatch(arena, doomed.match, (match) => match.status !== "live");
  assert.deepEqual([record.status, record.winner, record.socket], ["void", null, undefined]);
  assert.deepEqual(await service.liveIds(arena), [spared.match]);
  await service.waitForMetric(arena, "workers", 2);
  assert.notEqual(await workerOf(arena, doomed), pid);
  assert.equal(await service.readMetric(arena, "matches"), 1);
  assert.equal(await service.readMetric(arena, "matches_started_total"), 2);

  const late = await Client.open(arena.url, doomed.socket);
  assert.equal((await late.next("error")).code, "unknown_match");
  await host.closed();
  const hostAgain = await signIn(arena.url, host);
  assert.equal((await hostAgain.next("room")).code, room.code);
  await service.waitForMatch(arena, spared.match, (match) => match.tick > 0);
});

test("a frozen worker's match reads void when its lease lapses, and live again when it thaws", async (t) => {
  const arena = await service.arenaFor(t, { workers: 1 });
  const redis = `unix://${arena.dataDir}/redis/redis.sock`;
  const frozen = await startArena({ workers: 1, args: ["--redis", redis] });
  const match = await service.startBotMatch(frozen);
  const pid = await workerOf(frozen, match);
  process.kill(pid, "SIGSTOP");
  try {
    await service.waitForMatch(arena, match.match, (record) => record.status === "void");
    assert.deepEqual(await service.liveIds(arena), []);
    process.kill(pid, "SIGCONT");
    await waitFor(async () => (await service.liveIds(arena)).includes(match.match), "the match to return");
    await waitFor(() => service.readMetric(frozen, "skipped_beats_total"), "the stall to be counted");
  } finally {
    process.kill(pid, "SIGCONT");
    await frozen.stop();
  }
});

for (const [how, signal] of [
  ["SIGTERM", (pid) => process.kill(pid, "SIGTERM")],
  ["Ctrl-C", (pid) => process.kill(-pid, "SIGINT")],
]) {
  test(`${how} tells the players, stores their match as void, and leaves no process`, async (t) => {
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
    const end = await duel.players[0].next("end");
    assert.equal(end.status, "void");
    assert.deepEqual(await lobby.closed(), { code: 1001, reason: "server_stopping" });

    const again = await service.arenaFor(t, { dataDir: arena.dataDir });
    const record = await service.readMatch(again, duel.match);
    assert.deepEqual([record.status, record.tick], ["void", end.tick]);
    await service.verifyReplay(again, duel.match);
  });
}

test("kill -9 of the supervisor leaves no orphan, and a new one can start at once", async (t) => {
  const arena = await startArena();
  const { match } = await service.startBotMatch(arena);
  const children = service.childrenOf(arena.pid);
  assert.equal(children.length, 3);
  process.kill(arena.pid, "SIGKILL");
  await waitFor(() => !service.isRunning(arena.pid), "the supervisor to die");

  const again = await service.arenaFor(t, { dataDir: arena.dataDir });
  await waitFor(() => !children.some(({ pid }) => service.isRunning(pid)), "the orphans to end");
  assert.equal((await service.waitForMatch(again, match, (record) => record.replay)).status, "void");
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
