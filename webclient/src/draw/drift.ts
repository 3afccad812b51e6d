/** What a theme's air carries: petals, snow, embers. Drawn in the canvas's pixels, behind the fight. */

import { scatter, toward } from "../base/geometry";
import { addFlick } from "./brush";
import type { View } from "./camera";
import { type Context, css, fillWith } from "./paint";

export interface Drift {
  color: number;
  /** Canvas heights a second, across and down. */
  velocity: [x: number, y: number];
  /** Of the canvas's height. */
  size: number;
}

/** `x` and `y` are where each starts, as shares of the canvas. */
const MOTES = Array.from({ length: 22 }, (_, index) => ({
  index,
  x: scatter(index),
  y: scatter(-index * 1.7),
  nearness: 0.45 + 0.55 * scatter(index + 0.5),
}));

function wrap(value: number, span: number): number {
  return value - span * Math.floor(value / span);
}

export function drawDrift(context: Context, view: View, drift: Drift, clockMs: number, share: number): void {
  const { width, height } = view;
  const unit = Math.min(height, width);
  const seconds = clockMs / 1000;
  context.beginPath();
  for (const mote of MOTES) {
    const { index, nearness } = mote;
    if (index >= MOTES.length * share) break;
    const sway = 0.02 * Math.sin(seconds * 1.3 + index);
    const across = (drift.velocity[0] * seconds + sway) * unit - view.centre * view.scale;
    const x = wrap(mote.x * width + across * nearness, width);
    const y = wrap(mote.y * height + drift.velocity[1] * seconds * unit * nearness, height);
    const size = drift.size * unit * nearness;
    addFlick(context, [x, y], toward([x, y], index + seconds * nearness * 2, size), size * 0.27);
  }
  fillWith(context, css(drift.color, 0.75));
}
