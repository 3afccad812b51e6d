// How the client's inputs get their ticks, and what it expects the server to make of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { joinMatch, startMatch } from "../support/client.mjs";
import { appliedInputs, client } from "../support/player.mjs";
import { seededRandom } from "../support/proxy.mjs";
import { arenaFor } from "../support/service.mjs";

const { INPUT, INPUT_KEPT_MS, INPUT_LEAD_LIMIT_TICKS, InputDelay, InputLatch, Outbox } = client;
const { down, right, light, medium } = INPUT;

function ticksOf(changes, count) {
  const latch = new InputLatch();
  for (const buttons of changes) latch.set(buttons);
  return Array.from({ length: count }, (_, tick) => {
    while (latch.take(tick));
    return latch.held;
  });
}

function recordingOutbox() {
  const sent = [];
  const outbox = new Outbox(0, ({ sequence, tick, buttons }) => sent.push([sequence, tick, buttons]));
  return { outbox, sent };
}

test("taps and steps of direction shorter than a tick last a tick each, in order", () => {
  assert.deepEqual(ticksOf([light, 0, light, 0], 5), [light, 0, light, 0, 0]);
  assert.deepEqual(ticksOf([light, 0, medium, 0], 3), [light, medium, 0]);
  assert.deepEqual(ticksOf([down, down | right, right, right | light], 3), [
    down,
    down | right,
    right | light,
  ]);
});

test("a tap made while the match stands still does not fire, and a held key stays held", () => {
  const latch = new InputLatch();
  for (const buttons of [light, 0, right]) latch.set(buttons);
  latch.settle();
  assert.deepEqual([latch.take(0), latch.held], [false, right]);
});

test("an input is sent when it changes and again after 250 ms, and late ones are expected a tick apart", () => {
  const { outbox, sent } = recordingOutbox();
  outbox.rejoin(7, 0);
  outbox.latch.set(light);
  outbox.latch.set(0);
  for (let tick = 0; tick < 40; tick++) outbox.flush(tick, 0, tick * 10);
  assert.deepEqual(sent, [
    [8, 0, light],
    [9, 1, 0],
    [10, 26, 0],
  ]);
  assert.deepEqual(
    [5, 6].map((tick) => outbox.expected(tick, 5, 0)),
    [light, 0],
  );
  assert.deepEqual(outbox.acknowledge({ sequence: 8, margin_us: -2500 }), {
    sentAtMs: 0,
    tick: 0,
    earlyMs: -2.5,
  });
  assert.equal(outbox.expected(5, 5, light), 0);
});

test("a new socket gets what the server missed, unless that is more than 3 s old", () => {
  for (const [nowMs, resent] of [
    [
      INPUT_KEPT_MS,
      [
        [2, 1, 0],
        [3, 2, medium],
      ],
    ],
    [INPUT_KEPT_MS + 15, [[2, 2, medium]]],
  ]) {
    const { outbox, sent } = recordingOutbox();
    for (const [tick, buttons] of [light, 0, medium].entries()) {
      outbox.latch.set(buttons);
      outbox.flush(tick, 0, tick * 10);
    }
    outbox.rejoin(1, nowMs);
    assert.deepEqual(sent.slice(3), resent);
  }
});

test("a worker that has taken the match over gets none of the inputs that were made for the last", () => {
  const { outbox, sent } = recordingOutbox();
  for (const [tick, buttons] of [light, 0, medium].entries()) {
    outbox.latch.set(buttons);
    outbox.flush(50 + tick, 50, tick * 10);
  }
  outbox.acknowledge({ sequence: 1, margin_us: 0 });
  outbox.rejoin(0, 100);
  outbox.flush(40, 40, 110);
  assert.deepEqual(sent.slice(3), [[1, 40, medium]]);
});

test("the client's guess at a backlog is what the real server applies, tick for tick", async (t) => {
  const arena = await arenaFor(t, { workers: 1 });
  const { socket, tokens } = await startMatch(arena.url);
  const spectator = await joinMatch(arena.url, socket);
  const player = await joinMatch(arena.url, socket, { tokens: [tokens[0]] });
  const outbox = new Outbox(0, ({ sequence, tick, buttons }) =>
    player.send("input", 0, sequence, tick, buttons),
  );
  const [dueTick, changes] = [5, 90];
  const random = seededRandom(1);
  const bits = Object.values(INPUT).slice(0, 6);
  for (let change = 0; change < changes; change++) {
    outbox.latch.set(outbox.latch.held ^ bits[Math.floor(random() * bits.length)]);
    // As if the server had long been unheard, which puts them all on one tick.
    outbox.flush(dueTick + change, dueTick - INPUT_LEAD_LIMIT_TICKS, 0);
  }
  player.send("ping", 0);
  await player.next("pong");
  await joinMatch(arena.url, socket, { tokens: [tokens[1]] });
  const { tick: lastTick } = await player.next("update", ({ acks }) => acks[0]?.[1] === changes);
  await spectator.next("update", ({ tick }) => tick >= lastTick);

  const applied = appliedInputs(spectator, 0).filter(({ tick }) => tick < lastTick);
  assert.ok(applied.length > changes / 3 && applied.length < changes, "some of them share a tick");
  for (const { tick, buttons } of applied) assert.equal(outbox.expected(tick, 0, 0), buttons, `tick ${tick}`);
});

test("the automatic delay follows the ping, and does not flap", () => {
  const ticksAfter = (...pings) => {
    const delay = new InputDelay();
    return pings.map((pingMs) => {
      delay.follow(pingMs);
      return delay.ticks;
    });
  };
  assert.deepEqual(ticksAfter(2, 50, 100, 200, 900, 100, 2), [0, 1, 2, 3, 3, 2, 0]);
  assert.deepEqual(ticksAfter(70, 80, 70, 80, 90, 70, 80, 60), [1, 1, 1, 1, 2, 2, 2, 1]);
});

test("a delay that the player sets wins over the ping, within its limits", () => {
  const delay = new InputDelay();
  delay.choose(0);
  delay.follow(200);
  assert.equal(delay.ticks, 0);
  for (const ticks of [-1, 1.5, 9, Number.NaN])
    assert.throws(() => delay.choose(ticks), /0 to 8 whole ticks/);
  delay.choose(null);
  assert.equal(delay.ticks, 3);
});
