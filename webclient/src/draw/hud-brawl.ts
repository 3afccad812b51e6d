/** The brawl's HUD: a card for each seat on either side of the clock. Teams have a side each. */
import type { Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { clockText } from "../labels";
import { CARD_HEIGHT, Cards, CLOCK_GAP, MARGIN, MAX_CARD_WIDTH, ROW_HALF, ROW_PITCH } from "./hud-cards";
import { drawClock, type ModeHud } from "./hud-panel";
import type { Context } from "./paint";

export class BrawlHud implements ModeHud {
  private readonly cards: Cards;
  /** The seats on the left, and those on the right. */
  private readonly sides: number[][];

  constructor(billing: Billing, colors: readonly number[]) {
    const { seats, mode } = billing.setup;
    const sideOf = (seat: number): number =>
      mode === "teams" ? (seats[seat]?.team ?? 0) : Number(seat >= seats.length / 2);
    this.cards = new Cards(billing, colors);
    this.sides = [0, 1].map((side) => [...seats.keys()].filter((seat) => sideOf(seat) === side));
  }

  height(half: number): number {
    return MARGIN + CARD_HEIGHT + (half < ROW_HALF && this.columns(ROW_HALF) > 1 ? ROW_PITCH : 0);
  }

  draw(context: Context, half: number, scene: Scene, settled: Scene, elapsedMs: number): void {
    const columns = this.columns(half);
    const pitch = Math.min((half - CLOCK_GAP) / columns, MAX_CARD_WIDTH + MARGIN);
    for (const [side, seats] of this.sides.entries()) {
      const left = side === 0 ? -CLOCK_GAP - pitch * columns + MARGIN : CLOCK_GAP;
      for (const [index, seat] of seats.entries()) {
        const x = left + (index % columns) * pitch;
        const y = MARGIN + Math.floor(index / columns) * ROW_PITCH;
        this.cards.draw(context, seat, [x, y, pitch - MARGIN], { scene, settled }, elapsedMs);
      }
    }
    const seconds = Math.ceil(scene.timer_ticks / TICKS_PER_SECOND);
    drawClock(context, clockText(seconds * TICKS_PER_SECOND), seconds);
  }

  private columns(half: number): number {
    return half < ROW_HALF ? 1 : Math.max(...this.sides.map((seats) => seats.length));
  }
}
