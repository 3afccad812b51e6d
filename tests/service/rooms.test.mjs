import assert from "node:assert/strict";
import { test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { joinMatch, openLobby, settings } from "../support/client.mjs";
import { askRedis, privateRedisSocket } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

async function openRoom(arena, rules) {
  const host = await openLobby(arena.url);
  host.send("open_room", settings(rules), "");
  return { ...(await host.next("room")), host };
}

async function refusal(client, ...request) {
  client.send(...request);
  const error = await client.next("error");
  assert.equal(error.fatal, false);
  return error.code;
}

test("the lobby", async (t) => {
  const arena = await service.arenaFor(t);

  await t.test("a host and a friend on different workers meet in an unlisted match", async () => {
    const { host, code, seats } = await openRoom(arena, { rounds: 3 });
    assert.deepEqual(
      seats.map(([taken]) => taken),
      [true, false],
    );
    const friend = await openLobby(arena.url);
    const { workers } = await service.readStatus(arena);
    assert.deepEqual(
      workers.map((worker) => worker.connections),
      [1, 1],
    );

    friend.send("join_room", code.toLowerCase(), "");
    const seated = [await host.next("seated"), await friend.next("seated")];
    assert.equal(seated[0].match, seated[1].match);
    for (const [seat, { socket, tickets }] of seated.entries()) {
      assert.equal(tickets.length, 1);
      const player = await joinMatch(arena.url, socket, { tokens: [tickets[0][1]] });
      assert.deepEqual(
        player.welcome.own.map(([own]) => own),
        [seat],
      );
    }
    assert.equal((await service.readMatch(arena, seated[0].match)).rounds, 3);
    assert.deepEqual(await service.liveIds(arena), []);
  });

  await t.test("of many who race for the last seat, one gets it", async () => {
    const { host, code } = await openRoom(arena);
    const rivals = await Promise.all(Array.from({ length: 8 }, () => openLobby(arena.url)));
    for (const rival of rivals) rival.send("join_room", code, "");
    const outcome = (rival) => rival.messages.find(({ type }) => type === "seated" || type === "error");
    await waitFor(() => rivals.every(outcome), "every answer");
    assert.equal(rivals.filter((rival) => outcome(rival).code === "room_full").length, 7);
    const winner = rivals.map(outcome).find(({ type }) => type === "seated");
    assert.equal((await host.next("seated")).match, winner.match);
  });

  await t.test("a room goes when its host leaves it, or closes the socket", async () => {
    const friend = await openLobby(arena.url);
    for (const leave of [(host) => host.send("leave_room"), (host) => host.socket.terminate()]) {
      const { host, code } = await openRoom(arena);
      const exists = () => askRedis(privateRedisSocket(arena), ["EXISTS", `arena:room:${code}`]);
      assert.equal(await exists(), "1");
      leave(host);
      await waitFor(async () => (await exists()) === "0", "the room to go");
      assert.equal(await refusal(friend, "join_room", code, ""), "unknown_room");
    }
  });

  await t.test("a refusal names its cause, and costs neither the socket nor the seat", async () => {
    const { host, code } = await openRoom(arena);
    const client = await openLobby(arena.url);
    const play = (rules, seat) => refusal(client, "play", settings(rules), [["", ""], seat], true);
    assert.equal(await play({}, ["nobody", ""]), "unknown_fighter");
    assert.equal(await play({}, ["", "nobody"]), "unknown_brain");
    assert.equal(await play({ stage: "nowhere" }, ["", ""]), "unknown_stage");
    assert.equal(await play({ mode: "chess" }, ["", ""]), "unknown_mode");
    assert.equal(await play({ rounds: -1 }, ["", ""]), "bad_settings");
    assert.equal(await refusal(client, "play", settings(), [], true), "bad_settings");
    assert.equal(await refusal(client, "open_room", settings(), "nobody"), "unknown_fighter");
    assert.equal(await refusal(client, "join_room", "* \r\n", ""), "unknown_room");
    assert.equal(await refusal(client, "join_room", `${code}A`, ""), "unknown_room");
    assert.equal(await refusal(client, "join_room", code, "nobody"), "unknown_fighter");
    assert.equal(await refusal(host, "join_room", code, ""), "own_room");
    client.send("join_room", code, "");
    assert.equal((await client.next("seated")).match, (await host.next("seated")).match);
  });
});

test("a full server refuses a match, and seats the friend once there is a place", async (t) => {
  const arena = await service.arenaFor(t, { args: ["--max-matches", "1"] });
  const duel = await service.startDuel(arena);
  const { host, code } = await openRoom(arena);
  const friend = await openLobby(arena.url);
  assert.equal(await refusal(friend, "join_room", code, ""), "server_full");
  assert.equal((await fetch(`${arena.adminUrl}readyz`)).status, 503);
  await duel.finish();
  await service.waitForMetric(arena, "matches", 0);
  friend.send("join_room", code, "");
  assert.equal((await friend.next("seated")).match, (await host.next("seated")).match);
});
