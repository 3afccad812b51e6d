/** What the camera should show in each mode. */

import { outermost } from "../engine/joints";
import type { Body, Platform, Scene, Stage } from "../engine/scene";
import { type Box, CLOSE_UP, FLOOR_SHARE, type Shot } from "./camera";

/** The camera eases toward the wide margin, and is never let inside the narrow one. */
const WIDE_MARGIN_MM = 1300;
const NARROW_MARGIN_MM = 300;
const HEAD_MARGIN_MM = 200;
/** A head that is no higher than this is on the ground. */
const LYING_MM = 450;
/** Above a head, for its tag. */
const TAG_MARGIN_MM = 650;
/** So that an ordinary jump moves nothing. */
const HEADROOM_MM = CLOSE_UP.height * (1 - FLOOR_SHARE);
/** Whoever falls into a pit is followed this far below the lowest platform. */
const PLUNGE_MM = 1500;
/** On a stage with pits, this much more is shown below the feet. */
const PIT_GLIMPSE_MM = 700;
/** The least that a duel shows, and what it leaves beside the fighters. */
const DUEL_FRAME = { width: 3500, height: 3000, margin: 1000 };
const TIGHT_FRAME = { width: 2800, height: 2350, margin: 800 };
const FORESIGHT_S = 0.2;
const BRAWL_WIDTH_MM = 7000;
/** Any farther back, a fighter on a phone would be too small to read. */
const BRAWL_CLEARING_MM = 14_000;
const LEVEL_WIDTH_MM = 8000;
const LEVEL_HEADROOM_MM = 4700;
/** From a ledge, the ground is shown if it is between these distances below. */
const STEP_MM = 300;
const DROP_MM = 3600;
const LEAD_MM = 1700;
/** An enemy this near a player is wanted in the picture. */
const COMPANY_MM = 7000;

/** In a juggle it may be a foot. */
function crown({ joints }: Body): number {
  return outermost(joints, 1, Math.max);
}

function around(bodies: readonly Body[], sideMm: number, aboveMm: number, lowestMm: number): Box {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (const body of bodies) {
    const { x, y, joints, health } = body;
    // Somebody who is lying down reaches well past where they stand.
    const reach = health > 0 && joints.head[1] - y > LYING_MM ? x : joints.head[0];
    left = Math.min(left, x, reach);
    right = Math.max(right, x, reach);
    bottom = Math.min(bottom, y);
    top = Math.max(top, crown(body));
  }
  return {
    left: left - sideMm,
    right: right + sideMm,
    bottom: Math.max(bottom, lowestMm),
    top: Math.max(top + aboveMm, lowestMm),
  };
}

function union(first: Box, second: Box): Box {
  return {
    left: Math.min(first.left, second.left),
    right: Math.max(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
    top: Math.max(first.top, second.top),
  };
}

/** A box of that size, about the middle of another. */
function standing(on: Box, widthMm: number, bottom: number, top: number): Box {
  const middle = (on.left + on.right) / 2;
  return { left: middle - widthMm / 2, right: middle + widthMm / 2, bottom, top };
}

export function lowestTop(platforms: readonly Platform[]): number {
  return Math.min(0, ...platforms.map(({ top }) => top));
}

export function spansStage(platform: Platform, stage: Stage): boolean {
  return !platform.one_way && platform.left <= stage.left && platform.right >= stage.right;
}

/** The top of the platform that is below a place, if there is one. */
export function groundBelow(platforms: readonly Platform[], x: number, y: number): number | undefined {
  let ground: number | undefined;
  for (const { left, right, top } of platforms)
    if (left <= x && x <= right && top <= y) ground = Math.max(ground ?? top, top);
  return ground;
}

function glimpse(scene: Scene, stage: Stage): number {
  return scene.platforms.some((platform) => spansStage(platform, stage)) ? 0 : PIT_GLIMPSE_MM;
}

function wholeStage(stage: Stage): Box {
  return { left: stage.left, right: stage.right, bottom: 0, top: HEADROOM_MM };
}

/** It draws back ahead of whoever is rising. `tight` is for a super or a knock-out. */
export function duelShot(scene: Scene, stage: Stage, hudShare: number, tight: boolean): Shot {
  const lowest = lowestTop(scene.platforms) - PLUNGE_MM;
  const bodies = around(scene.fighters, NARROW_MARGIN_MM, HEAD_MARGIN_MM, lowest);
  const needed = union(bodies, standing(bodies, 0, 0, 0));
  const frame = tight ? TIGHT_FRAME : DUEL_FRAME;
  const wide = around(scene.fighters, frame.margin, HEAD_MARGIN_MM, lowest);
  const rise = Math.max(
    ...scene.fighters.map((body) => crown(body) + (body.vy > 0 ? body.vy * FORESIGHT_S : 0)),
  );
  const top = Math.max(frame.height, rise + HEAD_MARGIN_MM);
  const wanted = union(wide, standing(wide, frame.width, -glimpse(scene, stage), top));
  return { wanted, needed, hudShare, halfLifeMs: 110, closingHalfLifeMs: tight ? 110 : 520 };
}

/** While somebody is down it draws back to the whole stage, since they may return anywhere on it. */
export function brawlShot(scene: Scene, stage: Stage, hudShare: number): Shot {
  const lowest = lowestTop(scene.platforms) - PLUNGE_MM;
  const needed = around(scene.fighters, NARROW_MARGIN_MM, HEAD_MARGIN_MM, lowest);
  const wide = around(scene.fighters, WIDE_MARGIN_MM, TAG_MARGIN_MM, lowest);
  const solids = scene.platforms.filter(({ one_way }) => !one_way);
  const ground = Math.min(...scene.fighters.map(({ x, y }) => groundBelow(solids, x, y) ?? 0));
  const frame = standing(wide, BRAWL_WIDTH_MM, ground - glimpse(scene, stage), ground + HEADROOM_MM);
  const wanted = union(wide, frame);
  const awaited = scene.seats.some(({ lives, down_ticks }) => lives > 0 && down_ticks > 0);
  return {
    wanted: awaited ? union(wanted, wholeStage(stage)) : wanted,
    needed,
    hudShare,
    clearingHeightMm: BRAWL_CLEARING_MM,
    halfLifeMs: 220,
  };
}

/** For a scene with nobody in it. */
export function emptyShot(stage: Stage): Shot {
  const needed = standing(wholeStage(stage), 0, 0, 0);
  return { wanted: wholeStage(stage), needed, hudShare: 0, halfLifeMs: 220 };
}

/** Follows some players through a level: it takes in the enemies near them, and otherwise looks the way they face. */
export class Tracker {
  /** By slot, the height at which each last stood. A jump does not lift the camera, but a landing does. */
  private readonly footings = new Map<number, number>();

  shot(scene: Scene, players: readonly Body[], hudShare: number): Shot {
    const lowest = lowestTop(scene.platforms) - PLUNGE_MM;
    const needed = around(players, NARROW_MARGIN_MM, HEAD_MARGIN_MM, lowest);
    const company = scene.fighters.filter(
      ({ enemy, health, x, y }) =>
        enemy && health > 0 && players.some((player) => Math.hypot(player.x - x, player.y - y) < COMPANY_MM),
    );
    const wide = around([...players, ...company], WIDE_MARGIN_MM, TAG_MARGIN_MM, lowest);
    const facing = players.reduce((sum, player) => sum + player.facing, 0) / players.length;
    const lead = company.length > 0 ? 0 : facing * LEAD_MM;
    const footing = Math.min(...players.map((player) => this.footing(player, lowest)));
    const below = players.map(({ x }) => groundBelow(scene.platforms, x, footing - STEP_MM) ?? footing);
    const bottom = Math.min(footing - PIT_GLIMPSE_MM, ...below.filter((top) => footing - top < DROP_MM));
    const frame = standing(
      wide,
      LEVEL_WIDTH_MM,
      bottom,
      Math.max(bottom + PIT_GLIMPSE_MM + LEVEL_HEADROOM_MM, footing + HEADROOM_MM),
    );
    const wanted = union(wide, { ...frame, left: frame.left + lead, right: frame.right + lead });
    return { wanted, needed, hudShare, halfLifeMs: 260 };
  }

  private footing({ slot, y, grounded }: Body, lowest: number): number {
    const footing = grounded ? y : Math.min(this.footings.get(slot) ?? y, y);
    this.footings.set(slot, footing);
    return Math.max(footing, lowest);
  }
}
