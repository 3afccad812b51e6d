/** The silhouettes that backdrops are made of. Each fills one tile, in millimetres, standing on y = 0. */

import { scatter } from "../base/geometry";
import type { Point } from "../engine/scene";
import { addFlick } from "./brush";
import { addDisc, addStroke, polygon } from "./shapes";

/** A tile runs this far to each side of x = 0. */
export const TILE_REACH_MM = 15_000;
/** Shapes go on this far below their ground, where they fade into the haze. */
export const ROOT_MM = 900;
const RIDGE_STEP_MM = 110;

export type Shape = (height: number) => Path2D;

function addPolygon(path: Path2D, points: readonly Point[]): void {
  path.addPath(polygon(points));
}

function addBlock(path: Path2D, x: number, width: number, top: number): void {
  path.rect(x - width / 2, -ROOT_MM, width, top + ROOT_MM);
}

/** One thing about every `pitch`, each of its own height, from `least` of the full one upward. */
function row(
  pitch: number,
  least: number,
  add: (path: Path2D, x: number, height: number, seed: number) => void,
): Shape {
  return (height) => {
    const path = new Path2D();
    for (let x = pitch / 2 - TILE_REACH_MM; x < TILE_REACH_MM; x += pitch) {
      const seed = x / 97 + height;
      const place = x + (scatter(seed) - 0.5) * pitch * 0.5;
      add(path, place, height * (least + (1 - least) * scatter(seed + 1)), seed);
    }
    return path;
  };
}

export function ridge(wavelength: number, seed: number): Shape {
  return (height) => {
    const points: Point[] = [[-TILE_REACH_MM, -ROOT_MM]];
    for (let step = 0; step * RIDGE_STEP_MM < 2 * TILE_REACH_MM + RIDGE_STEP_MM; step++) {
      const x = Math.min(step * RIDGE_STEP_MM - TILE_REACH_MM, TILE_REACH_MM);
      let sum = 0;
      for (let octave = 0; octave < 4; octave++) {
        const phase = (x / wavelength) * 2.13 ** octave + scatter(seed + octave) * Math.PI;
        sum += (1 - Math.abs(Math.sin(phase))) * 0.42 ** octave;
      }
      points.push([x, height * (0.32 + sum * 0.51)]);
    }
    return polygon([...points, [TILE_REACH_MM, -ROOT_MM]]);
  };
}

function addBamboo(path: Path2D, x: number, height: number, seed: number): void {
  const lean = (scatter(seed) - 0.5) * 0.14;
  const radius = 20 + scatter(seed + 1) * 14;
  const sections = 5 + Math.floor(scatter(seed + 2) * 3);
  const length = height / 6.7;
  const at = (y: number): Point => [x + y * lean + (y * y * lean) / 6000, y];
  for (let section = 0; section < sections; section++) {
    const top = (section + 1) * length;
    const width = radius * (1 - section * 0.09);
    addStroke(path, [
      [at(top - length * 0.88), width],
      [at(top - length * 0.44), width * 0.8],
      [at(top), width],
    ]);
    for (let leaf = 0; section >= 3 && leaf < 3; leaf++) {
      const [stemX, stemY] = at(top);
      const across = (scatter(seed + section * 7 + leaf) - 0.5) * 900;
      const drop = scatter(seed + section * 11 + leaf) * 300 - 60;
      const middle: Point = [stemX + across * 0.5, stemY - drop * 0.3];
      addStroke(path, [
        [[stemX, stemY], 3],
        [middle, 22],
        [[stemX + across, stemY - drop], 1],
      ]);
    }
  }
}

export const groves: Shape = (height) => {
  const path = new Path2D();
  for (const [grove, x] of [-9000, -4300, 4500, 8800].entries()) {
    for (let stalk = 0; stalk < 4; stalk++)
      addBamboo(path, x + (stalk - 1.5) * 270, height, grove * 31 + stalk * 5);
  }
  return path;
};

export const fence: Shape = (height) => {
  const path = new Path2D();
  for (let x = -TILE_REACH_MM; x <= TILE_REACH_MM; x += 1500) path.rect(x - 30, 0, 60, height);
  path.rect(-TILE_REACH_MM, height * 0.79, 2 * TILE_REACH_MM, 42);
  path.rect(-TILE_REACH_MM, height * 0.52, 2 * TILE_REACH_MM, 26);
  return path;
};

function addSpike(path: Path2D, x: number, half: number, foot: number, tip: number): void {
  addPolygon(path, [
    [x - half, foot],
    [x + half, foot],
    [x + half * 0.1, tip],
  ]);
}

export function pines(pitch: number): Shape {
  return row(pitch, 0.6, (path, x, height) => {
    addBlock(path, x, height * 0.05, height * 0.3);
    for (let tier = 0; tier < 4; tier++)
      addSpike(
        path,
        x,
        height * (0.22 - tier * 0.04),
        height * (0.16 + tier * 0.17),
        height * (0.5 + tier / 6),
      );
  });
}

export function spires(pitch: number): Shape {
  return row(pitch, 0.35, (path, x, height) => addSpike(path, x, pitch * 0.45, -ROOT_MM, height));
}

/** Columns of rock that meet the roof, and narrow at the waist. */
export const dripstones = row(3300, 0.5, (path, x, height) => {
  addSpike(path, x, 520, -ROOT_MM, height * 0.75);
  addPolygon(path, [
    [x, height * 0.4],
    [x + 1500, 14_000],
    [x - 1500, 14_000],
  ]);
});

export const mesas = row(3400, 0.4, (path, x, height, seed) => {
  const half = 600 + 700 * scatter(seed + 2);
  addPolygon(path, [
    [x + half * 1.5, -ROOT_MM],
    [x + half * 1.1, height * 0.6],
    [x + half * 0.85, height * 0.65],
    [x + half * 0.8, height],
    [x - half * 0.9, height],
    [x - half, height * 0.45],
    [x - half * 1.5, -ROOT_MM],
  ]);
});

export const willows = row(3800, 0.7, (path, x, height, seed) => {
  const crown: Point = [x + 260, height * 0.85];
  addStroke(path, [
    [[x, -ROOT_MM], 190],
    [[x - 120, height * 0.4], 90],
    [crown, 50],
  ]);
  for (let bough = -7; bough <= 7; bough++) {
    const top: Point = [crown[0] + bough * 130, height * (0.92 - bough ** 2 * 0.004)];
    addDisc(path, top, 250);
    addStroke(path, [
      [top, 90],
      [[top[0] + bough * 25, height * (0.25 + 0.3 * scatter(seed + bough))], 3],
    ]);
  }
});

export const reeds = row(210, 0.4, (path, x, height, seed) => {
  addSpike(path, x + scatter(seed + 2) * 200, 28, -ROOT_MM, height);
});

export const chimneys = row(2100, 0.45, (path, x, height, seed) => {
  addBlock(path, x, 1700, height * 0.35);
  const stack = x + (scatter(seed + 2) - 0.5) * 1000;
  addBlock(path, stack, 260, height);
  path.rect(stack - 170, height - 200, 340, 90);
});

export const pagodas = row(2300, 0.45, (path, x, height) => {
  addBlock(path, x, 1000, height - 300);
  for (let eaves = height - 380; eaves > 0; eaves -= 750) {
    addPolygon(path, [
      [x - 1000, eaves + 90],
      [x - 750, eaves],
      [x + 750, eaves],
      [x + 1000, eaves + 90],
      [x + 480, eaves + 170],
      [x, eaves + 400],
      [x - 480, eaves + 170],
    ]);
  }
});

export const columns = row(1900, 0.3, (path, x, height, seed) => {
  addBlock(path, x, 300, height);
  addBlock(path, x, 460, 160);
  for (let drum = 600; drum < height - 200; drum += 700) path.rect(x - 170, drum, 340, 50);
  const isWhole = scatter(seed + 1) > 0.5;
  const capital: Point[] = [
    [x + 150, height - 160],
    [x + 290, height],
    [x + 290, height + 90],
    [x - 290, height + 90],
    [x - 290, height],
    [x - 150, height - 160],
  ];
  const stump: Point[] = [
    [x + 150, height],
    [x + 90, height + 90],
    [x + 10, height + 40],
    [x - 150, height + 240],
    [x - 150, height],
  ];
  addPolygon(path, isWhole ? capital : stump);
});

export const clouds = row(2700, 0.1, (path, x, height, seed) => {
  for (let puff = -2; puff <= 2; puff++) {
    const y = height - 400 + scatter(seed + puff) * 160;
    const radius = (250 - Math.abs(puff) * 55) * (0.75 + 0.4 * scatter(seed - puff));
    addDisc(path, [x + puff * 240, y + radius * 0.5], radius);
    addFlick(path, [x + puff * 330 - 1000, y - puff * 45], [x + puff * 330 + 1000, y - puff * 45], 75);
  }
});

export const crystals = row(2900, 0.4, (path, x, height, seed) => {
  for (let shard = -2; shard <= 2; shard++) {
    const tip = height * (1 - Math.abs(shard) * 0.25) * (0.8 + 0.2 * scatter(seed + shard));
    addFlick(path, [x, -ROOT_MM], [x + shard * 230, tip], 75, 0, 0.85);
  }
});

function addBattlement(path: Path2D, x: number, width: number, top: number): void {
  addBlock(path, x, width, top - 160);
  for (let left = x - width / 2; left < x + width / 2; left += 360) path.rect(left, top - 170, 180, 170);
}

export const towers = row(3750, 0.65, (path, x, height) => {
  addBattlement(path, x, 900, height);
  addBattlement(path, x, 5580, 1200);
});
