/** What is added to a fighter's pose for the eye alone: a lean on take-off, a squash on landing, and a shudder. */

import { clamp, easing, lerp } from "../base/geometry";
import { moveJoints, outermost } from "../engine/joints";
import type { Body, GameEvent, Joints, Look, Platform, Stage } from "../engine/scene";

const SQUASH = 0.05;
const SQUASH_MS = 150;
/** Millimetres forward for each one of height, at a run. */
const LEAN = 0.08;
const LEAN_MS = 220;
const RUN_SPEED = 3000;
const FLASH_MS = 110;
const SHUDDER_MM = 20;
const WALL_HALF_LIFE_MS = 25;
/** A block is a wall to somebody who lies this far below its top. */
const KERB_MM = 150;

/** How far a body must move to lie between the walls. Only one who is down does: anyone else can be hit. */
export function clearance(body: Body, look: Look, stage: Stage, platforms: readonly Platform[]): number {
  if (body.health > 0 && body.state !== "down" && body.state !== "rising") return 0;
  const walls = platforms.filter(
    ({ one_way, top, bottom }) => !one_way && top > body.y + KERB_MM && bottom < body.y + KERB_MM,
  );
  const left = Math.max(stage.left, ...walls.map((wall) => wall.right).filter((x) => x <= body.x));
  const right = Math.min(stage.right, ...walls.map((wall) => wall.left).filter((x) => x >= body.x));
  const pastLeft = left - (outermost(body.joints, 0, Math.min) - look.head_radius);
  const pastRight = outermost(body.joints, 0, Math.max) + look.head_radius - right;
  return Math.max(pastLeft, 0) - Math.max(pastRight, 0);
}

export class Poise {
  private squashMs = 0;
  private leanMs = 0;
  private flashMs = 0;
  private shiftMm: number | null = null;

  /** How white the fighter is, from 0 to 1. */
  get flash(): number {
    return Math.min(1, (1.3 * this.flashMs) / FLASH_MS);
  }

  notice({ type, from, to }: GameEvent, slot: number): void {
    if (type === "land" && from === slot) this.squashMs = SQUASH_MS;
    if (type === "jump" && from === slot) this.leanMs = LEAN_MS;
    if ((type === "hit" || type === "armor") && to === slot) this.flashMs = FLASH_MS;
  }

  age(clearanceMm: number, elapsedMs: number): void {
    this.squashMs = Math.max(0, this.squashMs - elapsedMs);
    this.leanMs = Math.max(0, this.leanMs - elapsedMs);
    this.flashMs = Math.max(0, this.flashMs - elapsedMs);
    this.shiftMm = lerp(this.shiftMm ?? clearanceMm, clearanceMm, easing(elapsedMs, WALL_HALF_LIFE_MS));
  }

  pose(body: Body, calm: boolean): Joints {
    const squash = (SQUASH * this.squashMs) / SQUASH_MS;
    const lean = LEAN * clamp(body.vx / RUN_SPEED, -1, 1) * Math.sin((Math.PI * this.leanMs) / LEAN_MS);
    const shudder = calm ? 0 : SHUDDER_MM * this.flash * Math.cos(this.flashMs / 6);
    const shift = (this.shiftMm ?? 0) + shudder;
    const { x, y } = body;
    return moveJoints(body.joints, (joint) => {
      const up = joint[1] - y;
      return [x + (joint[0] - x) * (1 + squash) + up * lean + shift, y + up * (1 - squash)];
    });
  }
}
