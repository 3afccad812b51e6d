/** Hears feet come down, from the poses: the engine has no event for a step. */
import type { Body, Scene } from "../engine/scene";
import type { SampleName } from "./samples";

/** One foot is in the air when it is this much higher than the other. */
const LIFTED_MM = 12;
/** A correction that moves a pose back cannot sound its step again. */
const MIN_STEP_TICKS = 6;
const ON_FOOT = /walk|run/;

function groundUnder({ x, y }: Body, { platforms }: Scene): SampleName {
  const { surface } = platforms.find(({ left, right, top }) => top === y && left <= x && x <= right) ?? {};
  return surface === "ice" || surface === "mud" ? `step_${surface}` : "step";
}

export class Footsteps {
  /** By slot. `lifted` is 1 for the front foot, -1 for the back, and 0 for neither. */
  private readonly gaits = new Map<number, { lifted: number; steppedTick: number }>();

  /** The sound of the step that this fighter has just taken, if it has. */
  of(body: Body, scene: Scene): SampleName | null {
    const gait = this.gaits.get(body.slot) ?? { lifted: 0, steppedTick: -Infinity };
    this.gaits.set(body.slot, gait);
    const isOnFoot = body.grounded && ON_FOOT.test(body.state);
    const rise = body.joints.front_foot[1] - body.joints.back_foot[1];
    const lifted = isOnFoot && Math.abs(rise) > LIFTED_MM ? Math.sign(rise) : 0;
    const cameDown = isOnFoot && gait.lifted !== 0 && lifted !== gait.lifted;
    gait.lifted = lifted;
    if (!cameDown || scene.tick < gait.steppedTick + MIN_STEP_TICKS) return null;
    gait.steppedTick = scene.tick;
    return groundUnder(body, scene);
  }
}
