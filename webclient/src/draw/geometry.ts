/** Points, easing, and the shapes that brush strokes are made of. */
import type { Point } from "../engine/scene";

export const TURN = Math.PI * 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export function toward(from: Point, angle: number, length: number): Point {
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
}

/** The share of a gap to close in this much time, which gives the same pace at any frame rate. */
export function easing(elapsedMs: number, halfLifeMs: number): number {
  return 1 - 0.5 ** (elapsedMs / halfLifeMs);
}

/** A repeatable number from 0 to 1, so that scenery looks the same on every frame. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 91.7 + 3.1) * 24_631.3;
  return wave - Math.floor(wave);
}

export function addDisc(path: CanvasPath, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TURN);
}

/** A place along a stroke, and the stroke's radius there. */
export type Nib = [point: Point, radius: number];

/** Adds a stroke that swells and tapers through the nibs. Its parts wind the same way, so they fill as one. */
export function addStroke(path: CanvasPath, nibs: readonly Nib[]): void {
  for (const [index, [to, toRadius]] of nibs.entries()) {
    const before = nibs[index - 1];
    if (!before) continue;
    const [from, fromRadius] = before;
    const side = bearing(from, to) + TURN / 4;
    path.moveTo(...toward(from, side, fromRadius));
    path.arc(...from, fromRadius, side, side + TURN / 2);
    path.arc(...to, toRadius, side + TURN / 2, side + TURN);
    path.closePath();
  }
}

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  path.closePath();
  return path;
}
