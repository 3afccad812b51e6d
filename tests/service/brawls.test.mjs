// Brawls from the queue, a room and `play`, and the solo pause.
import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, runProgram, waitFor } from "../support/arena.mjs";
import { joinMatch, settings, signIn } from "../support/client.mjs";
import * as lobby from "../support/lobby.mjs";
import { playScript, saved } from "../support/replay-files.mjs";
import * as service from "../support/service.mjs";

const { all, players, refusal, shows } = lobby;
const PERSON = ["", ""];

test("brawls", async (t) => {
  const arena = await service.arenaFor(t);
  const api = (route) => getJson(`${arena.url}api/v1/${route}`);
  const stored = (id) => service.waitForMatch(arena, id, (match) => match.ending);

  async function recordOf({ player }) {
    const { records } = await api(`players/${player}`);
    return records.map(({ against, wins, losses, draws }) => [against, wins, losses, draws]);
  }

  /** Gives each one's match socket, with the number of their `seat`, once the match is under way. */
  async function begin(people) {
    const seatings = await Promise.all(people.map((person) => person.next("seated")));
    const sockets = await Promise.all(seatings.map((seated) => lobby.sitDown(arena, seated)));
    await sockets[0].next("update");
    return sockets.map((socket) => Object.assign(socket, { seat: socket.welcome.own[0][0] }));
  }

  await t.test("four from the queue: a leaver loses, is free at once, and the rest play on", async (t) => {
    const people = await players(t, arena, 4);
    for (const person of people) person.send("enqueue", false, "brawl", "");
    const sockets = await begin(people);
    const { match: id } = sockets[0].welcome;
    assert.equal(await refusal(people[0], "enqueue", false, "duel", ""), "already_seated");

    sockets[0].send("forfeit");
    const { status, seats } = await service.waitForMatch(
      arena,
      id,
      (match) => match.seats[sockets[0].seat].left,
    );
    assert.deepEqual([status, seats.map(({ team }) => team)], ["live", [0, 1, 2, 3]]);
    assert.equal((await api(`players/${people[0].player}`)).live, null);
    people[0].send("enqueue", false, "duel", "");
    await shows(people[0], "queued", (queued) => queued.mode === "duel");
    people[0].send("dequeue");
    const room = await shows(people[1], "room", (room) => room.seats[sockets[0].seat].brain === "normal");
    assert.equal(room.no_rematch, false);

    for (const socket of sockets.slice(1, 3)) socket.send("forfeit");
    assert.equal((await stored(id)).winner, sockets[3].seat);
    const [loss, win] = [[["people", 0, 1, 0]], [["people", 1, 0, 0]]];
    assert.deepEqual(await Promise.all(people.map(recordOf)), [loss, loss, loss, win]);
    const printed = await runProgram("arena", [
      "replay",
      "inputs",
      saved(await service.verifyReplay(arena, id)),
    ]);
    assert.equal((await playScript(printed.stdout)).hash, (await sockets[3].next("end")).hash);
  });

  await t.test("after a wait, bots fill the seats, and people of any rating are taken first", async (t) => {
    const [first, second] = await players(t, arena, 2);
    await lobby.ask(arena, "HSET", `arena:player:${second.player}`, "rating", 2900);
    for (const person of [first, second]) person.send("enqueue", false, "brawl", "");
    await shows(first, "queued", (queued) => queued.players === 2 && queued.waited_ms >= 1000);
    assert.deepEqual(all(first, "seated"), []);
    const key = `arena:player:${first.player}`;
    const ticket = JSON.parse(await lobby.ask(arena, "HGET", key, "ticket"));
    await lobby.ask(
      arena,
      "HSET",
      key,
      "ticket",
      JSON.stringify({ ...ticket, since_ms: ticket.since_ms - 9000 }),
    );
    const sockets = await begin([first, second]);
    const { kind, seats } = await service.readMatch(arena, sockets[0].welcome.match);
    assert.deepEqual([kind, seats.map(({ brain }) => brain)], ["casual", ["", "", "normal", "normal"]]);
    sockets[0].send("pause", true);
    assert.equal((await sockets[0].next("error")).code, "cannot_pause");
    for (const socket of sockets) socket.send("forfeit");
    assert.equal((await stored(sockets[0].welcome.match)).ending, "forfeit");
  });

  await t.test("only the duel is ranked, and the gauntlet has no queue", async (t) => {
    const [person] = await players(t, arena, 1);
    assert.equal(await refusal(person, "enqueue", true, "brawl", ""), "no_queue");
    assert.equal(await refusal(person, "enqueue", false, "gauntlet", ""), "no_queue");
    assert.equal(
      await refusal(person, "play", settings({ mode: "teams" }), [PERSON, PERSON]),
      "bad_settings",
    );
  });

  await t.test("a room's seats follow its mode, and keep its people", async (t) => {
    const [host, friend, third] = await players(t, arena, 3);
    async function set(rules, seats = []) {
      host.send("set_room", settings(rules), seats);
      const isSet = ({ settings }) => settings[0] === rules.mode && settings[2] === rules.rounds;
      return (await shows(host, "room", isSet)).seats.map(({ player, brain }) => player || brain);
    }
    const { code, seats } = await lobby.openRoom(host, { mode: "brawl" });
    assert.equal(seats.length, 4);
    await set({ mode: "brawl", rounds: 1 }, [PERSON, ["", "easy"], PERSON]);
    await lobby.joinRoom(friend, code);
    assert.deepEqual(await set({ mode: "brawl", rounds: 2 }), [host.player, "easy", friend.player]);
    assert.deepEqual(await set({ mode: "duel", rounds: 2 }), [host.player, friend.player]);
    assert.deepEqual(await set({ mode: "teams", rounds: 2 }), [host.player, friend.player, "", ""]);
    await lobby.joinRoom(third, code);
    assert.equal(await refusal(host, "set_room", settings({ mode: "duel" }), []), "seat_taken");
  });

  await t.test("a team's win counts for each who stayed, in the room and in their records", async (t) => {
    const people = await players(t, arena, 4);
    const { code } = await lobby.openRoom(people[0], { mode: "teams" });
    for (const person of people.slice(1)) await lobby.joinRoom(person, code);
    for (const [played, leavers, wins] of [
      [1, [1, 3], [1, 0, 1, 0]],
      [2, [0, 1, 3], [1, 0, 2, 0]],
    ]) {
      for (const person of people) person.send("choose", "ember", true, false);
      const sockets = await begin(people);
      for (const seat of leavers) sockets[seat].send("forfeit");
      await stored(sockets[0].welcome.match);
      const room = await shows(people[2], "room", (room) => room.seats[2].wins === played);
      assert.deepEqual(
        room.seats.map(({ wins }) => wins),
        wins,
      );
    }
    assert.deepEqual(await recordOf(people[0]), [["people", 1, 1, 0]]);
    assert.deepEqual(await recordOf(people[2]), [["people", 2, 0, 0]]);
  });

  await t.test("a pause is seen by spectators, gives up the TV, and survives a reload", async (t) => {
    const [person] = await players(t, arena, 1);
    const exhibition = await service.startBotMatch(arena);
    person.send("play", settings({ mode: "brawl" }), [PERSON, ["", "easy"], ["", "easy"]], true);
    const [socket] = await begin([person]);
    const onTv = (id) => waitFor(async () => (await api("tv")).match.id === id, `${id} on the TV`);
    await onTv(socket.welcome.match);
    socket.send("pause", true);
    const { tick } = await socket.next("epoch", (epoch) => epoch.number > 1 && !epoch.running);
    await Promise.all([socket.close(), person.close(), onTv(exhibition.match)]);

    const again = await signIn(arena.url, person);
    t.after(() => again.close());
    const seated = await again.next("seated");
    const [back, watcher] = [await lobby.sitDown(arena, seated), await joinMatch(arena.url, seated.socket)];
    assert.equal((await back.next("snapshot")).tick, tick);
    assert.ok((await watcher.next("presence")).pause_left_ms > 0);
    back.send("pause", false);
    assert.equal((await watcher.next("epoch", (epoch) => epoch.running)).tick, tick);
    await onTv(seated.match);
    back.send("forfeit");
    await stored(seated.match);
    assert.deepEqual(await recordOf(person), [["bots", 0, 1, 0]]);
  });
});
