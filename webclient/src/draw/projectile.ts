/** Projectiles. Each shape is drawn about the origin, one unit in radius, and flying toward +x. */

import { scatter, TURN, toward } from "../base/geometry";
import type { Point, Projectile } from "../engine/scene";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { addArc, addFlick } from "./brush";
import { type Context, css, fillWith, INK, mix, WHITE } from "./paint";
import { addDisc, addStroke, polygon } from "./shapes";

const OUTLINE_MM = 22;
/** A tail is as long as the flight of this many seconds. */
const TAIL_S = 0.2;
const HARMLESS_ALPHA = 0.7;
const LARGE_MM = 320;

function star(points: number, inner: number, outer: number, spin: number): Path2D {
  return polygon(
    Array.from({ length: points * 2 }, (_, index): Point => {
      return toward([0, 0], spin + (index * TURN) / (points * 2), index % 2 ? inner : outer);
    }),
  );
}

function orb(age: number): Path2D {
  const path = new Path2D();
  addDisc(path, [0, 0], 1);
  for (const tongue of [-1, 0, 1]) {
    const flicker = Math.sin(age * 0.7 + tongue * 2.1);
    addStroke(path, [
      [[-0.1, tongue * 0.42], 0.56],
      [[-1.2, tongue * 0.55 + flicker * 0.12], 0.28],
      [[-2.9 + Math.abs(tongue) * 0.7 + flicker * 0.35, tongue * 0.6 - flicker * 0.15], 0.01],
    ]);
  }
  return path;
}

function wave(age: number): Path2D {
  const path = new Path2D();
  for (const [x, size] of [
    [0, 1],
    [-0.9, 0.72],
    [-1.6, 0.45],
  ] as const) {
    const reach = size * (1.15 + 0.08 * Math.sin(age * 0.6 + x * 3));
    path.moveTo(x - 0.5 * size, reach);
    path.quadraticCurveTo(x + 2.4 * size, 0, x - 0.5 * size, -reach);
    path.quadraticCurveTo(x + 0.7 * size, 0, x - 0.5 * size, reach);
  }
  return path;
}

/** Tongues of flame that whirl out from a core. */
function burst(age: number): Path2D {
  const tongues = 13;
  const path = new Path2D();
  addDisc(path, [0, 0], 0.62);
  for (let tongue = 0; tongue < tongues; tongue++) {
    const angle = (tongue * TURN) / tongues + age * 0.12;
    const reach = 1.1 + 0.18 * Math.sin(age * 0.8 + tongue * 2.4);
    addFlick(path, toward([0, 0], angle, 0.3), toward([0, 0], angle - 0.6, reach), 0.13, 0.16, 0.35);
  }
  return path;
}

const SHAPES: Record<Projectile["shape"], (ageTicks: number) => Path2D> = {
  orb,
  wave,
  blade: (age) => star(4, 0.36, 1.25, age * -0.45),
  trap: (age) => star(9, 0.72, 1 + 0.07 * Math.sin(age * 0.2), age * 0.02),
  burst,
};

/** Dry bristles that stream behind it, `length` radii long. */
function drawTail(context: Context, { age_ticks, color, key }: Projectile, length: number): void {
  for (const [layer, tone] of [css(color, 0.6), css(INK, 0.7)].entries()) {
    context.beginPath();
    for (let bristle = 0; bristle < 5; bristle++) {
      const aside = (bristle - 2) * 0.4 + layer * 0.15;
      const slip = (age_ticks * 0.09 + scatter(key + bristle + layer * 9)) % 1;
      const from = -0.4 - slip * length * 0.5;
      const radius = (layer ? 0.06 : 0.2) * (1 - slip);
      addFlick(context, [from, aside], [from - length * (0.7 - 0.2 * Math.abs(aside)), aside * 0.7], radius);
    }
    fillWith(context, tone);
  }
}

function drawSwirl(context: Context, ageTicks: number): void {
  context.beginPath();
  for (const start of [0, TURN / 2]) addArc(context, [0, 0], 1.08, 0.2, start - ageTicks * 0.4, 2.3);
  fillWith(context, css(INK, 0.85));
}

/** It would hide a fighter, so it is drawn behind them. */
export function isLarge({ radius }: Projectile): boolean {
  return radius > LARGE_MM;
}

export function drawProjectile(context: Context, projectile: Projectile): void {
  const { radius, color, vx, vy, facing } = projectile;
  if (radius <= 0 || projectile.puppet) return;
  const shape = (SHAPES[projectile.shape] ?? orb)(projectile.age_ticks);
  context.save();
  context.globalAlpha = projectile.active ? 1 : HARMLESS_ALPHA;
  context.translate(projectile.x, projectile.y);
  context.rotate(Math.atan2(vy, vx === 0 && vy === 0 ? facing : vx));
  context.scale(radius, radius);

  const glow = context.createRadialGradient(0, 0, 0.5, 0, 0, 2);
  glow.addColorStop(0, css(color, 0.45));
  glow.addColorStop(1, css(color, 0));
  context.fillStyle = glow;
  context.fillRect(-2, -2, 4, 4);

  const travelledMm = Math.hypot(vx, vy) * Math.min(projectile.age_ticks / TICKS_PER_SECOND, TAIL_S);
  if (travelledMm > radius) drawTail(context, projectile, travelledMm / radius);

  context.lineJoin = "round";
  context.lineWidth = OUTLINE_MM / radius;
  context.strokeStyle = css(mix(color, INK, 0.7));
  context.stroke(shape);
  const body = context.createLinearGradient(1, 0, -2.6, 0);
  body.addColorStop(0.35, css(color));
  body.addColorStop(1, css(mix(color, INK, 0.6)));
  fillWith(context, body, shape);
  if (projectile.shape === "orb") drawSwirl(context, projectile.age_ticks);
  context.scale(0.58, 0.58);
  context.fillStyle = css(mix(color, WHITE, 0.8));
  context.fill(shape);
  context.restore();
}
