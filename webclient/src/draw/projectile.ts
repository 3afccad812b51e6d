/** Projectiles. Each shape is drawn about the origin, one unit in radius, and flying toward +x. */
import type { Point, Projectile } from "../engine/scene";
import { addDisc, addStroke, polygon, TURN, toward } from "./geometry";
import { type Context, css, INK, mix, WHITE } from "./paint";

const OUTLINE_MM = 22;
const HARMLESS_ALPHA = 0.5;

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

const SHAPES: Record<Projectile["shape"], (ageTicks: number) => Path2D> = {
  orb,
  wave,
  blade: (age) => star(4, 0.36, 1.25, age * -0.45),
  trap: (age) => star(9, 0.72, 1 + 0.07 * Math.sin(age * 0.2), age * 0.02),
  burst: (age) => star(12, 0.62 + 0.1 * Math.sin(age * 1.3), 1.15, age * 0.9),
};

export function drawProjectile(context: Context, projectile: Projectile): void {
  const { radius, color, vx, vy, facing } = projectile;
  if (radius <= 0) return;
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

  context.lineJoin = "round";
  context.lineWidth = OUTLINE_MM / radius;
  context.strokeStyle = css(mix(color, INK, 0.7));
  context.stroke(shape);
  context.fillStyle = css(color);
  context.fill(shape);
  context.scale(0.58, 0.58);
  context.fillStyle = css(mix(color, WHITE, 0.8));
  context.fill(shape);
  context.restore();
}
