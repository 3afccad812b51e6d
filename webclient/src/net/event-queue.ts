/** Events waiting to be shown. Each gets in once, however often rollbacks run its tick, or move it to another. */
import type { GameEvent } from "../engine/scene";

/** An event this old is not worth showing, as when a hidden tab comes back. It also bounds the queue. */
const STALE_TICKS = 60;
/** A late input shifts all that follows from it. Within this many ticks, it is still the same happening. */
const MAX_SHIFT_TICKS = 12;
const VERDICTS: readonly GameEvent["type"][] = ["ko", "time", "finish", "down", "cleared"];

interface Undone {
  event: GameEvent;
  /** How late our own inputs have been since, which may move it that much farther. */
  slackTicks: number;
}

function isShifted({ event: before, slackTicks }: Undone, after: GameEvent): boolean {
  const sameKind = before.type === after.type && before.from === after.from && before.to === after.to;
  const shift = after.tick - before.tick;
  return sameKind && shift >= -MAX_SHIFT_TICKS && shift <= MAX_SHIFT_TICKS + slackTicks;
}

export class EventQueue {
  private waiting: GameEvent[] = [];
  /** Already let in, and part of the present prediction. */
  private predicted: GameEvent[] = [];
  /** Already let in, then undone by a rollback, and likely to happen again. */
  private undone: Undone[] = [];

  /** Already let in and confirmed, of late. */
  private confirmed: GameEvent[] = [];

  /** How a round ends is left for the server to say. */
  addPredicted(events: readonly GameEvent[]): void {
    for (const event of events.filter(({ type }) => !VERDICTS.includes(type))) {
      this.admit(event);
      this.predicted.push(event);
    }
  }

  /** `overdueTicks` is how long after its tick an input of ours is still waiting to be applied. */
  rollBack(overdueTicks = 0): void {
    this.undone.push(...this.predicted.splice(0).map((event) => ({ event, slackTicks: 0 })));
    for (const each of this.undone) each.slackTicks = Math.max(each.slackTicks, overdueTicks);
  }

  /** A takeover has taken the match back to this tick, so even what was confirmed may happen again. */
  goBackTo(tick: number): void {
    this.undone.push(
      ...this.confirmed.filter((event) => event.tick >= tick).map((event) => ({ event, slackTicks: 0 })),
    );
    this.confirmed = this.confirmed.filter((event) => event.tick < tick);
  }

  /** Everything before `confirmedTick` has now been given, and will not be run again. */
  addConfirmed(events: readonly GameEvent[], confirmedTick: number): void {
    for (const event of events) {
      if (!this.predicted.some(({ key }) => key === event.key)) this.admit(event);
    }
    this.predicted = this.predicted.filter(({ tick }) => tick >= confirmedTick);
    this.undone = this.undone.filter(
      ({ event, slackTicks }) => event.tick + slackTicks >= confirmedTick - MAX_SHIFT_TICKS,
    );
    this.confirmed = [...this.confirmed, ...events].filter(({ tick }) => tick >= confirmedTick - STALE_TICKS);
    this.waiting = this.waiting.filter(({ tick }) => tick >= confirmedTick - STALE_TICKS);
  }

  take(): GameEvent[] {
    return this.waiting.splice(0);
  }

  private admit(event: GameEvent): void {
    const shown =
      this.undone.find((old) => old.event.key === event.key) ??
      this.undone.find((old) => isShifted(old, event));
    if (shown) this.undone.splice(this.undone.indexOf(shown), 1);
    else this.waiting.push(event);
  }
}
