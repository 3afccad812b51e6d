import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getJson, waitFor } from "../support/arena.mjs";
import { openLobby, settings, signIn, signUp } from "../support/client.mjs";
import * as lobby from "../support/lobby.mjs";
import { all, players, refusal, shows } from "../support/lobby.mjs";
import { startRedis } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

const DAY_SECONDS = 24 * 3600;

async function accountAfter(client, ...request) {
  client.send(...request);
  return client.next("account");
}

/** All that Redis has ever been told to write. */
function readJournal(arena) {
  const folder = join(arena.dataDir, "redis", "appendonlydir");
  return readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), "latin1"))
    .join("");
}

test("accounts", async (t) => {
  const arena = await service.arenaFor(t);
  const profileUrl = ({ player }) => `${arena.url}api/v1/players/${player}`;

  await t.test("a guest may only play, until a first visit makes an account", async () => {
    const client = await openLobby(arena.url);
    assert.equal(await refusal(client, "enqueue", true, "", ""), "no_account");
    assert.equal(await refusal(client, "open_room", settings(), ""), "no_account");
    assert.equal(await refusal(client, "delete_account"), "no_account");
    assert.equal((await lobby.playBot(arena, client)).kind, "bot");
    const account = await accountAfter(client, "sign_up", "");
    assert.match(account.name, /^\w+ \w+ \d+$/);
    assert.deepEqual([account.recovery_code, account.recoverable], ["", false]);
    const profile = await getJson(profileUrl(account));
    assert.deepEqual([profile.name, profile.rating, profile.rank], [account.name, 1500, null]);
    const again = await accountAfter(client, "sign_in", account.token);
    assert.deepEqual(again, { ...account, token: "" });
    await client.close();
  });

  await t.test("requests sent together are answered in order", async () => {
    const client = await openLobby(arena.url);
    client.send("sign_up", "First");
    for (const name of ["Second", "\n", "Third"]) client.send("rename", name);
    await shows(client, "account", (account) => account.name === "Third");
    assert.deepEqual(
      client.messages.slice(1).map((message) => message.name ?? message.code),
      ["First", "Second", "bad_name", "Third"],
    );
    await client.close();
  });

  await t.test(
    "a recovery code moves the account, and no secret ever reaches Redis or the log",
    async (t) => {
      const [phone, laptop] = await players(t, arena, 2);
      const stale = (await accountAfter(phone, "new_recovery_code")).recovery_code;
      const { recovery_code: code, recoverable } = await accountAfter(phone, "new_recovery_code");
      assert.match(code, /^(\w{4}-){6}\w{4}$/);
      assert.equal(recoverable, true);
      assert.equal(await refusal(laptop, "recover", stale), "unknown_code");
      assert.equal(await refusal(laptop, "recover", phone.token), "unknown_code");
      assert.equal((await accountAfter(laptop, "rename", "Still mine")).player, laptop.player);

      const moved = await accountAfter(laptop, "recover", ` ${code.toUpperCase().replaceAll("-", " – ")}\n`);
      assert.deepEqual([moved.player, moved.name], [phone.player, phone.name]);
      assert.equal((await phone.next("error")).code, "replaced");
      await waitFor(
        async () => (await lobby.workerOf(arena, laptop)) === "",
        "the other account to be let go",
      );
      assert.equal(await refusal(laptop, "sign_in", phone.token), "unknown_account");
      assert.equal((await accountAfter(laptop, "sign_in", moved.token)).player, phone.player);

      await accountAfter(laptop, "rename", "Last word");
      const journal = await waitFor(
        () => readJournal(arena).includes("Last word") && readJournal(arena),
        "Redis",
      );
      for (const secret of [phone.token, moved.token, code.replaceAll("-", ""), code]) {
        assert.ok(!(journal + arena.log()).includes(secret.slice(-14)), "a secret was written down");
      }
    },
  );

  await t.test("of tabs that sign in at once, exactly one stays", async (t) => {
    const [first] = await players(t, arena, 1);
    const tabs = await Promise.all(Array.from({ length: 6 }, () => openLobby(arena.url)));
    for (const tab of tabs) tab.send("sign_in", first.token);
    const open = () => [first, ...tabs].filter((tab) => !tab.closing);
    await waitFor(() => open().length === 1, "the others to close");
    for (const tab of tabs.filter((each) => each.closing)) assert.equal(tab.messages.at(-1).code, "replaced");
    const [last] = open();
    last.send("rename", "Winner");
    await shows(last, "account", (account) => account.name === "Winner");
    await last.close();
  });

  await t.test("a hostile name stays text in the store, the API, a room and a match", async (t) => {
    const [client] = await players(t, arena, 1);
    const names = [
      '"},{"x":"\\u0000',
      "<script>'&",
      "%s%n%d",
      "arena:schema * $1",
      "]] -- /",
      "白鷺 👩‍👩‍👧 علي",
    ];
    await lobby.openRoom(client);
    for (const name of names) {
      assert.equal((await accountAfter(client, "rename", name)).name, name);
      assert.equal((await getJson(profileUrl(client))).name, name);
      await shows(client, "room", (room) => room.seats[0].name === name);
      const { match } = await lobby.playBot(arena, client);
      assert.equal((await service.readMatch(arena, match)).seats[0].name, name);
    }
    for (const key of (await lobby.ask(arena, "KEYS", "*")).split("\n"))
      assert.match(key, /^arena(:[\w.]+)+$/);
    for (const name of ["a\r\nerror: forged", "\u202eforged", "\u001b[2Jforged", "   "]) {
      assert.equal(await refusal(client, "rename", name), "bad_name");
    }
    assert.doesNotMatch(arena.log(), /forged|script/);
    assert.equal((await accountAfter(client, "rename", "e\u0301".repeat(30))).name, "\u00e9".repeat(20));
  });

  await t.test("deleting leaves nothing: no key, ticket, match or way back", async (t) => {
    const [client] = await players(t, arena, 1);
    const { recovery_code } = await accountAfter(client, "new_recovery_code");
    client.send("enqueue", true, "", "");
    const { match } = await lobby.playBot(arena, client);
    assert.equal((await accountAfter(client, "delete_account")).player, "");
    await shows(client, "queued", (queued) => !queued.waiting);
    await service.waitForMatch(arena, match, (record) => record.ending === "stopped");
    assert.equal(await lobby.ask(arena, "KEYS", `*${client.player}*`), "");
    assert.equal(await lobby.ask(arena, "KEYS", "arena:queue*"), "");
    assert.equal((await fetch(profileUrl(client))).status, 404);
    assert.equal(await refusal(client, "rename", "Ghost"), "no_account");
    assert.equal(await refusal(client, "sign_in", client.token), "unknown_account");
    assert.equal(await refusal(client, "recover", recovery_code), "unknown_code");
  });

  await t.test("an account that never plays expires 30 days after its last visit", async (t) => {
    const [first] = await players(t, arena, 1);
    const key = `arena:player:${first.player}`;
    const days = async () => Math.round((await lobby.ask(arena, "TTL", key)) / DAY_SECONDS);
    assert.equal(await days(), 30);
    await lobby.ask(arena, "EXPIRE", key, DAY_SECONDS);
    const client = await signIn(arena.url, first);
    assert.equal(await days(), 30);
    await lobby.ask(arena, "PEXPIRE", key, 1);
    await waitFor(async () => (await lobby.ask(arena, "EXISTS", key)) === "0", "the account to expire");
    assert.equal(await refusal(client, "rename", "Ghost"), "unknown_account");
    assert.equal(await refusal(client, "sign_in", first.token), "unknown_account");
    await client.close();
    assert.equal(await lobby.ask(arena, "KEYS", `*${first.player}*`), "");
  });
});

test("a ticket and a room outlast an outage of Redis", async (t) => {
  const redis = await startRedis();
  const arena = await service.arenaFor(t, { args: ["--redis", `unix://${redis.socket}`] });
  t.after(() => redis.stop());
  const [waiter, host, friend] = await players(t, arena, 3);
  waiter.send("enqueue", true, "", "");
  await waiter.next("queued");
  const { code } = await lobby.openRoom(host);
  await redis.stop();
  await service.waitForRedis(arena, false);
  assert.equal(await refusal(friend, "join_room", code, "", false), "store_unavailable");
  await redis.start();
  await service.waitForMetric(arena, "workers_with_redis", 2);
  assert.equal((await lobby.joinRoom(friend, code)).host, host.player);
  const rival = await signUp(arena.url);
  rival.send("enqueue", true, "", "");
  assert.equal((await rival.next("seated")).match, (await waiter.next("seated")).match);
  assert.deepEqual([...all(waiter, "error"), ...all(host, "error")], []);
});
