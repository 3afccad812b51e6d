/** The dry-brush trails that one fighter's fast hands and feet leave. */

import { bearing, between, distance, TURN } from "../base/geometry";
import type { Joints, Point } from "../engine/scene";
import { addFlick } from "./brush";
import { type Context, css, fillWith } from "./paint";

const LIFE_MS = 150;
/** A trail reaches back this far in time. */
const SPAN_MS = 60;
const MAX_POSES = 16;
/** In millimetres a millisecond, against the hips. */
const FAST = 6;
/** Hips that go farther in a frame have been put there. */
const LEAP_MM = 800;
const LIMBS = [
  ["front_elbow", "front_hand", "neck"],
  ["back_elbow", "back_hand", "neck"],
  ["front_knee", "front_foot", "hips"],
  ["back_knee", "back_foot", "hips"],
] as const;
/** Each bristle's place from the middle joint to the tip, its radius, and how much of the way back it reaches. */
const BRISTLES = [
  [1.08, 16, 1],
  [0.9, 42, 0.92],
  [0.62, 13, 0.8],
  [0.4, 18, 0.62],
  [0.15, 8, 0.5],
] as const;

interface Trail {
  shape: Path2D;
  ageMs: number;
  lengthMm: number;
}

function relative(place: Point, origin: Point): Point {
  return [place[0] - origin[0], place[1] - origin[1]];
}

function trace(then: Joints, now: Joints, [middle, tip, root]: (typeof LIMBS)[number]): Path2D {
  const shape = new Path2D();
  // A limb swings about its root, so its trail bows away from that.
  const swing = bearing(now[root], now[tip]) - bearing(then[root], then[tip]);
  const turn = swing - TURN * Math.round(swing / TURN);
  for (const [place, radius, reach] of BRISTLES) {
    const to = between(now[middle], now[tip], place);
    const from = between(to, between(then[middle], then[tip], place), reach);
    addFlick(shape, from, to, radius, (-distance(from, to) * Math.tan((turn * reach) / 4)) / 2, 0.62);
  }
  return shape;
}

export class Wake {
  private poses: { joints: Joints; atMs: number }[] = [];
  private clockMs = 0;
  /** By limb: one at most for each. */
  private readonly trails = new Map<number, Trail>();

  /** Only a fighter who is `striking` leaves any. */
  follow(joints: Joints, striking: boolean, elapsedMs: number): void {
    if (elapsedMs === 0) return;
    this.clockMs += elapsedMs;
    for (const [limb, trail] of this.trails) {
      trail.ageMs += elapsedMs;
      if (trail.ageMs >= LIFE_MS) this.trails.delete(limb);
    }
    const last = this.poses.at(-1);
    if (last && distance(last.joints.hips, joints.hips) > LEAP_MM) this.poses = [];
    const then = this.poses.find(({ atMs }) => this.clockMs - atMs <= SPAN_MS) ?? this.poses.at(-1);
    if (this.poses.push({ joints, atMs: this.clockMs }) > MAX_POSES) this.poses.shift();
    if (!then || !striking) return;
    for (const [index, limb] of LIMBS.entries()) {
      const tip = limb[1];
      const lengthMm = distance(
        relative(then.joints[tip], then.joints.hips),
        relative(joints[tip], joints.hips),
      );
      const old = this.trails.get(index);
      const outdone = !old || lengthMm > old.lengthMm * (1 - old.ageMs / LIFE_MS) * 0.85;
      if (lengthMm > FAST * (this.clockMs - then.atMs) && outdone)
        this.trails.set(index, { shape: trace(then.joints, joints, limb), ageMs: 0, lengthMm });
    }
  }

  draw(context: Context, color: number): void {
    for (const { shape, ageMs } of this.trails.values())
      fillWith(context, css(color, 0.6 * (1 - ageMs / LIFE_MS)), shape);
  }
}
