/** A spectator's timeline: plays the confirmed frames at an even pace, a little behind the newest. */
import type { Frame } from "../engine/engine";
import { TICK_MS } from "../engine/scene";
import { BATCH_TICKS } from "../generated/protocol";
import type { EventQueue } from "./event-queue";
import type { Showing, Timeline } from "./timeline";

/** One batch, and some slack for the next to be late. */
const DELAY_TICKS = BATCH_TICKS + 4;
/** The pace changes by this much for each tick that it is off, up to a limit that the eye does not catch. */
const PACE_GAIN = 0.02;
const MAX_PACE_CHANGE = 0.1;
/** Any farther behind, it skips to the present. This also bounds the frames that wait. */
const MAX_BEHIND_TICKS = 60;

export class Follower implements Timeline {
  readonly holding = false;
  private readonly waiting: Frame[] = [];
  private previous: Frame;
  private current: Frame;
  private position: number;
  private confirmedAtMs: number;
  private advancedAtMs: number;

  constructor(
    first: Frame,
    private readonly events: EventQueue,
    nowMs: number,
  ) {
    this.previous = this.current = first;
    this.position = first.tick;
    this.confirmedAtMs = this.advancedAtMs = nowMs;
  }

  confirm(frames: readonly Frame[], nowMs: number): number {
    this.advance(nowMs);
    const newest = frames.at(-1);
    // The first frame is held until there is slack in hand, or the first second would stutter.
    if (newest && this.previous === this.current && this.waiting.length === 0)
      this.position = Math.min(this.position, newest.tick - DELAY_TICKS);
    this.waiting.push(...frames);
    this.confirmedAtMs = nowMs;
    return 0;
  }

  dropPredictions(): void {
    // A spectator makes none.
  }

  advance(nowMs: number): void {
    const newest = (this.waiting.at(-1) ?? this.current).tick;
    const wanted = newest - DELAY_TICKS + (nowMs - this.confirmedAtMs) / TICK_MS;
    const change = Math.max(
      -MAX_PACE_CHANGE,
      Math.min((wanted - this.position) * PACE_GAIN, MAX_PACE_CHANGE),
    );
    this.position = Math.min(this.position + ((nowMs - this.advancedAtMs) / TICK_MS) * (1 + change), newest);
    if (newest - this.position > MAX_BEHIND_TICKS) this.position = newest - DELAY_TICKS;
    this.advancedAtMs = nowMs;

    for (let next = this.waiting[0]; next && this.current.tick < this.position; next = this.waiting[0]) {
      this.waiting.shift();
      this.previous = this.current;
      this.current = next;
      this.events.addConfirmed(next.events, next.tick);
    }
  }

  showing(): Showing {
    const { previous, current } = this;
    const blend = previous === current ? 1 : 1 - (current.tick - this.position);
    return { previous, current, blend, settled: current };
  }
}
