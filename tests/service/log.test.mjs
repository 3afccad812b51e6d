import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { constants, openSync, readSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram, temporaryFolder, waitFor } from "../support/arena.mjs";
import * as lobby from "../support/lobby.mjs";
import { arenaWithFolder, ctl } from "../support/plugins.mjs";
import * as service from "../support/service.mjs";

async function sendRaw(url, bytes) {
  const { socket, ended } = await service.connectRaw(url);
  socket.end(bytes);
  await ended;
}

test("a JSON log", async (t) => {
  const arena = await arenaWithFolder(t, {
    workers: 1,
    args: ["--log-format", "json", "--exhibitions", "1"],
  });
  const records = () =>
    arena
      .log()
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const find = (test) => waitFor(() => records().find(test), `a line that satisfies ${test}`);

  await t.test("has a match's start and end, with its id and its players'", async () => {
    const [client] = await lobby.players(t, arena, 1);
    const seated = await lobby.playBot(arena, client);
    const stored = await lobby.firstGivesUp(arena, [seated]);
    const start = await find(({ event, match }) => event === "match_started" && match === seated.match);
    assert.deepEqual(
      [start.level, start.source, start.kind, start.players],
      ["info", "worker 0", "bot", [client.player, ""]],
    );
    assert.deepEqual(
      start.fighters,
      stored.seats.map(({ fighter }) => fighter),
    );
    assert.ok(Math.abs(Date.parse(start.time) - stored.started_at_ms) < 60_000);
    const end = await find(({ event, match }) => event === "match_ended" && match === seated.match);
    assert.deepEqual(
      [end.players, end.status, end.ending, end.winner, end.tick],
      [start.players, "finished", "forfeit", 1, stored.tick],
    );
    await service.waitForMetric(arena, "exhibitions", 1);
    assert.equal(records().filter(({ event }) => event === "match_started").length, 1);
  });

  await t.test("keeps a file's name as text", async () => {
    const name = [`${arena.folder}/é","level":"x\n\\%s`, [0xff], ".so"].map((part) => Buffer.from(part));
    writeFileSync(Buffer.concat(name), "not a plugin");
    const { level, message } = await find(({ message }) => message.startsWith("passed over"));
    assert.equal(level, "warning");
    assert.ok(message.includes('/é","level":"x\n\\%s\\xff.so: '), message);
  });

  await t.test(
    "stays JSON through bad requests, the death of Redis, a failed start and the stop",
    async () => {
      await sendRaw(arena.url, "GET /\xff HTTP/1.1\r\nUpgrade: websocket\r\n\0\r\n\r\n");
      await sendRaw(arena.adminUrl, "\x16\x03\x01 nonsense\r\n\r\n");
      process.kill(service.childrenOf(arena.pid).find(({ name }) => name === "redis-server").pid, "SIGKILL");
      await find(({ message }) => message === "Redis is back");
      const taken = ["--listen", new URL(arena.url).host, "--data-dir", temporaryFolder()];
      const failed = JSON.parse((await runProgram("arenad", ["--log-format", "json", ...taken])).stderr);
      assert.equal(failed.level, "error");
      assert.match(failed.message, /choose another address with --listen/);
      await arena.stop();
      for (const record of records())
        assert.ok(record.time && record.level && record.source && record.message);
    },
  );
});

/** Repeats a read or a write until it would block. */
function untilBlocked(act) {
  assert.throws(
    () => {
      for (;;) act();
    },
    { code: "EAGAIN" },
  );
}

test("a full pipe stops no match, and gets its lines later, at the level chosen", async (t) => {
  const pipe = join(temporaryFolder(), "log");
  execFileSync("mkfifo", [pipe]);
  const ours = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  untilBlocked(() => writeSync(ours, "\n".repeat(4096)));
  const arena = await service.arenaFor(t, {
    workers: 1,
    args: ["--log-level", "warning", "--log-matches", "error"],
    spawnOptions: { stdio: ["ignore", "pipe", openSync(pipe, "w")] },
  });
  const duel = await service.startDuel(arena);
  assert.equal((await duel.finish()).status, "finished");
  await ctl(arena, "drain");

  let text = "";
  const chunk = Buffer.alloc(65536);
  function readLines() {
    untilBlocked(() => {
      text += chunk.toString("utf8", 0, readSync(ours, chunk));
    });
    return text.split("\n").filter(Boolean);
  }
  await waitFor(() => readLines().length >= 2, "the backlog");
  await arena.stop();
  const [start, end, ...others] = readLines();
  assert.match(
    start,
    new RegExp(`Z error worker 0 event=match_started match=${duel.match} players=\\["",""\\] `),
  );
  assert.match(
    end,
    /event=match_ended .* status=finished ending=forfeit winner=1 tick=\d+: a match has ended$/,
  );
  assert.deepEqual(others, []);
});
