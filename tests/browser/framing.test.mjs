// What the camera shows in each mode, and the colours that tell seats apart, under Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "../support/client-source.mjs";
import { jointsWith } from "../support/joints.mjs";

const { colorDistance, Director, seatColors, seatMarkings, TICK_MS, toCanvas } = await importClient(
  "draw/camera",
  "draw/director",
  "draw/liveries",
  "draw/paint",
  "engine/scene",
);
const WIDE = { width: 1280, height: 720 };
const SHAPES = [
  WIDE,
  { width: 390, height: 800 },
  { width: 2400, height: 400 },
  { width: 900, height: 60 },
  { width: 600, height: 600 },
];
const HUD_HEIGHT = 60;
const LEVEL = { mode: "gauntlet", level: {}, stage: { left: -50_000, right: 50_000, pit: -6000 } };

function sceneOf(places, facing = 1) {
  const fighters = places.map(([x, y], slot) => {
    return {
      slot,
      x,
      y,
      facing,
      health: 1,
      grounded: true,
      enemy: null,
      joints: jointsWith({ head: [x, y + 1700] }),
    };
  });
  const platforms = [{ left: -5000, right: 5000, top: -2000, one_way: false }];
  return { fighters, platforms, seats: places.map(() => ({ lives: 1, down_ticks: 0 })) };
}

function shows(view, { x, y, joints }) {
  return [joints.head, [x, y]]
    .map((point) => toCanvas(view, point))
    .every(([across, down]) => across > 0 && across < view.width && down > 0 && down < view.height);
}

/** The panes after the camera has had two seconds to get there. */
function settled(director, scene) {
  for (let tick = 0; tick < 120; tick++) director.panes(scene, WIDE, HUD_HEIGHT, TICK_MS);
  return director.panes(scene, WIDE, HUD_HEIGHT, TICK_MS);
}

// biome-ignore format: one frame a line
const LEAPS = {
  duel: [
    [[-1000, 0], [1000, 0]],
    [[-6800, 2500], [6800, 0]],
    [[6000, 0], [6800, 5000]],
  ],
  brawl: [
    [[-1000, 0], [0, 0], [500, 0], [1000, 0]],
    [[-6800, 9000], [0, -2000], [500, 0], [6800, 0]],
    [[6000, 7000], [6100, 7000], [6800, 8000]],
    [[-6800, -3000], [-6000, -2000]],
  ],
};

for (const [mode, frames] of Object.entries(LEAPS)) {
  test(`in a ${mode} the camera keeps everyone in view at any window shape, even after a leap`, () => {
    for (const size of SHAPES) {
      const director = new Director({ mode, level: null, stage: { left: -7000, right: 7000 } }, [0]);
      for (const scene of frames.map((places) => sceneOf(places))) {
        const [{ view }] = director.panes(scene, size, HUD_HEIGHT, TICK_MS);
        for (const body of scene.fighters) {
          assert.ok(shows(view, body), `${body.x},${body.y} is outside ${size.width}x${size.height}`);
          assert.ok(shows(view, { ...body, y: 0 }), "the main floor is out of view");
        }
      }
    }
  });
}

test("in a level the camera leads a lone player the way that they face, and climbs with them", () => {
  const director = new Director(LEVEL, [0]);
  for (const facing of [1, -1]) {
    const scene = sceneOf([[20_000, 12_000]], facing);
    const [{ view }] = settled(director, scene);
    assert.ok((view.centre - 20_000) * facing > 1000, `facing ${facing}, the centre is ${view.centre}`);
    assert.ok(shows(view, scene.fighters[0]));
    assert.ok(toCanvas(view, [0, 0])[1] > 1.5 * WIDE.height, "the camera has drawn back, not climbed");
  }
});

test("a duel in a corner is kept from under the touch controls", () => {
  const director = new Director({ mode: "duel", stage: { left: -6000, right: 6000 } }, [0]);
  const cornered = sceneOf([
    [5000, 0],
    [5700, 0],
  ]);
  const across = () => toCanvas(settled(director, cornered)[0].view, [5700, 0])[0] / WIDE.width;
  assert.ok(across() > 0.75);
  director.thumbShare = 0.25;
  assert.ok(across() < 0.75);
});

test("a brawl draws back from under the touch controls, but not until its fighters are specks", () => {
  const director = new Director({ mode: "brawl", stage: { left: -20_000, right: 20_000 } }, [0]);
  const viewOf = (reach) => settled(director, sceneOf([-reach, 0, reach].map((x) => [x, 0])))[0].view;
  const across = (x) => toCanvas(viewOf(6000), [x, 0])[0] / WIDE.width;
  assert.ok(across(6000) > 0.75);
  director.thumbShare = 0.25;
  assert.ok(across(-6000) > 0.25 && across(6000) < 0.75);
  const heightMm = WIDE.height / viewOf(10_000).scale;
  assert.ok(Math.abs(heightMm - 14_000) < 100, `${heightMm} mm`);
});

test("two players far apart get a pane each at one screen, and online each keeps their own", () => {
  const apart = (gap) => sceneOf([gap, 0].map((x) => [x, 0]));
  const shared = new Director(LEVEL, []);
  const gaps = [5000, 13_000, 40_000, 13_000, 5000];
  assert.deepEqual(
    gaps.map((gap) => settled(shared, apart(gap)).length),
    [1, 1, 2, 2, 1],
  );
  const scene = apart(40_000);
  const seenIn = ({ view }) => scene.fighters.filter((body) => shows(view, body)).map(({ slot }) => slot);
  assert.deepEqual(settled(shared, scene).map(seenIn), [[1], [0]]);
  assert.deepEqual(settled(new Director(LEVEL, [1]), scene).map(seenIn), [[1]]);
});

test("four of one fighter wear four distinct colours, and teams are warm against cool", () => {
  const cast = [{ look: { color: 0x4a55c8, alternate_color: 0x4a60d0 } }];
  const colorsIn = (mode, teams) =>
    seatColors({ cast, setup: { mode, seats: teams.map((team) => ({ cast: 0, team })) } });
  const colors = colorsIn("brawl", [0, 1, 2, 3]);
  assert.equal(colors[0], 0x4a55c8);
  for (const [seat, color] of colors.entries())
    for (const other of colors.slice(0, seat)) assert.ok(colorDistance(color, other) > 100);
  const teams = colorsIn("teams", [0, 1, 0, 1]);
  assert.equal(new Set(teams).size, 4);
  assert.deepEqual(
    teams.map((color) => color >> 16 > (color & 0xff)),
    [true, false, true, false],
  );
});

test("a duel's camera keeps all of a very high juggle below the bars, feet first too", () => {
  const director = new Director({ mode: "duel", level: null, stage: { left: -7000, right: 7000 } }, [0]);
  for (let y = 0; y < 20_000; y += 400) {
    const scene = sceneOf([
      [0, 0],
      [500, y],
    ]);
    const foot = [500, y + 2100];
    scene.fighters[1].joints = jointsWith({ head: [500, y + 300], front_foot: foot });
    const [{ view }] = director.panes(scene, WIDE, HUD_HEIGHT, TICK_MS);
    assert.ok(toCanvas(view, foot)[1] > HUD_HEIGHT, `the foot is lost at ${y}`);
    assert.ok(shows(view, scene.fighters[0]));
  }
});

test("four of one fighter differ without colour, and so do the teams", () => {
  const markings = (mode, teams) =>
    seatMarkings({ setup: { mode, seats: teams.map((team) => ({ cast: 0, team })) } });
  const kinds = (all) => new Set(all.map((each) => JSON.stringify(each))).size;
  assert.equal(kinds(markings("brawl", [0, 1, 2, 3])), 4);
  const teams = markings("teams", [0, 0, 1, 1]);
  assert.equal(kinds(teams), 4);
  assert.deepEqual(
    teams.map(({ pale }) => pale),
    [false, false, true, true],
  );
});
