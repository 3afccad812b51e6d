/** Eases the canvas's view of the world toward a shot, and never loses what the shot needs. */

import { clamp, easing, lerp } from "../base/geometry";
import type { Point, Stage } from "../engine/scene";
import type { Context } from "./paint";

/** Of the canvas's height, below the bottom of a shot. */
export const FLOOR_SHARE = 0.11;
/** An ordinary view of the world, in millimetres: room for a 2.5 m jump and the fighter who makes it. */
export const CLOSE_UP: Size = { width: 4200, height: 4300 / (1 - FLOOR_SHARE) };
/** On a canvas so short that the HUD would take more, it is drawn over the fighters. */
const MAX_HUD_SHARE = 0.35;
const BEYOND_WALL_MM = 1100;
/** Of any height that a shot does not fill, this share goes below it. */
const SPARE_BELOW = 0.25;

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export interface Shot {
  /** The camera eases toward this. */
  wanted: Box;
  /** This is in view on every frame. */
  needed: Box;
  /** Of the canvas's height, kept clear for the HUD. */
  hudShare: number;
  /** Of the canvas's width, what a thumb covers at each side. Where there is room, `needed` is kept clear of it. */
  thumbShare?: number;
  /** To make that room, it draws back until the canvas is this high at most. */
  clearingHeightMm?: number;
  halfLifeMs: number;
  /** In place of that while it closes in, so that a run of jumps does not make it pump. */
  closingHalfLifeMs?: number;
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

export function toCanvas(view: View, place: Point): Point {
  return [view.width / 2 + (place[0] - view.centre) * view.scale, view.floor - place[1] * view.scale];
}

/** The part of the world that the canvas shows. */
export function visibleBox({ width, height, scale, centre, floor }: View): Box {
  const half = width / scale / 2;
  return { left: centre - half, right: centre + half, bottom: (floor - height) / scale, top: floor / scale };
}

/** The width of the world that puts what a shot needs between the thumbs, as far as the shot allows. */
function clearingSpan(
  { needed, thumbShare = 0, clearingHeightMm = 0 }: Shot,
  { width, height }: Size,
): number {
  const clearShare = 1 - 2 * thumbShare;
  if (clearShare <= 0) return 0;
  return Math.min((needed.right - needed.left) / clearShare, (clearingHeightMm * width) / height);
}

export class Camera {
  private centre = 0;
  private bottom = 0;
  private spanMm: number | null = null;

  constructor(private readonly stage: Stage) {}

  follow(shot: Shot, size: Size, elapsedMs: number): View {
    const { wanted, needed, hudShare, thumbShare = 0, halfLifeMs, closingHalfLifeMs = halfLifeMs } = shot;
    const aspect = size.width / (size.height * (1 - FLOOR_SHARE - Math.min(hudShare, MAX_HUD_SHARE)));
    const spanOf = (box: Box): number => Math.max(box.right - box.left, (box.top - box.bottom) * aspect);
    const share = this.spanMm === null ? 1 : easing(elapsedMs, halfLifeMs);
    const wantedMm = Math.max(spanOf(wanted), clearingSpan(shot, size));
    const zoom = wantedMm < (this.spanMm ?? 0) ? easing(elapsedMs, closingHalfLifeMs) : share;
    this.spanMm = Math.max(lerp(this.spanMm ?? 0, wantedMm, zoom), spanOf(needed));

    const half = this.spanMm / 2;
    const aim = this.withinStage((wanted.left + wanted.right) / 2, half);
    const clearHalf = Math.max(half * (1 - 2 * thumbShare), (needed.right - needed.left) / 2);
    const centre = lerp(this.centre, clamp(aim, needed.right - clearHalf, needed.left + clearHalf), share);
    this.centre = clamp(centre, needed.right - half, needed.left + half);

    const heightMm = this.spanMm / aspect;
    const spareMm = Math.max(0, heightMm - (wanted.top - wanted.bottom));
    const bottom = lerp(this.bottom, wanted.bottom - spareMm * SPARE_BELOW, share);
    this.bottom = clamp(bottom, needed.top - heightMm, needed.bottom);

    const scale = size.width / this.spanMm;
    return {
      ...size,
      scale,
      centre: this.centre,
      floor: size.height * (1 - FLOOR_SHARE) + this.bottom * scale,
    };
  }

  private withinStage(centre: number, half: number): number {
    const low = this.stage.left - BEYOND_WALL_MM + half;
    const high = this.stage.right + BEYOND_WALL_MM - half;
    return low < high ? clamp(centre, low, high) : (low + high) / 2;
  }
}
