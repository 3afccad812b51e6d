/** The shapes that brush strokes are made of. They read points by index, as base/geometry.ts explains. */
import { distance, type Point, TURN } from "../base/geometry";

export function addDisc(path: CanvasPath, centre: Point, radius: number): void {
  path.moveTo(centre[0] + radius, centre[1]);
  path.arc(centre[0], centre[1], radius, 0, TURN);
}

/** A place along a stroke, and the stroke's radius there. */
export type Nib = [point: Point, radius: number];

/**
 * Each round end is one cubic curve, which costs far less than an arc and is as round to the eye.
 * It takes no context in place of a path: the browser's calls are quick only while they see one kind.
 */
export function addLink(path: Path2D, from: Point, fromRadius: number, to: Point, toRadius: number): void {
  const length = distance(from, to);
  const x = length > 0 ? (to[0] - from[0]) / length : 1;
  const y = length > 0 ? (to[1] - from[1]) / length : 0;
  path.moveTo(from[0] - y * fromRadius, from[1] + x * fromRadius);
  addCap(path, from, -x * fromRadius, -y * fromRadius);
  path.lineTo(to[0] + y * toRadius, to[1] - x * toRadius);
  addCap(path, to, x * toRadius, y * toRadius);
  path.closePath();
}

/** Half a turn about `centre`, which bulges by (x, y). */
export function addCap(path: Path2D, centre: Point, x: number, y: number): void {
  const tipX = centre[0] + (x * 4) / 3;
  const tipY = centre[1] + (y * 4) / 3;
  path.bezierCurveTo(tipX + y, tipY - x, tipX - y, tipY + x, centre[0] - y, centre[1] + x);
}

/** Adds a stroke that swells and tapers through the nibs. Its parts wind the same way, so they fill as one. */
export function addStroke(path: Path2D, nibs: readonly Nib[]): void {
  let before: Nib | undefined;
  for (const nib of nibs) {
    if (before) addLink(path, before[0], before[1], nib[0], nib[1]);
    before = nib;
  }
}

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(point[0], point[1]);
  path.closePath();
  return path;
}
