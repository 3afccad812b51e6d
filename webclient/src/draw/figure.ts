/**
 * A fighter as brush strokes over the scene's joints: clothes in pigment, and head, hands and feet in ink.
 * No stroke strays far from the limb that can be hit.
 */

import { bearing, between, distance, TURN, toward } from "../base/geometry";
import type { Joints, Look, Point } from "../engine/scene";
import { addFlick, addSweep, along, bristlesOf } from "./brush";
import type { Markings } from "./liveries";
import { type Context, css, fillWith, INK, mix, PAPER, WHITE } from "./paint";
import { addDisc, addLink } from "./shapes";

const OUTLINE_MM = 22;
/** The ink sits low and to one side, so an outline is heavy there and fine on the other. */
const INK_SHIFT_MM = 7;
const BACK_SHADE = 0.3;
const PALE_SKIN = 0xfffaf0;
const FRAY_MM = 75;
const CUFF = bristlesOf(3);
const HEM = bristlesOf(11);

export interface Figure {
  joints: Joints;
  facing: 1 | -1;
  look: Look;
  color: number;
  outline: number;
  unconscious: boolean;
  markings?: Markings;
  /** How white a blow has turned it, from 0 to 1. */
  flash?: number;
  wincing?: boolean;
}

/** A clothed bone, whose grain is drawn over the cloth. */
interface Bone {
  at: ReturnType<typeof along>;
  radius: number;
}

/** The parts of one limb, or of the trunk, each filled in its own colour. */
class Strokes {
  readonly skin = new Path2D();
  readonly cloth = new Path2D();
  readonly bones: Bone[] = [];

  grain(from: Point, to: Point, radius: number): void {
    this.bones.push({ at: along(from, to), radius });
  }
}

export function inkShape(
  context: Context,
  shape: Path2D,
  color: number | CanvasGradient,
  outline: number,
): void {
  context.lineJoin = "round";
  context.lineWidth = OUTLINE_MM;
  context.strokeStyle = css(outline);
  context.translate(-INK_SHIFT_MM, -INK_SHIFT_MM);
  context.stroke(shape);
  context.translate(INK_SHIFT_MM, INK_SHIFT_MM);
  context.fillStyle = typeof color === "number" ? css(color) : color;
  context.fill(shape);
}

function addArm(strokes: Strokes, { joints, look }: Figure, elbow: Point, hand: Point): void {
  const { skin, cloth } = strokes;
  const radius = look.arm_radius;
  const shoulder = between(joints.neck, elbow, 0.12);
  const wrist = between(elbow, hand, 0.8);
  const palm = between(elbow, hand, 0.93);
  addLink(skin, between(elbow, hand, 0.2), radius * 0.85, wrist, radius * 0.5);
  addLink(skin, wrist, radius * 0.5, palm, radius * 0.95);
  addLink(skin, palm, radius * 0.95, hand, radius * 1.05);
  addLink(cloth, shoulder, radius * 1.2, elbow, radius * 0.95);
  addSweep(cloth, elbow, radius * 0.95, between(elbow, hand, 0.42), radius * 1.15, FRAY_MM * 0.7, CUFF);
  strokes.grain(shoulder, elbow, radius);
}

function addLeg(strokes: Strokes, { joints, look, facing }: Figure, knee: Point, foot: Point): void {
  const { skin, cloth } = strokes;
  const radius = look.leg_radius;
  // A foot near the level of its knee or above is kicking, and points; any other lies flat.
  const shin = bearing(knee, foot);
  const kicking = Math.sin(shin) > -0.45;
  const flat = facing > 0 ? -0.12 : TURN / 2 + 0.12;
  const thigh = between(joints.hips, knee, 0.45);
  const hem = between(knee, foot, 0.62);
  const ankle = between(knee, foot, 0.9);
  const toe = toward(foot, kicking ? shin + facing * 0.6 : flat, radius * 2.1);
  addLink(skin, between(knee, foot, 0.4), radius * 0.75, ankle, radius * 0.42);
  addLink(skin, ankle, radius * 0.42, foot, radius * 0.62);
  addLink(skin, foot, radius * 0.62, toe, radius * 0.16);
  addLink(cloth, joints.hips, radius * 1.2, thigh, radius * 1.3);
  addLink(cloth, thigh, radius * 1.3, knee, radius * 1.05);
  addSweep(cloth, knee, radius * 1.05, hem, radius * 1.2, FRAY_MM, HEM);
  strokes.grain(joints.hips, knee, radius * 1.15);
  strokes.grain(knee, hem, radius);
}

function addTorso(strokes: Strokes, figure: Figure): void {
  const { skin, cloth } = strokes;
  const { hips, neck, head } = figure.joints;
  const radius = figure.look.torso_radius;
  const waist = between(hips, neck, 0.25);
  const chest = between(hips, neck, 0.76);
  addLink(skin, neck, radius * 0.5, head, radius * 0.35);
  addLink(cloth, hips, radius * 0.9, waist, radius * 0.8);
  addLink(cloth, waist, radius * 0.8, chest, radius * 1.1);
  addLink(cloth, chest, radius * 1.1, between(hips, neck, 0.93), radius * 0.8);
  strokes.grain(between(hips, neck, 0.92), hips, radius * 0.9);
}

function drawSkin(
  context: Context,
  { markings, outline, flash = 0 }: Figure,
  shape: Path2D,
  shade = 0,
): void {
  const skin = markings?.pale ? mix(PALE_SKIN, INK, shade * 0.6) : mix(INK, PAPER, shade * 0.5);
  // Ink would be lost against more ink, so a sliver of paper is left about it.
  const rim = outline === INK && !markings?.pale && flash < 0.3 ? mix(PAPER, INK, 0.15) : outline;
  if (rim === outline) {
    inkShape(context, shape, mix(skin, WHITE, flash), outline);
    return;
  }
  context.translate(INK_SHIFT_MM, INK_SHIFT_MM);
  fillWith(context, css(rim), shape);
  context.translate(-INK_SHIFT_MM, -INK_SHIFT_MM);
  fillWith(context, css(mix(skin, WHITE, flash)), shape);
}

/** The pigment is purest at the chest, and runs into ink toward `end`. */
function washOf(context: Context, figure: Figure, end: Point, shade: number): CanvasGradient {
  const { joints, flash = 0 } = figure;
  const color = mix(figure.color, INK, shade);
  const wash = context.createLinearGradient(joints.neck[0], joints.neck[1], end[0], end[1]);
  wash.addColorStop(0.25, css(mix(color, WHITE, flash)));
  wash.addColorStop(1, css(mix(mix(color, INK, 0.3), WHITE, flash)));
  return wash;
}

/** Folds where the brush pooled, streaks where it ran dry, and any stripes. */
function drawGrain(
  context: Context,
  { facing, flash = 0, markings }: Figure,
  bones: Bone[],
  shade: number,
): void {
  context.beginPath();
  for (const { at, radius } of bones) {
    const lit = facing * radius;
    addFlick(context, at(0, -lit * 0.72), at(1, -lit * 0.62), radius * 0.24, -lit * 0.1);
    addFlick(context, at(0.55, -lit * 0.1), at(1, -lit * 0.35), radius * 0.07);
  }
  fillWith(context, css(INK, 0.42 * (1 - flash)));
  context.beginPath();
  for (const { at, radius } of bones) {
    const lit = facing * radius;
    addFlick(context, at(0.12, lit * 0.5), at(0.95, lit * 0.45), radius * 0.1, lit * 0.1, 0.6);
    addFlick(context, at(0.45, lit * 0.15), at(1, lit * 0.1), radius * 0.055);
  }
  fillWith(context, css(PAPER, 0.6 - shade));
  if (!markings?.banded) return;
  context.beginPath();
  for (const { at, radius } of bones) {
    for (const share of [0.35, 0.68])
      addFlick(context, at(share - 0.04, radius * 1.05), at(share + 0.04, -radius * 1.05), 34, 0, 0.5);
  }
  fillWith(context, css(markings.pale ? INK : PALE_SKIN));
}

function paint(
  context: Context,
  figure: Figure,
  strokes: Strokes,
  wash: CanvasGradient,
  shade: number,
): void {
  drawSkin(context, figure, strokes.skin, shade);
  inkShape(context, strokes.cloth, wash, figure.outline);
  drawGrain(context, figure, strokes.bones, shade);
}

/** Makes the head a unit circle: x the way that it faces, and y toward its crown. */
export function enterHead(context: Context, { joints, look, facing }: Figure): void {
  const { neck, head } = joints;
  const unit = look.head_radius / (distance(neck, head) || 1);
  const x = (head[0] - neck[0]) * unit;
  const y = (head[1] - neck[1]) * unit;
  context.transform(y * facing, -x * facing, x, y, head[0], head[1]);
}

export function drawEye(context: Context, { unconscious, wincing, markings, flash = 0 }: Figure): void {
  context.beginPath();
  if (unconscious) {
    addFlick(context, [0.2, 0.15], [0.8, -0.45], 0.08);
    addFlick(context, [0.2, -0.45], [0.8, 0.15], 0.08);
  } else if (wincing) {
    addFlick(context, [0.12, 0.15], [0.85, -0.18], 0.08);
    addFlick(context, [0.15, -0.4], [0.85, -0.16], 0.07);
  } else {
    context.moveTo(0.05, 0.16);
    context.lineTo(0.9, -0.14);
    context.quadraticCurveTo(0.3, -0.58, 0.05, 0.16);
  }
  fillWith(context, css(markings?.pale || flash > 0.5 ? INK : WHITE));
}

/** Round, but for a jaw that juts the way it faces. */
function drawHead(context: Context, figure: Figure): void {
  const { joints, look, facing } = figure;
  const radius = look.head_radius;
  const chin = toward(joints.head, bearing(joints.head, joints.neck) + facing * 0.85, radius * 0.92);
  const head = new Path2D();
  addDisc(head, joints.head, radius);
  addLink(head, joints.head, radius * 0.92, chin, radius * 0.25);
  drawSkin(context, figure, head);
  context.save();
  enterHead(context, figure);
  drawEye(context, figure);
  context.restore();
}

/** `dress` draws what is worn, over the body and under the near arm. */
export function drawFigure(context: Context, figure: Figure, dress: () => void): void {
  const { joints } = figure;
  const far = new Strokes();
  addArm(far, figure, joints.back_elbow, joints.back_hand);
  addLeg(far, figure, joints.back_knee, joints.back_foot);
  paint(context, figure, far, washOf(context, figure, joints.back_foot, BACK_SHADE), BACK_SHADE);

  const wash = washOf(context, figure, joints.front_foot, 0);
  const trunk = new Strokes();
  addTorso(trunk, figure);
  addLeg(trunk, figure, joints.front_knee, joints.front_foot);
  paint(context, figure, trunk, wash, 0);
  drawHead(context, figure);
  dress();

  const near = new Strokes();
  addArm(near, figure, joints.front_elbow, joints.front_hand);
  paint(context, figure, near, wash, 0);
}
