/** The scene between two ticks. */
import type { Body, Joint, Projectile, Scene } from "../engine/scene";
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

export function blendScene({ previous, current, blend }: Moment): Scene {
  if (previous.round !== current.round) return current;
  return {
    ...current,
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
