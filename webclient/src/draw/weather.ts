/** The twists that can be seen: wind, and darkness. Drawn in the canvas's pixels. */

import { scatter } from "../base/geometry";
import type { Body } from "../engine/scene";
import { toCanvas, type View } from "./camera";
import { type Context, css, INK, WHITE } from "./paint";
import { addDisc } from "./shapes";

const STREAKS = 26;
const CROSSING_TICKS = 70;
const LIT_MM = 2000;
const DUSK_MM = 3800;
const NIGHT = 0x07060c;
/** The veil is soft, so it is painted small and stretched. */
const VEIL_SCALE = 0.125;

/** Streaks that cross the picture the way that the wind blows. */
export function drawWind(context: Context, { width, height }: View, wind: number, tick: number): void {
  if (wind === 0) return;
  const length = width * 0.09;
  const thickness = Math.max(1.5, height / 300);
  for (let streak = 0; streak < STREAKS; streak++) {
    const travelled = (scatter(streak) + (tick / CROSSING_TICKS) * (0.6 + 0.6 * scatter(-streak))) % 1;
    const x = (wind > 0 ? travelled : 1 - travelled) * (width + length) - length;
    const y = (height * (streak + 0.5)) / STREAKS;
    context.fillStyle = css(WHITE, 0.8);
    context.fillRect(x, y, length, thickness);
    context.fillStyle = css(INK, 0.25);
    context.fillRect(x, y + thickness, length, thickness / 2);
  }
}

export function isLit({ x, y }: Body, lamps: readonly Body[]): boolean {
  return lamps.some((lamp) => Math.hypot(lamp.x - x, lamp.y - y) < DUSK_MM);
}

export class Darkness {
  private readonly veil = document.createElement("canvas");

  /** Covers all but a pool of light about each of `lamps`. */
  draw(context: Context, view: View, lamps: readonly Body[]): void {
    const { veil } = this;
    const size = { width: Math.ceil(view.width * VEIL_SCALE), height: Math.ceil(view.height * VEIL_SCALE) };
    if (veil.width !== size.width || veil.height !== size.height) Object.assign(veil, size);
    const paint = veil.getContext("2d");
    if (!paint) return;
    paint.setTransform(VEIL_SCALE, 0, 0, VEIL_SCALE, 0, 0);
    paint.globalCompositeOperation = "copy";
    paint.fillStyle = css(NIGHT, 0.96);
    paint.fillRect(0, 0, 2 * view.width, 2 * view.height);
    paint.globalCompositeOperation = "destination-out";
    for (const lamp of lamps) {
      const at = toCanvas(view, lamp.joints.hips);
      const light = paint.createRadialGradient(...at, LIT_MM * view.scale, ...at, DUSK_MM * view.scale);
      light.addColorStop(0, css(WHITE));
      light.addColorStop(1, css(WHITE, 0));
      paint.fillStyle = light;
      paint.beginPath();
      addDisc(paint, at, DUSK_MM * view.scale);
      paint.fill();
    }
    context.drawImage(veil, 0, 0, view.width, view.height);
  }
}
