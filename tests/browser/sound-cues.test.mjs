// What a fight asks to be heard, from the real engine and fighters, frame by frame and with no page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { getJson, sourceDir, startArena } from "../support/arena.mjs";
import { importClient } from "../support/client-source.mjs";

const client = await importClient(
  "engine/library",
  "generated/protocol",
  ...["options", "session", "tools"].map((name) => `training/${name}`),
  ...["cues", "fight-sound", "samples", "styles"].map((name) => `sound/${name}`),
);
const { INPUT } = client;
const FRAME_MS = 1000 / 60;
const FIGHTERS = ["ember", "granite", "heron", "wisp"];

let arena;
let roster;
let library;
before(async () => {
  arena = await startArena({ workers: 1 });
  roster = await getJson(`${arena.url}api/v1/roster`);
  library = new client.Library(async (hash) =>
    (await fetch(`${arena.url}api/v1/modules/${hash}`)).arrayBuffer(),
  );
});
after(() => arena?.stop());

/** A fighter and a dummy, billed as a duel of two rounds. */
async function listenTo(id = "ember") {
  const { module } = roster.fighters.find((each) => each.id === id);
  const { data } = roster.stages.find((stage) => stage.id === "dojo");
  const tools = new client.Tools(await library.createEngine(roster.engine, [module]), data);
  const session = new client.Session(tools, { value: client.parseOptions({}) });
  const billing = {
    ...session.billing,
    setup: { ...session.billing.setup, rounds: 2 },
    ownSeats: [0],
    endless: false,
  };
  let nowMs = 0;
  let cues;
  const ear = {
    billing,
    ducks: [],
    /** Runs frames, with each moment changed by `edit`, and gives their cues. */
    run(frames, input = 0, edit = () => ({})) {
      cues = [];
      session.setInput(input);
      for (let frame = 0; frame < frames; frame++) {
        nowMs += FRAME_MS;
        ear.moment = session.moment(nowMs);
        sound.hear({ ...ear.moment, ...edit(ear.moment, frame) }, nowMs, (x) => x / 4000);
      }
      return cues;
    },
    /** One frame, with changes to its scene. */
    show(changes, more = {}) {
      return ear.run(1, 0, ({ current }) => {
        const scene = { ...current, ...changes };
        return { current: scene, settled: scene, ...more };
      });
    },
  };
  const sound = new client.FightSound(billing, {
    play: (cue) => cues.push(cue),
    duck: (seconds) => ear.ducks.push(seconds),
    hushEffects() {},
    setMood: (mood) => Object.assign(ear, { mood }),
  });
  ear.run(3);
  return ear;
}

const names = (cues) => cues.map(({ sample }) => sample);
const event = (type, more) => ({
  type,
  from: 0,
  to: 1,
  x: 0,
  weight: "light",
  counter: false,
  combo: 1,
  ...more,
});
const EVENT_TYPES = [
  ...readFileSync(join(sourceDir, "daemon/sim/event.h"), "utf8").matchAll(/X\(\w+, "(\w+)"\)/g),
].map(([, type]) => type);

test("every event of the engine has a sound, and an unknown theme has the dojo's music", async () => {
  const { billing, moment } = await listenTo();
  assert.ok(EVENT_TYPES.length >= 29);
  for (const type of EVENT_TYPES.filter((each) => each !== "finish")) {
    const cues = client.cuesOf(event(type), billing, moment.current);
    assert.ok(cues.length > 0 && cues.every(({ sample }) => sample in client.EFFECTS), type);
  }
  assert.equal(client.styleOf("constructor"), client.styleOf("dojo"));
});

test("each fighter steps, swings and hits in a voice of its own, from its side of the screen", async () => {
  const voices = [];
  for (const id of FIGHTERS) {
    const ear = await listenTo(id);
    assert.deepEqual(ear.run(60), [], `${id} stands in silence`);
    const steps = ear.run(60, INPUT.left);
    assert.ok(steps.length >= 2 && steps.length <= 9, `${id} took ${steps.length} steps in a second`);
    assert.ok(steps.every(({ sample, pan }) => sample === "step" && pan < 0));
    ear.run(240, INPUT.right);
    ear.run(20);
    const blow = names([...ear.run(2, INPUT.heavy), ...ear.run(40)]);
    const { timbre } = ear.billing.cast[0].sound;
    for (const wanted of ["swing_heavy", "hit_heavy", `${timbre}_trace`])
      assert.ok(blow.includes(wanted), `${id}: ${blow}`);
    voices.push([timbre, steps[0].semitones]);
  }
  assert.deepEqual(voices, [
    ["fire", 0],
    ["stone", -4],
    ["wind", 2],
    ["chime", 4],
  ]);
});

test("a counter-hit rings, a combo climbs, and a super ducks the music", async () => {
  const ear = await listenTo();
  const hear = (...events) => ear.show({}, { events });
  assert.deepEqual(names(hear(event("hit"))), ["hit_light"]);
  assert.ok(names(hear(event("hit", { counter: true }))).includes("counter"));
  const notes = [2, 3, 4, 8, 50].map(
    (combo) => hear(event("hit", { combo })).find(({ sample }) => sample === "combo").semitones,
  );
  assert.ok(
    notes.every((note, index) => index === 0 || note > notes[index - 1]),
    `${notes}`,
  );
  assert.deepEqual(ear.ducks, []);
  hear(event("super"));
  assert.equal(ear.ducks.length, 1);
});

test("a crowded frame, a seek, a pause and fast-forward make no burst", async () => {
  const ear = await listenTo();
  const events = [...EVENT_TYPES, ...EVENT_TYPES].map((type) => event(type));
  const crowded = names(ear.show({}, { events }));
  assert.equal(new Set(crowded).size, client.MAX_CUES_PER_FRAME);
  assert.equal(crowded[0], "ko");
  assert.deepEqual(ear.show({}, { events, cut: true }), []);
  for (const how of [{ paused: true }, { pace: 4 }]) {
    assert.deepEqual(ear.show({}, { events, ...how }), []);
    assert.equal(ear.mood, null);
  }
  assert.deepEqual(ear.show({ tick: 900 }, { events }), []);
  assert.ok(ear.mood);
  const { current } = ear.moment;
  ear.run(40, 0, () => ({ current }));
  assert.equal(ear.mood, null, "a match that stands still has no music");
});

test("each second of the countdown and of the clock is called once, though corrections move them back", async () => {
  const ear = await listenTo();
  const counts = [3000, 2010, 1990, 2005, 1980, 900, 10].flatMap((countdownMs) =>
    ear.show({}, { countdownMs }),
  );
  assert.deepEqual(names(counts), ["count", "count", "count"]);
  const ticks = [700, 601, 600, 603, 599, 540].flatMap((timer_ticks) => ear.show({ timer_ticks }));
  assert.deepEqual(names(ticks), ["clock", "clock"]);
});

test("the music rises for a final round, low health and a boss, and the verdict is the player's", async () => {
  const ear = await listenTo();
  const intensity = (round, changes) => {
    ear.show({ round, fighters: ear.moment.current.fighters.map((body) => ({ ...body, ...changes })) });
    return ear.mood.intensity;
  };
  assert.equal(intensity(1, {}), 1);
  assert.equal(intensity(1, { health: 200 }), 2);
  assert.equal(intensity(1, { health: 200, enemy: { role: "grunt" } }), 1);
  assert.equal(intensity(1, { enemy: { role: "boss" } }), 2);
  assert.equal(intensity(3, { wins: 1 }), 2);
  assert.equal(intensity(3, { wins: 1, health: 200 }), 3);
  for (const [winner, verdict] of [
    [0, "victory"],
    [1, "defeat"],
    [-1, "draw"],
  ]) {
    ear.run(1);
    const ending = [1, 2].flatMap(() => ear.show({ phase: "finished", winner }));
    assert.deepEqual(names(ending), [verdict]);
    assert.equal(ear.mood.style, client.MENU_STYLE);
  }
});
