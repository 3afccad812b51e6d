import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, waitFor } from "../support/arena.mjs";
import { settings, signIn } from "../support/client.mjs";
import * as lobby from "../support/lobby.mjs";
import { all, beReady, joinRoom, openRoom, players, refusal, shows } from "../support/lobby.mjs";
import * as service from "../support/service.mjs";

const PERSON = ["", ""];
const seatedPlayers = (room) => room.seats.map((seat) => seat.player);

test("private rooms", async (t) => {
  const arena = await service.arenaFor(t);
  const api = (path) => getJson(`${arena.url}api/v1/${path}`);
  const roster = await api("roster");

  await t.test("friends on different workers play in private, with a spectator, and again", async (t) => {
    const [host, friend, fan] = await players(t, arena, 3);
    assert.notEqual(await lobby.workerOf(arena, host), await lobby.workerOf(arena, friend));
    const { code, watch, ...opened } = await openRoom(host, { rounds: 3 });
    assert.match(`${code} ${watch}`, /^[A-Z2-9]{6} [a-z2-9]{20}$/);
    assert.deepEqual(opened.settings, ["duel", roster.stages[0].id, 3, 99, 0]);
    assert.deepEqual([opened.kind, opened.seat, seatedPlayers(opened)], ["room", 0, [host.player, ""]]);
    assert.deepEqual(await api(`rooms/${watch}`), { match: null });

    assert.equal((await joinRoom(friend, code.toLowerCase())).seat, 1);
    assert.equal((await joinRoom(fan, code, { spectate: true })).seat, -1);
    const full = await shows(host, "room", (room) => room.spectators.length && room.seats[1].ping_ms > 0);
    assert.deepEqual(full.spectators, [[fan.player, fan.name]]);
    assert.deepEqual([full.seats[1].name, full.seats[1].rating], [friend.name, 1500]);

    const fighter = roster.fighters.at(-1).id;
    friend.send("choose", fighter, true, false);
    const half = await shows(host, "room", (room) => room.seats[1].ready);
    assert.deepEqual([half.seats[1].fighter, half.seats[0].ready, half.match], [fighter, false, ""]);
    beReady(host);
    const seated = [await host.next("seated"), await friend.next("seated")];
    const { match } = seated[0];
    assert.deepEqual(
      seated.map((each) => [each.match, each.kind, each.tickets.map(([seat]) => seat)]),
      [0, 1].map((seat) => [match, "room", [seat]]),
    );
    await shows(fan, "room", (room) => room.match === match && room.playing);
    assert.deepEqual(all(fan, "seated"), []);

    const live = (await api(`rooms/${watch}`)).match;
    assert.deepEqual([live.id, live.rounds, live.listed, live.seats[1].fighter], [match, 3, false, fighter]);
    assert.deepEqual(await service.liveIds(arena), []);
    assert.deepEqual(await api("tv"), { match: null });
    assert.equal((await api(`players/${host.player}`)).live, null);
    assert.equal(await refusal(host, "open_room", settings(), ""), "already_seated");
    assert.equal(await refusal(host, "choose", "", false, true), "already_seated");

    await lobby.firstGivesUp(arena, seated);
    const after = await shows(fan, "room", (room) => !room.playing);
    assert.deepEqual(
      after.seats.map((seat) => [seat.wins, seat.ready]),
      [0, 1].map((wins) => [wins, false]),
    );
    assert.deepEqual((await api(`players/${host.player}/matches`)).matches, []);
    assert.equal((await api(`players/${friend.player}`)).rated_matches, 0);

    beReady(host, friend);
    const rematch = (await host.next("seated")).match;
    assert.notEqual(rematch, match);
    assert.equal((await friend.next("seated")).match, rematch);
    assert.equal((await api(`rooms/${watch}`)).match.id, rematch);
  });

  await t.test(
    "a host removes a player or a spectator, who is told and is kept out for a time",
    async (t) => {
      const [host, guest, fan] = await players(t, arena, 3);
      const { code } = await openRoom(host);
      assert.equal(await refusal(guest, "remove_member", host.player), "not_in_room");
      await joinRoom(guest, code);
      await joinRoom(fan, code, { spectate: true });
      assert.equal(await refusal(guest, "remove_member", fan.player), "not_host");
      for (const nobody of [host.player, "", "stranger"]) {
        assert.equal(await refusal(host, "remove_member", nobody), "unknown_member");
      }
      for (const member of [guest, fan]) {
        host.send("remove_member", member.player);
        assert.match((await member.next("error", (error) => error.code === "removed")).text, /10 minutes/);
        assert.equal(all(member, "room").at(-1).kind, "");
        assert.equal(await refusal(member, "join_room", code, "", true), "removed");
      }
      await shows(host, "room", (room) => !room.seats[1].taken && room.spectators.length === 0);

      const stored = JSON.parse(await lobby.ask(arena, "GET", `arena:room:${code}`));
      stored.removals.find(({ player }) => player === guest.player).at_ms -= 600_000;
      await lobby.ask(arena, "SET", `arena:room:${code}`, JSON.stringify(stored), "KEEPTTL");
      assert.equal((await joinRoom(guest, code)).seat, 1);
      assert.equal(await refusal(fan, "join_room", code, "", true), "removed");
    },
  );

  await t.test("of many who race for the last seat, one gets it", async (t) => {
    const [host, ...rivals] = await players(t, arena, 9);
    const { code } = await openRoom(host);
    for (const rival of rivals) rival.send("join_room", code, "", false);
    const outcome = (rival) => rival.messages.find(({ type }) => type === "room" || type === "error");
    await waitFor(() => rivals.every(outcome), "every answer");
    assert.equal(rivals.filter((rival) => outcome(rival).code === "room_full").length, 7);
    const winner = rivals.find((rival) => outcome(rival).type === "room");
    await shows(host, "room", (room) => room.seats[1].player === winner.player);
  });

  await t.test("a join as the room closes finds no room, or inherits it", async (t) => {
    const [host, friend] = await players(t, arena, 2);
    for (let round = 0; round < 8; round++) {
      const { code, watch } = await openRoom(host);
      const heard = friend.messages.length;
      const moves = [() => host.send("leave_room"), () => friend.send("join_room", code, "", false)];
      for (const move of round % 2 ? moves : moves.reverse()) move();
      await shows(host, "room", (room) => room.kind === "");
      const isAnswer = ({ type }) => type === "room" || type === "error";
      const answer = await waitFor(() => friend.messages.slice(heard).find(isAnswer), "an answer");
      if (answer.type === "error") {
        assert.equal(answer.code, "unknown_room");
      } else {
        const room = await shows(friend, "room", (each) => each.host === friend.player);
        assert.deepEqual(seatedPlayers(room), ["", friend.player]);
        friend.send("leave_room");
        await shows(friend, "room", (each) => each.kind === "");
      }
      assert.equal(await lobby.ask(arena, "EXISTS", `arena:room:${code}`, `arena:watch:${watch}`), "0");
    }
  });

  await t.test("double clicks make one room, one seat and one match, and agree to no rematch", async (t) => {
    const [host, friend] = await players(t, arena, 2);
    const started = await service.readMetric(arena, "matches_started_total");
    for (const _ of [1, 2]) host.send("open_room", settings(), "");
    const { code } = await host.next("room");
    for (const _ of [1, 2]) friend.send("join_room", code, "", false);
    await shows(host, "room", (room) => room.seats[1].taken);
    assert.deepEqual(new Set(all(host, "room").map((room) => room.code)), new Set([code]));
    beReady(host, host, friend, friend);
    const { match } = await host.next("seated");
    assert.equal((await friend.next("seated")).match, match);
    for (const client of [host, friend]) {
      client.send("rename", "Done");
      await client.next("account");
    }
    const room = await shows(host, "room", (each) => each.seats.every((seat) => seat.name === "Done"));
    assert.deepEqual([room.match, room.seats[0].ready, room.seats[1].ready], [match, false, false]);
    assert.deepEqual([...all(host, "error"), ...all(friend, "error")], []);
    assert.equal(await service.readMetric(arena, "matches_started_total"), started + 1);
  });

  await t.test("only the host sets the room, which clears the ready marks, and may seat a bot", async (t) => {
    const [host, friend] = await players(t, arena, 2);
    const withBot = [PERSON, ["", roster.brains[0].id]];
    const { code } = await openRoom(host);
    await joinRoom(friend, code);
    assert.equal(await refusal(friend, "set_room", settings({ rounds: 1 }), []), "not_host");
    assert.equal(await refusal(host, "set_room", settings(), withBot), "seat_taken");
    assert.equal(await refusal(host, "set_room", settings({ rounds: 10 }), []), "bad_settings");
    assert.equal(await refusal(host, "set_room", settings(), [PERSON, PERSON, PERSON]), "bad_settings");
    beReady(friend);
    await shows(host, "room", (room) => room.seats[1].ready);
    host.send("set_room", settings({ rounds: 1, roundSeconds: 30 }), []);
    const changed = await shows(friend, "room", (room) => room.settings[2] === 1);
    assert.deepEqual([changed.settings[3], changed.seats[1].ready], [30, false]);

    friend.send("choose", "", false, true);
    await shows(host, "room", (room) => !room.seats[1].taken);
    host.send("set_room", settings(), withBot);
    const { seats } = await shows(friend, "room", (room) => room.seats[1].taken);
    assert.deepEqual([seats[1].brain, seats[1].player, seats[1].ready], [withBot[1][1], "", true]);
    assert.equal(await refusal(friend, "choose", "", false, false), "room_full");
    beReady(host);
    const seated = await host.next("seated");
    const result = await lobby.firstGivesUp(arena, [seated]);
    assert.deepEqual([result.seats[1].brain, result.seats[1].player], [withBot[1][1], null]);
    await shows(friend, "room", (room) => room.seats[1].wins === 1);
  });

  await t.test(
    "a lost socket is shown as away, keeps its place for a while, and then loses it",
    async (t) => {
      const [host, friend] = await players(t, arena, 2);
      const { code } = await openRoom(host);
      await joinRoom(friend, code);
      beReady(friend);
      await shows(host, "room", (room) => room.seats[1].ready);
      friend.socket.terminate();
      assert.equal((await shows(host, "room", (room) => room.seats[1].away)).seats[1].ready, false);

      const again = await signIn(arena.url, friend);
      assert.equal((await again.next("room")).seat, 1);
      await shows(host, "room", (room) => !room.seats[1].away);
      host.socket.terminate();
      await shows(again, "room", (room) => room.seats[0].away);
      await lobby.age(arena, host, 300_000);
      const inherited = await shows(again, "room", (room) => !room.seats[0].taken);
      assert.equal(inherited.host, friend.player);
      await again.close();
    },
  );

  await t.test("a room has places for 16 spectators", async (t) => {
    const [host, late, ...fans] = await players(t, arena, 18);
    const { code } = await openRoom(host);
    await Promise.all(fans.map((fan) => joinRoom(fan, code, { spectate: true })));
    assert.equal(await refusal(late, "join_room", code, "", true), "room_full");
    await shows(host, "room", (room) => room.spectators.length === 16);
  });

  await t.test("a refusal names its cause, and costs neither the socket nor the place", async (t) => {
    const [client, stranger] = await players(t, arena, 2);
    const { code } = await openRoom(client);
    const play = (rules, seat) => refusal(client, "play", settings(rules), [PERSON, seat], true);
    assert.equal(await play({}, ["nobody", ""]), "unknown_fighter");
    assert.equal(await play({}, ["", "nobody"]), "unknown_brain");
    assert.equal(await play({ stage: "nowhere" }, PERSON), "unknown_stage");
    assert.equal(await play({ mode: "chess" }, PERSON), "unknown_mode");
    assert.equal(await play({ rounds: -1 }, PERSON), "bad_settings");
    assert.equal(await refusal(client, "play", settings(), [], true), "bad_settings");
    assert.equal(await refusal(client, "open_room", settings(), "nobody"), "unknown_fighter");
    assert.equal(await refusal(client, "choose", "nobody", true, false), "unknown_fighter");
    assert.equal(await refusal(client, "enqueue", true, "chess", ""), "unknown_mode");
    for (const wrong of ["* \r\n", `${code}A`, "", code === "AAAAAA" ? "BBBBBB" : "AAAAAA"]) {
      assert.equal(await refusal(client, "join_room", wrong, "", false), "unknown_room");
    }
    assert.equal(await refusal(stranger, "join_room", code, "nobody", false), "unknown_fighter");
    assert.equal(await refusal(stranger, "choose", "", true, false), "not_in_room");
    assert.equal(await refusal(stranger, "set_room", settings(), []), "not_in_room");
    assert.deepEqual(seatedPlayers(await joinRoom(stranger, code)), [client.player, stranger.player]);
  });
});

test("a full server tells a room, keeps a pair waiting, and seats them once there is a place", async (t) => {
  const arena = await service.arenaFor(t, { args: ["--max-matches", "1"] });
  const duel = await service.startDuel(arena);
  const pair = await players(t, arena, 2);
  await joinRoom(pair[1], (await openRoom(pair[0])).code);
  beReady(...pair);
  for (const client of pair) {
    assert.equal((await client.next("error")).code, "server_full");
    await shows(client, "room", (room) => room.seats.every((seat) => seat.taken && !seat.ready));
  }
  assert.equal((await fetch(`${arena.adminUrl}readyz`)).status, 503);

  const refused = () => service.readMetric(arena, 'refusals_total{cause="max_matches"}');
  const before = await refused();
  for (const client of pair) client.send("enqueue", false, "", "");
  await waitFor(async () => (await refused()) > before, "the pairing to be refused a match");
  for (const client of pair) await shows(client, "queued", (queued) => queued.waiting);
  await duel.finish();
  assert.equal((await pair[0].next("seated")).match, (await pair[1].next("seated")).match);
});
