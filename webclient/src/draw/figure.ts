/** A fighter as brush strokes over the scene's joints. No stroke strays far from the limb that can be hit. */
import type { Joints, Look, Point } from "../engine/scene";
import { addDisc, addStroke, bearing, between, polygon, TURN, toward } from "./geometry";
import { type Context, css, INK, mix, PAPER, WHITE } from "./paint";

const OUTLINE_MM = 26;
/** The ink sits a little low, so an outline is heavy on one side and fine on the other. */
const INK_DROP_MM = 7;
const BACK_SHADE = 0.38;

type Side = "front" | "back";

export interface Figure {
  joints: Joints;
  facing: 1 | -1;
  look: Look;
  color: number;
  outline: number;
  unconscious: boolean;
}

export function inkShape(context: Context, shape: Path2D, color: number, outline: number): void {
  context.lineJoin = "round";
  context.lineWidth = OUTLINE_MM;
  context.strokeStyle = css(outline);
  context.translate(0, -INK_DROP_MM);
  context.stroke(shape);
  context.translate(0, INK_DROP_MM);
  context.fillStyle = css(color);
  context.fill(shape);
}

function addArm(path: Path2D, { joints, look }: Figure, side: Side): void {
  const elbow = joints[`${side}_elbow`];
  const hand = joints[`${side}_hand`];
  const radius = look.arm_radius;
  addStroke(path, [
    [joints.neck, radius * 0.9],
    [between(joints.neck, elbow, 0.35), radius * 1.05],
    [elbow, radius * 0.68],
    [between(elbow, hand, 0.3), radius * 0.8],
    [between(elbow, hand, 0.8), radius * 0.5],
  ]);
  addDisc(path, hand, radius * 1.08);
}

function addLeg(path: Path2D, { joints, look, facing }: Figure, side: Side): void {
  const knee = joints[`${side}_knee`];
  const foot = joints[`${side}_foot`];
  const radius = look.leg_radius;
  addStroke(path, [
    [joints.hips, radius * 1.1],
    [between(joints.hips, knee, 0.35), radius * 1.1],
    [knee, radius * 0.72],
    [between(knee, foot, 0.3), radius * 0.82],
    [foot, radius * 0.48],
  ]);
  // A foot near the level of its knee or above is kicking, and points; any other lies flat.
  const shin = bearing(knee, foot);
  const kicking = Math.sin(shin) > -0.45;
  const flat = facing > 0 ? -0.12 : TURN / 2 + 0.12;
  const toe = toward(foot, kicking ? shin + facing * 0.6 : flat, radius * 1.8);
  addStroke(path, [
    [foot, radius * 0.62],
    [toe, radius * 0.3],
  ]);
}

function addTorso(path: Path2D, { joints, look }: Figure): void {
  const radius = look.torso_radius;
  addStroke(path, [
    [joints.hips, radius * 0.8],
    [between(joints.hips, joints.neck, 0.3), radius * 0.7],
    [between(joints.hips, joints.neck, 0.78), radius],
    [joints.neck, radius * 0.6],
    [joints.head, radius * 0.35],
  ]);
}

/** A thin pale streak beside a bone, where the brush ran dry. */
function drawStreak(context: Context, figure: Figure, from: Point, to: Point, radius: number): void {
  const aside = bearing(from, to) + (figure.facing * TURN) / 4;
  const at = (share: number): Point => toward(between(from, to, share), aside, radius * 0.4);
  context.beginPath();
  addStroke(context, [
    [at(0.2), 1],
    [at(0.42), radius * 0.14],
    [at(0.85), 1],
  ]);
  context.fillStyle = css(PAPER, 0.4);
  context.fill();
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

function drawEye(context: Context, figure: Figure): void {
  const open: Point[] = [
    [0.12, 0.2],
    [0.84, -0.04],
    [0.7, -0.26],
    [0.3, -0.2],
  ];
  const shut: Point[] = [
    [0.2, -0.08],
    [0.8, -0.14],
  ];
  const eye = polygon(figure.unconscious ? shut : open);
  context.lineWidth = 0.14;
  context.strokeStyle = css(INK);
  context.stroke(eye);
  context.fillStyle = css(WHITE);
  context.fill(eye);
}

/** `dress` draws what is worn, over the body and under the near arm. */
export function drawFigure(context: Context, figure: Figure, dress: () => void): void {
  const { joints, look, color, outline } = figure;
  const far = new Path2D();
  addArm(far, figure, "back");
  addLeg(far, figure, "back");
  inkShape(context, far, mix(color, INK, BACK_SHADE), outline);

  const trunk = new Path2D();
  addTorso(trunk, figure);
  addLeg(trunk, figure, "front");
  inkShape(context, trunk, color, outline);
  drawStreak(context, figure, joints.neck, joints.hips, look.torso_radius);
  drawStreak(context, figure, joints.hips, joints.front_knee, look.leg_radius);
  drawStreak(context, figure, joints.front_knee, joints.front_foot, look.leg_radius * 0.7);

  const head = new Path2D();
  addDisc(head, joints.head, look.head_radius);
  inkShape(context, head, color, outline);
  withinHead(context, figure, () => drawEye(context, figure));
  dress();

  const near = new Path2D();
  addArm(near, figure, "front");
  inkShape(context, near, mix(color, PAPER, 0.1), outline);
}
