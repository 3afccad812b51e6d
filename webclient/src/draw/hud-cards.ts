/** A compact card for each seat of a brawl or a level: colour, name, health, meter, and lives. */
import type { Body, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { seatTitle } from "../labels";
import { strings } from "../strings";
import { addDisc } from "./geometry";
import { Panel, Readout } from "./hud-panel";
import { keptPaths } from "./kept-paths";
import { AZURE, type Context, css, fillWith, GOLD, INK, letter, mix, PAPER, VERMILION, WHITE } from "./paint";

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

const lifeDiscs = keptPaths((path, left: number, pitch: number, count: number, share: number) => {
  for (let life = 0; life < count; life++) addDisc(path, [left + (life + 0.5) * pitch, 64], pitch * share);
});

function drawMeter(panel: Panel, body: Body, width: number): void {
  const bars = body.meter_bar > 0 ? Math.ceil(body.max_meter / body.meter_bar) : 0;
  const pitch = Math.min(46, width / bars);
  for (let bar = 0; bar < bars; bar++) {
    const share = body.meter / body.meter_bar - bar;
    panel.bar(BARS_LEFT + bar * pitch, 59, pitch - 7, 7, [
      [share, share >= 1 ? mix(AZURE, PAPER, 0.45) : AZURE],
    ]);
  }
}

/** A fighter's own gauges and states, as words under the card. */
function extras({ gauges, stance, statuses }: Body): string {
  const counts = gauges.map(({ name, value, maximum }) => strings.fight.gauge(name, value, maximum));
  return [...counts, stance, ...statuses.map(({ name }) => name)].filter(Boolean).join(" · ");
}

export class Cards {
  private readonly readouts: Readout[];

  /** `colors` is by seat. */
  constructor(
    private readonly billing: Billing,
    private readonly colors: readonly number[],
  ) {
    this.readouts = billing.setup.seats.map(() => new Readout());
  }

  /** `place` is its top left corner and its width. Lives are counted only once they are certain. */
  draw(
    context: Context,
    seat: number,
    [x, y, width]: [x: number, y: number, width: number],
    scenes: { scene: Scene; settled: Scene },
    elapsedMs: number,
  ): void {
    const body = scenes.scene.fighters.find(({ slot }) => slot === seat);
    const lives = scenes.settled.seats[seat]?.lives ?? 0;
    const readout = this.readouts[seat];
    const panel = new Panel(context, 1, width);
    context.save();
    context.translate(x, y);
    context.globalAlpha = lives > 0 ? 1 : 0.55;
    this.drawFrame(context, seat, width);
    const barWidth = width - BARS_LEFT - 16;
    if (body && readout && lives > 0) {
      readout.update(body, elapsedMs);
      panel.bar(BARS_LEFT, 34, barWidth, 17, [
        [readout.trail, VERMILION],
        [readout.health, GOLD],
      ]);
      drawMeter(panel, body, barWidth * 0.55);
      const style = { size: 19, color: INK, outline: PAPER, align: "left", maxWidth: width } as const;
      letter(context, extras(body), 2, CARD_HEIGHT + 12, style);
      if (!this.billing.setup.level) this.drawLives(context, seat, lives, width - 8, barWidth * 0.45);
    } else {
      letter(context, strings.brawl.out, BARS_LEFT, 52, { size: 30, color: PAPER, align: "left" });
    }
    context.restore();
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
    fillWith(
      context,
      css(mix(INK, PAPER, 0.25)),
      lifeDiscs(left + lives * pitch, pitch, rounds - lives, 0.42),
    );
    fillWith(context, css(PAPER), lifeDiscs(left, pitch, lives, 0.42));
    fillWith(context, css(this.colors[seat] ?? INK), lifeDiscs(left, pitch, lives, 0.32));
  }
}
