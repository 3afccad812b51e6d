/** The gauntlet's enemies: dark figures in masks, where players are bright. Each role has a silhouette of its own. */

import { bearing, TURN, toward } from "../base/geometry";
import type { Body, Point } from "../engine/scene";
import { addFlick, addSweep, bristlesOf } from "./brush";
import { drawFigure, enterHead, type Figure, inkShape } from "./figure";
import { type Context, css, GOLD, INK, mix, PAPER } from "./paint";
import { addDisc, polygon } from "./shapes";

export type Role = NonNullable<Body["enemy"]>["role"];

/** A shape in the head's own units, and its colour. */
type Piece = [color: number, ...outline: Point[]];

const GLOW = 0x8ff5d8;
const BLOOD = 0xe03a2a;
const HOOD = 0x7a4fb0;

export const ROLE_COLORS: Record<Role, number> = { grunt: 0x62666e, skirmisher: 0x4a3470, boss: 0x4a1620 };

// biome-ignore format: one piece a line
const HEADGEAR: Record<Role, Piece[]> = {
  grunt: [
    [PAPER, [-0.15, 0.95], [0.8, 0.8], [1.15, 0], [0.85, -0.95], [0.1, -0.95], [-0.3, 0]],
    [INK, [0.25, 0.25], [0.95, 0.1], [0.9, -0.08], [0.3, -0.02]],
  ],
  skirmisher: [
    [HOOD, [1.3, 0.6], [0.3, 1.4], [-2.6, 1.9], [-1.3, 0.2], [-1.3, -1.3], [0.9, -1.3]],
    [INK, [1.15, 0.45], [0, 0.5], [0.05, -0.6], [0.95, -0.9]],
    [GLOW, [0.3, 0.25], [1, 0.1], [0.85, -0.25], [0.4, -0.15]],
  ],
  boss: [
    [GOLD, [-0.9, 0.4], [-1.9, 1.3], [-1.5, 3], [-1.2, 1.6], [-0.2, 0.9]],
    [GOLD, [0.9, 0.4], [1.9, 1.3], [1.5, 3], [1.2, 1.6], [0.2, 0.9]],
    [BLOOD, [-0.5, 1.1], [0.9, 1], [1.3, 0], [1, -1.2], [0, -1.2], [-0.6, -0.2]],
    [GOLD, [0.1, 0.5], [1, 0.15], [0.85, -0.12], [0.25, 0]],
    [PAPER, [0.3, -0.5], [1.1, -0.5], [0.95, -1.05], [0.7, -0.7], [0.45, -1.05]],
  ],
};

function drawHeadgear(context: Context, figure: Figure, role: Role): void {
  context.save();
  enterHead(context, figure);
  context.lineWidth = 0.16;
  context.strokeStyle = css(INK);
  for (const [color, ...outline] of HEADGEAR[role]) {
    const shape = polygon(outline);
    context.stroke(shape);
    context.fillStyle = css(color);
    context.fill(shape);
  }
  context.restore();
}

/** Behind a boss: a ring of fire, and a cape. */
function drawRegalia(context: Context, { joints, facing, look }: Figure, tick: number): void {
  const flames = new Path2D();
  for (let flame = 0; flame < 12; flame++) {
    const angle = (flame * TURN) / 12 + tick / 50;
    const tip = toward(joints.neck, angle + 0.55, 820 + 70 * Math.sin(tick / 6 + flame * 2));
    addFlick(flames, toward(joints.neck, angle, 480), tip, 48, -70, 0.3);
  }
  context.fillStyle = css(BLOOD, 0.6);
  context.fill(flames);
  const down = bearing(joints.neck, joints.hips);
  const sway = 0.06 * Math.sin(tick / 12);
  const cape = new Path2D();
  addDisc(cape, joints.neck, look.torso_radius * 1.25);
  for (const [fold, turn] of [0.75, 0.45, 0.15].entries()) {
    const cloth = new Path2D();
    const hem = toward(joints.neck, down - facing * (turn + sway * (3 - fold)), 900 + fold * 90);
    addSweep(cloth, joints.neck, 70, hem, 190, 260, bristlesOf(fold));
    inkShape(context, cloth, mix(BLOOD, INK, 0.4 - fold * 0.2), INK);
  }
  inkShape(context, cape, GOLD, INK);
}

export function drawEnemy(context: Context, figure: Figure, role: Role, tick: number): void {
  if (role === "boss" && !figure.unconscious) drawRegalia(context, figure, tick);
  drawFigure(context, figure, () => drawHeadgear(context, figure, role));
}
