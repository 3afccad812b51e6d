// Rules of sticks, pads, rebinding and stored settings, which need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "../support/client-source.mjs";

const client = await importClient(
  "generated/protocol",
  ...["actions", "defaults", "pad-reader", "settings", "stick", "up-jump"].map((name) => `input/${name}`),
);
const { DEFAULT_HALVES, DEFAULT_KEYS, DEFAULT_PAD, DEFAULT_SETTINGS, INPUT, UP_JUMP_WAIT_MS } = client;
const { DEFAULT_DEAD_ZONE, PadReader, Stick, UpJump, padBindings, parseSettings, rebind, withPad } = client;
const CLOCKWISE = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];

function tilt(stick, degrees, distance = 1, deadZone = DEFAULT_DEAD_ZONE) {
  const radians = (degrees * Math.PI) / 180;
  return stick.read(distance * Math.sin(radians), -distance * Math.cos(radians), deadZone).join(" ");
}

test("a stick has eight sectors of 45 degrees", () => {
  for (const [sector, name] of CLOCKWISE.entries()) {
    for (const offset of [-22, 0, 22]) assert.equal(tilt(new Stick(), sector * 45 + offset), name);
  }
});

test("a stick that trembles on any edge keeps its sector, and leaves it further on", () => {
  for (const [sector, name] of CLOCKWISE.entries()) {
    const stick = new Stick();
    const next = CLOCKWISE[(sector + 1) % 8];
    const path = [0, 26, 19, 27, 28, 19, 17].map((offset) => tilt(stick, sector * 45 + offset));
    assert.deepEqual(path, [name, name, name, name, next, next, name]);
  }
});

test("the dead zone is round and adjustable, and its edge has hysteresis too", () => {
  const stick = new Stick();
  const path = [0.29, 0.31, 0.28, 0.24, 0.29].map((distance) => tilt(stick, 45, distance));
  assert.deepEqual(path, ["", "up right", "up right", "", ""]);
  assert.equal(tilt(new Stick(), 90, 0.55, 0.6), "");
});

/** What a pad holds at each of these positions of its axes, which are 100 ms apart. */
function readings(positions, mapping = "") {
  const reader = new PadReader();
  return positions.map((axes, step) =>
    reader.read({ mapping, axes, buttons: [] }, 0.3, step * 100).join(" "),
  );
}

test("buttons 12 to 15 are the D-pad only in the standard mapping", () => {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 2 || index === 13 }));
  const read = (mapping) => new PadReader().read({ mapping, axes: [], buttons }, 0.3, 0);
  assert.deepEqual(read("standard"), ["button:2", "dpad:down"]);
  assert.deepEqual(read(""), ["button:2", "button:13"]);
});

test("a hat axis gives eight directions, and none at rest", () => {
  const hat = [9 / 7, ...CLOCKWISE.map((_, step) => (2 * step) / 7 - 1), 23 / 7];
  const directions = CLOCKWISE.map((name) => name.replace(/\w+/g, "dpad:$&"));
  assert.deepEqual(readings(hat.map((value) => [0, 0, 0, value])), ["", ...directions, ""]);
});

test("the last two axes are a D-pad, unless they move as a stick does", () => {
  const lastTwo = (...pairs) => pairs.map((pair) => [0, 0, ...pair]);
  assert.deepEqual(readings(lastTwo([0, 0], [-1, 1], [1, -1])), [
    "",
    "dpad:left dpad:down",
    "dpad:right dpad:up",
  ]);
  assert.deepEqual(readings(lastTwo([0, 0], [0.3, 0], [1, 0])), ["", "", "axis:2+"]);
  assert.deepEqual(readings(lastTwo([0, 0], [1, 0]), "standard"), ["", "axis:2+"]);
});

test("a trigger that rests at -1 holds nothing until it is pulled", () => {
  const pull = [-1, 0, 1, 0, -1].map((value) => [0, 0, value, -1]);
  assert.deepEqual(readings(pull), ["", "", "axis:2+", "axis:2+", ""]);
});

test("a D-pad that was held when its pad appeared is not taken for a trigger for good", () => {
  const positions = [-1, 0, 0, 0, 0, 0, -1].map((value) => [0, 0, value, 0]);
  assert.deepEqual(readings(positions), ["", "", "", "", "", "", "dpad:left"]);
});

test("up jumps after a moment, a tap of it hops, and up with an attack does not jump", () => {
  const { up, jump, special, down } = INPUT;
  const play = (...steps) => {
    const upJump = new UpJump();
    return steps.flatMap(([input, nowMs]) => upJump.translate(input, nowMs));
  };
  const late = UP_JUMP_WAIT_MS;
  assert.deepEqual(play([up, 0], [up, late], [0, 500]), [up, up | jump, 0]);
  assert.deepEqual(play([up, 0], [0, 10]), [up, jump, 0]);
  assert.deepEqual(play([down, 0], [up, 0], [up | special, late - 1], [up, 200]), [
    down,
    up,
    up | special,
    up,
  ]);
  assert.deepEqual(play([up, 0], [up, late], [up | jump, 300]), [up, up | jump, up, up | jump]);
});

test("a control that is in use is swapped or taken, and an action never loses its last", () => {
  const light = (index, control) => rebind([DEFAULT_KEYS], { map: 0, action: "light", index }, control);
  const outcome = ({ maps, conflict }) => [maps[0], conflict?.outcome];
  const keys = (changes) => ({ ...DEFAULT_KEYS, ...changes });
  assert.deepEqual(outcome(light(0, "KeyZ")), [keys({ light: ["KeyZ"] }), undefined]);
  assert.deepEqual(outcome(light(0, "KeyK")), [keys({ light: ["KeyK"], medium: ["KeyJ"] }), "swapped"]);
  assert.deepEqual(outcome(light(1, "KeyW")), [keys({ light: ["KeyJ", "KeyW"], up: ["ArrowUp"] }), "taken"]);
  assert.deepEqual(outcome(light(1, "KeyK")), [DEFAULT_KEYS, "refused"]);
  for (const index of [0, 1]) assert.deepEqual(outcome(light(index, "KeyJ")), [DEFAULT_KEYS, undefined]);
  const { maps } = rebind(DEFAULT_HALVES, { map: 0, action: "light", index: 0 }, "KeyK");
  assert.deepEqual([maps[0].light, maps[1].light], [["KeyK"], ["KeyF"]]);
});

test("settings come back from storage as they went in", () => {
  const changed = {
    ...DEFAULT_SETTINGS,
    keys: { ...DEFAULT_KEYS, light: ["KeyZ", "Numpad1"] },
    halves: DEFAULT_HALVES.slice().reverse(),
    pads: [{ model: "__proto__", bindings: { ...DEFAULT_PAD, heavy: ["axis:5+"] } }],
    touch: { ...DEFAULT_SETTINGS.touch, jump: ["button:0"], throw: ["button:6"] },
    upJumps: true,
    deadZone: 0.5,
    rumble: false,
    overlay: true,
    inputDelayTicks: 0,
  };
  assert.deepEqual(parseSettings(JSON.parse(JSON.stringify(changed))), changed);
});

test("damaged or older settings keep what is sound, and newer ones are not guessed at", () => {
  for (const stored of [null, 7, "text", [], { version: 2, upJumps: true }])
    assert.deepEqual(parseSettings(stored), DEFAULT_SETTINGS);
  const damages = [
    { keys: { light: ["KeyK"] } },
    { keys: { light: [], heavy: "KeyZ", jump: [3], up: ["Escape"], down: ["KeyZ", "KeyX", "KeyC", "KeyV"] } },
    { halves: [{ light: ["KeyK"] }] },
    { touch: { light: ["button:7"] } },
    { pads: [null, { model: 3 }] },
    { deadZone: 1, inputDelayTicks: 99, rumble: "no" },
    { deadZone: "0.5", inputDelayTicks: 1.5 },
  ];
  for (const damage of damages)
    assert.deepEqual(parseSettings({ ...damage, upJumps: true }), { ...DEFAULT_SETTINGS, upJumps: true });
  assert.deepEqual(parseSettings({ keys: { light: ["KeyZ"] } }).keys, { ...DEFAULT_KEYS, light: ["KeyZ"] });
});

test("the sixteen models of pad that were rebound last are remembered", () => {
  const bindings = { ...DEFAULT_PAD, light: ["button:11"] };
  let settings = DEFAULT_SETTINGS;
  for (let model = 0; model < 17; model++)
    settings = { ...settings, pads: withPad(settings, `${model}`, bindings) };
  assert.deepEqual(
    ["0", "1", "16"].map((model) => padBindings(settings, model)),
    [DEFAULT_PAD, bindings, bindings],
  );
});
