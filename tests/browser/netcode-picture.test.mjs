// What a player sees, on a fake clock: the real engine and netcode, fed a match that the test scripts.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { startArena } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import { client } from "../support/player.mjs";
import { seededRandom } from "../support/proxy.mjs";

const { Api, DRAWING_MS, drawnScene, INPUT, InputDelay, Library, LiveMatch, MatchClock, Smoother, TICK_MS } =
  client;
const DISPLAYS_HZ = [30, 60, 144, 240];

let engine;
let descriptor;
before(async () => {
  const arena = await startArena({ workers: 1 });
  try {
    const { welcome } = await joinMatch(arena.url, (await startMatch(arena.url)).socket);
    const api = new Api(arena.url);
    engine = await new Library((hash) => api.module(hash)).createEngine(welcome.engine, welcome.modules);
    descriptor = welcome.descriptor;
  } finally {
    await arena.stop();
  }
});

function changesBetween(from, to) {
  const [before, after] = [from, to].map((frame) => frame && new Int32Array(frame.state.buffer));
  return [...after].flatMap((word, index) => [0, word - (before?.[index] ?? 0)]);
}

/** Plays both seats by `script(scene)` until `done(frame)`, and gives every frame with the inputs that led to it. */
function playUntil(script, done) {
  const played = [{ ...engine.start(descriptor).first, held: [0, 0] }];
  while (!done(played.at(-1))) {
    assert.ok(played.length < 6000, "the script never got there");
    const held = script(engine.scene(played.at(-1)));
    played.push({ ...engine.step(played.at(-1), held), held });
  }
  return played;
}

/** Seat 0's client. The server runs tick t at t * TICK_MS, and each way takes half of the ping. */
class Screen {
  delay = new InputDelay();

  constructor(played, firstTick, pingMs, delayTicks = null) {
    this.delay.choose(delayTicks);
    Object.assign(this, { played, pingMs, tick: firstTick });
    const welcome = { descriptor, seats: [], own: [{ seat: 0, sequence: 0 }] };
    this.match = new LiveMatch(engine, welcome, this.delay, () => {});
    const atMs = firstTick * TICK_MS + pingMs / 2;
    const first = played[firstTick];
    for (const message of [
      { type: "snapshot", tick: firstTick, held: first.held, changes: changesBetween(null, first) },
      { type: "epoch", running: true, tick: firstTick, starts_in_ms: 0 },
      { type: "pong", stamp: Math.round((atMs - pingMs) * 10), tick: firstTick, starts_in_us: 0 },
    ]) {
      this.match.receive(message, atMs);
    }
  }

  /** Hears of every tick that would have arrived by then. */
  hear(nowMs) {
    while (this.played[this.tick + 1] && this.tick * TICK_MS + this.pingMs / 2 <= nowMs) {
      const [from, to] = [this.played[this.tick], this.played[++this.tick]];
      const inputs = to.held.flatMap((buttons, seat) => [1, seat, buttons]);
      const update = { type: "update", tick: to.tick, inputs, changes: changesBetween(from, to), acks: [] };
      this.match.receive(update, nowMs);
    }
  }

  draw(nowMs) {
    this.match.advance(nowMs);
    const moment = this.match.moment(nowMs);
    return { ...moment, fighters: drawnScene(moment).fighters };
  }
}

const FIGHT_TICK = 150;
const FIGHT_MS = FIGHT_TICK * TICK_MS;
const standing = () =>
  playUntil(
    () => [0, 0],
    ({ tick }) => tick === FIGHT_TICK + 60,
  );

test("the game runs at one speed on any display, and a fast one draws between ticks", () => {
  const walking = playUntil(
    ({ tick }) => [0, tick > FIGHT_TICK - 20 ? INPUT.right : 0],
    ({ tick }) => tick === FIGHT_TICK + 60,
  );
  const [tickX, nextX] = [0, 1].map((later) => engine.scene(walking[FIGHT_TICK + later]).fighters[1].x);
  assert.ok(nextX - tickX > 20, "the fighter is walking");
  const ends = DISPLAYS_HZ.map((displayHz) => {
    const screen = new Screen(walking, FIGHT_TICK, 100);
    const places = Array.from({ length: displayHz / 2 + 1 }, (_, frame) => {
      const nowMs = FIGHT_MS + 50 + (frame * 1000) / displayHz;
      screen.hear(nowMs);
      return screen.draw(nowMs).fighters[1].x;
    });
    for (const [frame, x] of places.slice(1).entries()) {
      const error = x - places[frame] - ((nextX - tickX) * 60) / displayHz;
      assert.ok(Math.abs(error) < 2, `frame ${frame} at ${displayHz} Hz is ${error} mm off its stride`);
    }
    return Math.round(places.at(-1));
  });
  assert.equal(new Set(ends).size, 1);
});

test("a tap is drawn within the input delay plus one tick, at any ping and any point in the tick", () => {
  const played = standing();
  const random = seededRandom(1);
  for (const [pingMs, chosen] of [
    [0, null],
    [50, null],
    [100, null],
    [200, null],
    [200, 0],
    [0, 8],
  ]) {
    for (let trial = 0; trial < 20; trial++) {
      const screen = new Screen(played, FIGHT_TICK, pingMs, chosen);
      const pressedAtMs = FIGHT_MS + 200 + random() * TICK_MS;
      screen.hear(pressedAtMs);
      const before = screen.draw(pressedAtMs).fighters[0];
      screen.match.setInput(0, INPUT.light);
      screen.match.setInput(0, 0);
      screen.match.advance(pressedAtMs);
      const dueAtMs = pressedAtMs + Math.max(0, screen.delay.ticks * TICK_MS - DRAWING_MS);
      if (screen.delay.ticks > 1) assert.equal(screen.draw(dueAtMs - TICK_MS).fighters[0].move, "");
      // A display of 60 Hz or more has a frame within a tick of this.
      const { fighters, current } = screen.draw(dueAtMs + 0.01);
      assert.notEqual(fighters[0].move, before.move, `${pingMs} ms, with a delay of ${chosen}`);
      const { previous } = screen.draw(dueAtMs + TICK_MS + 0.01);
      assert.equal(previous.tick, current.tick, "a tick later its first pose is drawn in full");
    }
  }
});

test("a rollback does not move the picture, and the gap then closes at one pace on any display", () => {
  const turnTick = FIGHT_TICK + 1;
  const played = playUntil(
    ({ tick }) => [0, tick >= turnTick ? INPUT.right : 0],
    ({ tick }) => tick === FIGHT_TICK + 60,
  );
  const heardAtMs = turnTick * TICK_MS + 100;
  const gaps = DISPLAYS_HZ.map((displayHz) => {
    const screen = new Screen(played, FIGHT_TICK, 200);
    const before = screen.draw(heardAtMs);
    screen.hear(heardAtMs);
    const after = screen.draw(heardAtMs);
    assert.ok(after.current.fighters[1].x - before.current.fighters[1].x > 200, "the prediction was wrong");
    assert.ok(Math.abs(after.fighters[1].x - before.fighters[1].x) < 0.01);
    assert.equal(screen.match.statistics(heardAtMs).rollbackTicks, after.current.tick - turnTick);
    assert.equal(screen.match.statistics(heardAtMs + 1001).rollbackTicks, 0);
    const moments = Array.from({ length: displayHz / 6 }, (_, frame) => {
      return screen.draw(heardAtMs + ((frame + 1) * 1000) / displayHz);
    });
    return moments.at(-1).offsets.fighters.get(1)[0] / after.offsets.fighters.get(1)[0];
  });
  assert.ok(
    gaps.every((gap) => gap > 0 && gap < 0.1 && Math.abs(gap - gaps[0]) < 1e-9),
    gaps.join(),
  );
});

test("a teleport, a new round and a great distance are not smoothed", () => {
  const at = (x, round = 1) => ({ round, fighters: [{ slot: 0, x, y: 0 }], projectiles: [] });
  const offsetAfter = (corrected, shown, events) => {
    const smoother = new Smoother();
    smoother.correct(at(0), corrected, 0);
    return smoother.offsets(shown, events, 0).fighters.get(0);
  };
  assert.deepEqual(offsetAfter(at(500), at(500), [{ type: "teleport", from: 1 }]), [-500, 0]);
  assert.equal(offsetAfter(at(500), at(500), [{ type: "teleport", from: 0 }]), undefined);
  assert.equal(offsetAfter(at(500), at(500, 2), []), undefined);
  assert.equal(offsetAfter(at(500, 2), at(500, 2), []), undefined);
  assert.equal(offsetAfter(at(3000), at(3000), []), undefined);
});

test("a predicted knock-out empties no bar, fells nobody and is not announced until the server says so", () => {
  const attack = ({ tick, fighters: [victim, attacker] }) => {
    if (attacker.x - victim.x > 750) return [0, INPUT.left];
    return [0, tick % 40 === 0 ? INPUT.heavy : 0];
  };
  const played = playUntil(attack, (frame) => engine.scene(frame).phase === "over");
  const { tick } = played.at(-1);
  const screen = new Screen(played, tick - 1, 100);
  const heightOf = ({ y, joints }) => joints.head[1] - y;
  const standingHeight = heightOf(engine.scene(played[FIGHT_TICK]).fighters[0]);
  for (let later = 3; later < 60; later++) {
    const { current, settled, fighters, events } = screen.draw((tick + later) * TICK_MS);
    assert.equal(current.tick, tick);
    assert.deepEqual([current.phase, current.round_end, settled.phase], ["fight", "", "fight"]);
    assert.ok(fighters[0].health > 0 && fighters[0].state !== "ko");
    assert.ok(heightOf(fighters[0]) > 0.7 * standingHeight);
    assert.ok(events.every(({ type }) => type === "hit"));
  }
  screen.hear((tick + 60) * TICK_MS);
  const { fighters, events } = screen.draw((tick + 60) * TICK_MS);
  assert.deepEqual([fighters[0].health, fighters[0].state], [0, "ko"]);
  assert.deepEqual(
    events.map(({ type }) => type).filter((type) => ["hit", "ko"].includes(type)),
    ["ko"],
  );
});

/** Sends an input on every sixth tick, over a link that takes `upMs(tick)`. Gives each tick's reading. */
function steer(ticks, upMs, delayTicks = () => 0) {
  const clock = new MatchClock();
  clock.setEpoch({ running: true, tick: 0, starts_in_ms: 0 }, 0);
  return Array.from({ length: ticks }, (_, tick) => {
    const sentAtMs = tick * TICK_MS;
    clock.setLink(100, delayTicks(tick));
    if (tick % 6 === 0) clock.addArrival({ sentAtMs, tick, earlyMs: -upMs(tick) });
    const { inputTick, position } = clock.read(sentAtMs);
    return { inputTick, position, leadMs: (position - tick) * TICK_MS };
  });
}

function assertEven(readings) {
  for (const [tick, { position }] of readings.slice(1).entries()) {
    assert.ok(Math.abs(position - readings[tick].position - 1) < 0.051, `the pace on tick ${tick}`);
  }
}

test("the clock stays just ahead, follows a change of route smoothly, and ignores a stall", () => {
  const stalled = (tick) => (tick % 100 > 82 ? 300 : 0);
  const readings = steer(1200, (tick) => (tick >= 400 && tick < 800 ? 110 : 50) + stalled(tick));
  assertEven(readings);
  for (const [tick, upMs] of [
    [399, 50],
    [799, 110],
    [1199, 50],
  ]) {
    const spareMs = readings[tick].leadMs - TICK_MS - upMs;
    assert.ok(spareMs > 2 && spareMs < 6, `${spareMs} ms to spare on tick ${tick}`);
  }
});

test("the clock's margin grows to cover jitter, also where most trips are quick", () => {
  for (const quickestMs of [40, 51]) {
    const random = seededRandom(1);
    const readings = steer(600, () => Math.max(quickestMs, 40 + 20 * random()));
    const spareMs = readings.at(-1).leadMs - TICK_MS - 60;
    assert.ok(spareMs > 0 && spareMs < 10, `${spareMs} ms to spare on the slowest trip`);
  }
});

test("a change of delay eases the picture back, and moves no input to another tick", () => {
  const [steady, changed] = [() => 0, (tick) => (tick < 100 ? 0 : 3)].map((delay) =>
    steer(200, () => 50, delay),
  );
  assertEven(changed);
  assert.deepEqual(...[steady, changed].map((readings) => readings.map(({ inputTick }) => inputTick)));
  assert.ok(Math.abs(steady.at(-1).position - changed.at(-1).position - 3 + DRAWING_MS / TICK_MS) < 1e-6);
});
