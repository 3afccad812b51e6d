// How a blow and the camera look over time, under Node. feel.test.mjs has what needs a canvas.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "../support/client-source.mjs";

const { Camera, Effects, Poise, Readout, SHAPES } = await importClient(
  "draw/camera",
  "draw/effects",
  "draw/hud-panel",
  "draw/marks",
  "draw/poise",
);
const HIT = { type: "hit", from: 0, to: 1, x: 300, y: 1400, tick: 9, weight: "medium", combo: 1 };

test("a hit flashes its victim alone, and not for long", () => {
  const [attacker, victim] = [new Poise(), new Poise()];
  attacker.notice(HIT, 0);
  victim.notice(HIT, 1);
  assert.deepEqual([attacker.flash, victim.flash], [0, 1]);
  victim.age(0, 150);
  assert.equal(victim.flash, 0);
});

test("a hit sparks at the point of contact, and a take-off and a landing raise dust", () => {
  for (const [type, shape] of [
    ["hit", SHAPES.spark],
    ["jump", SHAPES.dust],
    ["land", SHAPES.dust],
  ]) {
    const effects = new Effects();
    effects.add({ ...HIT, type }, { fighters: [] });
    assert.deepEqual(effects.marks.find((mark) => mark.shape === shape)?.at, [HIT.x, HIT.y], type);
  }
});

test("a shake lasts 0.12 s, and is stronger by weight and weaker within a combo", () => {
  function shakeMm(changes, afterMs = 0) {
    const effects = new Effects();
    effects.add({ ...HIT, ...changes }, { fighters: [] });
    effects.age(afterMs);
    const { centre, floor } = effects.shake({ centre: 0, floor: 0, scale: 1 });
    return Math.hypot(centre, floor);
  }
  assert.ok(shakeMm({}, 110) > 0);
  assert.equal(shakeMm({}, 120), 0);
  assert.ok(shakeMm({ weight: "light" }) < shakeMm({}) && shakeMm({}) < shakeMm({ weight: "heavy" }));
  assert.ok(shakeMm({ combo: 2 }) > 0 && shakeMm({ combo: 2 }) < shakeMm({}));
});

test("a health bar's trail drains while its fighter is frozen", () => {
  const readout = new Readout();
  const frozen = { health: 600, max_health: 1000, combo_hits: 1, frozen: true };
  readout.update({ ...frozen, health: 1000 }, 16);
  readout.update(frozen, 16);
  assert.deepEqual([readout.health, readout.trail], [0.6, 1]);
  for (let frame = 0; frame < 200; frame++) readout.update(frozen, 16);
  assert.equal(readout.trail, 0.6);
});

test("the camera eases at one pace at any frame rate, with one layer of smoothing", () => {
  const shotAt = (x) => ({
    wanted: { left: x - 3000, right: x + 3000, bottom: 0, top: 2000 },
    needed: { left: 0, right: 100, bottom: 0, top: 2000 },
    hudShare: 0,
    halfLifeMs: 200,
  });
  const size = { width: 1280, height: 720 };
  function centreAfter(ms, framesPerSecond) {
    const camera = new Camera({ left: -50_000, right: 50_000 });
    let view = camera.follow(shotAt(0), size, 0);
    for (let frame = 0; frame < (ms * framesPerSecond) / 1000; frame++)
      view = camera.follow(shotAt(1000), size, 1000 / framesPerSecond);
    return Math.round(view.centre);
  }
  for (const rate of [30, 60, 240])
    assert.deepEqual([centreAfter(200, rate), centreAfter(400, rate)], [500, 750], `${rate} Hz`);
});
