/** Says what a level asks for, and explains its twists, as it starts. In the HUD's pixels. */

import { clamp } from "../base/geometry";
import type { Level } from "../engine/scene";
import { twistOf } from "../labels";
import { strings } from "../strings";
import { addBand } from "./brush";
import { type Context, css, fillWith, GOLD, INK, letter, PAPER } from "./paint";

/** It stays this long after the countdown, and longer for each twist that there is to read. */
const SHOWN_TICKS = 150;
const TWIST_TICKS = 110;
const FADE_TICKS = 20;
const MAX_HALF = 340;
const LINE = 30;

/** The context's origin is the middle of the canvas's bottom edge. */
export function drawBriefing(context: Context, half: number, level: Level, tick: number): void {
  const strength = clamp((SHOWN_TICKS + level.twists.length * TWIST_TICKS - tick) / FADE_TICKS, 0, 1);
  if (strength === 0) return;
  const { gauntlet } = strings;
  const twists = level.twists.map(twistOf).map(({ name, effect }) => gauntlet.twist(name, effect));
  const goal = gauntlet.goal(level.must_defeat, level.must_collect, level.exit !== null);
  const reach = Math.min(half - 12, MAX_HALF);
  const maxWidth = 2 * reach - 24;
  const top = -(92 + twists.length * LINE);
  context.globalAlpha = strength;
  context.beginPath();
  addBand(context, [-reach, top, 2 * reach, -top - 8], 60, 2);
  fillWith(context, css(INK, 0.94));
  letter(context, gauntlet.titled(level.number, level.title), 0, top + 25, {
    size: 34,
    color: GOLD,
    maxWidth,
  });
  for (const [row, line] of [goal, ...twists].entries())
    letter(context, line, 0, top + 61 + row * LINE, { size: 26, color: row ? 0xd9b8ff : PAPER, maxWidth });
  context.globalAlpha = 1;
}
