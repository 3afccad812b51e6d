// Rules of the client's small parts, with time as an argument.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "../support/client-source.mjs";

const { Camera, EventQueue, Follower, INPUT, InputLatch, MatchClock, Outbox, TICK_MS, toCanvas } =
  await importClient(
    "draw/camera",
    "engine/scene",
    "generated/protocol",
    "input/latch",
    "net/clock",
    "net/event-queue",
    "net/follower",
    "net/outbox",
  );
const { down, right, light } = INPUT;

function ticksOf(changes, count) {
  const latch = new InputLatch();
  for (const buttons of changes) latch.set(buttons);
  return Array.from({ length: count }, () => latch.sample());
}

test("taps shorter than a tick last a tick each, in order", () => {
  assert.deepEqual(ticksOf([light, 0, light, 0], 5), [light, 0, light, 0, 0]);
  assert.deepEqual(ticksOf([down, down | right, right, right | light], 2), [down | right, right | light]);
});

test("a tap made while the match stands still does not fire, and a held key stays held", () => {
  const latch = new InputLatch();
  for (const buttons of [light, 0, right]) latch.set(buttons);
  latch.settle();
  assert.equal(latch.sample(), right);
});

test("an input is sent when it changes and again after 250 ms, and late ones are expected a tick apart", () => {
  const sent = [];
  const outbox = new Outbox(0, ({ sequence, tick, buttons }) => sent.push([sequence, tick, buttons]));
  outbox.restart(7);
  outbox.latch.set(light);
  outbox.latch.set(0);
  for (let tick = 0; tick < 40; tick++) outbox.commit(tick, tick * 10);
  assert.deepEqual(sent, [
    [8, 0, light],
    [9, 1, 0],
    [10, 26, 0],
  ]);
  assert.deepEqual(
    [5, 6].map((tick) => outbox.expected(tick, 5, 0)),
    [light, 0],
  );
  outbox.acknowledge(8);
  assert.equal(outbox.expected(5, 5, light), 0);
});

test("an event is shown once across rollbacks, and a knock-out only when the server confirms it", () => {
  const queue = new EventQueue();
  const hit = { key: "a", tick: 9, type: "hit" };
  const knockOut = { key: "b", tick: 9, type: "ko" };
  queue.addPredicted([hit, knockOut]);
  queue.rollBack();
  queue.addConfirmed([], 9);
  queue.addPredicted([hit, knockOut]);
  assert.deepEqual(queue.take(), [hit]);
  queue.addConfirmed([hit, knockOut], 10);
  assert.deepEqual(queue.take(), [knockOut]);
});

test("an event that a rollback moves is not shown again, and a second one like it is", () => {
  const queue = new EventQueue();
  const hitOn = (tick) => ({ key: `hit ${tick}`, tick, type: "hit", from: 0, to: 1 });
  queue.addPredicted([hitOn(9)]);
  queue.rollBack();
  queue.addConfirmed([], 10);
  queue.addPredicted([hitOn(12), hitOn(16)]);
  queue.rollBack();
  queue.addConfirmed([hitOn(13), hitOn(17)], 18);
  assert.deepEqual(queue.take(), [hitOn(9), hitOn(16)]);
});

test("the clock runs ahead by the trip to the server and a small margin, whatever one slow ping says", () => {
  const clock = new MatchClock();
  clock.setEpoch({ running: true, tick: 0, starts_in_ms: 0 }, 50);
  for (const [tick, backMs] of [
    [60, 50],
    [120, 50],
    [180, 400],
  ]) {
    clock.addPong({ tick, starts_in_us: 0 }, 50 + backMs, tick * TICK_MS + backMs);
  }
  const marginTicks = clock.position(600 * TICK_MS) - 600 - 50 / TICK_MS;
  assert.ok(marginTicks >= 1 && marginTicks <= 2, `the margin is ${marginTicks} ticks`);
});

test("a spectator's picture moves evenly at any display rate, though frames come in batches", () => {
  for (const displayHz of [30, 60, 144]) {
    const follower = new Follower({ tick: 0, events: [] }, new EventQueue(), 0);
    const positions = [];
    let newest = 0;
    for (let frame = 0; frame < 4 * displayHz; frame++) {
      const nowMs = (frame * 1000) / displayHz;
      if ((newest + 6) * TICK_MS <= nowMs) {
        follower.confirm(
          Array.from({ length: 6 }, () => ({ tick: ++newest, events: [] })),
          nowMs,
        );
      }
      follower.advance(nowMs);
      const { current, blend } = follower.showing();
      if (frame >= displayHz) positions.push(current.tick + blend);
    }
    const paces = positions
      .slice(1)
      .map((position, index) => ((position - positions[index]) * displayHz) / 60);
    assert.ok(Math.min(...paces) > 0.89 && Math.max(...paces) < 1.11, `uneven at ${displayHz} Hz`);
  }
});

test("the camera keeps both fighters and a full jump in view at any window shape, even after a leap", () => {
  const body = (x, y) => ({ x, joints: { head: [x, y + 1700] } });
  for (const [width, height] of [
    [1280, 720],
    [390, 800],
    [2400, 400],
    [600, 600],
  ]) {
    const camera = new Camera({ left: -7000, right: 7000 });
    for (const bodies of [
      [body(-1000, 0), body(1000, 0)],
      [body(-6800, 2500), body(6800, 0)],
      [body(6000, 0), body(6800, 5000)],
    ]) {
      const view = camera.follow(bodies, { width, height }, TICK_MS);
      for (const point of bodies.flatMap(({ x, joints }) => [joints.head, [x, 0]])) {
        const [x, y] = toCanvas(view, point);
        assert.ok(x > 0 && x < width && y > 0 && y < height, `${point} is outside ${width}x${height}`);
      }
    }
  }
});
