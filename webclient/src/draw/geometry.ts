/**
 * Points, easing, and the shapes that brush strokes are made of.
 *
 * What runs on every frame reads a point by index. Spreading or destructuring one makes an iterator, which
 * costs more than the drawing and is garbage to collect.
 */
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
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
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
