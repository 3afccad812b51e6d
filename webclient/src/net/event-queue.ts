/** Events waiting to be shown. Each gets in once, however often rollbacks run its tick, or move it to another. */
import type { GameEvent } from "../engine/scene";

/** An event this old is not worth showing, as when a hidden tab comes back. It also bounds the queue. */
const STALE_TICKS = 60;
/** A late input shifts all that follows from it. Within this many ticks, it is still the same happening. */
const MAX_SHIFT_TICKS = 12;
const VERDICTS: readonly GameEvent["type"][] = ["ko", "time", "finish"];

function isShifted(before: GameEvent, after: GameEvent): boolean {
  const sameKind = before.type === after.type && before.from === after.from && before.to === after.to;
  return sameKind && Math.abs(before.tick - after.tick) <= MAX_SHIFT_TICKS;
}

export class EventQueue {
  private waiting: GameEvent[] = [];
  /** Already let in, and part of the present prediction. */
  private predicted: GameEvent[] = [];
  /** Already let in, then undone by a rollback, and likely to happen again. */
  private undone: GameEvent[] = [];

  /** How a round ends is left for the server to say. */
  addPredicted(events: readonly GameEvent[]): void {
    for (const event of events.filter(({ type }) => !VERDICTS.includes(type))) {
      this.admit(event);
      this.predicted.push(event);
    }
  }

  rollBack(): void {
    this.undone.push(...this.predicted.splice(0));
  }

  /** Everything before `confirmedTick` has now been given, and will not be run again. */
  addConfirmed(events: readonly GameEvent[], confirmedTick: number): void {
    for (const event of events) {
      if (!this.predicted.some(({ key }) => key === event.key)) this.admit(event);
    }
    this.predicted = this.predicted.filter(({ tick }) => tick >= confirmedTick);
    this.undone = this.undone.filter(({ tick }) => tick >= confirmedTick - MAX_SHIFT_TICKS);
    this.waiting = this.waiting.filter(({ tick }) => tick >= confirmedTick - STALE_TICKS);
  }

  take(): GameEvent[] {
    return this.waiting.splice(0);
  }

  private admit(event: GameEvent): void {
    const shown =
      this.undone.find(({ key }) => key === event.key) ?? this.undone.find((old) => isShifted(old, event));
    if (shown) this.undone.splice(this.undone.indexOf(shown), 1);
    else this.waiting.push(event);
  }
}
