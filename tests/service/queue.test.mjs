import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, waitFor } from "../support/arena.mjs";
import { settings, signIn } from "../support/client.mjs";
import * as lobby from "../support/lobby.mjs";
import { all, beReady, players, refusal, shows } from "../support/lobby.mjs";
import * as service from "../support/service.mjs";

const RANKED = true;
const CASUAL = false;

function enqueue(client, ranked, fighter = "") {
  client.send("enqueue", ranked, "", fighter);
  return client.next("queued", (queued) => queued.waiting && queued.ranked === ranked);
}

async function dequeue(client) {
  client.send("dequeue");
  await shows(client, "queued", (queued) => !queued.waiting);
}

/** Gives the `seated` of each, which must be for one match. */
async function seatedTogether(...clients) {
  const seatings = await Promise.all(clients.map((client) => client.next("seated")));
  assert.equal(new Set(seatings.map((seated) => seated.match)).size, 1);
  return seatings;
}

async function pairUp(pair, ranked) {
  for (const client of pair) await enqueue(client, ranked);
  return seatedTogether(...pair);
}

async function testQueues(t) {
  const arena = await service.arenaFor(t);
  const api = (path) => getJson(`${arena.url}api/v1/${path}`);
  const profile = ({ player }) => api(`players/${player}`);
  const setRating = ({ player }, rating) =>
    lobby.ask(arena, "HSET", `arena:player:${player}`, "rating", rating);

  await t.test(
    "ranked: a result across workers changes both ratings once, and allows two rematches",
    async (t) => {
      const pair = await players(t, arena, 2);
      const [loser, winner] = pair;
      assert.notEqual(await lobby.workerOf(arena, loser), await lobby.workerOf(arena, winner));
      const fighter = (await api("roster")).fighters.at(-1).id;
      const ticket = await enqueue(loser, RANKED, fighter);
      assert.deepEqual([ticket.mode, ticket.window, ticket.players], ["duel", 100, 1]);
      await enqueue(winner, RANKED);
      const seatings = await seatedTogether(...pair);
      const { match } = seatings[0];
      for (const client of pair) {
        const room = await shows(client, "room");
        assert.deepEqual([room.kind, room.code, room.host, room.match], ["ranked", "", "", match]);
        assert.equal(all(client, "queued").at(-1).waiting, false);
      }
      assert.equal((await api("tv")).match.id, match);
      assert.equal((await profile(winner)).live.id, match);
      assert.equal(await refusal(loser, "enqueue", CASUAL, "", ""), "already_seated");
      assert.equal(await refusal(loser, "play", settings(), Array(2).fill(["", ""]), true), "already_seated");
      assert.equal(await refusal(loser, "delete_account"), "already_seated");
      assert.equal(await refusal(loser, "set_room", settings({ rounds: 1 }), []), "not_host");
      assert.equal(await refusal(loser, "choose", "", false, true), "not_private");

      const result = await lobby.firstGivesUp(arena, seatings);
      assert.deepEqual(
        result.seats.map((seat) => [seat.player, seat.name, seat.rating, seat.rating_after]),
        [
          [loser.player, loser.name, 1500, 1338],
          [winner.player, winner.name, 1500, 1662],
        ],
      );
      const board = (await api("leaderboard")).players;
      assert.deepEqual(
        board.map((row) => [row.id, row.rating, row.rated_matches]),
        [
          [winner.player, 1662, 1],
          [loser.player, 1338, 1],
        ],
      );
      assert.deepEqual((await profile(loser)).records, [
        { fighter, against: "people", wins: 0, losses: 1, draws: 0 },
      ]);
      assert.equal(await lobby.ask(arena, "TTL", `arena:player:${loser.player}`), "-1");
      await shows(
        loser,
        "room",
        (room) => !room.playing && room.seats[1].wins === 1 && room.seats[0].rating === 1338,
      );

      const played = [match];
      while (played.length < 3) {
        beReady(...pair);
        played.unshift((await lobby.firstGivesUp(arena, await seatedTogether(...pair))).id);
      }
      assert.equal(await refusal(loser, "choose", "", true, false), "no_rematch");
      await shows(loser, "room", (room) => room.no_rematch);
      const history = (await api(`players/${winner.player}/matches`)).matches;
      assert.deepEqual(
        history.map(({ id }) => id),
        played,
      );
      assert.equal(history[1].seats[1].rating, 1662);
      assert.equal((await profile(winner)).ratings.length, 3);

      const returned = await signIn(arena.url, loser);
      assert.equal(await lobby.ask(arena, "TTL", `arena:player:${loser.player}`), "-1");
      returned.send("delete_account");
      assert.equal((await returned.next("account")).player, "");
      assert.equal(await lobby.ask(arena, "KEYS", `*${loser.player}*`), "");
      assert.equal((await api("leaderboard")).total, 1);
      await shows(winner, "room", (room) => !room.seats[0].taken);
      await returned.close();
    },
  );

  await t.test("dodging a ranked match costs a wait, which doubles, and no rating", async (t) => {
    const [dodger, rival, third, fourth] = await players(t, arena, 4);
    const key = `arena:player:${dodger.player}`;
    async function dodge(ranked) {
      const [seated, theirs] = await pairUp([dodger, rival], ranked);
      const leaver = await lobby.sitDown(arena, seated);
      leaver.send("forfeit");
      if (ranked) {
        // It waits to see whether the rival comes, so the forfeit must be able to outlast its worker.
        const terms = () => lobby.ask(arena, "HGET", `arena:charter:${seated.match}`, "terms");
        await waitFor(async () => JSON.parse(await terms()).resigned > 0, "the forfeit to be stored");
        await lobby.sitDown(arena, theirs);
      }
      const { status, seats } = await service.waitForMatch(arena, seated.match, (match) => match.ending);
      const noShows = seats.filter((seat) => seat.no_show).map((seat) => seat.player);
      assert.deepEqual([status, noShows], ["void", [dodger.player]]);
    }
    function rankedTicket(client) {
      client.send("enqueue", RANKED, "", "");
      return shows(client, "queued", (queued) => queued.waiting);
    }
    async function penaltyMinutes() {
      const { penalty_ms } = await rankedTicket(dodger);
      await dequeue(dodger);
      return Math.ceil(penalty_ms / 60_000);
    }
    const serve = (ms) => lobby.ask(arena, "HINCRBY", key, "penalty_until_ms", -ms);

    await dodge(RANKED);
    await dodge(CASUAL);
    assert.equal(await penaltyMinutes(), 1);
    await serve(60_000);
    await dodge(RANKED);
    assert.equal(await penaltyMinutes(), 2);
    await serve(120_000 + 3_600_000);
    await dodge(RANKED);
    assert.equal(await penaltyMinutes(), 1);
    const { rated_matches, records } = await profile(dodger);
    assert.deepEqual([rated_matches, records], [0, []]);

    // Neither the one who waits already nor the one who comes later is paired with the dodger.
    assert.equal((await rankedTicket(rival)).penalty_ms, 0);
    const benched = await rankedTicket(dodger);
    assert.deepEqual([benched.waited_ms, benched.players], [0, 2]);
    await dequeue(rival);
    assert.equal((await rankedTicket(rival)).players, 1, "the dodger is not counted as waiting");
    await dequeue(rival);
    await pairUp([rival, third], RANKED);

    const ticket = JSON.parse(await lobby.ask(arena, "HGET", key, "ticket"));
    await enqueue(fourth, RANKED);
    await lobby.ask(
      arena,
      "HSET",
      key,
      "ticket",
      JSON.stringify({ ...ticket, since_ms: ticket.since_ms - 60_000 }),
    );
    await seatedTogether(dodger, fourth);
    assert.equal(await lobby.ask(arena, "KEYS", "arena:queue*:benched:*"), "");
  });

  await t.test("a bot fight keeps the ticket, is never rated, and yields to a pairing", async (t) => {
    const [waiter, rival] = await players(t, arena, 2);
    await enqueue(waiter, RANKED);
    const lost = await lobby.firstGivesUp(arena, [await lobby.playBot(arena, waiter)]);
    assert.deepEqual([lost.kind, lost.seats[0].player, lost.seats[1].player], ["bot", waiter.player, null]);
    const { rating, rated_matches, records } = await profile(waiter);
    assert.deepEqual([rating, rated_matches, records[0].against], [1500, 0, "bots"]);

    const bouts = [await lobby.playBot(arena, waiter), await lobby.playBot(arena, waiter)];
    await service.waitForMatch(arena, bouts[0].match, (match) => match.status === "void");
    const fighting = await lobby.sitDown(arena, bouts[1]);
    assert.ok(all(waiter, "queued").every((queued) => queued.waiting));
    await enqueue(rival, RANKED);
    assert.equal((await seatedTogether(waiter, rival))[0].kind, "ranked");
    assert.equal((await fighting.next("end")).status, "void");
  });

  await t.test("casual: no rating changes, and there is no rematch with somebody who has left", async (t) => {
    const [bystander, ...pair] = await players(t, arena, 3);
    await enqueue(bystander, RANKED);
    const result = await lobby.firstGivesUp(arena, await pairUp(pair, CASUAL));
    assert.deepEqual([result.kind, result.listed, result.seats[0].rating_after], ["casual", true, undefined]);
    assert.equal((await profile(pair[1])).rated_matches, 0);
    assert.deepEqual(all(bystander, "seated"), []);
    assert.equal((await shows(pair[1], "room")).no_rematch, false);
    pair[0].send("leave_room");
    await shows(pair[1], "room", (room) => !room.seats[0].taken && room.no_rematch);
    assert.equal(await refusal(pair[1], "choose", "", true, false), "no_rematch");
  });

  await t.test(
    "a near rating is paired at once, and a far one only when both windows reach it",
    async (t) => {
      const [far, near, middle, newcomer] = await players(t, arena, 4);
      await Promise.all([setRating(far, 900), setRating(near, 1450), setRating(newcomer, 1100)]);
      await enqueue(far, RANKED);
      await enqueue(near, RANKED);
      await enqueue(middle, RANKED);
      await seatedTogether(near, middle);
      await shows(far, "queued", (queued) => queued.window >= 200);
      const asked = Date.now();
      await enqueue(newcomer, RANKED);
      await seatedTogether(far, newcomer);
      assert.ok(Date.now() - asked >= 2000, "a window of 100 takes two seconds to reach 200");
    },
  );

  await t.test("a crowd that double-clicks is paired off, each player exactly once", async (t) => {
    const crowd = await players(t, arena, 12);
    for (const client of [...crowd, ...crowd]) client.send("enqueue", CASUAL, "", "");
    const seatings = await Promise.all(crowd.map((client) => client.next("seated")));
    const ids = [...new Set(seatings.map((seated) => seated.match))];
    const matches = await Promise.all(ids.map((id) => service.readMatch(arena, id)));
    assert.deepEqual(
      matches.flatMap((match) => match.seats.map((seat) => seat.player)).sort(),
      crowd.map((client) => client.player).sort(),
    );
    assert.ok(crowd.every((client) => all(client, "seated").length === 1));
    assert.equal(await lobby.ask(arena, "ZCARD", "arena:queue:casual:duel"), "0");
  });

  await t.test("an account has one ticket, which a room or another queue takes away", async (t) => {
    const [client] = await players(t, arena, 1);
    const queues = () =>
      Promise.all(
        ["ranked", "casual"].map((kind) =>
          lobby.ask(arena, "ZSCORE", `arena:queue:${kind}:duel`, client.player),
        ),
      );
    await enqueue(client, RANKED);
    await enqueue(client, CASUAL);
    assert.deepEqual(await queues(), ["", "1500"]);
    await lobby.openRoom(client);
    assert.deepEqual([await queues(), all(client, "queued").at(-1).waiting], [["", ""], false]);
    client.send("enqueue", RANKED, "", "");
    await shows(client, "room", (room) => room.kind === "");
    await dequeue(client);
    assert.deepEqual(await queues(), ["", ""]);
  });

  await t.test("a dead socket is not paired, and in time loses its ticket", async (t) => {
    const [dead, closed, waiter, rival] = await players(t, arena, 4);
    await enqueue(closed, CASUAL);
    await closed.close();
    await waitFor(async () => (await lobby.workerOf(arena, closed)) === "", "the store to hear of the close");
    dead.echoes = false;
    await enqueue(dead, CASUAL);
    await lobby.age(arena, dead, 3001);
    await enqueue(waiter, CASUAL);
    await shows(waiter, "queued", (queued) => queued.window > 300);
    await lobby.age(arena, dead, 20_000);
    await enqueue(rival, CASUAL);
    await seatedTogether(waiter, rival);
    assert.deepEqual(all(dead, "seated"), []);
    assert.equal(await lobby.ask(arena, "ZSCORE", "arena:queue:casual:duel", dead.player), "");
  });

  await t.test("a second tab on another worker takes over the ticket, and then the seat", async (t) => {
    const [rival, first] = await players(t, arena, 2);
    await enqueue(first, CASUAL);
    const { waited_ms } = await shows(first, "queued", (queued) => queued.waited_ms >= 1000);
    const firstWorker = await lobby.workerOf(arena, first);
    const second = await signIn(arena.url, first);
    assert.notEqual(await lobby.workerOf(arena, second), firstWorker);
    const error = await first.next("error");
    assert.deepEqual(
      [error.code, error.fatal, (await first.closed()).reason],
      ["replaced", true, "replaced"],
    );
    assert.ok((await second.next("queued")).waited_ms >= waited_ms);

    await enqueue(rival, CASUAL);
    const [seated] = await seatedTogether(second, rival);
    const third = await signIn(arena.url, first);
    assert.deepEqual(await third.next("seated"), seated);
    assert.deepEqual(
      third.messages.slice(1, 4).map(({ type }) => type),
      ["account", "room", "seated"],
    );
    await third.close();
  });
}

async function testWalkingOut(t) {
  const arena = await service.arenaFor(t);
  const pair = await players(t, arena, 2);
  const seatings = await pairUp(pair, RANKED);
  const [leaver] = await Promise.all(
    seatings.map((seated) => lobby.sitDown(arena, seated).then(service.stayPresent)),
  );
  await leaver.next("update", (update) => update.tick > 0);
  await Promise.all([leaver.close(), pair[0].close()]);
  const result = await service.waitForMatch(arena, seatings[0].match, (match) => match.ending);
  assert.deepEqual(
    [result.ending, ...result.seats.map((seat) => seat.rating_after)],
    ["forfeit", 1338, 1662],
  );
  assert.equal(pair[1].closing, null);
}

// Walking out takes 20 s of waiting, which the others use.
test("matchmaking", { concurrency: 2 }, (t) =>
  Promise.all([
    t.test("the queues", { concurrency: 1 }, testQueues),
    t.test("walking out of a ranked match is a loss", testWalkingOut),
  ]),
);

test("a worker's death strands nobody: its players come back to their room, and fight again", async (t) => {
  const arena = await service.arenaFor(t);
  const pair = await players(t, arena, 2);
  const [{ socket, match }] = await pairUp(pair, RANKED);
  const index = Number(socket.split("/")[2]);
  process.kill((await service.readStatus(arena)).workers.find((each) => each.index === index).pid, "SIGKILL");
  const lost = await waitFor(() => pair.find((client) => client.closing), "a socket to close");
  await waitFor(() => /worker \d ended on signal 9/.test(arena.log()), "the supervisor to see the death");
  const back = [await signIn(arena.url, lost), pair.find((client) => client !== lost)];
  for (const client of back) await shows(client, "room", (room) => room.match === match && !room.playing);
  beReady(...back);
  const again = await back[0].next("seated", (seated) => seated.match !== match);
  assert.equal((await back[1].next("seated")).match, again.match);
  await service.waitForMetric(arena, "workers", 2);
});

test("a pair is told that a full server keeps them waiting, and plays once there is room", async (t) => {
  const arena = await service.arenaFor(t, { workers: 1, args: ["--max-matches", "1"] });
  const duel = await service.startDuel(arena);
  const pair = await players(t, arena, 2);
  pair[0].send("enqueue", false, "", "");
  assert.equal((await pair[0].next("queued")).server_full, false);
  pair[1].send("enqueue", false, "", "");
  for (const player of pair) await shows(player, "queued", (queued) => queued.server_full);
  await duel.finish();
  for (const player of pair) await player.next("seated");
});
