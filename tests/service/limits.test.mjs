// What one node does about strangers. The limits that hold across nodes are in addresses.test.mjs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { Client, openLobby, signUp } from "../support/client.mjs";
import { flood, NUISANCES } from "../support/flood.mjs";
import { ask, joinRoom, openRoom, playBot, refusal, sitDown } from "../support/lobby.mjs";
import { countDescriptors, countSleeps, pidsOf } from "../support/processes.mjs";
import { upgradeRequest } from "../support/raw-socket.mjs";
import * as service from "../support/service.mjs";

const refusals = (arena, cause) => service.readMetric(arena, `refusals_total{cause="${cause}"}`);

test("with the default limits", async (t) => {
  const args = [
    "--public-url",
    "https://arena.example.com/play/",
    "--allowed-origins",
    "http://overlay.example:81",
  ];
  const arena = await service.arenaFor(t, { args });

  await t.test("a socket opens for a page of its own host, the public URL or the list", async () => {
    async function statusFor(headers) {
      const raw = await service.connectRaw(arena.url);
      raw.socket.write(upgradeRequest("ws", headers));
      const [, status] = await waitFor(() => raw.received().match(/^HTTP\/1.1 (\d+)/), "a status");
      raw.socket.destroy();
      return status;
    }
    const welcome = [
      ["192.168.1.20:8080", "http://192.168.1.20:8080"],
      ["[fd00::20]:8080", "http://[fd00::20]:8080"],
      ["Games.lan:443", "https://games.lan"],
      ["a", "https://arena.example.com"],
      ["a", "http://overlay.example:81"],
    ];
    const foreign = [
      ["games.lan:8080", "http://games.lan:8081"],
      ["games.lan", "http://games.lan.example"],
      ["a", "http://arena.example.com"],
      ["a", "http://overlay.example"],
      ["a", "null"],
      ["a", `http://${"a".repeat(300)}`],
    ];
    assert.equal(await statusFor({}), "101");
    for (const [Host, Origin] of welcome) assert.equal(await statusFor({ Host, Origin }), "101", Origin);
    for (const [Host, Origin] of foreign) assert.equal(await statusFor({ Host, Origin }), "403", Origin);
    assert.equal(await refusals(arena, "bad_origin"), foreign.length);
  });

  await t.test("only those of the list may frame a page, which loads nothing from elsewhere", async () => {
    const { headers } = await fetch(arena.url);
    const policy = headers.get("content-security-policy");
    assert.match(policy, /^default-src 'none';.*; frame-ancestors 'self' http:\/\/overlay.example:81$/);
    assert.doesNotMatch(policy, /'unsafe-|\*/);
    assert.equal(headers.get("referrer-policy"), "same-origin");
  });

  await t.test("an offer of h2c is answered in HTTP/1.1, on both ports", async () => {
    const offer = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQAAP__";
    for (const url of [new URL("api/v1/matches?limit=1", arena.url), new URL("healthz", arena.adminUrl)]) {
      const request = `GET ${url.pathname}${url.search} HTTP/1.1\r\nHost: ${url.host}\r\n${offer}\r\n\r\n`;
      assert.match(await service.askRaw(url, request), /^HTTP\/1.1 200 .*\r\n\r\n\{"(matches|alive)"/s);
    }
  });

  await t.test("what is not a request, or is too long for one, is told so at once", async () => {
    const withCookie = (size) =>
      `${"GET /api/v1/roster HTTP/1.1\r\nHost: a\r\nCookie: ".padEnd(size - 4, "c")}\r\n\r\n`;
    assert.match(await service.askRaw(arena.url, withCookie(16384)), /^HTTP\/1.1 200 /);
    assert.match(await service.askRaw(arena.url, withCookie(16385)), /^HTTP\/1.1 431 .*head_too_large/s);
    assert.match(await service.askRaw(arena.url, "\x16\x03\x01"), /^HTTP\/1.1 400 .*without TLS/s);
    assert.deepEqual([await refusals(arena, "head_too_large"), await refusals(arena, "bad_request")], [1, 1]);
  });

  await t.test(
    "fifty behind one address sign up, meet in rooms, play, and load the page at once",
    async () => {
      const party = await Promise.all(Array.from({ length: 50 }, () => signUp(arena.url)));
      const rooms = await Promise.all(party.map((player) => openRoom(player)));
      async function mistypeAndJoin(player, number) {
        for (const typo of ["AAAAAA", "BBBBBB"])
          assert.equal(await refusal(player, "join_room", typo, "", false), "unknown_room");
        if (number % 2) await joinRoom(player, rooms[number - 1].code);
      }
      await Promise.all(party.map(mistypeAndJoin));
      const seats = await Promise.all(
        party.map(async (player) => sitDown(arena, await playBot(arena, player))),
      );
      assert.equal(await service.readMetric(arena, "matches"), 50);

      // A browser opens up to six connections to a host. All 300 are open before the first asks.
      const loads = await Promise.all(Array.from({ length: 300 }, () => service.connectRaw(arena.url)));
      for (const { socket } of loads) socket.write("GET /api/v1/gauntlet HTTP/1.1\r\nHost: a\r\n\r\n");
      for (const { ended } of loads) assert.match(await ended, /^HTTP\/1.1 200 /);
      assert.ok([...party, ...seats].every((client) => !client.closing));
      for (const seat of seats) seat.send("forfeit");
      await Promise.all(party.map((player) => player.close()));
    },
  );
});

test("with tight limits, and none by address", async (t) => {
  const settings = {
    "max-per-address": 0,
    "accounts-per-hour": 1,
    "max-matches-per-address": 1,
    "handshake-seconds": 3,
    "max-message-bytes": 512,
    "max-messages-per-second": 20,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const arena = await service.arenaFor(t, { workers: 1, args });
  const pids = await pidsOf(arena);

  await t.test("a flood costs no match its result, and leaves no descriptor behind", async () => {
    const duels = await Promise.all([service.startDuel(arena), service.startDuel(arena)]);
    const keepAlive = setInterval(() => {
      for (const player of duels.flatMap(({ players }) => players)) player.send("ping", 0);
    }, 500);
    t.after(() => clearInterval(keepAlive));
    const before = countDescriptors(pids);
    const perSecond = 10 * Object.keys(NUISANCES).length;
    assert.deepEqual((await flood(arena.url, { seconds: 1, perSecond, greedy: 100 })).unclosed, []);
    clearInterval(keepAlive);
    await waitFor(() => countDescriptors(pids) <= before + 2, "the descriptors to be closed"); // but a feed's
    for (const cause of ["handshake", "bad_request", "head_too_large", "silent", "malformed", "too_fast"]) {
      assert.ok((await refusals(arena, cause)) >= 10, cause);
    }
    for (const duel of duels) {
      await duel.finish();
      assert.equal((await service.waitForMatch(arena, duel.match, ({ ending }) => ending)).winner, 1);
    }
  });

  await t.test("the settings hold, and a refusal names its own", async () => {
    const [large, fast] = await Promise.all([signUp(arena.url), signUp(arena.url)]);
    large.socket.send(Buffer.alloc(513));
    assert.match((await large.next("error")).text, /at most 512 bytes/);
    for (let i = 0; i < 200; i++) fast.send("echo", 0);
    assert.match((await fast.next("error")).text, /at most 20 messages a second/);
  });

  await t.test("with no descriptor to be had, nothing spins or dies, and all recovers", async () => {
    const limit = (pid, most) => execFileSync("prlimit", ["--pid", String(pid), `--nofile=${most}:`]);
    const [supervisor, worker] = pids;
    const duel = await service.startDuel(arena);
    const tick = () => duel.players[1].messages.findLast(({ type }) => type === "update").tick;

    limit(worker, 3);
    await assert.rejects(Client.open(arena.url, "ws"));
    await service.waitForMetric(arena, 'refusals_total{cause="no_descriptor"}', 1);
    limit(supervisor, 3);
    const waiting = await service.connectRaw(arena.url);
    waiting.socket.write("GET /api/v1/roster HTTP/1.1\r\nHost: a\r\n\r\n");
    await ask(arena, "CLIENT", "KILL", "TYPE", "normal");
    await waitFor(
      () => /cannot accept connections/.test(arena.log()) && /lost Redis/.test(arena.log()),
      "the log",
    );

    const [from, before] = [tick(), pids.map(countSleeps)];
    await waitFor(() => tick() >= from + 60, "the match to go on");
    for (const [index, pid] of pids.entries())
      assert.ok(countSleeps(pid) > before[index], "a process never slept");

    for (const pid of pids) limit(pid, 1024);
    assert.match(await waiting.ended, /^HTTP\/1.1 200 /);
    await service.waitForRedis(arena, true);
    await (await openLobby(arena.url)).close();
    await duel.finish();
    await service.waitForMatch(arena, duel.match, ({ status }) => status === "finished");
    assert.deepEqual(await pidsOf(arena), pids);
  });
});
