/** Chooses what part of the world the canvas shows. */
import type { Body, Point, Stage } from "../engine/scene";
import { clamp, easing, lerp } from "./geometry";
import type { Context } from "./paint";

/** Room for a 2.5 m jump and the fighter who makes it, so that an ordinary jump moves nothing. */
const HEADROOM_MM = 4300;
const FLOOR_SHARE = 0.11;
const MIN_WIDTH_MM = 4200;
/** The camera eases toward the wide margin, and is never let inside the narrow one. */
const WIDE_MARGIN_MM = 1300;
const NARROW_MARGIN_MM = 300;
const HEAD_MARGIN_MM = 200;
const BEYOND_WALL_MM = 1100;
const HALF_LIFE_MS = 110;

export interface Size {
  width: number;
  height: number;
}

export interface View extends Size {
  /** Pixels a millimetre. */
  scale: number;
  /** The world's x at the middle of the canvas. */
  centre: number;
  /** The canvas's y of the main floor. */
  floor: number;
}

export function enterWorld(context: Context, view: View): void {
  context.transform(view.scale, 0, 0, -view.scale, view.width / 2 - view.centre * view.scale, view.floor);
}

export function toCanvas(view: View, [x, y]: Point): Point {
  return [view.width / 2 + (x - view.centre) * view.scale, view.floor - y * view.scale];
}

export class Camera {
  private centre = 0;
  private spanMm: number | null = null;

  constructor(private readonly stage: Stage) {}

  follow(bodies: readonly Body[], size: Size, elapsedMs: number): View {
    const places = bodies.length > 0 ? bodies.map((body) => body.x) : [this.centre];
    const left = Math.min(...places);
    const right = Math.max(...places);
    const top = Math.max(HEADROOM_MM, ...bodies.map((body) => body.joints.head[1] + HEAD_MARGIN_MM));
    const spanForHeight = ((top / (1 - FLOOR_SHARE)) * size.width) / size.height;

    const share = this.spanMm === null ? 1 : easing(elapsedMs, HALF_LIFE_MS);
    const wanted = Math.max(MIN_WIDTH_MM, spanForHeight, right - left + 2 * WIDE_MARGIN_MM);
    const needed = Math.max(spanForHeight, right - left + 2 * NARROW_MARGIN_MM);
    this.spanMm = Math.max(lerp(this.spanMm ?? wanted, wanted, share), needed);

    const half = this.spanMm / 2;
    const eased = lerp(this.centre, this.withinStage((left + right) / 2, half), share);
    this.centre = clamp(eased, right + NARROW_MARGIN_MM - half, left - NARROW_MARGIN_MM + half);

    const scale = size.width / this.spanMm;
    const spareHeight = size.height * (1 - FLOOR_SHARE) - top * scale;
    return {
      ...size,
      scale,
      centre: this.centre,
      floor: size.height * (1 - FLOOR_SHARE) - spareHeight * 0.25,
    };
  }

  private withinStage(centre: number, half: number): number {
    const low = this.stage.left - BEYOND_WALL_MM + half;
    const high = this.stage.right + BEYOND_WALL_MM - half;
    return low < high ? clamp(centre, low, high) : (low + high) / 2;
  }
}
