/** A strip of cloth that hangs from a moving point, and trails behind it. */
import type { Point } from "../engine/scene";
import { addStroke, bearing, between, distance, lerp, type Nib, toward } from "./geometry";

const LINKS = 6;
const STEP_MS = 1000 / 120;
const MAX_STEPS = 12;
/** These four are for one step. */
const GRAVITY_MM = 1.9;
const BREEZE_MM = 2.6;
const MOMENTUM = 0.74;
const STIFFNESS = 0.04;

interface Knot {
  at: Point;
  before: Point;
}

export class Ribbon {
  private knots: Knot[] = [];
  private clockMs = 0;
  private owedMs = 0;

  constructor(
    private readonly lengthMm: number,
    private readonly radiusMm: number,
    /** Scales the breeze, so that two ribbons from one knot part. */
    private readonly lightness: number,
  ) {}

  /** The breeze blows toward `lee`, which is 1 or -1. No part sinks below `lowest`. */
  move(anchor: Point, lee: number, lowest: number, elapsedMs: number): void {
    const root = this.knots[0];
    if (!root || distance(root.at, anchor) > 3 * this.lengthMm) this.lay(anchor, lee);
    this.owedMs = Math.min(this.owedMs + elapsedMs, MAX_STEPS * STEP_MS);
    for (; this.owedMs >= STEP_MS; this.owedMs -= STEP_MS) {
      this.blow(lee);
      this.pull(anchor);
      this.relax();
      for (const knot of this.knots) knot.at = [knot.at[0], Math.max(knot.at[1], lowest)];
    }
    this.pull(anchor);
  }

  addTo(path: Path2D): void {
    addStroke(
      path,
      this.knots.map(({ at }, index): Nib => {
        return [at, this.radiusMm * lerp(1, 0.15, (index / LINKS) ** 3)];
      }),
    );
  }

  private lay([x, y]: Point, lee: number): void {
    this.knots = Array.from({ length: LINKS + 1 }, (_, index) => {
      const along = (index / LINKS) * this.lengthMm * Math.SQRT1_2;
      const at: Point = [x + lee * along, y - along];
      return { at, before: at };
    });
  }

  private blow(lee: number): void {
    this.clockMs += STEP_MS;
    for (const [index, knot] of this.knots.entries()) {
      const flutter = Math.sin(this.clockMs / 130 - index * 1.1 + this.lightness * 9);
      const [x, y] = knot.at;
      knot.at = [
        x + (x - knot.before[0]) * MOMENTUM + lee * BREEZE_MM * this.lightness,
        y + (y - knot.before[1]) * MOMENTUM - GRAVITY_MM + flutter * 2 * this.lightness,
      ];
      knot.before = [x, y];
    }
  }

  /** Cloth resists a sharp bend. Without this, the tip whips about and the ribbon kinks. */
  private relax(): void {
    for (const [index, knot] of this.knots.entries()) {
      const [nearer, nearest] = [this.knots[index - 1], this.knots[index - 2]];
      if (nearer && nearest) knot.at = between(knot.at, between(nearest.at, nearer.at, 2), STIFFNESS);
    }
  }

  private pull(anchor: Point): void {
    let holder = anchor;
    for (const [index, knot] of this.knots.entries()) {
      knot.at = toward(holder, bearing(holder, knot.at), index === 0 ? 0 : this.lengthMm / LINKS);
      holder = knot.at;
    }
  }
}
