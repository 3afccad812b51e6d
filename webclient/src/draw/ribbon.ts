/** A strip of cloth that hangs from a moving point, and trails behind it. */

import { distance, lerp } from "../base/geometry";
import type { Point } from "../engine/scene";
import { addLink } from "./shapes";

const LINKS = 6;
const STEP_MS = 1000 / 120;
const MAX_STEPS = 12;
/** These four are for one step. */
const GRAVITY_MM = 1.9;
const BREEZE_MM = 2.6;
const MOMENTUM = 0.74;
const STIFFNESS = 0.04;

/** Its points are changed in place. */
interface Knot {
  at: Point;
  before: Point;
}

export class Ribbon {
  /** By knot. */
  private readonly radii: number[];
  private knots: Knot[] = [];
  private clockMs = 0;
  private owedMs = 0;

  constructor(
    private readonly lengthMm: number,
    radiusMm: number,
    /** Scales the breeze, so that two ribbons from one knot part. */
    private readonly lightness: number,
  ) {
    this.radii = Array.from(
      { length: LINKS + 1 },
      (_, index) => radiusMm * lerp(1, 0.15, (index / LINKS) ** 3),
    );
  }

  /** The breeze blows toward `lee`, which is 1 or -1. No part sinks below `lowest`. */
  move(anchor: Point, lee: number, lowest: number, elapsedMs: number): void {
    const root = this.knots[0];
    if (!root || distance(root.at, anchor) > 3 * this.lengthMm) this.lay(anchor, lee);
    this.owedMs = Math.min(this.owedMs + elapsedMs, MAX_STEPS * STEP_MS);
    for (; this.owedMs >= STEP_MS; this.owedMs -= STEP_MS) {
      this.blow(lee);
      this.pull(anchor);
      this.relax();
      for (const knot of this.knots) knot.at[1] = Math.max(knot.at[1], lowest);
    }
    this.pull(anchor);
  }

  addTo(path: Path2D): void {
    const { knots, radii } = this;
    for (let index = 1; index < knots.length; index++) {
      const from = knots[index - 1];
      const to = knots[index];
      if (from && to) addLink(path, from.at, radii[index - 1] ?? 0, to.at, radii[index] ?? 0);
    }
  }

  private lay([x, y]: Point, lee: number): void {
    this.knots = Array.from({ length: LINKS + 1 }, (_, index) => {
      const along = (index / LINKS) * this.lengthMm * Math.SQRT1_2;
      const at: Point = [x + lee * along, y - along];
      return { at, before: [...at] };
    });
  }

  private blow(lee: number): void {
    this.clockMs += STEP_MS;
    let phase = this.clockMs / 130 + this.lightness * 9;
    for (const { at, before } of this.knots) {
      const across = (at[0] - before[0]) * MOMENTUM + lee * BREEZE_MM * this.lightness;
      const up = (at[1] - before[1]) * MOMENTUM - GRAVITY_MM + Math.sin(phase) * 2 * this.lightness;
      before[0] = at[0];
      before[1] = at[1];
      at[0] += across;
      at[1] += up;
      phase -= 1.1;
    }
  }

  /** Cloth resists a sharp bend. Without this, the tip whips about and the ribbon kinks. */
  private relax(): void {
    let nearest: Point | undefined;
    let nearer: Point | undefined;
    for (const { at } of this.knots) {
      if (nearer && nearest) {
        at[0] = lerp(at[0], 2 * nearer[0] - nearest[0], STIFFNESS);
        at[1] = lerp(at[1], 2 * nearer[1] - nearest[1], STIFFNESS);
      }
      nearest = nearer;
      nearer = at;
    }
  }

  private pull(anchor: Point): void {
    let holder = anchor;
    for (const { at } of this.knots) {
      const share = holder === anchor ? 0 : this.lengthMm / LINKS / (distance(holder, at) || 1);
      at[0] = lerp(holder[0], at[0], share);
      at[1] = lerp(holder[1], at[1], share);
      holder = at;
    }
  }
}
