import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, encode } from "@msgpack/msgpack";
import { waitFor } from "../support/arena.mjs";
import { Client, joinMatch, openLobby, settings, VERSION } from "../support/client.mjs";
import { narrowPath } from "../support/narrow-path.mjs";
import { frame, framesIn, OPCODES, upgradeRequest } from "../support/raw-socket.mjs";
import * as service from "../support/service.mjs";

async function assertSentAway(client, code, closeCode) {
  const error = await client.next("error", (each) => each.fatal);
  assert.equal(error.code, code);
  assert.ok(error.text);
  assert.deepEqual(await client.closed(), { code: closeCode, reason: code });
}

/** A `hello` of exactly this size, padded with a field that the server does not know. */
function paddedHello(size) {
  const bytes = encode([1, VERSION, new Uint8Array(size - 6)]);
  assert.equal(bytes.length, size);
  return bytes;
}

test("WebSockets", async (t) => {
  const arena = await service.arenaFor(t);
  const match = await service.startBotMatch(arena, { rounds: 9 });
  const bystander = await joinMatch(arena.url, match.socket);
  const silentSocket = await Client.open(arena.url, "ws");
  const silentConnection = await service.connectRaw(arena.url);
  const halfRequest = await service.connectRaw(arena.url);
  halfRequest.socket.write("GET / HTTP/1.1\r\nHo");

  const badMessages = [
    ["bytes that are not msgpack", Buffer.from([0xc1]), "malformed", 1008],
    ["an empty message", Buffer.alloc(0), "malformed", 1008],
    ["a list that claims four billion items", Buffer.from("ddffffffff", "hex"), "malformed", 1008],
    [
      "lists nested 500 deep",
      Buffer.from([0x93, 1, VERSION, ...new Array(500).fill(0x91), 0]),
      "malformed",
      1008,
    ],
    ["text", "hello", "malformed", 1003],
    ["a message out of place", encode([20]), "out_of_place", 1008],
    ["one byte too many", paddedHello(1025), "too_large", 1009],
    ["a megabyte", Buffer.alloc(1 << 20), "too_large", 1009],
  ];
  for (const [what, bytes, code, closeCode] of badMessages) {
    await t.test(`${what} closes that socket with a reason`, async () => {
      for (const path of ["ws", match.socket]) {
        const client = await Client.open(arena.url, path);
        client.socket.send(bytes);
        await assertSentAway(client, code, closeCode);
      }
    });
  }

  await t.test("those are counted by cause", async () => {
    for (const [cause, count] of Object.entries({
      malformed: 8,
      not_binary: 2,
      out_of_place: 2,
      too_large: 4,
    })) {
      assert.equal(await service.readMetric(arena, `refusals_total{cause="${cause}"}`), count, cause);
    }
  });

  await t.test("frames are answered as docs/limits.md says", async () => {
    const hello = encode([1, VERSION]);
    const ping = (payload, more) => frame(payload, { opcode: OPCODES.ping, ...more });
    const close = (code, reason = []) =>
      frame([code >> 8, code & 0xff, ...reason], { opcode: OPCODES.close });
    const emptyFragments = new Array(5000).fill(frame([], { opcode: OPCODES.continuation, fin: false }));
    const cases = [
      ["a ping", [ping("abc")], "pong abc"],
      ["a pong that nobody asked for", [frame([], { opcode: OPCODES.pong }), frame(hello)], "message 2"],
      ["an unmasked frame", [frame(hello, { masked: false })], "message 2"],
      ["a close", [close(1000)], "close 1000"],
      ["a close with a private code", [close(4000)], "close 4000"],
      ["a close with no code", [frame([], { opcode: OPCODES.close })], "close"],
      ...[999, 1005, 1006, 1015, 2999].map((code) => [`a close with ${code}`, [close(code)], "close 1002"]),
      ["a close with 5000", [close(5000)], "close 5000"],
      ["a close whose reason is not UTF-8", [close(1000, [0xff])], "close 1000"],
      ["a reserved bit", [frame(hello, { reserved: 4 })], "close 1002"],
      ["a reserved opcode", [frame(hello, { opcode: 3 })], "close 1002"],
      ["a continuation of nothing", [frame(hello, { opcode: OPCODES.continuation })], "close 1002"],
      ["a message inside another", [frame([1], { fin: false }), frame(hello)], "close 1002"],
      ["a ping in fragments", [ping("abc", { fin: false })], "close 1002"],
      ["a ping of 126 bytes", [ping("a".repeat(126))], "nothing"],
      ["a frame that claims a terabyte", [frame("a".repeat(600), { claimed: 2 ** 40 })], "error too_large"],
      ["empty fragments without end", [frame([], { fin: false }), ...emptyFragments], "error too_fast"],
    ];
    function describe({ opcode, payload }) {
      if (opcode === OPCODES.pong) return `pong ${payload}`;
      if (opcode === OPCODES.close) return payload.length ? `close ${payload.readUInt16BE()}` : "close";
      const [type, code] = decode(payload);
      return type === 0 ? `error ${code}` : `message ${type}`;
    }
    async function answerTo([what, frames]) {
      const raw = await service.connectRaw(arena.url);
      raw.socket.write(upgradeRequest("ws"));
      await waitFor(() => raw.received().includes("\r\n\r\n"), "the upgrade");
      raw.socket.write(Buffer.concat(frames));
      await waitFor(
        () => framesIn(raw.received()).length > 0 || raw.socket.destroyed,
        `an answer to ${what}`,
      );
      raw.socket.destroy();
      return [what, framesIn(raw.received()).map(describe)[0] ?? "nothing"];
    }
    assert.deepEqual(
      await Promise.all(cases.map(answerTo)),
      cases.map(([what, , answer]) => [what, answer]),
    );
  });

  await t.test("another version of the protocol is refused", async () => {
    const client = await Client.open(arena.url, "ws");
    client.send("hello", VERSION + 1);
    await assertSentAway(client, "unsupported_version", 1008);
  });

  await t.test("fragments are joined, up to the limit and no further", async () => {
    async function sendInPieces(bytes) {
      const client = await Client.open(arena.url, "ws");
      for (let at = 0; at < bytes.length; at += 100) {
        client.socket.send(bytes.subarray(at, at + 100), { fin: at + 100 >= bytes.length });
        client.socket.ping();
      }
      return client;
    }
    assert.equal((await (await sendInPieces(paddedHello(1024))).next("greeting")).version, VERSION);
    await assertSentAway(await sendInPieces(paddedHello(1025)), "too_large", 1009);
    const whole = await Client.open(arena.url, "ws");
    whole.socket.send(paddedHello(1024));
    await whole.next("greeting");
  });

  await t.test("a flood of messages is cut off", async () => {
    const client = await openLobby(arena.url);
    for (let i = 0; i < 20_000; i++) client.send("leave_room");
    await assertSentAway(client, "too_fast", 1008);
  });

  await t.test("a socket for a match that is not here says so", async () => {
    const paths = [
      `${match.socket}x`,
      match.socket.replace(/\/\d\/.*/, `/63/${"a".repeat(20)}`),
      "ws/elsewhere/0/abc",
    ];
    for (const path of paths) await assertSentAway(await Client.open(arena.url, path), "unknown_match", 1008);
    assert.match(await service.askRaw(arena.url, upgradeRequest("api")), /^HTTP\/1.1 404 /);
  });

  await t.test("a request that comes a byte at a time reaches its match's worker", async () => {
    for (let turn = 0; turn < 2; turn++) {
      const raw = await service.connectRaw(arena.url);
      const request = upgradeRequest(match.socket);
      const routed = request.indexOf(match.match);
      for (const byte of request.slice(0, routed)) {
        raw.socket.write(byte);
        // Once the supervisor has answered this, it has seen the byte.
        await service.readStatus(arena);
      }
      raw.socket.write(request.slice(routed));
      raw.socket.write(frame(encode([16, VERSION, [], false])));
      await waitFor(() => raw.received().includes(match.match), "the welcome");
      raw.socket.destroy();
    }
  });

  await t.test("a connection is not reused, so an upgrade cannot land on the wrong worker", async () => {
    const first = "GET /api/v1/matches HTTP/1.1\r\nHost: a\r\nConnection: keep-alive\r\n\r\n";
    const reply = await service.askRaw(arena.url, first + upgradeRequest(match.socket));
    assert.deepEqual(reply.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 200"]);
    assert.match(reply, /\r\nConnection: close\r\n/);
  });

  await t.test("a reader that stalls is dropped at the limit, and what it got is whole", async (t) => {
    const stalled = await openLobby(arena.url, await narrowPath(t, arena));
    stalled.socket.pause();
    // Each request earns a refusal. The kernel takes thousands, so they go as fast as the rate limit allows.
    const unknown = ["x".repeat(31), ""];
    const began = Date.now();
    let sent = 0;
    await waitFor(async () => {
      const allowed = 1000 + (Date.now() - began) * 0.45;
      for (; sent < allowed; sent++) stalled.send("play", settings(), [unknown, unknown], true);
      return service.readMetric(arena, 'refusals_total{cause="slow_reader"}');
    }, "the queue to fill");
    stalled.socket.resume();
    await assertSentAway(stalled, "slow_reader", 1008);
    const codes = new Set(stalled.messages.slice(1, -1).map((message) => message.code));
    assert.deepEqual([...codes], ["unknown_fighter", "rate_limited"]);
  });

  await t.test("connections that say nothing are closed", async () => {
    await assertSentAway(silentSocket, "timeout", 1008);
    assert.equal(await silentConnection.ended, "");
    assert.match(await halfRequest.ended, /^HTTP\/1.1 408 .*"code":"timeout"/s);
    assert.equal(await service.readMetric(arena, 'refusals_total{cause="handshake"}'), 2);
  });

  await t.test("a bystander saw none of it", async () => {
    const seen = bystander.messages.findLast((message) => message.type === "update").tick;
    await bystander.next("update", (update) => update.tick > seen);
    assert.equal(await service.readMetric(arena, "worker_deaths_total"), 0);
  });
});

test("past max_connections a connection gets 503, until one closes", async (t) => {
  const arena = await service.arenaFor(t, { args: ["--max-connections", "2"] });
  const clients = [await openLobby(arena.url), await openLobby(arena.url)];
  const refused = await fetch(`${arena.url}api/v1/roster`);
  assert.deepEqual([refused.status, (await refused.json()).error.code], [503, "server_full"]);
  await clients[0].close();
  await service.waitForMetric(arena, "connections", 1);
  assert.equal((await fetch(`${arena.url}api/v1/roster`)).status, 200);
});

test("a silent socket is pinged, and closed only if it does not answer", async (t) => {
  const arena = await service.arenaFor(t, { workers: 1, args: ["--ping-seconds", "1"] });
  const [answering, deaf] = [await openLobby(arena.url), await openLobby(arena.url, { autoPong: false })];
  let pings = 0;
  answering.socket.on("ping", () => pings++);
  assert.deepEqual(await deaf.closed(), { code: 1001, reason: "no_pong" });
  await waitFor(() => pings >= 2, "a second ping");
  assert.equal(answering.socket.readyState, answering.socket.OPEN);
});
