/** What hangs over a head or points off the picture: whose fighter it is, an enemy's health, and the way onward. */

import { bearing, clamp } from "../base/geometry";
import type { Body, Point } from "../engine/scene";
import { strings } from "../strings";
import { toCanvas, type View } from "./camera";
import { type Context, css, GOLD, INK, letter, mix, PAPER, textWidth, VERMILION, WHITE } from "./paint";
import { polygon } from "./shapes";
import type { Design, Stamp } from "./stamp";

const ABOVE_HEAD_MM = 280;
const BAR_MM = 760;
/** A pointer keeps this many of the HUD's pixels from the edge. */
const INSET = 46;

export interface Tag {
  text: string;
  color: number;
  /** The viewer's own fighter. */
  own: boolean;
}

function overhead(view: View, body: Body): Point {
  return toCanvas(view, [body.x, body.joints.head[1] + ABOVE_HEAD_MM]);
}

function drawArrowhead(context: Context, [x, y]: Point, angle: number, size: number, color: number): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  const shape = polygon([
    [0, 0],
    [-size, size * 0.7],
    [-size, -size * 0.7],
  ]);
  context.lineJoin = "round";
  context.lineWidth = size * 0.35;
  context.strokeStyle = css(INK);
  context.stroke(shape);
  context.fillStyle = css(color);
  context.fill(shape);
  context.restore();
}

/** Its arrow's tip is at the origin. */
function tagDesign(context: Context, scale: number, { text, color, own }: Tag): Design {
  const size = (own ? 36 : 27) * scale;
  const reach = (textWidth(context, text, size) + size) / 2;
  return {
    box: { left: -reach, right: reach, top: -1.8 * size, bottom: 0.2 * size },
    text,
    paint(sheet) {
      drawArrowhead(sheet, [0, 0], Math.PI / 2, size * 0.42, color);
      letter(sheet, text, 0, -size, { size, color: own ? WHITE : mix(color, WHITE, 0.25), outline: INK });
    },
  };
}

/** Sized by the HUD's `scale`, so that it can be read however far the camera draws back. `stamp` is this tag's own. */
export function drawTag(
  context: Context,
  view: View,
  scale: number,
  body: Body,
  tag: Tag,
  stamp: Stamp,
): void {
  const tip = overhead(view, body);
  stamp.draw(context, [scale], () => tagDesign(context, scale, tag), Math.round(tip[0]), Math.round(tip[1]));
}

export function drawEnemyBar(context: Context, view: View, scale: number, body: Body): void {
  const [x, y] = overhead(view, body);
  const width = Math.max(BAR_MM * view.scale, 40 * scale);
  const height = 7 * scale;
  const edge = 2 * scale;
  context.fillStyle = css(INK);
  context.fillRect(x - width / 2 - edge, y - height - edge, width + 2 * edge, height + 2 * edge);
  context.fillStyle = css(mix(VERMILION, WHITE, 0.2));
  context.fillRect(x - width / 2, y - height, (width * body.health) / body.max_health, height);
}

export function drawComboCount(context: Context, view: View, scale: number, body: Body): void {
  const [x, y] = overhead(view, body);
  letter(context, strings.fight.hits(body.combo_hits), x, y - 70 * scale, {
    size: 28 * scale,
    color: GOLD,
    outline: INK,
  });
}

export interface Pointer {
  at: Point;
  text: string;
  color: number;
  /** Whether it is also shown over a place that is in view. */
  always?: boolean;
}

/** An arrow at the edge of the picture, below `top`, toward a place that is outside it. */
export function drawPointer(
  context: Context,
  view: View,
  scale: number,
  top: number,
  pointer: Pointer,
): void {
  const place = toCanvas(view, pointer.at);
  const inView = place[0] >= 0 && place[0] <= view.width && place[1] >= 0 && place[1] <= view.height;
  if (inView && !pointer.always) return;
  const inset = INSET * scale;
  const tip: Point = [
    clamp(place[0], inset / 3, view.width - inset / 3),
    clamp(place[1], top + inset, view.height - inset / 3),
  ];
  const angle = inView ? Math.PI / 2 : bearing(tip, place);
  drawArrowhead(context, tip, angle, 26 * scale, pointer.color);
  const x = clamp(tip[0], inset, view.width - inset);
  const y = tip[1] + (Math.sin(angle) < -0.5 ? 48 : -44) * scale;
  letter(context, pointer.text, x, y, { size: 22 * scale, color: PAPER, outline: INK });
}
