/** The trimmings that say what a platform's top does. Each has a shape of its own, as well as a colour. */
import type { Platform } from "../engine/scene";
import { type Context, css, GOLD, INK, JADE, mix, VERMILION, WHITE } from "./paint";
import { addDisc } from "./shapes";

/** One repeat of a trimming: about `x`, on a deck that runs `depth` above and below `top`. */
interface Stamp {
  x: number;
  top: number;
  depth: number;
  /** From 0 to 1, and the same on every frame. */
  chance: number;
  tick: number;
}

export interface Surface {
  color: number;
  pitchMm: number;
  stamp(context: Context, stamp: Stamp): void;
}

function trace(context: Context, ...coordinates: number[]): void {
  context.beginPath();
  for (let index = 0; index < coordinates.length; index += 2)
    context.lineTo(coordinates[index] ?? 0, coordinates[index + 1] ?? 0);
}

function paint(context: Context, fill: string | null, stroke: string, width: number): void {
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  context.strokeStyle = stroke;
  context.lineWidth = width;
  context.stroke();
}

const ICE = 0x9fe0f5;
const MUD = 0x5a3d24;
const SPRING_BEAT_TICKS = 40;
const BUBBLE_TICKS = 90;

export const SURFACES: Partial<Record<Platform["surface"], Surface>> = {
  ice: {
    color: ICE,
    pitchMm: 380,
    stamp(context, { x, top, depth, chance }) {
      trace(context, x - 110, top - depth, x + 110, top - depth, x, top - depth - 170 - 260 * chance);
      paint(context, css(mix(ICE, WHITE, 0.5)), css(0x3f86b0), 14);
      trace(context, x - depth * 0.6, top - depth * 0.6, x + depth * 0.6, top + depth * 0.6);
      paint(context, null, css(WHITE), 20 + 40 * chance);
    },
  },
  mud: {
    color: MUD,
    pitchMm: 340,
    stamp(context, { x, top, depth, chance, tick }) {
      context.beginPath();
      context.ellipse(x, top - depth - 30, 110, 90 + 170 * chance, 0, Math.PI, 0);
      context.fillStyle = css(MUD);
      context.fill();
      context.beginPath();
      addDisc(context, [x, top + depth * (2 * chance - 0.8)], 20 + 70 * ((tick / BUBBLE_TICKS + chance) % 1));
      paint(context, css(mix(MUD, GOLD, 0.3)), css(mix(MUD, INK, 0.5)), 14);
    },
  },
  spring: {
    color: JADE,
    pitchMm: 600,
    stamp(context, { x, top, depth, tick }) {
      for (const lag of [0, 0.5]) {
        const rise = (tick / SPRING_BEAT_TICKS + lag) % 1;
        const y = top + depth + 60 + rise * 520;
        trace(context, x - 190, y, x, y + 170, x + 190, y);
        paint(context, null, css(mix(JADE, INK, 0.2), 1 - rise ** 2), 70);
      }
      trace(context, x - 280, top, x - 140, top + depth, x, top - depth, x + 140, top + depth, x + 280, top);
      paint(context, null, css(WHITE, 0.85), 30);
    },
  },
  hazard: {
    color: VERMILION,
    pitchMm: 260,
    stamp(context, { x, top }) {
      trace(context, x - 120, top - 20, x + 120, top - 20, x, top + 380);
      paint(context, css(mix(VERMILION, WHITE, 0.75)), css(mix(VERMILION, INK, 0.5)), 24);
    },
  },
};
