// Limits by address and bans, on two nodes behind nginx. The tests' own address is a trusted proxy's, so a
// client can be from anywhere by saying so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runProgram, waitFor } from "../support/arena.mjs";
import { Client, joinMatch, openLobby, settings, signIn, signUp, VERSION } from "../support/client.mjs";
import { clusterFor, waitForApi } from "../support/cluster.mjs";
import { beReady, joinRoom, openRoom, sitDown } from "../support/lobby.mjs";
import * as service from "../support/service.mjs";

const LIMITS = {
  "trusted-proxies": "127.0.0.1, 10.0.0.0/8",
  "max-per-address": 8,
  "max-matches-per-address": 2,
  "matches-per-hour": 4,
  "accounts-per-hour": 3,
  "rooms-per-hour": 2,
  "guesses-per-hour": 3,
};
const BOTS = [
  ["", "easy"],
  ["", "easy"],
];
const ONE_PERSON = [["", ""], BOTS[0]];

const from = (address) => ({ headers: { "X-Forwarded-For": address } });

async function errorFor(client, ...request) {
  client.send(...request);
  const { code, text } = await client.next("error");
  return `${code}: ${text}`;
}

async function farewell(client) {
  const { code, text } = await client.next("error", ({ fatal }) => fatal);
  assert.deepEqual(await client.closed(), { code: 1008, reason: code });
  return `${code}: ${text}`;
}

async function roomMatch(host, guest) {
  await joinRoom(guest, (await openRoom(host)).code);
  beReady(host, guest);
  return Promise.all([host.next("seated"), guest.next("seated")]);
}

test("addresses", async (t) => {
  const args = Object.entries(LIMITS).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const cluster = await clusterFor(t, { nodes: [{ workers: 2, args }, { args }] });
  const [east, west] = cluster.nodes;
  const refusals = (cause) => cluster.metric(`refusals_total{cause="${cause}"}`);
  const ctl = (node, ...words) =>
    runProgram("arena", ["ctl", ...words, "--admin", new URL(node.adminUrl).host]);
  const fill = (url, options) => Promise.all(Array.from({ length: 8 }, () => openLobby(url, options)));
  const admitted = (url, options) => waitFor(() => openLobby(url, options).catch(() => null), "a free place");

  await t.test("connections are counted over all workers, with the silent ones, until they end", async () => {
    const own = { localAddress: "127.0.0.2" };
    const held = await fill(east.url, own);
    const reply = await service.askRaw(east.url, "GET / HTTP/1.1\r\nHost: a\r\n\r\n", own.localAddress);
    assert.match(reply, /^HTTP\/1.1 429 .*too_many_connections/s);
    await assert.rejects(openLobby(east.url, { ...own, ...from("192.0.2.1") }), /429/);
    assert.equal(await refusals("max_per_address"), 2);
    await openLobby(east.url, { localAddress: "127.0.0.3" });
    await held[0].close();
    await admitted(east.url, own);

    await Promise.all(Array.from({ length: 8 }, () => service.connectRaw(east.url, "127.0.0.4")));
    await assert.rejects(openLobby(east.url, { localAddress: "127.0.0.4" }), /429/);
  });

  await t.test("a proxy is believed as far back as proxies go, and a /64 is one address", async () => {
    await fill(west.url, from("2001:db8:0:1::1"));
    for (const chain of ["2001:db8:0:1:ffff::2", "192.0.2.1, [2001:db8:0:1::3]:4711, 10.1.2.3"]) {
      await assert.rejects(openLobby(west.url, from(chain)), /429/, chain);
    }
    await openLobby(west.url, from("2001:db8:0:2::1"));
    await openLobby(west.url, from("2001:db8:0:1::1, 192.0.2.1"));
  });

  await t.test("new accounts are counted through nginx, whatever the client claims", async () => {
    const options = (claim) => ({
      localAddress: "127.0.0.5",
      origin: new URL(cluster.url).origin,
      ...from(claim),
    });
    for (let i = 0; i < 3; i++) await (await signUp(cluster.url, "", options(`192.0.2.${i}`))).close();
    for (const url of [cluster.url, east.url, west.url]) {
      const error = await errorFor(await openLobby(url, { localAddress: "127.0.0.5" }), "sign_up", "");
      assert.match(error, /^rate_limited: Too many new accounts from your address. Try again in 1\d\d\d s.$/);
    }
    assert.equal(await refusals("address_accounts"), 3);
    await cluster.redis.ask(["ZINCRBY", "arena:quota:accounts", String(-20 * 60_000), "127.0.0.5"]);
    await signUp(cluster.url, "", options("192.0.2.9"));
    await assert.rejects(openLobby(cluster.url, { origin: "http://elsewhere.example" }), /403/);
  });

  await t.test("rooms and wrong codes are counted across nodes, and a right code is no oracle", async () => {
    const [one, two] = await Promise.all([east, west].map(({ url }) => signUp(url, "", from("192.0.2.20"))));
    const [{ code }] = await Promise.all([openRoom(one), openRoom(two)]);
    two.send("leave_room");
    assert.match(await errorFor(two, "open_room", settings(), ""), /Too many new rooms from/);

    const recovery = "a".repeat(28);
    assert.match(await errorFor(one, "join_room", "AAAAAA", "", false), /^unknown_room/);
    for (const client of [one, two])
      assert.match(await errorFor(client, "recover", recovery), /^unknown_code/);
    assert.match(await errorFor(one, "recover", recovery), /Too many wrong codes from/);
    assert.match(await errorFor(two, "join_room", code, "", false), /Too many wrong codes from/);
    assert.deepEqual([await refusals("address_rooms"), await refusals("address_guesses")], [1, 2]);
    await joinRoom(await signUp(west.url, "", from("192.0.2.21")), code);
    await signIn(east.url, two);
  });

  await t.test(
    "guests who all ask at once get only their address's live matches, and its hour's",
    async () => {
      const guests = await Promise.all(
        [east, west, east, west, east].map(({ url }) => openLobby(url, from("192.0.2.30"))),
      );
      assert.match(
        await errorFor(guests[0], "play", settings(), [["nobody", ""], BOTS[0]], true),
        /^unknown_fighter/,
      );
      for (const refusal of [/Too many live matches from/, /Too many (live|new) matches from/]) {
        for (const guest of guests) guest.messages.length = 0;
        for (const guest of guests) guest.send("play", settings(), ONE_PERSON, true);
        const answerOf = (guest) =>
          waitFor(() => guest.messages.find(({ type }) => type !== "probe"), "an answer");
        const answers = await Promise.all(guests.map(answerOf));
        const seatings = answers.filter(({ type }) => type === "seated");
        assert.equal(seatings.length, 2);
        for (const { text } of answers.filter(({ type }) => type === "error")) assert.match(text, refusal);
        for (const seated of seatings) {
          (await sitDown(cluster, seated)).send("forfeit");
          await waitForApi(cluster, `matches/${seated.match}`, ({ status }) => status !== "live");
        }
      }
      const player = await signUp(west.url, "", from("192.0.2.30"));
      await openRoom(player);
      const ways = [
        ["play", settings(), BOTS, true],
        ["choose", "", true, false],
        ["enqueue", false, "", ""],
      ];
      for (const request of ways)
        assert.match(await errorFor(player, ...request), /Too many new matches from/);
      assert.deepEqual([await refusals("address_live_matches"), await refusals("address_matches")], [6, 3]);
    },
  );

  const [cheat, rival] = await Promise.all(
    [west, east].map(({ url }) => signUp(url, "", from("192.0.2.40"))),
  );
  const [seated, rivalSeated] = await roomMatch(cheat, rival);

  await t.test("a room's match counts against its address", async () => {
    await waitFor(
      async () =>
        (await cluster.redis.ask(["ZRANGE", "arena:started:192.0.2.40", "0", "-1"])) === seated.match,
      "the match to be noted",
    );
  });

  await t.test("a kick closes a player's sockets on every node, and they may come back", async () => {
    const seat = await sitDown(cluster, seated);
    assert.equal(
      (await ctl(east, "kick", cheat.player, "--reason", "Be nice")).stdout,
      `Kicked player ${cheat.player}.\n`,
    );
    for (const client of [cheat, seat])
      assert.match(await farewell(client), /^kicked: .*operator.* Reason: Be nice$/);
    assert.equal(await refusals("kicked"), 2);
  });

  await t.test("a banned player forfeits, is told why, and cannot sign in", async () => {
    const back = await signIn(west.url, cheat);
    back.send("new_recovery_code");
    const { recovery_code } = await back.next("account");
    const [seat, rivalSeat] = await Promise.all([sitDown(cluster, seated), sitDown(cluster, rivalSeated)]);
    await rivalSeat.next("update", ({ tick }) => tick > 0);
    const reason = '作弊 <b>"a"</b> & b=1; 100% + //../ %s';
    const banned = await ctl(east, "ban", cheat.player, "--for", "2h", "--reason", reason);
    assert.match(banned.stdout, /^Banned player \w+ until \d{4}-.* UTC.\n$/, banned.stderr);
    const notice = await farewell(back);
    assert.match(notice, /^banned: Your account is banned from this server until .* UTC. Reason: /);
    assert.ok(notice.endsWith(reason), notice);
    assert.equal(await farewell(seat), notice);
    const { ending, winner } = await rivalSeat.next("end");
    assert.deepEqual([ending, winner], ["forfeit", 1]);
    for (const request of [
      ["sign_in", cheat.token],
      ["recover", recovery_code],
    ]) {
      const client = await openLobby(cluster.url);
      client.send(...request);
      assert.equal(await farewell(client), notice);
    }
    const [ban] = JSON.parse((await ctl(west, "bans", "--json")).stdout).bans;
    assert.deepEqual(
      [ban.target, ban.reason, ban.until_ms - ban.since_ms],
      [cheat.player, reason, 7_200_000],
    );
    assert.equal((await ctl(west, "unban", cheat.player)).status, 0);
    await signIn(east.url, cheat);
  });

  await t.test("a seat's token does not get a banned player back in", async () => {
    rival.send("play", settings(), ONE_PERSON, true);
    const { socket, tickets } = await rival.next("seated");
    await ctl(west, "ban", rival.player);
    await farewell(rival);
    const client = await Client.open(cluster.url, socket);
    client.send("join", VERSION, [tickets[0][1]], false);
    assert.equal(await farewell(client), "banned: Your account is banned from this server.");
    await ctl(west, "unban", rival.player);
  });

  await t.test("a ban of a range holds on every node and over a restart, until it is lifted", async () => {
    const { match } = await service.startBotMatch(east);
    const watch = (address) => joinMatch(west.url, `ws/watch/${match}`, from(address));
    const [inside, outside] = await Promise.all([watch("198.51.100.127"), watch("198.51.100.128")]);
    assert.equal(
      (await ctl(east, "ban", "198.51.100.9/25")).stdout,
      "Banned address 198.51.100.0/25 for good.\n",
    );
    assert.equal(await farewell(inside), "banned: Your address is banned from this server.");
    assert.equal(outside.closing, null);
    await west.kill();
    await west.start();
    for (const { url } of [east, west])
      assert.match(await farewell(await Client.open(url, "ws", from("198.51.100.1"))), /^banned/);
    assert.match((await ctl(west, "bans")).stdout, /^address +198.51.100.0\/25 +for good\n$/);
    assert.equal((await ctl(east, "unban", "198.51.100.0/25")).status, 0);
    await admitted(west.url, from("198.51.100.1"));
  });

  await t.test("a ban runs out", async () => {
    const client = await openLobby(east.url, from("2001:db8:0:9::1"));
    assert.match(
      (await ctl(east, "ban", "2001:DB8:0:9::2", "--for", "2s")).stdout,
      / 2001:db8:0:9::\/64 until/,
    );
    assert.match(await farewell(client), /^banned: .* until /);
    await waitFor(async () => (await ctl(east, "bans")).stdout === "Nobody is banned.\n", "the ban to end");
    await admitted(east.url, from("2001:db8:0:9::1"));
  });

  await t.test("a wrong order says what is wrong", async () => {
    const orders = [
      [["ban", "Alice"], 1, /a player's id of 12 characters, an address, or a range/],
      [["kick", "a".repeat(12)], 1, /no player has this id/],
      [["unban", "192.0.2.99"], 1, /there is no ban of exactly this/],
      [["ban", "192.0.2.99", "--reason", "a\x1b[2Jb"], 1, /one line of UTF-8/],
      [["ban", "192.0.2.99", "--reason", "a".repeat(121)], 2, /at most 120 bytes/],
      [["ban", "192.0.2.99", "--for", "soon"], 2, /--for: /],
    ];
    for (const [words, status, cause] of orders) {
      const ran = await ctl(east, ...words);
      assert.equal(ran.status, status, ran.stderr);
      assert.match(ran.stderr, cause);
    }
  });

  await t.test("a table of addresses has a bound", async () => {
    const stuff = `for thousand = 0, 99 do
      local rows = {}
      for i = 1, 1000 do rows[2 * i - 1], rows[2 * i] = ARGV[1], string.format('%d', thousand * 1000 + i) end
      redis.call('ZADD', KEYS[1], unpack(rows))
    end`;
    await cluster.redis.ask(["EVAL", stuff, "1", "arena:quota:accounts", String(Date.now() + 300_000)]);
    await signUp(east.url, "", from("192.0.2.10"));
    assert.equal(await cluster.redis.ask(["ZCARD", "arena:quota:accounts"]), "100000");
    assert.notEqual(await cluster.redis.ask(["ZSCORE", "arena:quota:accounts", "192.0.2.10"]), "");
  });

  await t.test("a dead worker's connections no longer count", async () => {
    await fill(west.url, from("192.0.2.50"));
    process.kill((await service.readStatus(west)).workers[0].pid, "SIGKILL");
    await admitted(west.url, from("192.0.2.50"));
  });
});
