/** The bars and lettering that every mode's HUD is made of. Lengths here are pixels of a canvas 1,280 wide. */

import { clamp, TURN } from "../base/geometry";
import type { Body, Scene } from "../engine/scene";
import { addArc, addBand } from "./brush";
import { keptPaths } from "./kept-paths";
import { type Context, css, fillWith, INK, letter, mix, PAPER, VERMILION } from "./paint";
import { addDisc } from "./shapes";

export const EDGE = 30;
export const TIMER_GAP = 62;
export const SLANT = 0.35;
export const COMBO_HOLD_MS = 1100;
/** The colour of the bot badge, which no name can take. */
export const BOT_BLUE = 0x2a68a3;
const NAME_ROW = 38;
const LOW_SECONDS = 10;
const TRAIL_HOLD_MS = 500;
const TRAIL_DRAIN_MS = 1600;

const bandShape = keptPaths((path, x: number, y: number, width: number, height: number, fray: number) =>
  addBand(path, [x, y, width, height], fray, height),
);

export interface ModeHud {
  /** How much of the canvas's top it takes. */
  height(half: number): number;
  /** The context's origin is the middle of the canvas's top edge. */
  draw(context: Context, half: number, scene: Scene, settled: Scene, elapsedMs: number, calm: boolean): void;
}

/** What one fighter's bars remember from frame to frame. */
export class Readout {
  /** They start empty, so that a picture that begins in mid-fight shows no fresh wound. */
  health = 0;
  trail = 0;
  combo = { hits: 0, damage: 0, ageMs: COMBO_HOLD_MS, grownMs: 0 };
  private calmMs = 0;

  update(body: Body, elapsedMs: number): void {
    const health = clamp(body.health / body.max_health, 0, 1);
    this.calmMs = health < this.health ? 0 : this.calmMs + elapsedMs;
    this.health = health;
    if (this.calmMs > TRAIL_HOLD_MS) this.trail -= elapsedMs / TRAIL_DRAIN_MS;
    this.trail = Math.max(this.trail, health);
    this.combo.ageMs += elapsedMs;
    // A fighter who is knocked out keeps the count of that combo for good.
    const lasting = health > 0 || this.calmMs === 0;
    if (body.combo_hits <= 1 || !lasting) return;
    const grownMs = body.combo_hits === this.combo.hits ? this.combo.grownMs + elapsedMs : 0;
    this.combo = { hits: body.combo_hits, damage: body.combo_damage, ageMs: 0, grownMs };
  }
}

/** One fighter's side of the HUD. Its x runs outward from the middle of the canvas, on either side. */
export class Panel {
  constructor(
    private readonly context: Context,
    private readonly outward: number,
    readonly outer: number,
  ) {}

  slab(x: number, y: number, width: number, height: number, color: number): void {
    if (width <= 0) return;
    const lean = height * SLANT;
    const { context, outward } = this;
    context.beginPath();
    context.moveTo(outward * (x + lean), y);
    context.lineTo(outward * (x + lean + width), y);
    context.lineTo(outward * (x + width), y + height);
    context.lineTo(outward * x, y + height);
    fillWith(context, css(color));
  }

  /** A stroke of the brush that covers the box, and frays beyond its ends. */
  band(x: number, y: number, width: number, height: number, color: number, fray: number): void {
    const { context, outward } = this;
    if (outward < 0) context.scale(-1, 1);
    fillWith(context, css(color), bandShape(x, y, width, height, fray));
    if (outward < 0) context.scale(-1, 1);
  }

  /** An empty bar, on a stroke of ink. */
  trough(x: number, y: number, width: number, height: number): void {
    this.band(x - 3, y - 3, width + 6 + height * SLANT, height + 6, INK, height * 0.9);
    this.slab(x, y, width, height, mix(INK, PAPER, 0.16));
  }

  /** Its fills are drawn in order. */
  bar(x: number, y: number, width: number, height: number, fills: [share: number, color: number][]): void {
    this.trough(x, y, width, height);
    for (const [share, color] of fills) this.slab(x, y, width * clamp(share, 0, 1), height, color);
  }

  /** A square seal: stamped in vermilion, or only the place for one. */
  seal(x: number, y: number, size: number, stamped: boolean): void {
    const { context, outward } = this;
    context.save();
    context.translate(outward * x, y);
    context.rotate(TURN / 8);
    context.fillStyle = css(stamped ? VERMILION : PAPER);
    context.fillRect(-size / 2, -size / 2, size, size);
    context.lineWidth = size * 0.16;
    context.strokeStyle = css(INK);
    context.strokeRect(-size / 2, -size / 2, size, size);
    context.fillStyle = css(PAPER);
    context.fillRect(-size / 8, -size / 8, size / 4, size / 4);
    context.restore();
  }

  disc(x: number, y: number, radius: number, color: number): void {
    this.context.beginPath();
    addDisc(this.context, [this.outward * x, y], radius);
    this.context.fillStyle = css(color);
    this.context.fill();
  }

  /** Text that ends at x, and runs inward. */
  text(text: string, x: number, y: number, size: number, color = INK, maxWidth = x): void {
    const align = this.outward > 0 ? "right" : "left";
    const outline = color === INK ? PAPER : INK;
    letter(this.context, text, this.outward * x, y, { size, color, outline, align, maxWidth });
  }

  /** It is cut to its row, since a name's stacked marks could otherwise cover the bars. */
  name(text: string, x: number, y: number, color: number, maxWidth: number): void {
    const { context, outward } = this;
    context.save();
    context.beginPath();
    context.rect(0, y - NAME_ROW / 2, outward * this.outer, NAME_ROW);
    context.clip();
    const align = outward > 0 ? "right" : "left";
    letter(context, text, outward * x, y, { size: 27, color, outline: PAPER, align, maxWidth });
    context.restore();
  }
}

let clockRing: Path2D | undefined;

/** In the middle of the top edge. */
export function drawClock(context: Context, text: string, secondsLeft: number): void {
  const low = secondsLeft <= LOW_SECONDS;
  context.beginPath();
  addDisc(context, [0, 50], 39);
  fillWith(context, css(low ? VERMILION : PAPER));
  if (!clockRing) {
    clockRing = new Path2D();
    addArc(clockRing, [0, 50], 39, 11, -2.2, TURN * 0.97);
    addArc(clockRing, [0, 50], 45, 2.5, 0.4, TURN * 0.6);
  }
  fillWith(context, css(INK), clockRing);
  letter(context, text, -2, 52, {
    size: text.includes(":") ? 36 : 50,
    color: low ? PAPER : INK,
    maxWidth: 58,
  });
}
