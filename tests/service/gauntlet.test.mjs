// The gauntlet's progress: which levels are open, and the coins that go in and come out.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getJson, runProgram, temporaryFolder, waitFor } from "../support/arena.mjs";
import { openLobby, settings, signUp } from "../support/client.mjs";
import * as lobby from "../support/lobby.mjs";
import { startRedis } from "../support/redis.mjs";
import { playScript, saved } from "../support/replay-files.mjs";
import * as service from "../support/service.mjs";

const { players, refusal, shows } = lobby;
const [LEFT, RIGHT, JUMP] = [4, 8, 256];
const PERSON = ["ember", ""];

// Going right takes two coins and reaches the exit. Going left hurts.
const CHAPTER = `format = 1
[screen test_strip]
width = 8
ground = 0 to 3 at 0, hazard 500
ground = 3 to 8 at 0
start = 3.8 at 0
posts = 7.5 at 0
coins = 5.6 at 0.9, 6 at 0.9
[chapter]
title = Tests
theme = dojo
skill = 0 to 0
reaction = 0.5 s to 0.5 s
health = 100%
level = One   | test_strip | - | exit | 10 | frail
level = Two   | test_strip | - | exit | 10 | frail
level = Three | test_strip | - | exit | 10 | frail
level = Four  | test_strip | senior | defeat | 10 | frail
`;

function levelFolder() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "01-dojo.gauntlet"), CHAPTER);
  return folder;
}

const level = (number) => settings({ mode: "gauntlet", level: number });

/** A thin client in a seat, which can read the state by its words' names. */
async function sitDown(arena, seated) {
  const socket = await lobby.sitDown(arena, seated, { everyTick: true });
  const [[seat]] = socket.welcome.own;
  const state = socket.welcome.fields.map(() => 0);
  let [read, sequence] = [0, 0];
  function word(name) {
    for (; read < socket.messages.length; read++) {
      const { type, changes = [] } = socket.messages[read];
      if (type === "snapshot") state.fill(0);
      for (let i = 0, index = 0; i < changes.length; i += 2) {
        index += changes[i];
        state[index++] += changes[i + 1];
      }
    }
    return state[socket.welcome.fields.indexOf(name)];
  }
  const holdUntil = (buttons, isDone) =>
    waitFor(
      () => isDone() || void socket.send("input", seat, ++sequence, word("tick"), buttons()),
      `${isDone}`,
    );
  return Object.assign(socket, {
    id: seated.match,
    word,
    walkOut: () =>
      holdUntil(
        () => RIGHT,
        () => word("phase") > 1,
      ),
    async buyContinue() {
      await holdUntil(
        () => LEFT,
        () => word("tick") > 0 && word(`fighters.${seat}.health`) === 0,
      );
      await holdUntil(
        () => (sequence % 2) * JUMP,
        () => word(`entrants.${seat}.continues`) === 1,
      );
    },
  });
}

async function play(arena, person, number, seats = [PERSON]) {
  person.send("play", level(number), seats, true);
  return sitDown(arena, await person.next("seated"));
}

const stored = (arena, { id }) => service.waitForMatch(arena, id, (match) => match.ending);
const progressOf = (arena, { player }) => getJson(`${arena.url}api/v1/players/${player}/gauntlet`);

test("the gauntlet", { concurrency: true }, async (t) => {
  const folder = levelFolder();
  const arena = await service.arenaFor(t, { args: ["--stage-dir", folder] });
  const progress = (person) => progressOf(arena, person);
  const giveCoins = ({ player }, coins) =>
    lobby.ask(arena, "HSET", `arena:gauntlet:${player}`, "coins", coins);
  const purseIn = async ({ id }) => (await service.readMatch(arena, id)).seats[0].purse;

  await Promise.all([
    t.test("a clear opens the next level at once, keeps the bests, and is no win", async (t) => {
      const [person] = await players(t, arena, 1);
      assert.deepEqual(await progress(person), { coins: 0, next: 1, levels: [] });
      assert.equal(await refusal(person, "play", level(2), [PERSON]), "level_locked");
      const first = await play(arena, person, 0);
      assert.ok((await first.next("epoch", (epoch) => epoch.running)).starts_in_ms <= 750);
      assert.equal(await refusal(person, "play", level(3), [PERSON]), "level_locked");
      assert.equal(await refusal(person, "play", level(1), [["nobody", ""]]), "unknown_fighter");
      await first.walkOut();
      const second = await play(arena, person, 2);
      const { kind, winner, level: result } = await stored(arena, first);
      const { ticks, score, ...rest } = result;
      assert.deepEqual([kind, winner], ["bot", 0]);
      assert.deepEqual(rest, { number: 1, title: "One", cleared: true, stars: 3, coins: 2 });
      const levels = [{ number: 1, stars: 3, best_ticks: ticks, best_score: score }];
      assert.deepEqual(await progress(person), { coins: 2, next: 2, levels });
      assert.equal(await purseIn(second), 2);

      const slower = await play(arena, person, 1);
      await waitFor(() => slower.word("tick") > ticks, "the best time to pass");
      await slower.walkOut();
      await stored(arena, slower);
      assert.deepEqual(await progress(person), { coins: 4, next: 2, levels });
      assert.deepEqual((await getJson(`${arena.url}api/v1/players/${person.player}`)).records, []);

      person.send("delete_account");
      await person.next("account", (account) => account.player === "");
      assert.equal(await lobby.ask(arena, "KEYS", `*${person.player}`), "");
      assert.equal((await fetch(`${arena.url}api/v1/players/${person.player}/gauntlet`)).status, 404);
    }),

    t.test("a continue is paid for before a retry can take the purse", async (t) => {
      const [person] = await players(t, arena, 1);
      await giveCoins(person, 30);
      const first = await play(arena, person, 1);
      await first.buyContinue();
      assert.equal((await progress(person)).coins, 30);
      assert.equal(await purseIn(await play(arena, person, 1)), 5);
      assert.deepEqual(await progress(person), { coins: 5, next: 1, levels: [] });
    }),

    t.test("coins that a late result has already spent are owed", async (t) => {
      const [person] = await players(t, arena, 1);
      await giveCoins(person, 30);
      const first = await play(arena, person, 1);
      await giveCoins(person, 5);
      await first.buyContinue();
      const second = await play(arena, person, 1);
      assert.deepEqual([await purseIn(second), (await progress(person)).coins], [0, 0]);
      await second.walkOut();
      await stored(arena, second);
      assert.equal(await lobby.ask(arena, "HGET", `arena:gauntlet:${person.player}`, "coins"), "-18");
    }),

    t.test("a guest has level 1, and bots earn nobody anything", async (t) => {
      const guest = await openLobby(arena.url);
      t.after(() => guest.close());
      assert.equal(await refusal(guest, "play", level(2), [PERSON]), "level_locked");
      for (const number of [-1, 9000]) {
        assert.equal(await refusal(guest, "play", level(number), [PERSON]), "unknown_level");
      }
      assert.equal((await service.readMatch(arena, (await play(arena, guest, 0)).id)).level.number, 1);

      const [person] = await players(t, arena, 1);
      await giveCoins(person, 30);
      const helped = await play(arena, person, 1, [PERSON, ["", "easy"]]);
      await helped.walkOut();
      const { level: result, seats } = await stored(arena, helped);
      assert.deepEqual([result.cleared, seats[0].purse], [true, 0]);
      assert.deepEqual(await progress(person), { coins: 30, next: 1, levels: [] });
    }),

    t.test(
      "in a room the host's levels are open, and a friend who leaves pays and gets no stars",
      async (t) => {
        const [host, friend] = await players(t, arena, 2);
        await lobby.ask(arena, "HSET", `arena:gauntlet:${host.player}`, "next", 2, 1, "1 900 1000");
        assert.equal(await refusal(friend, "open_room", level(2), ""), "level_locked");
        const { code, settings } = await lobby.openRoom(host, { mode: "gauntlet" });
        assert.deepEqual(settings, level(2));
        assert.equal(await refusal(host, "set_room", level(3), []), "level_locked");
        await lobby.joinRoom(friend, code);
        async function begin() {
          lobby.beReady(host, friend);
          return Promise.all([host, friend].map(async (each) => sitDown(arena, await each.next("seated"))));
        }

        const meanwhile = await play(arena, friend, 1);
        const together = await begin();
        assert.equal((await stored(arena, meanwhile)).status, "void");
        await together[1].walkOut();
        await shows(host, "room", (room) => room.settings[4] === 3 && !room.playing);
        const cleared = async (person) => (await progress(person)).levels.map(({ number }) => number);
        assert.deepEqual([await cleared(host), await cleared(friend)], [[1, 2], [2]]);
        assert.equal((await progress(friend)).next, 1);

        await giveCoins(friend, 30);
        const [stays, goes] = await begin();
        await goes.buyContinue();
        goes.send("forfeit");
        await service.waitForMatch(arena, goes.id, (match) => match.seats[1].left);
        assert.equal(await purseIn(await play(arena, friend, 2)), 5);
        await stays.walkOut();
        await stored(arena, stays);
        assert.deepEqual([await cleared(host), await cleared(friend)], [[1, 2, 3], [2]]);
        assert.deepEqual([(await progress(host)).coins, (await progress(friend)).coins], [4, 5]);
        host.send("leave_room");
        await shows(friend, "room", (room) => room.host === friend.player && room.settings[4] === 1);
      },
    ),

    t.test("a level's replay has the enemies' statistics, and a script that plays the same", async (t) => {
      const [person] = await players(t, arena, 1);
      await lobby.ask(arena, "HSET", `arena:gauntlet:${person.player}`, "next", 4, "coins", 7);
      const fight = await play(arena, person, 4);
      await waitFor(() => fight.word("fighters.0.health") < fight.word("fighters.0.max_health"), "a blow");
      fight.send("forfeit");
      const { hash } = await fight.next("end");
      await stored(arena, fight);
      const file = saved(await service.verifyReplay(arena, fight.id));
      const info = JSON.parse((await runProgram("arena", ["replay", "info", "--json", file])).stdout);
      assert.deepEqual([info.level.number, info.level.cleared, info.statistics.length], [4, false, 1]);
      assert.equal(
        info.level.enemies.damage,
        fight.word("fighters.0.max_health") - fight.word("fighters.0.health"),
      );

      const printed = (await runProgram("arena", ["replay", "inputs", file])).stdout;
      assert.match(printed, /--level 4 --purse 7/);
      const flags = ["--stage-dir", folder];
      assert.equal((await playScript(printed, { flags })).hash, hash);
      const idle = await playScript(printed, { flags, script: "0 1 5" });
      assert.notEqual(idle.hash, hash, "a line for an enemy's slot takes it from its brain");
    }),
  ]);
});

test("a clear that goes through the spool counts once", async (t) => {
  const redis = await startRedis();
  t.after(redis.stop);
  const args = ["--redis", `redis://127.0.0.1:${redis.port}`, "--stage-dir", levelFolder()];
  const arena = await service.arenaFor(t, { workers: 1, args });
  const person = await signUp(arena.url);
  const socket = await play(arena, person, 1);
  await redis.stop();
  await socket.walkOut();
  await service.waitForMetric(arena, "results_spooled_total", 1);
  const [spool, name] = [join(arena.dataDir, "spool"), `${socket.id}.result`];
  const copy = join(temporaryFolder(), name);
  copyFileSync(join(spool, name), copy);
  await redis.start();
  await stored(arena, socket);
  await arena.stop();

  copyFileSync(copy, join(spool, name));
  const again = await service.arenaFor(t, { workers: 1, args, dataDir: arena.dataDir });
  await waitFor(() => readdirSync(spool).length === 0, "the spool to empty");
  const { coins, next } = await progressOf(again, person);
  assert.deepEqual([coins, next], [2, 2]);
});
