/** Steps through a replay in time with a clock, seeks in it, and checks each hash that it passes. */
import type { Engine, Frame, Inputs } from "../engine/engine";
import { type GameEvent, TICK_MS } from "../engine/scene";
import type { Billing, Moment, Outcome } from "../engine/show";
import { strings } from "../strings";
import type { Replay } from "./format";

const BOOKMARK_INTERVAL_TICKS = 300;
/** A hidden tab draws nothing, and its replay should wait for it. */
const MAX_STRIDE_MS = 250;

interface Cursor {
  frame: Frame;
  held: Inputs;
  nextChange: number;
}

export class Playback {
  readonly billing: Billing;
  playing = true;
  private readonly bookmarks: Cursor[];
  private cursor: Cursor;
  private previous: Frame;
  private position = 0;
  private lastMs: number | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly replay: Replay,
  ) {
    const { setup, first } = engine.start(replay.descriptor);
    this.billing = { setup, cast: engine.cast, seats: replay.seats, ownSeats: [] };
    this.cursor = { frame: first, held: setup.seats.map(() => 0), nextChange: 0 };
    this.previous = first;
    this.bookmarks = [this.cursor];
    this.verify(first);
  }

  get tick(): number {
    return this.cursor.frame.tick;
  }

  get ticks(): number {
    return this.replay.ticks;
  }

  /** Null until the last tick has been run. */
  get outcome(): Outcome | null {
    if (this.tick < this.ticks) return null;
    return {
      winner: this.replay.winner,
      ending: this.replay.ending,
      hash: this.engine.hash(this.cursor.frame),
    };
  }

  seek(tick: number): void {
    this.position = Math.max(0, Math.min(Math.round(tick), this.ticks));
    const index = Math.min(Math.floor(this.position / BOOKMARK_INTERVAL_TICKS), this.bookmarks.length - 1);
    this.cursor = this.bookmarks[index] ?? this.cursor;
    while (this.tick < this.position) this.step();
    this.previous = this.cursor.frame;
  }

  moment(nowMs: number): Moment {
    const elapsedMs = Math.min(nowMs - (this.lastMs ?? nowMs), MAX_STRIDE_MS);
    this.lastMs = nowMs;
    if (this.playing) this.position = Math.min(this.position + elapsedMs / TICK_MS, this.ticks);
    const events: GameEvent[] = [];
    while (this.tick < this.position) {
      this.step();
      events.push(...this.cursor.frame.events);
    }
    const current = this.engine.scene(this.cursor.frame);
    const blend = 1 - (this.tick - this.position);
    return {
      previous: this.engine.scene(this.previous),
      current,
      blend,
      settled: current,
      events,
      countdownMs: null,
      ended: this.tick === this.ticks,
    };
  }

  private step(): void {
    const held = [...this.cursor.held];
    let { nextChange } = this.cursor;
    let change = this.replay.changes[nextChange];
    while (change && change.tick <= this.tick) {
      held[change.seat] = change.buttons;
      change = this.replay.changes[++nextChange];
    }
    const frame = this.engine.step(this.cursor.frame, held);
    if (frame.tick === this.tick) throw new Error(strings.errors.replayEndsEarly(this.tick, this.ticks));
    this.verify(frame);
    this.previous = this.cursor.frame;
    this.cursor = { frame, held, nextChange };
    if (frame.tick === this.bookmarks.length * BOOKMARK_INTERVAL_TICKS) this.bookmarks.push(this.cursor);
  }

  private verify(frame: Frame): void {
    const recorded = this.replay.hashes.get(frame.tick);
    if (recorded === undefined) return;
    const hash = this.engine.hash(frame);
    if (hash !== recorded) throw new Error(strings.errors.replayDiverges(frame.tick, hash, recorded));
  }
}
