/** The scene between two ticks, as it is drawn. */

import { between, distance, lerp } from "../base/geometry";
import { combineJoints, moveJoints } from "./joints";
import type { Body, Places, Platform, Point, Projectile, Scene } from "./scene";
import type { Moment } from "./show";

/** Anything that goes farther in one tick has been put there, and must not be seen on the way. */
const LEAP_MM = 800;

function blendPlace<Thing extends Pick<Body, "x" | "y">>(
  from: Thing | undefined,
  to: Thing,
  share: number,
): Thing {
  if (!from || distance([from.x, from.y], [to.x, to.y]) > LEAP_MM) return to;
  return { ...to, x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

function blendBody(from: Body | undefined, to: Body, share: number): Body {
  const placed = blendPlace(from, to, share);
  if (!from || placed === to || from.facing !== to.facing) return placed;
  const joints = combineJoints(from.joints, to.joints, (start, end) => between(start, end, share));
  return { ...placed, joints };
}

function blendProjectiles<Thing extends Places["projectiles"][number]>(
  from: Thing[],
  to: Thing[],
  share: number,
): Thing[] {
  return to.map((projectile) => {
    const was = from.find(({ key }) => key === projectile.key);
    return blendPlace(was, projectile, share);
  });
}

function blendPlatform(from: Platform | undefined, to: Platform, share: number): Platform {
  if (!from || !to.track) return to;
  const edge = (name: "left" | "right" | "top" | "bottom"): number => lerp(from[name], to[name], share);
  return { ...to, left: edge("left"), right: edge("right"), top: edge("top"), bottom: edge("bottom") };
}

function shiftProjectile(projectile: Projectile, offset: Point | undefined): Projectile {
  return offset ? { ...projectile, x: projectile.x + offset[0], y: projectile.y + offset[1] } : projectile;
}

function shiftBody(body: Body, offset: Point | undefined): Body {
  if (!offset) return body;
  // Nobody is drawn sunk into what they stand on.
  const x = offset[0];
  const y = body.grounded ? Math.max(offset[1], 0) : offset[1];
  const joints = moveJoints(body.joints, (joint) => [joint[0] + x, joint[1] + y]);
  return { ...body, x: body.x + x, y: body.y + y, joints };
}

/** With what is left of any correction. */
export function drawnScene(moment: Moment): Scene {
  const scene = blendScene(moment);
  const { offsets } = moment;
  if (!offsets) return scene;
  return {
    ...scene,
    fighters: scene.fighters.map((body) => shiftBody(body, offsets.fighters.get(body.slot))),
    projectiles: scene.projectiles.map((each) => shiftProjectile(each, offsets.projectiles.get(each.key))),
  };
}

export function blendScene({
  previous,
  current,
  blend,
}: Pick<Moment, "previous" | "current" | "blend">): Scene {
  if (previous.round !== current.round) return current;
  return {
    ...current,
    platforms: current.platforms.map((each, index) => blendPlatform(previous.platforms[index], each, blend)),
    fighters: current.fighters.map((body) => {
      return blendBody(
        previous.fighters.find(({ slot }) => slot === body.slot),
        body,
        blend,
      );
    }),
    projectiles: blendProjectiles(previous.projectiles, current.projectiles, blend),
  };
}

/** Where `blendScene` puts things. */
export function blendPlaces(previous: Places, current: Places, blend: number): Places {
  if (previous.round !== current.round) return current;
  return {
    round: current.round,
    fighters: current.fighters.map((body) => {
      const was = previous.fighters.find(({ slot }) => slot === body.slot);
      return blendPlace(was, body, blend);
    }),
    projectiles: blendProjectiles(previous.projectiles, current.projectiles, blend),
  };
}
