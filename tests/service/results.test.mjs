import assert from "node:assert/strict";
import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder, waitFor } from "../support/arena.mjs";
import { joinMatch, openLobby } from "../support/client.mjs";
import { startRedis } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

async function arenaOnRedis(t) {
  const redis = await startRedis();
  t.after(redis.stop);
  const options = { workers: 1, args: ["--redis", `redis://127.0.0.1:${redis.port}`] };
  const arena = await service.arenaFor(t, options);
  const restart = () => service.arenaFor(t, { ...options, dataDir: arena.dataDir });
  return { redis, arena, restart, spool: join(arena.dataDir, "spool") };
}

async function assertStored(arena, duel) {
  const record = await service.waitForMatch(arena, duel.match, (match) => match.replay);
  assert.deepEqual([record.status, record.winner, record.ending], ["finished", 1, "forfeit"]);
  await service.verifyReplay(arena, duel.match);
}

test("a result and its replay survive a restart, and the replay verifies", async (t) => {
  const arena = await service.arenaFor(t);
  const { match, socket } = await service.startBotMatch(arena, { rounds: 1, roundSeconds: 2 });
  const end = await (await joinMatch(arena.url, socket)).next("end");
  const record = await service.waitForMatch(arena, match, ({ status }) => status !== "live");
  assert.deepEqual([record.status, record.tick, record.winner ?? -1], ["finished", end.tick, end.winner]);
  assert.deepEqual(await service.liveIds(arena), []);
  const replay = await service.verifyReplay(arena, match);
  assert.ok(replay.includes(end.hash));

  const beats = await service.readMetric(arena, "tick_duration_seconds_count");
  await service.verifyReplay(arena, match);
  assert.equal(await service.readMetric(arena, "tick_duration_seconds_count"), beats, "an idle node ticks");
  await arena.stop();

  const again = await service.arenaFor(t, { dataDir: arena.dataDir });
  assert.deepEqual(await service.readMatch(again, match), record);
  assert.deepEqual(await service.verifyReplay(again, match), replay);
});

test("--redis takes a password, a user, a database and a Unix socket", async (t) => {
  const password = "p@ss:w/rd#1";
  const redis = await startRedis({ password });
  t.after(redis.stop);
  await redis.ask(["ACL", "SETUSER", "game", "on", ">other", "~arena:*", "&arena:*", "+@all"]);
  const urls = {
    3: `redis://:${encodeURIComponent(password)}@127.0.0.1:${redis.port}/3`,
    4: `redis://game:other@localhost:${redis.port}/4`,
    5: `unix://:${password}@${redis.socket}?db=5`,
  };
  for (const [database, url] of Object.entries(urls)) {
    const arena = await service.arenaFor(t, { workers: 1, args: ["--redis", url] });
    const { match } = await service.startBotMatch(arena);
    assert.equal(service.childrenOf(arena.pid).length, 1);
    await arena.stop();
    assert.equal(await redis.ask(["EXISTS", `arena:charter:${match}`], database), "1");
  }
  assert.equal(await redis.ask(["DBSIZE"]), "0");
});

test("through an outage a match goes on, newcomers are told, and its result waits on disk", async (t) => {
  const { redis, arena, spool } = await arenaOnRedis(t);
  const duel = await service.startDuel(arena);
  await redis.stop();
  await service.waitForRedis(arena, false);
  assert.equal((await fetch(`${arena.adminUrl}readyz`)).status, 503);
  assert.equal((await fetch(`${arena.url}api/v1/matches`)).status, 503);
  const lobby = await openLobby(arena.url);
  lobby.send("sign_up", "");
  assert.equal((await lobby.next("error")).code, "store_unavailable");

  await duel.finish();
  await service.waitForMetric(arena, "results_spooled_total", 1);
  await redis.start();
  await assertStored(arena, duel);
  await waitFor(() => readdirSync(spool).length === 0, "the spool to empty");
  assert.equal(await service.readMetric(arena, "results_stored_total"), 1);
});

test("the spool survives a restart, stores once, and sets a damaged file aside", async (t) => {
  const { redis, arena, restart, spool } = await arenaOnRedis(t);
  const duel = await service.startDuel(arena);
  redis.signal("SIGSTOP");
  await duel.finish();
  await arena.stop();
  assert.deepEqual(readdirSync(spool), [`${duel.match}.result`]);
  const copy = join(temporaryFolder(), "copy");
  copyFileSync(join(spool, `${duel.match}.result`), copy);
  writeFileSync(join(spool, "torn.result"), "arena result 1");
  redis.signal("SIGKILL");
  await redis.stop();
  await redis.start();

  for (const stored of [1, 0]) {
    copyFileSync(copy, join(spool, `${duel.match}.result`));
    const again = await restart();
    await waitFor(() => readdirSync(spool).join() === "torn.result.damaged", "the spool to empty");
    await assertStored(again, duel);
    assert.equal(await service.readMetric(again, "results_stored_total"), stored);
    await again.stop();
  }
});

test("with Redis full and the spool gone, a result is held until there is room", async (t) => {
  const { redis, arena, spool } = await arenaOnRedis(t);
  const duel = await service.startDuel(arena);
  rmSync(spool, { recursive: true });
  await redis.ask(["CONFIG", "SET", "maxmemory", "1"]);
  await duel.finish();
  await waitFor(() => /holding results in memory/.test(arena.log()), "the warning");
  await assert.rejects(service.startBotMatch(arena), /store_unavailable/);
  await redis.ask(["CONFIG", "SET", "maxmemory", "0"]);
  await assertStored(arena, duel);
  assert.equal(await service.readMetric(arena, "matches"), 0);
});

test("a Redis that forgets its scripts and data gets the live matches again", async (t) => {
  const { redis, arena } = await arenaOnRedis(t);
  const { match } = await service.startBotMatch(arena);
  await redis.ask(["SCRIPT", "FLUSH"]);
  assert.deepEqual(await service.liveIds(arena), [match]);
  await redis.ask(["FLUSHALL"]);
  await waitFor(async () => (await service.liveIds(arena)).includes(match), "the match to be listed again");
});

test("an idle node notices a frozen Redis, and its return", async (t) => {
  const { redis, arena } = await arenaOnRedis(t);
  redis.signal("SIGSTOP");
  await service.waitForRedis(arena, false);
  redis.signal("SIGCONT");
  await service.waitForRedis(arena, true);
  const { match } = await service.startBotMatch(arena);
  assert.deepEqual(await service.liveIds(arena), [match]);
});
