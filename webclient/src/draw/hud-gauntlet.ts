/** A level's HUD: the players' cards, the clock and par, coins and score, what is left to do, and a boss's bar. */
import type { Level, Progress, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { clockText, twistOf } from "../labels";
import { strings } from "../strings";
import { CARD_HEIGHT, Cards, CLOCK_GAP, MARGIN, MAX_CARD_WIDTH, ROW_HALF, ROW_PITCH } from "./hud-cards";
import { drawClock, type ModeHud, Panel, Readout } from "./hud-panel";
import { drawCoin } from "./items";
import { type Context, GOLD, INK, JADE, letter, mix, PAPER, VERMILION } from "./paint";

const LINE = 27;
/** From here on, the time that is left is shown in place of par. */
const WARNING_SECONDS = 30;
const BOSS_TOP = 128;
const BOSS_HALF = 300;
const DONE = mix(JADE, PAPER, 0.4);
const text = strings.gauntlet;

type Line = [words: string, color: number];

function tasks(level: Level, progress: Progress): Line[] {
  const lines: Line[] = [];
  if (level.must_defeat) {
    const defeated = text.defeated(level.enemies - progress.enemies_left, level.enemies);
    const wave = level.waves > 1 ? text.wave(progress.wave, level.waves) : "";
    lines.push([defeated + wave, progress.enemies_left === 0 ? DONE : PAPER]);
  }
  if (level.must_collect > 0) {
    const count = Math.min(progress.collected, level.must_collect);
    lines.push([text.collected(count, level.must_collect), count === level.must_collect ? DONE : PAPER]);
  }
  if (level.exit && progress.stars === 0)
    lines.push(progress.exit_open ? [text.exitOpen, GOLD] : [text.exitShut, mix(PAPER, INK, 0.3)]);
  return lines;
}

function twists(level: Level, { wind }: Progress): Line[] {
  const names = level.twists.map(
    (twist) => twistOf(twist).name + (twist === "wind" ? text.blowing(wind) : ""),
  );
  return names.length > 0 ? [[names.join(" · "), 0xd9b8ff]] : [];
}

export class GauntletHud implements ModeHud {
  private readonly cards: Cards;
  /** By the enemy's index in the level. */
  private readonly bosses = new Map<number, Readout>();

  constructor(
    private readonly billing: Billing,
    private readonly level: Level,
    colors: readonly number[],
  ) {
    this.cards = new Cards(billing, colors);
  }

  height(half: number): number {
    return MARGIN + CARD_HEIGHT + (this.rows(half) - 1) * ROW_PITCH;
  }

  draw(context: Context, half: number, scene: Scene, settled: Scene, elapsedMs: number): void {
    const { seats } = this.billing.setup;
    const rows = this.rows(half);
    const columns = seats.length / rows;
    const width = Math.min((half - CLOCK_GAP) / columns - MARGIN, MAX_CARD_WIDTH);
    for (const seat of seats.keys()) {
      const x = MARGIN - half + (seat % columns) * (width + MARGIN);
      const y = MARGIN + Math.floor(seat / columns) * ROW_PITCH;
      this.cards.draw(context, seat, [x, y, width], { scene, settled }, elapsedMs);
    }
    if (!scene.level) return;
    this.drawTime(context, scene, scene.level);
    const tallyWidth = Math.min(width, 270);
    const tallyBottom = this.drawTally(context, half - MARGIN - tallyWidth, tallyWidth, scene, scene.level);
    const isWide = half >= ROW_HALF;
    const top = isWide ? BOSS_TOP : Math.max(tallyBottom, rows * ROW_PITCH) + 14;
    const reach = Math.min(BOSS_HALF, half - 2 * MARGIN - (isWide ? tallyWidth : 0));
    this.drawBosses(context, reach, top, scene, elapsedMs);
  }

  private rows(half: number): number {
    return half < ROW_HALF ? this.billing.setup.seats.length : 1;
  }

  private drawTime(context: Context, { timer_ticks }: Scene, { ticks }: Progress): void {
    const secondsLeft = Math.ceil(timer_ticks / TICKS_PER_SECOND);
    const parTicks = this.level.par_seconds * TICKS_PER_SECOND;
    const [words, color]: Line =
      secondsLeft <= WARNING_SECONDS && ticks > parTicks
        ? [text.secondsLeft(secondsLeft), mix(VERMILION, GOLD, 0.45)]
        : [text.par(clockText(parTicks)), ticks <= parTicks ? GOLD : mix(PAPER, INK, 0.3)];
    new Panel(context, 1, CLOCK_GAP).band(8 - CLOCK_GAP, 93, 2 * CLOCK_GAP - 16, 26, INK, 12);
    drawClock(context, clockText(ticks), secondsLeft);
    letter(context, words, 0, 107, { size: 22, color, maxWidth: 2 * CLOCK_GAP - 18 });
  }

  /** Returns where it ends. */
  private drawTally(context: Context, left: number, width: number, scene: Scene, progress: Progress): number {
    const lines = [...tasks(this.level, progress), ...twists(this.level, progress)];
    const height = 46 + lines.length * LINE;
    const purse = scene.seats[this.billing.ownSeats[0] ?? 0]?.purse ?? 0;
    const style = { size: 30, maxWidth: width / 2 - 24 };
    new Panel(context, 1, width).band(left, MARGIN, width, height, INK, 16);
    drawCoin(context, [left + 23, MARGIN + 22], 12);
    letter(context, String(purse), left + 42, MARGIN + 23, { ...style, color: GOLD, align: "left" });
    const score = text.points(progress.score);
    letter(context, score, left + width - 12, MARGIN + 23, { ...style, color: PAPER, align: "right" });
    for (const [row, [words, color]] of lines.entries()) {
      const y = MARGIN + 54 + row * LINE;
      letter(context, words, left + 11, y, { size: 23, color, align: "left", maxWidth: width - 22 });
    }
    return MARGIN + height;
  }

  private drawBosses(context: Context, half: number, top: number, scene: Scene, elapsedMs: number): void {
    const panel = new Panel(context, 1, half);
    let y = top;
    for (const body of scene.fighters) {
      if (body.enemy?.role !== "boss") continue;
      const readout = this.bosses.get(body.enemy.index) ?? new Readout();
      this.bosses.set(body.enemy.index, readout);
      readout.update(body, elapsedMs);
      panel.bar(-half, y, 2 * half, 24, [
        [readout.trail, PAPER],
        [readout.health, VERMILION],
      ]);
      letter(context, body.enemy.name, 0, y + 12, {
        size: 26,
        color: PAPER,
        outline: INK,
        maxWidth: 2 * half,
      });
      y += 36;
    }
  }
}
