/**
 * A fighter as brush strokes over the scene's joints: clothes in pigment, and head, hands and feet in ink.
 * No stroke strays far from the limb that can be hit.
 */
import type { Joints, Look, Point } from "../engine/scene";
import { addFlick, addSweep, along } from "./brush";
import { addDisc, addStroke, bearing, between, TURN, toward } from "./geometry";
import type { Markings } from "./liveries";
import { type Context, css, fillWith, INK, mix, PAPER, WHITE } from "./paint";

const OUTLINE_MM = 22;
/** The ink sits low and to one side, so an outline is heavy there and fine on the other. */
const INK_SHIFT_MM = 7;
const BACK_SHADE = 0.3;
const PALE_SKIN = 0xfffaf0;
const FRAY_MM = 75;

type Side = "front" | "back";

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

/** The parts of one limb, or of the trunk, each filled in its own colour. */
class Strokes {
  readonly skin = new Path2D();
  readonly cloth = new Path2D();
  /** Where the brush ran dry, and where it pooled. */
  readonly streaks = new Path2D();
  readonly folds = new Path2D();
  readonly bands = new Path2D();

  /** Gives a clothed bone its grain. */
  grain({ facing, markings }: Figure, from: Point, to: Point, radius: number): void {
    const at = along(from, to);
    const lit = facing * radius;
    addFlick(this.streaks, at(0.12, lit * 0.5), at(0.95, lit * 0.45), radius * 0.1, lit * 0.1, 0.6);
    addFlick(this.streaks, at(0.45, lit * 0.15), at(1, lit * 0.1), radius * 0.055);
    addFlick(this.folds, at(0, -lit * 0.72), at(1, -lit * 0.62), radius * 0.24, -lit * 0.1);
    addFlick(this.folds, at(0.55, -lit * 0.1), at(1, -lit * 0.35), radius * 0.07);
    if (!markings?.banded) return;
    for (const share of [0.35, 0.68])
      addFlick(this.bands, at(share - 0.04, radius * 1.05), at(share + 0.04, -radius * 1.05), 34, 0, 0.5);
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

function addArm(strokes: Strokes, figure: Figure, side: Side): void {
  const { joints, look } = figure;
  const elbow = joints[`${side}_elbow`];
  const hand = joints[`${side}_hand`];
  const radius = look.arm_radius;
  const shoulder = between(joints.neck, elbow, 0.12);
  addStroke(strokes.skin, [
    [between(elbow, hand, 0.2), radius * 0.85],
    [between(elbow, hand, 0.8), radius * 0.5],
    [between(elbow, hand, 0.93), radius * 0.95],
    [hand, radius * 1.05],
  ]);
  addStroke(strokes.cloth, [
    [shoulder, radius * 1.2],
    [elbow, radius * 0.95],
  ]);
  addSweep(
    strokes.cloth,
    [elbow, radius * 0.95],
    [between(elbow, hand, 0.42), radius * 1.15],
    FRAY_MM * 0.7,
    3,
  );
  strokes.grain(figure, shoulder, elbow, radius);
}

function addLeg(strokes: Strokes, figure: Figure, side: Side): void {
  const { joints, look, facing } = figure;
  const knee = joints[`${side}_knee`];
  const foot = joints[`${side}_foot`];
  const radius = look.leg_radius;
  // A foot near the level of its knee or above is kicking, and points; any other lies flat.
  const shin = bearing(knee, foot);
  const kicking = Math.sin(shin) > -0.45;
  const flat = facing > 0 ? -0.12 : TURN / 2 + 0.12;
  const hem = between(knee, foot, 0.62);
  addStroke(strokes.skin, [
    [between(knee, foot, 0.4), radius * 0.75],
    [between(knee, foot, 0.9), radius * 0.42],
    [foot, radius * 0.62],
    [toward(foot, kicking ? shin + facing * 0.6 : flat, radius * 2.1), radius * 0.16],
  ]);
  addStroke(strokes.cloth, [
    [joints.hips, radius * 1.2],
    [between(joints.hips, knee, 0.45), radius * 1.3],
    [knee, radius * 1.05],
  ]);
  addSweep(strokes.cloth, [knee, radius * 1.05], [hem, radius * 1.2], FRAY_MM, 11);
  strokes.grain(figure, joints.hips, knee, radius * 1.15);
  strokes.grain(figure, knee, hem, radius);
}

function addTorso(strokes: Strokes, figure: Figure): void {
  const { hips, neck, head } = figure.joints;
  const radius = figure.look.torso_radius;
  addStroke(strokes.skin, [
    [neck, radius * 0.5],
    [head, radius * 0.35],
  ]);
  addStroke(strokes.cloth, [
    [hips, radius * 0.9],
    [between(hips, neck, 0.25), radius * 0.8],
    [between(hips, neck, 0.76), radius * 1.1],
    [between(hips, neck, 0.93), radius * 0.8],
  ]);
  strokes.grain(figure, between(hips, neck, 0.92), hips, radius * 0.9);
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
function paint(context: Context, figure: Figure, strokes: Strokes, end: Point, shade: number): void {
  const { joints, outline, flash = 0, markings } = figure;
  const color = mix(figure.color, INK, shade);
  const wash = context.createLinearGradient(...joints.neck, ...end);
  wash.addColorStop(0.25, css(mix(color, WHITE, flash)));
  wash.addColorStop(1, css(mix(mix(color, INK, 0.3), WHITE, flash)));
  drawSkin(context, figure, strokes.skin, shade);
  inkShape(context, strokes.cloth, wash, outline);
  fillWith(context, css(INK, 0.42 * (1 - flash)), strokes.folds);
  fillWith(context, css(PAPER, 0.6 - shade), strokes.streaks);
  if (markings?.banded) fillWith(context, css(markings.pale ? INK : PALE_SKIN), strokes.bands);
}

/** Runs `draw` with the head as a unit circle: x the way that it faces, and y toward its crown. */
export function withinHead(context: Context, figure: Figure, draw: () => void): void {
  const { neck, head } = figure.joints;
  context.save();
  context.translate(...head);
  context.rotate(bearing(neck, head) - TURN / 4);
  context.scale(figure.look.head_radius * figure.facing, figure.look.head_radius);
  draw();
  context.restore();
}

function drawEye(context: Context, { unconscious, wincing, markings, flash = 0 }: Figure): void {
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
  addStroke(head, [
    [joints.head, radius * 0.92],
    [chin, radius * 0.25],
  ]);
  drawSkin(context, figure, head);
  withinHead(context, figure, () => drawEye(context, figure));
}

/** `dress` draws what is worn, over the body and under the near arm. */
export function drawFigure(context: Context, figure: Figure, dress: () => void): void {
  const { joints } = figure;
  const far = new Strokes();
  addArm(far, figure, "back");
  addLeg(far, figure, "back");
  paint(context, figure, far, joints.back_foot, BACK_SHADE);

  const trunk = new Strokes();
  addTorso(trunk, figure);
  addLeg(trunk, figure, "front");
  paint(context, figure, trunk, joints.front_foot, 0);
  drawHead(context, figure);
  dress();

  const near = new Strokes();
  addArm(near, figure, "front");
  paint(context, figure, near, joints.front_foot, 0);
}
