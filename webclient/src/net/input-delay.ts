/** How many ticks a player's own input waits. Each one hides a tick of rollback, and costs a tick of feel. */

export const MAX_MANUAL_DELAY_TICKS = 8;
/** The pings from which the automatic delay is 1, 2 and 3 ticks. */
const STEPS_MS = [35, 75, 145];
/** A ping must pass a step by this much, so that one which hovers there does not keep changing the feel. */
const HYSTERESIS_MS = 8;

function stepsBelow(pingMs: number): number {
  return STEPS_MS.filter((stepMs) => stepMs <= pingMs).length;
}

export class InputDelay {
  private automatic: number | null = null;
  private manual: number | null = null;

  get ticks(): number {
    return this.manual ?? this.automatic ?? 0;
  }

  /** Null leaves it to the ping. */
  choose(ticks: number | null): void {
    if (ticks !== null && !(Number.isInteger(ticks) && ticks >= 0 && ticks <= MAX_MANUAL_DELAY_TICKS)) {
      throw new RangeError(`input delay ${ticks}: it must be 0 to ${MAX_MANUAL_DELAY_TICKS} whole ticks`);
    }
    this.manual = ticks;
  }

  follow(pingMs: number): void {
    const least = stepsBelow(pingMs - HYSTERESIS_MS);
    const most = stepsBelow(pingMs + HYSTERESIS_MS);
    this.automatic = Math.max(least, Math.min(this.automatic ?? stepsBelow(pingMs), most));
  }
}
