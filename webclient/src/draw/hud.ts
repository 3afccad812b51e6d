/** The duel's bars, names, round marks, combos and timer. Lengths here are pixels of a canvas 1,280 wide. */

import { clamp } from "../base/geometry";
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
import { type Markings, seatMarkings } from "./liveries";
import { AZURE, type Context, GOLD, INK, mix, PAPER, textWidth, VERMILION, WHITE } from "./paint";

const FULL_SIZE: Size = { width: 1280, height: 720 };
/** A narrow canvas gets shorter bars rather than smaller letters. */
const NARROW_WIDTH = 720;
/** From this share down, the bar burns white. */
const LOW_HEALTH = 0.25;
const COMBO_TOP = 196;
const COMBO_POP_MS = 120;

/** How many of the canvas's pixels one of the HUD's takes. */
export function hudScale({ width, height }: Size): number {
  return Math.min(
    width / NARROW_WIDTH,
    Math.max(height / FULL_SIZE.height, 0.6),
    width / FULL_SIZE.width + 0.3,
  );
}

/** It fills from the outer edge, and a full bar is brighter and thicker. */
function drawMeter(panel: Panel, body: Body): void {
  const bars = body.meter_bar > 0 ? Math.ceil(body.max_meter / body.meter_bar) : 0;
  const pitch = Math.min(80, (panel.outer - TIMER_GAP) / 2 / bars);
  panel.band(panel.outer - 10 - bars * pitch, 59, bars * pitch + 4, 16, INK, 26);
  for (let bar = 0; bar < bars; bar++) {
    const share = clamp(body.meter / body.meter_bar - bar, 0, 1);
    const end = panel.outer - 14 - bar * pitch;
    const width = pitch - 6;
    panel.slab(end - width, 64, width, 6, mix(INK, PAPER, 0.22));
    if (share === 1) panel.slab(end - width, 62, width, 10, mix(AZURE, WHITE, 0.5));
    else panel.slab(end - width * share, 64, width * share, 6, AZURE);
  }
}

function drawExtras(panel: Panel, body: Body): void {
  let y = 126;
  for (const gauge of body.gauges) {
    panel.bar(panel.outer - 100, y - 4, 90, 8, [[gauge.value / Math.max(gauge.maximum, 1), GOLD]]);
    panel.text(gauge.name, panel.outer - 112, y, 18);
    y += 22;
  }
  const tags = [{ name: body.stance, color: INK }, ...body.statuses].filter(({ name }) => name !== "");
  for (const tag of tags) {
    panel.text(tag.name, panel.outer - 6, y, 20, tag.color);
    y += 22;
  }
}

export class DuelHud implements ModeHud {
  private readonly readouts = new Map<number, Readout>();
  private readonly markings: Markings[];

  /** `colors` is by seat. */
  constructor(
    private readonly billing: Billing,
    private readonly colors: readonly number[],
  ) {
    this.markings = seatMarkings(billing);
  }

  /** The bars alone: a jump may pass behind the names, since a close view matters more. */
  height(): number {
    return 72;
  }

  draw(context: Context, half: number, scene: Scene, settled: Scene, elapsedMs: number, calm: boolean): void {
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
      this.drawCombo(context, new Panel(context, -outward, half - EDGE), readout, calm);
    }
    if (!this.billing.endless) this.drawTimer(context, scene);
  }

  private drawHealth(panel: Panel, { health, trail }: Readout): void {
    const width = panel.outer - TIMER_GAP - 10;
    const color = health <= LOW_HEALTH ? PAPER : GOLD;
    panel.bar(TIMER_GAP, 24, width, 26, [
      [trail, VERMILION],
      [health, color],
    ]);
    panel.slab(TIMER_GAP + 19 * SLANT, 24, width * health, 7, mix(color, WHITE, 0.4));
  }

  private drawName(panel: Panel, body: Body, color: number): void {
    panel.disc(panel.outer - 14, 95, 13, INK);
    panel.disc(panel.outer - 14, 95, 11, color);
    panel.disc(panel.outer - 14, 95, 5.5, this.markings[body.slot]?.pale ? WHITE : INK);
    const { seats, kind } = this.billing;
    const { brain, rating } = seats[body.slot] ?? {};
    const title = seatTitle(this.billing, body.slot);
    const shown = kind === "ranked" && rating ? strings.fight.rated(title, rating) : title;
    panel.name(shown, panel.outer - 36, 96, brain ? BOT_BLUE : INK, panel.outer - TIMER_GAP - 40);
  }

  private drawWins(panel: Panel, wins: number): void {
    const rounds = this.billing.endless ? 0 : this.billing.setup.rounds;
    const pitch = Math.min(27, (panel.outer - TIMER_GAP) / 2.4 / rounds);
    for (let round = 0; round < rounds; round++) {
      const x = TIMER_GAP + 10 + round * pitch;
      panel.seal(x, 72, pitch * 0.56, round < wins);
    }
  }

  private drawCombo(context: Context, panel: Panel, { combo }: Readout, calm: boolean): void {
    if (combo.ageMs >= COMBO_HOLD_MS) return;
    const hits = strings.fight.hits(combo.hits);
    const pop = calm ? 0 : Math.max(0, 1 - combo.grownMs / COMBO_POP_MS);
    const width = textWidth(context, hits, 54) + 26;
    context.globalAlpha = 1 - (combo.ageMs / COMBO_HOLD_MS) ** 4;
    panel.band(panel.outer - width, COMBO_TOP, width + EDGE, 56, INK, 60);
    panel.text(hits, panel.outer - 10, COMBO_TOP + 29, 54 * (1 + 0.3 * pop), mix(GOLD, WHITE, pop));
    panel.text(strings.fight.damage(combo.damage), panel.outer - 12, COMBO_TOP + 78, 27);
    context.globalAlpha = 1;
  }

  private drawTimer(context: Context, scene: Scene): void {
    const seconds = Math.ceil(scene.timer_ticks / TICKS_PER_SECOND);
    drawClock(context, String(seconds), seconds);
  }
}
