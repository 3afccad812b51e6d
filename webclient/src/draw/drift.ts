/** What a theme's air carries: petals, snow, embers. Drawn in the canvas's pixels, behind the fight. */
import { addFlick } from "./brush";
import type { View } from "./camera";
import { scatter, toward } from "./geometry";
import { type Context, css, fillWith } from "./paint";

export interface Drift {
  color: number;
  /** Canvas heights a second, across and down. */
  velocity: [x: number, y: number];
  /** Of the canvas's height. */
  size: number;
}

const MOTES = 22;

function wrap(value: number, span: number): number {
  return value - span * Math.floor(value / span);
}

export function drawDrift(context: Context, view: View, drift: Drift, clockMs: number, share: number): void {
  const { width, height } = view;
  const unit = Math.min(height, width);
  const seconds = clockMs / 1000;
  context.beginPath();
  for (let mote = 0; mote < MOTES * share; mote++) {
    const nearness = 0.45 + 0.55 * scatter(mote + 0.5);
    const sway = 0.02 * Math.sin(seconds * 1.3 + mote);
    const across = (drift.velocity[0] * seconds + sway) * unit - view.centre * view.scale;
    const x = wrap(scatter(mote) * width + across * nearness, width);
    const y = wrap(scatter(-mote * 1.7) * height + drift.velocity[1] * seconds * unit * nearness, height);
    const size = drift.size * unit * nearness;
    addFlick(context, [x, y], toward([x, y], mote + seconds * nearness * 2, size), size * 0.27);
  }
  fillWith(context, css(drift.color, 0.75));
}
