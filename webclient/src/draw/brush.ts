/** The marks that a brush makes. All wind the same way as `addStroke`, so any of them fill as one path. */

import { between, distance, lerp, scatter, TURN, toward } from "../base/geometry";
import type { Point } from "../engine/scene";
import { addCap, addDisc } from "./shapes";

const BRISTLES = 7;
const RING_STEPS = 28;

/** Places by their share of the way along a line, and their distance to its left. */
export function along(from: Point, to: Point): (share: number, aside: number) => Point {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const length = distance(from, to) || 1;
  return (share, aside) => [
    from[0] + x * share - (y / length) * aside,
    from[1] + y * share + (x / length) * aside,
  ];
}

/** A flick, pointed at both ends. It bows `bend` to its left, and is widest at `belly`. */
export function addFlick(
  path: CanvasPath,
  from: Point,
  to: Point,
  radius: number,
  bend = 0,
  belly = 0.4,
): void {
  // Hundreds are drawn a frame, so this makes no points on the way.
  const across = to[0] - from[0];
  const up = to[1] - from[1];
  const unit = 2 / (Math.sqrt(across * across + up * up) || 1);
  const x = from[0] + across * belly;
  const y = from[1] + up * belly;
  const right = (bend - radius) * unit;
  const left = (bend + radius) * unit;
  path.moveTo(from[0], from[1]);
  path.quadraticCurveTo(x - up * right, y + across * right, to[0], to[1]);
  path.quadraticCurveTo(x - up * left, y + across * left, from[0], from[1]);
}

/** Where each bristle of a sweep ends: beyond the stroke's end as a share of the fray, and aside as one of its radius. */
export type Bristles = readonly { beyond: number; aside: number }[];

export function bristlesOf(seed: number): Bristles {
  return Array.from({ length: BRISTLES - 1 }, (_, index) => {
    const bristle = index + 1;
    const chance = scatter(seed + bristle);
    return { beyond: bristle % 2 ? -0.4 - 0.6 * chance : 0.5 * chance, aside: (2 * bristle) / BRISTLES - 1 };
  });
}

/** A loaded stroke: round where the brush lands, and split into bristles over `fray` where it lifts. */
export function addSweep(
  path: Path2D,
  from: Point,
  fromRadius: number,
  to: Point,
  toRadius: number,
  fray: number,
  bristles: Bristles,
): void {
  const length = distance(from, to) || 1;
  const x = (to[0] - from[0]) / length;
  const y = (to[1] - from[1]) / length;
  const waist = Math.max(fromRadius, toRadius) * 1.08;
  const waistX = lerp(from[0], to[0], 0.45);
  const waistY = lerp(from[1], to[1], 0.45);
  const startX = from[0] - y * fromRadius;
  const startY = from[1] + x * fromRadius;
  path.moveTo(startX, startY);
  addCap(path, from, -x * fromRadius, -y * fromRadius);
  path.quadraticCurveTo(waistX + y * waist, waistY - x * waist, to[0] + y * toRadius, to[1] - x * toRadius);
  for (const bristle of bristles) {
    const beyond = bristle.beyond * fray;
    const aside = bristle.aside * toRadius;
    path.lineTo(to[0] + x * beyond - y * aside, to[1] + y * beyond + x * aside);
  }
  path.lineTo(to[0] - y * toRadius, to[1] + x * toRadius);
  path.quadraticCurveTo(waistX - y * waist, waistY + x * waist, startX, startY);
}

/** An arc in one breath: heavy where it starts, and thinning to nothing. `sweep` is in radians, above 0. */
export function addArc(
  path: CanvasPath,
  centre: Point,
  radius: number,
  width: number,
  start: number,
  sweep: number,
): void {
  const steps = Math.ceil((RING_STEPS * sweep) / TURN) + 4;
  const inner: Point[] = [];
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const pressure = Math.min(1, Math.sqrt(share * 7)) * (1 - share ** 2.2);
    const middle = radius * (1 + 0.02 * Math.sin(share * 9 + start));
    const half = (width * pressure) / 2;
    const x = Math.cos(start + sweep * share);
    const y = Math.sin(start + sweep * share);
    if (step === 0) path.moveTo(centre[0] + x * middle, centre[1] + y * middle);
    else path.lineTo(centre[0] + x * (middle + half), centre[1] + y * (middle + half));
    if (step > 0 && step < steps)
      inner.push([centre[0] + x * (middle - half), centre[1] + y * (middle - half)]);
  }
  for (const point of inner.reverse()) path.lineTo(point[0], point[1]);
  path.closePath();
}

/** A blot that has thrown out arms and drops. */
export function addBlot(path: CanvasPath, centre: Point, radius: number, arms: number, seed: number): void {
  const tip = (arm: number): Point => {
    const chance = scatter(seed + (arm % arms));
    const angle = ((arm + 0.6 * scatter(seed - (arm % arms))) * TURN) / arms;
    return toward(centre, angle, radius * (0.45 + 0.55 * chance ** 2));
  };
  const first = tip(0);
  path.moveTo(first[0], first[1]);
  for (let arm = 1; arm <= arms; arm++) {
    const hollow = toward(centre, ((arm - 0.2) * TURN) / arms, radius * 0.22);
    const end = tip(arm);
    path.quadraticCurveTo(hollow[0], hollow[1], end[0], end[1]);
  }
  for (let arm = 0; arm < arms; arm += 2) {
    const chance = scatter(seed + arm + 0.5);
    addDisc(path, between(centre, tip(arm), 1.08 + 0.25 * chance), radius * lerp(0.035, 0.012, chance));
  }
}

/** A broad level stroke that covers the box, and frays for up to `fray` beyond each end. */
export function addBand(
  path: CanvasPath,
  [x, y, width, height]: [x: number, y: number, width: number, height: number],
  fray: number,
  seed: number,
): void {
  const rows = 2 * Math.min(9, Math.ceil(height / 9) + 1);
  const reach = (row: number, salt: number): number => {
    const fullness = 0.35 + 0.65 * Math.sin((Math.PI * row) / rows);
    return fray * scatter(seed + row + salt) * (row % 2 ? fullness : 0.2);
  };
  const swell = Math.min(height * 0.07, 5);
  path.moveTo(x, y);
  path.bezierCurveTo(x + width * 0.2, y - 2 * swell, x + width * 0.6, y + swell / 2, x + width, y);
  for (let row = 1; row <= rows; row++) path.lineTo(x + width + reach(row, 0), y + (height * row) / rows);
  path.bezierCurveTo(x + width * 0.7, y + height + 2 * swell, x + width * 0.3, y + height, x, y + height);
  for (let row = rows - 1; row > 0; row--) path.lineTo(x - reach(row, 40), y + (height * row) / rows);
  path.closePath();
}
