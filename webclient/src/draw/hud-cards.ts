/** A compact card for each seat of a brawl or a level: colour, name, health, meter, and lives. */

import { clamp } from "../base/geometry";
import type { Body, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { seatTitle } from "../labels";
import { strings } from "../strings";
import { Panel, Readout } from "./hud-panel";
import { AZURE, type Context, css, fillWith, GOLD, INK, letter, mix, PAPER, VERMILION, WHITE } from "./paint";
import { addDisc } from "./shapes";
import { type Design, Stamp } from "./stamp";

export const CARD_HEIGHT = 76;
export const MAX_CARD_WIDTH = 360;
export const MARGIN = 12;
/** From the middle of the canvas to the nearest card. */
export const CLOCK_GAP = 52;
export const ROW_PITCH = CARD_HEIGHT + 24;
/** On a canvas that is less than twice this wide, a side's two cards are stacked. */
export const ROW_HALF = 520;
const BADGE = 34;
const BARS_LEFT = BADGE + 12;
/** The bot badge's blue, light enough for a dark card. */
const BOT_NAME = 0x8fc4f5;
const HEALTH = { y: 34, height: 17 };
const METER = { y: 59, height: 7, gap: 7 };
const FULL_METER = mix(AZURE, PAPER, 0.45);
/** The brush frays this far beyond a card. */
const BLEED = 16;
const OUT_OPACITY = 0.55;

/** All of a card that seldom changes. */
interface Face {
  seat: number;
  width: number;
  lives: number;
  /** Null when it has no fighter. */
  meterBars: number | null;
}

function healthWidth(width: number): number {
  return width - BARS_LEFT - 16;
}

function meterBarsOf({ meter_bar, max_meter }: Body): number {
  return meter_bar > 0 ? Math.ceil(max_meter / meter_bar) : 0;
}

function meterPitch(width: number, bars: number): number {
  return Math.min(46, (healthWidth(width) * 0.55) / bars);
}

function drawFills(panel: Panel, body: Body, { health, trail }: Readout): void {
  const width = healthWidth(panel.outer);
  if (trail > health) panel.slab(BARS_LEFT, HEALTH.y, width * trail, HEALTH.height, VERMILION);
  panel.slab(BARS_LEFT, HEALTH.y, width * health, HEALTH.height, GOLD);
  const bars = meterBarsOf(body);
  const pitch = meterPitch(panel.outer, bars);
  for (let bar = 0; bar < bars; bar++) {
    const share = clamp(body.meter / body.meter_bar - bar, 0, 1);
    const color = share === 1 ? FULL_METER : AZURE;
    panel.slab(BARS_LEFT + bar * pitch, METER.y, (pitch - METER.gap) * share, METER.height, color);
  }
}

/** A fighter's own gauges and states, as words under the card. */
function extras({ gauges, stance, statuses }: Body): string {
  if (gauges.length + statuses.length === 0) return stance;
  const counts = gauges.map(({ name, value, maximum }) => strings.fight.gauge(name, value, maximum));
  return [...counts, stance, ...statuses.map(({ name }) => name)].filter(Boolean).join(" · ");
}

export class Cards {
  private readonly seats: { readout: Readout; stamp: Stamp }[];

  /** `colors` is by seat. */
  constructor(
    private readonly billing: Billing,
    private readonly colors: readonly number[],
  ) {
    this.seats = billing.setup.seats.map(() => ({ readout: new Readout(), stamp: new Stamp() }));
  }

  /** `place` is its top left corner and its width. Lives are counted only once they are certain. */
  draw(
    context: Context,
    seat: number,
    [x, y, width]: [x: number, y: number, width: number],
    scenes: { scene: Scene; settled: Scene },
    elapsedMs: number,
  ): void {
    const kept = this.seats[seat];
    if (!kept) return;
    const lives = scenes.settled.seats[seat]?.lives ?? 0;
    const body = lives > 0 ? scenes.scene.fighters.find(({ slot }) => slot === seat) : undefined;
    const meterBars = body ? meterBarsOf(body) : null;
    const { canvas } = context;
    const key = [canvas.width, canvas.height, x, y, width, lives, meterBars ?? -1];
    context.translate(x, y);
    kept.stamp.draw(context, key, () => this.design({ seat, width, lives, meterBars }));
    if (body) {
      kept.readout.update(body, elapsedMs);
      drawFills(new Panel(context, 1, width), body, kept.readout);
      const style = { size: 19, color: INK, outline: PAPER, align: "left", maxWidth: width } as const;
      letter(context, extras(body), 2, CARD_HEIGHT + 12, style);
    }
    context.translate(-x, -y);
  }

  private design(face: Face): Design {
    return {
      box: { left: -BLEED, right: face.width + BLEED, top: -BLEED / 2, bottom: CARD_HEIGHT + BLEED / 2 },
      text: `${face.seat + 1}${seatTitle(this.billing, face.seat)}`,
      paint: (sheet) => this.drawFace(sheet, face),
    };
  }

  private drawFace(context: Context, { seat, width, lives, meterBars }: Face): void {
    context.globalAlpha = lives > 0 ? 1 : OUT_OPACITY;
    this.drawFrame(context, seat, width);
    if (meterBars === null) {
      letter(context, strings.brawl.out, BARS_LEFT, 52, { size: 30, color: PAPER, align: "left" });
      return;
    }
    const panel = new Panel(context, 1, width);
    panel.trough(BARS_LEFT, HEALTH.y, healthWidth(width), HEALTH.height);
    const pitch = meterPitch(width, meterBars);
    for (let bar = 0; bar < meterBars; bar++)
      panel.trough(BARS_LEFT + bar * pitch, METER.y, pitch - METER.gap, METER.height);
    if (!this.billing.setup.level) this.drawLives(context, seat, lives, width - 8, healthWidth(width) * 0.45);
  }

  private drawFrame(context: Context, seat: number, width: number): void {
    const own = this.billing.ownSeats.includes(seat);
    const panel = new Panel(context, 1, width);
    if (own) panel.band(4, CARD_HEIGHT - 4, width - 16, 9, GOLD, 14);
    panel.band(6, 0, width - 12, CARD_HEIGHT, INK, 18);
    panel.band(2, 3, BADGE - 4, CARD_HEIGHT - 6, this.colors[seat] ?? INK, 7);
    letter(context, String(seat + 1), BADGE / 2 - 1, CARD_HEIGHT / 2, {
      size: 38,
      color: WHITE,
      outline: INK,
    });
    // A name's stacked marks could otherwise cover the bars.
    context.save();
    context.beginPath();
    context.rect(0, 0, width, 31);
    context.clip();
    letter(context, seatTitle(this.billing, seat), BARS_LEFT - 2, 17, {
      size: 23,
      color: this.billing.seats[seat]?.brain ? BOT_NAME : PAPER,
      align: "left",
      maxWidth: width - BARS_LEFT - 6,
    });
    context.restore();
  }

  private drawLives(context: Context, seat: number, lives: number, right: number, room: number): void {
    const { rounds } = this.billing.setup;
    const pitch = Math.min(19, room / rounds);
    const left = right - rounds * pitch;
    const discs = (first: number, end: number, share: number, color: number): void => {
      context.beginPath();
      for (let life = first; life < end; life++)
        addDisc(context, [left + (life + 0.5) * pitch, 64], pitch * share);
      fillWith(context, css(color));
    };
    discs(lives, rounds, 0.42, mix(INK, PAPER, 0.25));
    discs(0, lives, 0.42, PAPER);
    discs(0, lives, 0.32, this.colors[seat] ?? INK);
  }
}
