/**
 * "Up also jumps". The jump waits a moment, and an attack pressed in that moment calls it off, so that moves which
 * end in up and a button still start on the ground.
 */
import { TICK_MS } from "../engine/scene";
import { INPUT } from "../generated/protocol";

export const UP_JUMP_WAIT_MS = 4 * TICK_MS;
const ATTACKS = INPUT.light | INPUT.medium | INPUT.heavy | INPUT.special | INPUT.throw;

export class UpJump {
  /** When `translate` must be called again, even if nothing has changed. */
  dueAtMs: number | null = null;
  private jumping = false;
  private previous = 0;

  /** The inputs to give, in order, for what is held now. */
  translate(input: number, nowMs: number): number[] {
    const pressed = input & ~this.previous;
    this.previous = input;
    if (pressed & INPUT.up) this.dueAtMs = nowMs + UP_JUMP_WAIT_MS;
    if (pressed & (ATTACKS | INPUT.jump)) this.dueAtMs = null;
    if (!(input & INPUT.up)) {
      const tapped = this.dueAtMs !== null;
      this.dueAtMs = null;
      this.jumping = false;
      return tapped ? [input | INPUT.jump, input] : [input];
    }
    if (this.dueAtMs !== null && nowMs >= this.dueAtMs) {
      this.dueAtMs = null;
      this.jumping = true;
    }
    if (!this.jumping) return [input];
    // The jump button must still count as a new press, for a jump in the air.
    return pressed & INPUT.jump ? [input & ~INPUT.jump, input] : [input | INPUT.jump];
  }
}
