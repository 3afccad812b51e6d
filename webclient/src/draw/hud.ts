/** The duel's bars, names, round marks, combos and timer. Lengths here are pixels of a canvas 1,280 wide. */
import type { Body, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { seatTitle } from "../labels";
import { strings } from "../strings";
import type { Size } from "./camera";
import {
  BOT_BLUE,
  COMBO_HOLD_MS,
  drawClock,
  EDGE,
  type ModeHud,
  Panel,
  Readout,
  SLANT,
  TIMER_GAP,
} from "./hud-panel";
import { AZURE, type Context, GOLD, INK, mix, PAPER, VERMILION } from "./paint";

const FULL_SIZE: Size = { width: 1280, height: 720 };
/** A narrow canvas gets shorter bars rather than smaller letters. */
const NARROW_WIDTH = 720;

/** How many of the canvas's pixels one of the HUD's takes. */
export function hudScale({ width, height }: Size): number {
  return Math.min(
    width / NARROW_WIDTH,
    Math.max(height / FULL_SIZE.height, 0.6),
    width / FULL_SIZE.width + 0.3,
  );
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

export class DuelHud implements ModeHud {
  private readonly readouts = new Map<number, Readout>();

  /** `colors` is by seat. */
  constructor(
    private readonly billing: Billing,
    private readonly colors: readonly number[],
  ) {}

  /** Only a jump reaches it, and a close view matters more. */
  height(): number {
    return 0;
  }

  draw(context: Context, half: number, scene: Scene, settled: Scene, elapsedMs: number): void {
    for (const body of scene.fighters) {
      const readout = this.readouts.get(body.slot) ?? new Readout();
      this.readouts.set(body.slot, readout);
      readout.update(body, elapsedMs);
      const outward = body.slot % 2 === 0 ? -1 : 1;
      const panel = new Panel(context, outward, half - EDGE);
      this.drawHealth(panel, readout);
      drawMeter(panel, body);
      drawExtras(panel, body);
      this.drawName(panel, body, this.colors[body.slot] ?? INK);
      this.drawWins(panel, settled.fighters.find(({ slot }) => slot === body.slot)?.wins ?? 0);
      // A combo is the other side's doing, so it is shown there.
      this.drawCombo(context, new Panel(context, -outward, half - EDGE), readout);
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
    drawClock(context, String(seconds), seconds);
  }
}
