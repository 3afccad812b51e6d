import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, waitFor } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import { ctl } from "../support/plugins.mjs";
import * as service from "../support/service.mjs";

const onTv = async (arena) => (await getJson(`${arena.url}api/v1/tv`)).match;

function waitForLive(arena, count) {
  return waitFor(async () => {
    const { matches } = await getJson(`${arena.url}api/v1/matches`);
    return matches.length === count && matches;
  }, `${count} live matches`);
}

test("exhibitions", async (t) => {
  const args = ["--exhibitions", "3", "--max-matches", "1", "--keep-exhibitions", "1"];
  const arena = await service.arenaFor(t, { args });
  const running = await waitForLive(arena, 3);

  await t.test("are between labelled bots, and are shared among the workers", async () => {
    for (const { kind, seats } of running) {
      assert.equal(kind, "exhibition");
      assert.ok(seats.every(({ brain, player }) => brain !== "" && player === null));
    }
    const { workers } = await service.readStatus(arena);
    assert.deepEqual(
      workers.map(({ matches }) => matches),
      [2, 1],
    );
  });

  await t.test("are not all duels, and each has a stage that suits it", async () => {
    const shapes = running.map(({ mode, seats }) => `${mode} of ${seats.length}`);
    assert.deepEqual(shapes.sort(), ["brawl of 4", "duel of 2", "duel of 2"]);
    const { stages } = await getJson(`${arena.url}api/v1/roster`);
    for (const { mode, stage } of running)
      assert.ok(stages.find(({ id }) => id === stage).modes.includes(mode));
  });

  await t.test("count their viewers", async () => {
    const { id, socket } = await onTv(arena);
    const viewers = [await joinMatch(arena.url, socket), await joinMatch(arena.url, socket)];
    await service.waitForMatch(arena, id, (match) => match.viewers === 2);
    await Promise.all(viewers.map((viewer) => viewer.close()));
    await service.waitForMatch(arena, id, (match) => match.viewers === 0);
  });

  await t.test("take no player's place, and give the TV up to people", async () => {
    assert.equal((await fetch(`${arena.adminUrl}readyz`)).status, 200);
    const duel = await service.startDuel(arena);
    assert.equal((await onTv(arena)).id, duel.match);
    await duel.finish();
    await waitFor(async () => (await onTv(arena)).kind === "exhibition", "an exhibition on the TV");
  });

  await t.test("are stored only up to their cap", async () => {
    const ids = [];
    for (const _ of [1, 2]) {
      await service.waitForMetric(arena, "matches", 3);
      ids.push((await service.startBotMatch(arena, { rounds: 1, roundSeconds: 1 })).match);
      await service.waitForMatch(arena, ids.at(-1), (match) => match.replay);
    }
    const statusOf = async (route) => (await fetch(`${arena.url}api/v1/${route}/${ids[0]}`)).status;
    await waitFor(async () => (await statusOf("matches")) === 404, "the older one to go");
    assert.equal(await statusOf("replays"), 404);
  });

  await t.test("carry on when their worker dies", async () => {
    const { workers } = await service.readStatus(arena);
    process.kill(workers[0].pid, "SIGKILL");
    // A request that reached the dying worker would go down with it.
    const isReplaced = async () => (await service.readStatus(arena)).workers[0]?.pid !== workers[0].pid;
    await waitFor(isReplaced, "the worker's death to be noticed");
    await waitFor(() => service.readMetric(arena, "takeovers_total"), "a takeover");
    const [, id, tick] = await waitFor(
      () => arena.log().match(/resumed match (\w+) at tick (\d+)/),
      "its line",
    );
    const record = await service.waitForMatch(arena, id, (match) => match.tick > Number(tick));
    assert.equal(record.kind, "exhibition");
  });
});

test("a lone node's drain ends its exhibitions, and waits for a match with people", async (t) => {
  const arena = await service.arenaFor(t, { workers: 1, args: ["--exhibitions", "2"] });
  const bots = await waitForLive(arena, 2);
  const { match, socket, tokens } = await startMatch(arena.url);
  const drained = ctl(arena, "drain");
  assert.equal((await waitForLive(arena, 1))[0].id, match);
  for (const { id } of bots) assert.equal((await service.readMatch(arena, id)).status, "void");
  const player = await joinMatch(arena.url, socket, { tokens });
  player.send("forfeit");
  const { status, stderr } = await drained;
  assert.equal(status, 0, stderr);
});

test("a restart resumes a client's match between bots, and leaves no exhibitions to pile up", async (t) => {
  const options = { workers: 1, args: ["--exhibitions", "2"] };
  const first = await service.arenaFor(t, options);
  const own = await waitForLive(first, 2);
  await service.startBotMatch(first);
  const asked = (await waitForLive(first, 3)).find(({ id }) => own.every((each) => each.id !== id));
  await first.stop();
  const second = await service.arenaFor(t, { ...options, dataDir: first.dataDir });
  for (const { id } of own) assert.equal((await service.readMatch(second, id)).status, "void");
  assert.ok((await waitForLive(second, 3)).some(({ id }) => id === asked.id));
});
