/** Events waiting to be shown. Each gets in once, however often rollbacks run its tick. */
import type { GameEvent } from "../engine/scene";

/** An event this old is not worth showing, as when a hidden tab comes back. It also bounds the queue. */
const STALE_TICKS = 60;
const VERDICTS: readonly GameEvent["type"][] = ["ko", "time", "finish"];

export class EventQueue {
  private waiting: GameEvent[] = [];
  private readonly predictedTicks = new Map<string, number>();

  /** How a round ends is left for the server to say. */
  addPredicted(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (VERDICTS.includes(event.type) || this.predictedTicks.has(event.key)) continue;
      this.predictedTicks.set(event.key, event.tick);
      this.waiting.push(event);
    }
  }

  /** Everything before `confirmedTick` has now been given, and will not be run again. */
  addConfirmed(events: readonly GameEvent[], confirmedTick: number): void {
    this.waiting.push(...events.filter(({ key }) => !this.predictedTicks.has(key)));
    this.waiting = this.waiting.filter(({ tick }) => tick >= confirmedTick - STALE_TICKS);
    for (const [key, tick] of this.predictedTicks) {
      if (tick < confirmedTick) this.predictedTicks.delete(key);
    }
  }

  take(): GameEvent[] {
    return this.waiting.splice(0);
  }
}
