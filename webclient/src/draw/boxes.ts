/** The shapes that the rules collide, drawn over the fight: what hits, what can be hit, and what pushes. */
import type { Body, Capsule, Fighter, Joint, Look, Scene } from "../engine/scene";
import { enterWorld, type View } from "./camera";
import { type Context, css, PAPER } from "./paint";
import { addStroke } from "./shapes";

export const BOX_COLORS = { hit: 0xff1f3d, hurt: 0x0a6cff, push: 0x0c9447 };
const LINE_MM = 16;
const FILL_ALPHA = 0.28;
/** The fight is paled, so that a red or blue fighter does not hide its boxes. */
const VEIL_ALPHA = 0.45;

/** The limbs, as docs/engine.md gives them. */
export function hurtBoxes({ joints }: Pick<Body, "joints">, look: Look): Capsule[] {
  const limb = (from: Joint, to: Joint, radius: number): Capsule => [...joints[from], ...joints[to], radius];
  const sides = (["front", "back"] as const).flatMap((side) => [
    limb("neck", `${side}_elbow`, look.arm_radius),
    limb(`${side}_elbow`, `${side}_hand`, look.arm_radius),
    limb("hips", `${side}_knee`, look.leg_radius),
    limb(`${side}_knee`, `${side}_foot`, look.leg_radius),
  ]);
  return [limb("head", "head", look.head_radius), limb("hips", "neck", look.torso_radius), ...sides];
}

function drawCapsules(
  context: Context,
  capsules: readonly Capsule[],
  color: number,
  fillAlpha: number,
): void {
  context.fillStyle = css(color, fillAlpha);
  context.strokeStyle = css(color);
  for (const [x1, y1, x2, y2, radius] of capsules) {
    const path = new Path2D();
    addStroke(path, [
      [[x1, y1], radius],
      [[x2, y2], radius],
    ]);
    context.fill(path);
    context.stroke(path);
  }
}

/** An invulnerable fighter's hurt boxes are hollow. */
export function drawBoxes(context: Context, view: View, scene: Scene, cast: readonly Fighter[]): void {
  context.save();
  context.fillStyle = css(PAPER, VEIL_ALPHA);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  enterWorld(context, view);
  context.lineWidth = Math.max(LINE_MM, 1 / view.scale);
  for (const body of scene.fighters) {
    const [left, bottom, right, top] = body.push_box;
    context.strokeStyle = css(BOX_COLORS.push);
    context.strokeRect(left, bottom, right - left, top - bottom);
    const look = cast[body.cast]?.look;
    if (look)
      drawCapsules(context, hurtBoxes(body, look), BOX_COLORS.hurt, body.invulnerable ? 0 : FILL_ALPHA);
  }
  const thrown = scene.projectiles
    .filter(({ active }) => active)
    .flatMap(({ x, y, radius, puppet }) => {
      const boxes: Capsule[] = puppet?.hit_boxes ?? [[0, 0, 0, 0, radius]];
      return boxes.map(([x1, y1, x2, y2, size]): Capsule => [x + x1, y + y1, x + x2, y + y2, size]);
    });
  drawCapsules(
    context,
    [...scene.fighters.flatMap((body) => body.hit_boxes), ...thrown],
    BOX_COLORS.hit,
    2 * FILL_ALPHA,
  );
  context.restore();
}
