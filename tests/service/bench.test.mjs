// arena bench against a real arenad.
import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import {
  buildDir,
  getJson,
  runProgram,
  startArena,
  startProgram,
  temporaryFolder,
  waitFor,
} from "../support/arena.mjs";
import { joinMatch } from "../support/client.mjs";
import { freeze } from "../support/cluster.mjs";
import { askRedis, privateRedisSocket, reservePort } from "../support/redis.mjs";
import { liveIds } from "../support/service.mjs";

async function bench(url, flags) {
  const result = await runProgram("arena", ["bench", "--url", url, "--json", ...flags.split(" ")]);
  assert.doesNotMatch(result.stderr, /Sanitizer|runtime error/);
  return { ...result, report: result.stdout ? JSON.parse(result.stdout) : null };
}

/** Passes connections on to the service, until a test breaks them. */
async function startRelay(url) {
  const pairs = [];
  const server = createServer((near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [near, far]) socket.setNoDelay().on("error", () => {});
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function cut() {
    for (const socket of pairs.flat()) socket.destroy();
  }
  function stall() {
    for (const socket of pairs.flat()) socket.unpipe();
  }
  async function close() {
    cut();
    await once(server.close(), "close");
  }
  return { url: `http://127.0.0.1:${server.address().port}`, cut, stall, close };
}

/** A service with one match of the load tool's, which has got going. */
async function startBenchedMatch(context, flags) {
  const arena = await startArena({ workers: 1 });
  const relay = await startRelay(arena.url);
  context.after(() => Promise.all([relay.close(), arena.stop()]));
  const result = bench(relay.url, `--matches 1 --rounds 1 ${flags}`);
  const { id } = await waitFor(
    async () => (await getJson(`${arena.url}api/v1/matches`)).matches[0],
    "a match",
  );
  const { socket } = await getJson(`${arena.url}api/v1/matches/${id}`);
  const watcher = await joinMatch(arena.url, socket);
  await watcher.next("update", ({ inputs }) => inputs.length > 0);
  return { arena, relay, result };
}

describe("arena bench", { concurrency: true }, () => {
  let arena;
  before(async () => {
    arena = await startArena();
  });
  after(() => arena.stop());

  async function assertReplayVerifies(id) {
    const storedMatch = await waitFor(async () => {
      const match = await getJson(`${arena.url}api/v1/matches/${id}`);
      return match.status !== "live" && match;
    }, "the result");
    assert.equal(storedMatch.status, "finished");
    const file = join(temporaryFolder(), "replay");
    writeFileSync(file, Buffer.from(await (await fetch(`${arena.url}api/v1/replays/${id}`)).arrayBuffer()));
    const { status, stderr } = await runProgram("arena", ["replay", "verify", file]);
    assert.equal(status, 0, stderr);
  }

  test("plays real fights to their end, loses no press, and leaves replays that verify", async () => {
    const { status, stderr, report } = await bench(
      arena.url,
      "--matches 3 --spectators 8 --rounds 1 --round-seconds 5",
    );
    assert.equal(status, 0, stderr);
    assert.deepEqual([new Set(report.match_ids).size, report.finished, report.failed], [3, 3, 0]);
    assert.ok(report.presses_sent > 0 && report.hits > 0 && report.max_gap_ms > 0, JSON.stringify(report));
    assert.equal(report.presses_applied, report.presses_sent);
    assert.ok(report.bytes_per_player_second > 0 && report.bytes_per_spectator_second > 0);
    await Promise.all(report.match_ids.map(assertReplayVerifies));
  });

  test("with --rtt and --jitter, messages are late and still no press is lost", async () => {
    const flags = "--matches 2 --spectators 2 --rounds 1 --round-seconds 3 --rtt 200 --jitter 40";
    const { status, stderr, report } = await bench(arena.url, flags);
    assert.equal(status, 0, stderr);
    assert.ok(report.round_trip_ms >= 160 && report.presses_sent > 0, JSON.stringify(report));
    assert.deepEqual([report.finished, report.presses_applied], [2, report.presses_sent]);
    await Promise.all(report.match_ids.map(assertReplayVerifies));
  });

  test("with --seconds, forfeits the matches that are left when the time is up", async () => {
    const { status, stderr, report } = await bench(arena.url, "--matches 1 --seconds 1");
    assert.equal(status, 0, stderr);
    assert.deepEqual([report.match_ids.length, report.finished, report.forfeited], [1, 1, 1]);
    await assertReplayVerifies(report.match_ids[0]);
  });

  test("with --seconds, replaces a match that ends, and Ctrl-C still gives the figures", async (context) => {
    const own = await startArena({ workers: 1 });
    context.after(() => own.stop());
    const flags = "--matches 1 --seconds 50 --rounds 1 --round-seconds 1 --json".split(" ");
    const program = startProgram(join(buildDir, "bin", "arena"), ["bench", "--url", own.url, ...flags]);
    const seen = new Set();
    await waitFor(async () => {
      for (const { id } of (await getJson(`${own.url}api/v1/matches`)).matches) seen.add(id);
      return seen.size === 2;
    }, "a second match");
    program.child.kill("SIGINT");
    assert.equal(await program.closed, 0, program.stderr);
    const report = JSON.parse(program.stdout);
    assert.deepEqual([report.match_ids, report.finished, report.forfeited], [[...seen], 2, 1]);
  });

  for (const fault of ["cut", "stall"]) {
    test(`comes back to its seats after a ${fault}`, async (context) => {
      const { relay, result } = await startBenchedMatch(context, "--round-seconds 5");
      relay[fault]();
      const { status, stderr, report } = await result;
      assert.equal(status, 0, stderr);
      assert.ok(report.resumed >= 2, JSON.stringify(report));
      assert.equal(report.finished, 1);
    });
  }

  test("does not take a stall of its own for the server's silence", async (context) => {
    const own = await startArena({ workers: 1 });
    context.after(() => own.stop());
    const flags = "--matches 1 --spectators 1 --rounds 1 --round-seconds 4 --json".split(" ");
    const program = startProgram(join(buildDir, "bin", "arena"), ["bench", "--url", own.url, ...flags]);
    const match = await waitFor(async () => (await liveIds(own))[0], "a match");
    const watcher = await joinMatch(own.url, `ws/watch/${match}`);
    await watcher.next("update", ({ inputs }) => inputs.length > 0);
    const thaw = freeze([program.child.pid]);
    const { tick } = watcher.messages.findLast(({ type }) => type === "update");
    await watcher.next("update", (update) => update.tick > tick + 90);
    thaw();
    assert.equal(await program.closed, 0, program.stderr);
    const { resumed, max_gap_ms } = JSON.parse(program.stdout);
    assert.deepEqual([resumed, max_gap_ms > 1000], [0, true]);
  });

  test("fails, and says why, when a match is void", async (context) => {
    const benched = await startBenchedMatch(context, "--round-seconds 99");
    const [match] = await liveIds(benched.arena);
    const redis = privateRedisSocket(benched.arena);
    const worker = await askRedis(redis, ["HGET", `arena:match:${match}`, "worker"]);
    await askRedis(redis, ["PUBLISH", `arena:mail:${worker}`, `stop ${match}`]);
    const { status, stderr, report } = await benched.result;
    assert.equal(status, 1);
    assert.match(stderr, /1 of 1 matches failed; the first: match \w+: it ended as void/);
    assert.deepEqual([report.finished, report.failed], [0, 1]);
  });

  test("fails at once when nothing is listening, whatever --seconds says", async () => {
    const nowhere = `http://127.0.0.1:${await reservePort()}`;
    const { status, stderr, report } = await bench(nowhere, "--matches 50 --seconds 3600");
    assert.equal(status, 1);
    assert.match(stderr, /^arena: the lobby: cannot connect to 127\.0\.0\.1:\d+/);
    assert.deepEqual([report.match_ids, report.failed], [[], 1]);
  });

  test("names what is wrong with its usage", async () => {
    for (const [url, flags, cause] of [
      ["127.0.0.1:1", "--matches 1", /--url: it must start with http/],
      [arena.url, "--seconds 1", /--matches is required/],
      [arena.url, "--matches 1 --inputs-per-second 61", /--inputs-per-second/],
    ]) {
      const { status, stderr } = await bench(url, flags);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });
});
