/** A projectile that is a figure: a flat silhouette of its owner's build, edged in its owner's colour. */
import type { Look, Projectile } from "../engine/scene";
import { hurtBoxes } from "./boxes";
import { drawEye, enterHead } from "./figure";
import { type Context, css, fillWith, mix, WHITE } from "./paint";
import { addLink } from "./shapes";

const EDGE_MM = 36;
const ACTIVE_EDGE_MM = 64;

export function drawPuppet(context: Context, projectile: Projectile, look: Look, ownerColor: number): void {
  const { puppet, x, y, facing, color, active } = projectile;
  if (!puppet) return;
  const { joints } = puppet;
  const shape = new Path2D();
  for (const [x1, y1, x2, y2, radius] of hurtBoxes(puppet, look))
    addLink(shape, [x1, y1], radius, [x2, y2], radius);
  addLink(shape, joints.neck, look.arm_radius, joints.head, look.arm_radius);

  context.save();
  context.translate(x, y);
  context.lineJoin = "round";
  context.lineWidth = active ? ACTIVE_EDGE_MM : EDGE_MM;
  context.strokeStyle = css(mix(ownerColor, WHITE, active ? 0.4 : 0.15), 0.85);
  context.stroke(shape);
  fillWith(context, css(color), shape);
  const figure = { joints, facing, look, color, outline: ownerColor, unconscious: false };
  enterHead(context, figure);
  drawEye(context, figure);
  context.restore();
}
