/** The scene between two ticks, as it is drawn. */
import type { Body, Joint, Platform, Point, Projectile, Scene } from "../engine/scene";
import type { Moment } from "../engine/show";
import { between, distance, lerp } from "./geometry";

/** Anything that goes farther in one tick has been put there, and must not be seen on the way. */
const LEAP_MM = 800;

function blendPlace<Thing extends Body | Projectile>(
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
  const joints = { ...to.joints };
  for (const joint of Object.keys(joints) as Joint[]) {
    joints[joint] = between(from.joints[joint], to.joints[joint], share);
  }
  return { ...placed, joints };
}

function blendPlatform(from: Platform | undefined, to: Platform, share: number): Platform {
  if (!from || !to.track) return to;
  const edge = (name: "left" | "right" | "top" | "bottom"): number => lerp(from[name], to[name], share);
  return { ...to, left: edge("left"), right: edge("right"), top: edge("top"), bottom: edge("bottom") };
}

function shiftPlace<Thing extends Body | Projectile>(thing: Thing, [x, y]: Point = [0, 0]): Thing {
  return { ...thing, x: thing.x + x, y: thing.y + y };
}

function shiftBody(body: Body, offset: Point | undefined): Body {
  if (!offset) return body;
  // Nobody is drawn sunk into what they stand on.
  const [x, y] = [offset[0], body.grounded ? Math.max(offset[1], 0) : offset[1]];
  const joints = { ...body.joints };
  for (const joint of Object.keys(joints) as Joint[]) {
    joints[joint] = [joints[joint][0] + x, joints[joint][1] + y];
  }
  return { ...shiftPlace(body, [x, y]), joints };
}

/** With what is left of any correction. */
export function drawnScene(moment: Moment): Scene {
  const scene = blendScene(moment);
  const { offsets } = moment;
  if (!offsets) return scene;
  return {
    ...scene,
    fighters: scene.fighters.map((body) => shiftBody(body, offsets.fighters.get(body.slot))),
    projectiles: scene.projectiles.map((each) => shiftPlace(each, offsets.projectiles.get(each.key))),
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
    projectiles: current.projectiles.map((projectile) => {
      return blendPlace(
        previous.projectiles.find(({ key }) => key === projectile.key),
        projectile,
        blend,
      );
    }),
  };
}
