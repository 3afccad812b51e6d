/** The shapes of effects, in the world's millimetres. Each is a function of how far through its life it is. */

import { scatter, TURN, toward } from "../base/geometry";
import type { Point } from "../engine/scene";
import { addArc, addBlot, addFlick } from "./brush";
import { type Context, css, fillWith, INK, mix, PAPER, WHITE } from "./paint";
import { addDisc, addStroke } from "./shapes";

export interface Mark {
  at: Point;
  color: number;
  radiusMm: number;
  /** The way that the blow was going: 1 or -1. */
  heading: number;
  seed: number;
}

export interface Shape {
  lifeMs: number;
  /** It is drawn under the fighters, so that it hides nothing. */
  behind?: boolean;
  /** `particles` is the share of its small parts to draw. */
  draw(context: Context, mark: Mark, progress: number, particles: number): void;
}

function burst(progress: number): number {
  return 1 - (1 - progress) ** 4;
}

function angleOf({ heading }: Mark): number {
  return heading > 0 ? 0 : TURN / 2;
}

/** The white instant at the point of contact. */
const spark: Shape = {
  lifeMs: 150,
  draw(context, { at, radiusMm, seed, color }, progress) {
    const rays = 7;
    const shape = new Path2D();
    for (let ray = 0; ray < rays; ray++) {
      const angle = ((ray + 0.7 * scatter(seed + ray)) * TURN) / rays;
      const reach = radiusMm * (ray % 2 ? 0.5 : 0.95) * (0.7 + 0.4 * burst(progress));
      const root = toward(at, angle, reach * (progress * 0.95 - 0.12));
      addFlick(shape, root, toward(at, angle, reach), radiusMm * 0.085 * (1 - progress) ** 2, 0, 0.15);
    }
    context.lineWidth = 30 * (1 - progress);
    context.strokeStyle = css(color);
    context.stroke(shape);
    fillWith(context, css(WHITE), shape);
  },
};

/** Ink thrown on through the victim, whose drops then fall. */
const splash: Shape = {
  lifeMs: 480,
  behind: true,
  draw(context, mark, progress, particles) {
    const { at, radiusMm, seed, color } = mark;
    const spread = 0.55 + 0.45 * burst(progress);
    const wet = Math.max(0, 1 - (progress * 1.7) ** 2);
    context.beginPath();
    addBlot(context, at, radiusMm * spread, 13, seed);
    fillWith(context, css(color, 0.92 * wet));
    context.beginPath();
    for (let streak = 0; streak < 5; streak++) {
      const angle = angleOf(mark) + (scatter(seed + streak) - 0.5) * 1.3;
      const reach = radiusMm * (1.1 + 1.1 * scatter(seed - streak)) * spread;
      const root = toward(at, angle, reach * Math.min(1, progress * 1.6));
      addFlick(context, root, toward(at, angle, reach), radiusMm * 0.032 * wet, 0, 0.7);
    }
    for (let drop = 0; drop < 14 * particles; drop++) {
      const angle = angleOf(mark) + (scatter(seed + drop * 3) - 0.5) * 2.4;
      const reach = radiusMm * (0.8 + 1.9 * scatter(seed - drop * 3)) * (0.3 + 0.7 * Math.sqrt(progress));
      const [x, y] = toward(at, angle, reach);
      addDisc(context, [x, y - 420 * progress ** 2], (9 + 22 * scatter(drop)) * (1 - progress ** 2));
    }
    fillWith(context, css(INK, 0.9));
  },
};

/** A crescent that turns a blow aside. */
const ward: Shape = {
  lifeMs: 240,
  draw(context, mark, progress) {
    const { at, radiusMm, color, heading } = mark;
    const centre: Point = [at[0] + heading * radiusMm * 0.8, at[1]];
    const facing = angleOf(mark) + TURN / 2;
    const radius = radiusMm * (0.8 + 0.3 * burst(progress));
    context.beginPath();
    addArc(context, centre, radius, radiusMm * 0.3 * (1 - progress), facing - 1.1, 2.3);
    addArc(context, centre, radius * 1.3, radiusMm * 0.09 * (1 - progress), facing - 0.7, 1.5);
    context.lineWidth = 22 * (1 - progress);
    context.strokeStyle = css(WHITE);
    context.stroke();
    fillWith(context, css(color));
  },
};

const ring: Shape = {
  lifeMs: 340,
  draw(context, { at, radiusMm, color, seed }, progress) {
    const radius = radiusMm * (0.4 + 0.6 * burst(progress));
    const width = radiusMm * 0.22 * (1 - progress);
    context.beginPath();
    addArc(context, at, radius * 1.12, width * 0.4, seed + 2 + progress, TURN * 0.7);
    fillWith(context, css(INK, 0.8));
    context.beginPath();
    addArc(context, at, radius, width, seed + progress, TURN * 0.93);
    fillWith(context, css(color));
  },
};

/** Curls of dust that roll out along the ground: to both sides, or only behind somebody who is `heading` off. */
function dust(sides: (mark: Mark) => number[]): Shape {
  return {
    lifeMs: 420,
    draw(context, mark, progress, particles) {
      const { at, radiusMm, seed, color } = mark;
      const [puffs, curls] = [new Path2D(), new Path2D()];
      for (const side of sides(mark)) {
        for (let puff = 0; puff < 1 + 2 * particles; puff++) {
          const size = radiusMm * (0.17 - puff * 0.035) * (0.6 + 0.7 * burst(progress));
          const out = radiusMm * (1 - puff * 0.24) * (0.35 + 0.65 * burst(progress));
          const centre: Point = [at[0] + side * out, at[1] + size * (0.7 + progress * scatter(seed + puff))];
          addDisc(puffs, centre, size);
          addArc(curls, centre, size, size * 0.3, (side > 0 ? -0.9 : 0.4) - side * progress, 3.6);
        }
        addFlick(curls, at, [at[0] + side * radiusMm * 1.3 * burst(progress), at[1] + 15], 9, 0, 0.7);
      }
      fillWith(context, css(mix(color, PAPER, 0.7), 0.75 * (1 - progress)), puffs);
      fillWith(context, css(mix(color, INK, 0.4), 0.6 * (1 - progress)), curls);
    },
  };
}

/** Streaks that rise from where somebody has come or gone. */
const beam: Shape = {
  lifeMs: 520,
  draw(context, { at, radiusMm, seed, color }, progress) {
    const streaks = 7;
    const shape = new Path2D();
    for (let streak = 0; streak < streaks; streak++) {
      const x = at[0] + (streak / (streaks - 1) - 0.5) * 2 * radiusMm;
      const top = at[1] + (1200 + 1300 * scatter(seed + streak)) * (0.6 + 0.6 * progress);
      addStroke(shape, [
        [[x, at[1] + 1100 * progress], 55 * (1 - progress)],
        [[x, top], 2],
      ]);
    }
    context.lineWidth = 24;
    context.strokeStyle = css(INK, 0.5 * (1 - progress));
    context.stroke(shape);
    fillWith(context, css(color, 1 - progress ** 2), shape);
  },
};

export const SHAPES = {
  spark,
  splash,
  ward,
  ring,
  beam,
  dust: dust(() => [-1, 1]),
  scuff: dust(({ heading }) => [-heading]),
};
