// Rules of the client's small parts, with time as an argument.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "../support/client-source.mjs";

const { EventQueue, Follower, LEAVING, recentRuns, TICK_MS } = await importClient(
  "engine/scene",
  "net/event-queue",
  "net/follower",
  "replay/input-log",
);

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

test("a confirmed event is not shown again when a takeover takes its tick back", () => {
  const queue = new EventQueue();
  const hitOn = (tick) => ({ key: `hit ${tick}`, tick, type: "hit", from: 0, to: 1 });
  queue.addConfirmed([hitOn(5), hitOn(12)], 20);
  queue.goBackTo(10);
  queue.addPredicted([hitOn(12), hitOn(16)]);
  assert.deepEqual(queue.take(), [hitOn(5), hitOn(12), hitOn(16)]);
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

test("an event is not shown again when a stall holds back the input that caused it", () => {
  const queue = new EventQueue();
  const hitOn = (tick) => ({ key: `hit ${tick}`, tick, type: "hit", from: 0, to: 1 });
  queue.addPredicted([hitOn(10)]);
  for (const confirmedTick of [6, 12, 18, 24]) {
    queue.rollBack(confirmedTick);
    queue.addConfirmed([], confirmedTick);
  }
  queue.addPredicted([hitOn(34)]);
  assert.deepEqual(queue.take(), [hitOn(10)]);
});

test("a spectator's picture moves evenly from its first step, at any display rate, though frames come in batches", () => {
  for (const displayHz of [30, 60, 144]) {
    const follower = new Follower({ tick: 0, events: [] }, new EventQueue(), 0);
    const positions = [];
    let newest = 0;
    for (let frame = 0; frame < 4 * displayHz; frame++) {
      const nowMs = (frame * 1000) / displayHz;
      if ((newest + 6 + (newest % 12) / 6) * TICK_MS <= nowMs) {
        follower.confirm(
          Array.from({ length: 6 }, () => ({ tick: ++newest, events: [] })),
          nowMs,
        );
      }
      follower.advance(nowMs);
      const { current, blend } = follower.showing();
      if (current.tick > 0) positions.push(current.tick + blend);
    }
    const paces = positions
      .slice(1)
      .map((position, index) => ((position - positions[index]) * displayHz) / 60);
    assert.ok(Math.min(...paces) > 0.89 && Math.max(...paces) < 1.11, `uneven at ${displayHz} Hz`);
  }
});

test("a seat that has left shows its last real inputs, and not every button", () => {
  const held = [1, 1, 2, LEAVING, LEAVING];
  assert.deepEqual(recentRuns({ held: (_, tick) => held[tick] }, 0, held.length, 2), [
    { input: 2, ticks: 1 },
    { input: 1, ticks: 2 },
  ]);
});
