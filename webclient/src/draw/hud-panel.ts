/** The bars and lettering that every mode's HUD is made of. Lengths here are pixels of a canvas 1,280 wide. */
import type { Body, Scene } from "../engine/scene";
import { addDisc, clamp, polygon } from "./geometry";
import { type Context, css, GOLD, INK, letter, mix, PAPER, VERMILION } from "./paint";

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

export interface ModeHud {
  /** How much of the canvas's top it takes. */
  height(half: number): number;
  /** The context's origin is the middle of the canvas's top edge. */
  draw(context: Context, half: number, scene: Scene, settled: Scene, elapsedMs: number): void;
}

/** What one fighter's bars remember from frame to frame. */
export class Readout {
  /** They start empty, so that a picture that begins in mid-fight shows no fresh wound. */
  health = 0;
  trail = 0;
  combo = { hits: 0, damage: 0, ageMs: COMBO_HOLD_MS };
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
    if (body.combo_hits > 1 && lasting)
      this.combo = { hits: body.combo_hits, damage: body.combo_damage, ageMs: 0 };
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
    context.fillStyle = css(color);
    context.fill(
      polygon([
        [outward * (x + lean), y],
        [outward * (x + lean + width), y],
        [outward * (x + width), y + height],
        [outward * x, y + height],
      ]),
    );
  }

  /** A framed bar, whose fills are drawn in order. */
  bar(x: number, y: number, width: number, height: number, fills: [share: number, color: number][]): void {
    this.slab(x - 4, y - 3, width + 6, height + 6, INK);
    this.slab(x, y, width, height, mix(INK, PAPER, 0.16));
    for (const [share, color] of fills) this.slab(x, y, width * clamp(share, 0, 1), height, color);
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

/** In the middle of the top edge. */
export function drawClock(context: Context, text: string, secondsLeft: number): void {
  context.beginPath();
  addDisc(context, [0, 50], 41);
  context.fillStyle = css(INK);
  context.fill();
  const color = secondsLeft <= LOW_SECONDS ? mix(VERMILION, GOLD, 0.45) : PAPER;
  letter(context, text, -2, 52, { size: text.includes(":") ? 40 : 54, color, maxWidth: 66 });
}
