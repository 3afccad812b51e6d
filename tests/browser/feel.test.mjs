// What the client adds for the eye: slow motion, poise, call-outs, reduced motion, and less detail on a slow device.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startArena } from "../support/arena.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { importClient } from "../support/client-source.mjs";
import { FONT_FILE, openEasel } from "../support/easel.mjs";
import { jointsWith } from "../support/joints.mjs";

const { clearance, DetailGovernor, FULL_DETAIL, Poise, TICK_MS } = await importClient(
  "draw/detail",
  "draw/poise",
  "engine/scene",
);
const SIZE = { width: 320, height: 200 };
const DUEL = "--seat ember:hard --seat heron:hard --seed 3 --rounds 1";
/** The first walks up to the second, and lands one heavy blow. */
const ONE_BLOW = ["--seat ember --seat ember --ticks 200", SIZE, "0 0 6\n90 0 5 H\n93 0 5"];

let arena;
let browser;
let page;
before(async () => {
  [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
  page = await openEasel(browser, arena);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

test("detail falls while frames are late, ignores one long gap, and is slower to rise each time", () => {
  const governor = new DetailGovernor();
  const run = (ms, gapMs) => Array.from({ length: ms / gapMs }, () => governor.after(gapMs)).at(-1);
  governor.after(5000);
  assert.equal(run(3000, 16), FULL_DETAIL);
  const least = run(2400, 40);
  assert.deepEqual([least.pixelRatio, least.particles], [1, 0]);
  assert.equal(run(5000, 16), least);
  const middling = run(6000, 16);
  assert.ok(middling.particles > 0 && middling !== FULL_DETAIL);
  assert.equal(run(11_000, 16), middling);
  assert.equal(run(5000, 16), FULL_DETAIL);
});

test("a landing squashes to 0.95 and a take-off leans, and both wear off", () => {
  const body = { x: 0, y: 0, vx: 4000, health: 1, state: "idle", joints: jointsWith({ head: [0, 1600] }) };
  const headAfter = (type, ms) => {
    const poise = new Poise();
    poise.notice({ type, from: 0 }, 0);
    poise.age(0, ms);
    return poise.pose(body, false).head.map(Math.round);
  };
  assert.deepEqual(headAfter("land", 0), [0, 1520]);
  assert.ok(headAfter("jump", 100)[0] > 100);
  for (const type of ["land", "jump"]) assert.deepEqual(headAfter(type, 300), [0, 1600]);
});

test("somebody who is down lies clear of a wall or a block, and somebody who can be hit is not moved", () => {
  const lying = {
    x: 0,
    y: 0,
    vx: 0,
    health: 1,
    joints: jointsWith({ head: [-720, 110], front_foot: [640, 30] }),
  };
  const block = { left: -2000, right: -300, top: 1000, bottom: 0, one_way: false };
  for (const [left, platforms] of [
    [-300, []],
    [-9000, [block]],
  ]) {
    const edgeOfHead = (state) => {
      const [poise, body] = [new Poise(), { ...lying, state }];
      poise.age(clearance(body, { head_radius: 120 }, { left, right: 9000 }, platforms), TICK_MS);
      return poise.pose(body, false).head[0] - 120;
    };
    assert.deepEqual(["down", "juggled"].map(edgeOfHead), [-300, -840]);
  }
});

test("a knock-out plays slowly, loses no event, and has caught up by the end of the round", async () => {
  const events = await page.load(DUEL, SIZE);
  const { tick } = events.find(({ type }) => type === "ko");
  const frames = await page.evaluate((tick) => {
    easel.goTo(tick - 1);
    return Array.from({ length: 149 }, () => {
      const { current, previous, blend, events } = easel.play(1);
      const at = previous.tick + blend * (current.tick - previous.tick);
      return { at, behind: easel.playback.tick - current.tick, keys: events.map(({ key }) => key) };
    });
  }, tick);
  assert.ok(Math.abs(frames[60].at - frames[30].at - 10) < 1, "half a second should show ten ticks");
  assert.ok(frames.every(({ at }, index) => index === 0 || at > frames[index - 1].at));
  assert.equal(frames.at(-1).behind, 0);
  const due = events.filter((event) => event.tick >= tick && event.tick < tick + 140).map(({ key }) => key);
  assert.deepEqual(
    frames.flatMap(({ keys }) => keys).filter((key) => due.includes(key)),
    due,
  );
});

test("the backdrop is painted once, however the camera moves", async () => {
  await page.load(DUEL, SIZE);
  const made = await page.evaluate(() => {
    const { createElement } = Document.prototype;
    let count = 0;
    document.createElement = (name) => {
      count++;
      return createElement.call(document, name);
    };
    easel.play(1);
    const atFirst = count;
    easel.play(400);
    return [atFirst > 0, count - atFirst];
  });
  assert.deepEqual(made, [true, 0]);
});

/** Runs in the page. For some frames from a tick on: the text that is drawn, and the height of the floor. */
function watchFrom(tick) {
  const { context } = easel;
  easel.goTo(tick);
  const seen = { texts: [], floors: [] };
  context.fillText = (text) => seen.texts.push(text);
  context.transform = (...matrix) => {
    if (matrix[3] < 0) seen.floors.push(matrix[5]);
    CanvasRenderingContext2D.prototype.transform.apply(context, matrix);
  };
  easel.play(8);
  delete context.fillText;
  delete context.transform;
  return { texts: seen.texts, shake: Math.max(...seen.floors) - Math.min(...seen.floors) };
}

test("a fast limb leaves a trail, and the HUD stays put through a shake", async () => {
  const hit = (await page.load(...ONE_BLOW)).find(({ type }) => type === "hit");
  const seen = await page.evaluate((tick) => {
    easel.goTo(tick);
    const { cast, hud } = easel.renderer.trails;
    const trails = [0, 1].map((slot) => cast.actors.get(slot).wake.trails.size > 0);
    const places = [];
    hud.draw = (context) => places.push(String(context.getTransform()));
    easel.play(8);
    return { trails, frames: places.length, places: new Set(places).size };
  }, hit.tick);
  assert.deepEqual(seen, { trails: [true, false], frames: 8, places: 1 });
});

test("a hit shows its damage and shakes the stage, but with reduced motion nothing shakes", async () => {
  const hit = (await page.load(...ONE_BLOW)).find(({ type }) => type === "hit");
  const lively = await page.evaluate(watchFrom, hit.tick);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const calm = await page.evaluate(watchFrom, hit.tick);
  for (const { texts } of [lively, calm]) assert.ok(texts.includes(String(hit.damage)));
  assert.ok(lively.shake > 1, `it shook by ${lively.shake}`);
  assert.ok(calm.shake < 0.01, `it shook by ${calm.shake}`);
});

const BRAWL =
  "--mode brawl --stage terraces --seat ember:hard --seat granite:hard --seat heron:hard --rounds 2";

test("a brawl's names and tags are lettered once, and a card again when a life is lost", async () => {
  const down = (await page.load(BRAWL, SIZE)).find(({ type }) => type === "down");
  const [first, later, resized, bereaved] = await page.evaluate((downTick) => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    const lettered = (draw) => {
      const texts = [];
      prototype.fillText = (text) => texts.push(text);
      draw();
      prototype.fillText = fillText;
      return texts.filter((text) => /Bot|^P\d/.test(text)).length;
    };
    return [
      lettered(() => easel.goTo(downTick - 40)),
      lettered(() => easel.play(10)),
      lettered(() => {
        easel.canvas.width *= 2;
        easel.play(10);
      }),
      lettered(() => easel.play(30)),
    ];
  }, down.tick);
  assert.deepEqual({ first, later, resized, bereaved }, { first: 6, later: 0, resized: 6, bereaved: 1 });
});

test("the places by which a rollback is smoothed are the scene's, also on an engine without that export", async () => {
  await page.load(`${BRAWL} --ticks 900`, SIZE);
  const samples = await page.evaluate(() => {
    const { engine, survey } = easel.playback;
    const older = new engine.constructor(
      new engine.port.constructor({ ...engine.port.wasm, arena_places: undefined }),
    );
    return Array.from({ length: 90 }, (_, index) => {
      const frame = { ...survey.frameAt(index * 10) };
      return { places: engine.places(frame), fallback: older.places(frame), scene: engine.scene(frame) };
    });
  });
  assert.ok(samples.some(({ scene }) => scene.projectiles.length > 0));
  for (const { places, fallback, scene } of samples) {
    assert.deepEqual(fallback, scene);
    assert.deepEqual(places, {
      round: scene.round,
      fighters: scene.fighters.map(({ slot, x, y }) => ({ slot, x, y })),
      projectiles: scene.projectiles.map(({ key, x, y }) => ({ key, x, y })),
    });
  }
});

test("a card that was lettered before its font came is lettered again", async () => {
  const picture = () =>
    page.evaluate(() => {
      easel.goTo(5);
      return easel.canvas.toDataURL();
    });
  await page.load(BRAWL, SIZE);
  await picture();
  const wanted = await picture();
  await page.load(BRAWL, SIZE);
  let sendFont;
  const held = new Promise((resolve) => {
    sendFont = resolve;
  });
  await page.route("**/late.woff2", (route) => held.then(() => route.fulfill({ path: FONT_FILE })));
  await page.evaluate(() => {
    const { family, style, weight } = [...document.fonts][0];
    document.fonts.clear();
    document.fonts.add(new FontFace(family, "url(late.woff2)", { style, weight }));
  });
  assert.ok((await picture()) !== wanted);
  sendFont();
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  assert.ok((await picture()) === wanted);
});
