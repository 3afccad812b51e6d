/** Bars, names, round marks, combos and the timer. Lengths here are pixels of a canvas 1,280 wide. */
import type { Body, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { seatTitle } from "../labels";
import { strings } from "../strings";
import type { Size } from "./camera";
import { addDisc, clamp, polygon } from "./geometry";
import { AZURE, type Context, css, GOLD, INK, letter, mix, PAPER, VERMILION } from "./paint";

const FULL_SIZE: Size = { width: 1280, height: 720 };
/** A narrow canvas gets shorter bars rather than smaller letters. */
const NARROW_WIDTH = 720;
const EDGE = 30;
const TIMER_GAP = 62;
const ROW_HEIGHT = 130;
const NAME_ROW = 38;
/** The colour of the bot badge, which no name can take. */
const BOT_BLUE = 0x2a68a3;
const SLANT = 0.35;
const LOW_SECONDS = 10;
const TRAIL_HOLD_MS = 500;
const TRAIL_DRAIN_MS = 1600;
const COMBO_HOLD_MS = 1100;

/** How many of the canvas's pixels one of the HUD's takes. */
export function hudScale({ width, height }: Size): number {
  return Math.min(
    width / NARROW_WIDTH,
    Math.max(height / FULL_SIZE.height, 0.6),
    width / FULL_SIZE.width + 0.3,
  );
}

/** What one fighter's bars remember from frame to frame. */
class Readout {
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
class Panel {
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

function drawMeter(panel: Panel, body: Body): void {
  const bars = body.meter_bar > 0 ? Math.ceil(body.max_meter / body.meter_bar) : 0;
  const pitch = Math.min(76, (panel.outer - TIMER_GAP) / 2 / bars);
  for (let bar = 0; bar < bars; bar++) {
    const share = body.meter / body.meter_bar - (bars - 1 - bar);
    const x = panel.outer - 8 - (bars - bar) * pitch;
    const empty = mix(INK, PAPER, 0.16);
    panel.bar(x, 60, pitch - 8, 9, [
      [1, share >= 1 ? mix(AZURE, PAPER, 0.45) : AZURE],
      [1 - share, empty],
    ]);
  }
}

function drawExtras(panel: Panel, body: Body): void {
  let y = 122;
  for (const gauge of body.gauges) {
    panel.bar(panel.outer - 100, y - 4, 90, 8, [[gauge.value / Math.max(gauge.maximum, 1), GOLD]]);
    panel.text(gauge.name, panel.outer - 112, y, 18);
    y += 22;
  }
  const tags = [{ name: body.stance, color: PAPER }, ...body.statuses].filter(({ name }) => name !== "");
  for (const tag of tags) {
    panel.text(tag.name, panel.outer - 6, y, 20, tag.color);
    y += 22;
  }
}

export class Hud {
  private readonly readouts = new Map<number, Readout>();

  constructor(private readonly billing: Billing) {}

  /** The context's origin is the middle of the canvas's top edge. `colors` is by slot. */
  draw(
    context: Context,
    half: number,
    scene: Scene,
    settled: Scene,
    colors: number[],
    elapsedMs: number,
  ): void {
    for (const body of scene.fighters) {
      const readout = this.readouts.get(body.slot) ?? new Readout();
      this.readouts.set(body.slot, readout);
      readout.update(body, elapsedMs);
      const outward = body.slot % 2 === 0 ? -1 : 1;
      const panel = new Panel(context, outward, half - EDGE);
      context.save();
      context.translate(0, Math.floor(body.slot / 2) * ROW_HEIGHT);
      this.drawHealth(panel, readout);
      drawMeter(panel, body);
      drawExtras(panel, body);
      this.drawName(panel, body, colors[body.slot] ?? INK);
      this.drawWins(panel, settled.fighters.find(({ slot }) => slot === body.slot)?.wins ?? 0);
      // A combo is the other side's doing, so it is shown there, below all the bars.
      context.translate(0, (Math.ceil(scene.fighters.length / 2) - 1) * ROW_HEIGHT);
      this.drawCombo(context, new Panel(context, -outward, half - EDGE), readout);
      context.restore();
    }
    if (!this.billing.endless) this.drawTimer(context, scene);
  }

  private drawHealth(panel: Panel, { health, trail }: Readout): void {
    const width = panel.outer - TIMER_GAP - 10;
    panel.bar(TIMER_GAP, 24, width, 26, [
      [trail, VERMILION],
      [health, GOLD],
    ]);
    panel.slab(TIMER_GAP + 19 * SLANT, 24, width * health, 7, mix(GOLD, PAPER, 0.5));
  }

  private drawName(panel: Panel, body: Body, color: number): void {
    panel.slab(panel.outer - 24, 82, 14, 22, INK);
    panel.slab(panel.outer - 21, 84, 9, 18, color);
    const { seats, kind } = this.billing;
    const { brain, rating } = seats[body.slot] ?? {};
    const title = seatTitle(this.billing, body.slot);
    const shown = kind === "ranked" && rating ? strings.fight.rated(title, rating) : title;
    panel.name(shown, panel.outer - 32, 94, brain ? BOT_BLUE : INK, panel.outer - TIMER_GAP - 40);
  }

  private drawWins(panel: Panel, wins: number): void {
    const rounds = this.billing.endless ? 0 : this.billing.setup.rounds;
    const pitch = Math.min(24, (panel.outer - TIMER_GAP) / 2.4 / rounds);
    for (let round = 0; round < rounds; round++) {
      const x = TIMER_GAP + 10 + round * pitch;
      panel.disc(x, 69, pitch * 0.38, INK);
      panel.disc(x, 69, pitch * 0.27, round < wins ? VERMILION : PAPER);
    }
  }

  private drawCombo(context: Context, panel: Panel, { combo }: Readout): void {
    if (combo.ageMs >= COMBO_HOLD_MS) return;
    context.globalAlpha = 1 - (combo.ageMs / COMBO_HOLD_MS) ** 4;
    panel.text(strings.fight.hits(combo.hits), panel.outer - 10, 225, 62, GOLD);
    panel.text(strings.fight.damage(combo.damage), panel.outer - 14, 268, 26);
    context.globalAlpha = 1;
  }

  private drawTimer(context: Context, scene: Scene): void {
    const seconds = Math.ceil(scene.timer_ticks / TICKS_PER_SECOND);
    context.beginPath();
    addDisc(context, [0, 50], 41);
    context.fillStyle = css(INK);
    context.fill();
    const color = seconds <= LOW_SECONDS ? mix(VERMILION, GOLD, 0.45) : PAPER;
    letter(context, String(seconds), -2, 52, { size: 54, color, maxWidth: 66 });
  }
}
