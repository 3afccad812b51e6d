/** The big words across the middle of the fight: the countdown, each round's start, and how it ended. */

import type { Billing, Moment } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { sideName } from "../labels";
import { strings } from "../strings";
import { lerp, polygon, scatter } from "./geometry";
import { type Context, css, GOLD, INK, letter, PAPER } from "./paint";

const FIGHT_TICKS = 36;
const VERDICT_TICKS = 70;
const ENTRANCE_MS = 140;
const BRISTLES = 14;
const BANNER_HEIGHT = 116;

function announcement({ current, settled, countdownMs, ended }: Moment, billing: Billing): string {
  const { fight } = strings;
  if (ended) return "";
  if (billing.endless) return settled.round_end ? fight.roundEnds[settled.round_end] : "";
  if (countdownMs !== null) return String(Math.max(1, Math.ceil(countdownMs / 1000)));
  if (current.phase === "intro") return fight.round(current.round);
  if (settled.phase === "over") {
    const isVerdict = settled.phase_ticks < VERDICT_TICKS || billing.setup.level;
    if (isVerdict && settled.round_end) return fight.roundEnds[settled.round_end];
    return settled.round_winner < 0 ? fight.draw : fight.takesRound(sideName(billing, settled.round_winner));
  }
  const ticksFought = billing.setup.round_seconds * TICKS_PER_SECOND - current.timer_ticks;
  const start = billing.setup.level?.must_defeat === false ? fight.go : fight.start;
  return current.phase === "fight" && current.tick > 0 && ticksFought < FIGHT_TICKS ? start : "";
}

/** One broad sweep of a brush, ragged at both ends. */
function drawSwash(context: Context, half: number): void {
  const edge = (side: number): [number, number][] =>
    Array.from({ length: BRISTLES + 1 }, (_, bristle) => {
      const y = side * (bristle / BRISTLES - 0.5) * BANNER_HEIGHT;
      const x = side * (half + (bristle % 2) * 70 * scatter(bristle + side)) - y * 0.3;
      return [x, y - x * 0.025];
    });
  context.fillStyle = css(INK, 0.92);
  context.fill(polygon([...edge(1), ...edge(-1)]));
}

export class Announcer {
  private text = "";
  private ageMs = 0;

  constructor(private readonly billing: Billing) {}

  /** Draws about the context's origin, in the HUD's units. */
  draw(context: Context, half: number, moment: Moment, elapsedMs: number): void {
    const text = announcement(moment, this.billing);
    this.ageMs = text === this.text ? this.ageMs + elapsedMs : 0;
    this.text = text;
    if (!text) return;
    const entrance = 1 - (1 - Math.min(this.ageMs / ENTRANCE_MS, 1)) ** 2;
    const reach = Math.min(half - 80, 60 + text.length * 20);
    drawSwash(context, reach * lerp(0.4, 1, entrance));
    const { start, go, roundEnds } = strings.fight;
    const color = [start, go, roundEnds.ko, roundEnds.cleared].includes(text) ? GOLD : PAPER;
    letter(context, text, 0, 3, {
      size: 92 * lerp(1.35, 1, entrance),
      color,
      outline: INK,
      maxWidth: reach * 1.9,
    });
  }
}
