/** The big words across the middle of the fight: the countdown, each round's start, and how it ended. */

import { easing, lerp } from "../base/geometry";
import type { Point } from "../engine/scene";
import type { Billing, Moment } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { sideName } from "../labels";
import { strings } from "../strings";
import { addBand, addFlick } from "./brush";
import { type Context, css, fillWith, GOLD, INK, letter, PAPER, textWidth, VERMILION } from "./paint";

const FIGHT_TICKS = 36;
const VERDICT_TICKS = 70;
const ENTRANCE_MS = 140;
const SIZE = 76;
const LOUD_SIZE = 104;
const TILT = -0.035;
/** The band's ink, and what it thins to while a fighter is behind it. */
const OPACITY = { clear: 0.95, crossed: 0.25, halfLifeMs: 50 };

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

export class Announcer {
  private text = "";
  private ageMs = 0;
  private opacity = OPACITY.clear;

  constructor(private readonly billing: Billing) {}

  /** Draws about the context's origin, in the HUD's units. `bodies` gives places that it should not hide. */
  draw(
    context: Context,
    half: number,
    moment: Moment,
    bodies: () => Point[],
    elapsedMs: number,
    calm: boolean,
  ): void {
    const text = announcement(moment, this.billing);
    this.ageMs = text === this.text ? this.ageMs + elapsedMs : 0;
    this.text = text;
    if (!text) return;
    const entrance = calm ? 1 : 1 - (1 - Math.min(this.ageMs / ENTRANCE_MS, 1)) ** 2;
    const { start, go, roundEnds } = strings.fight;
    const loud = [start, go, roundEnds.cleared].includes(text);
    const size = loud || text === roundEnds.ko ? LOUD_SIZE : SIZE;
    const reach = Math.min(half - 50, textWidth(context, text, size) / 2 + 44);
    const crossed = bodies().some(([x, y]) => Math.abs(x) < reach + size / 2 && Math.abs(y) < size * 0.8);
    const wanted = crossed ? OPACITY.crossed : OPACITY.clear;
    this.opacity = lerp(this.opacity, wanted, this.ageMs > 0 ? easing(elapsedMs, OPACITY.halfLifeMs) : 1);
    context.save();
    context.rotate(TILT);
    context.beginPath();
    addBand(
      context,
      [-reach, -size * 0.58, 2 * reach * lerp(0.3, 1, entrance), size * 1.16],
      120,
      text.length,
    );
    addFlick(context, [-reach * 1.2, size * 0.68], [reach * entrance, size * 0.7], 3);
    fillWith(context, css(loud ? VERMILION : INK, this.opacity));
    letter(context, text, 0, 3, {
      size: size * lerp(1.35, 1, entrance),
      color: text === roundEnds.ko ? GOLD : PAPER,
      outline: INK,
      maxWidth: 2 * reach - 30,
    });
    context.restore();
  }
}
