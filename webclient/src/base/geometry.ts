/**
 * Numbers, points and easing.
 *
 * What runs on every frame reads a point by index. Spreading or destructuring one makes an iterator, which
 * costs more than the drawing and is garbage to collect.
 */

export type Point = [x: number, y: number];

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
