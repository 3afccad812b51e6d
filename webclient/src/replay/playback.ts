/** Plays a recording in time with a clock, and seeks in it. The recording may grow meanwhile. */
import { clamp } from "../base/geometry";
import type { Engine, Frame } from "../engine/engine";
import { type GameEvent, TICK_MS } from "../engine/scene";
import { type Billing, levelOutcome, type Moment, type Outcome } from "../engine/show";
import type { Mark } from "./chronicle";
import { type Recording, Survey } from "./survey";

/** A hidden tab draws nothing, and its replay should wait for it. */
const MAX_STRIDE_MS = 250;
/** Of each display frame, until the survey has reached the end. */
const SURVEY_BUDGET_MS = 3;

/** `moment`, `seek` and `step` throw the cause if the recording does not play as it claims. */
export class Playback {
  readonly billing: Billing;
  survey: Survey;
  playing = true;
  speed = 1;
  private frame: Frame;
  private previous: Frame;
  private position = 0;
  private lastMs: number | null = null;
  private cut = true;

  /** The engine may be shared with a live match of the same descriptor. */
  constructor(
    private readonly engine: Engine,
    readonly recording: Recording,
  ) {
    this.survey = new Survey(engine, recording);
    this.billing = { setup: this.survey.setup, cast: engine.cast, seats: recording.seats, ownSeats: [] };
    this.frame = this.previous = this.survey.frameAt(0);
  }

  get tick(): number {
    return this.frame.tick;
  }

  get ticks(): number {
    return this.recording.ticks;
  }

  /** As far as the survey has come. */
  get marks(): readonly Mark[] {
    return this.survey.chronicle.marks;
  }

  /** Null unless the match is over, and this is its last tick. */
  get outcome(): Outcome | null {
    const { result } = this.recording;
    if (!result || this.tick !== this.ticks) return null;
    return { ...result, hash: this.engine.hash(this.frame), ...levelOutcome(this.engine.scene(this.frame)) };
  }

  seek(tick: number): void {
    this.position = clamp(Math.round(tick), 0, this.ticks);
    this.frame = this.previous = this.survey.frameAt(this.position);
    this.cut = true;
  }

  /** Pauses, one tick on or back. */
  step(direction: 1 | -1): void {
    this.playing = false;
    // Going on is no cut, so that a hit still shows its spark.
    if (direction > 0) this.position = Math.min(Math.ceil(this.position) + 1, this.ticks);
    else this.seek(Math.ceil(this.position) - 1);
  }

  moment(nowMs: number): Moment {
    const { cut } = this;
    const elapsedMs = cut ? 0 : Math.min(nowMs - (this.lastMs ?? nowMs), MAX_STRIDE_MS);
    this.lastMs = nowMs;
    this.cut = false;
    const wanted = this.playing
      ? this.position + (elapsedMs * this.speed) / TICK_MS
      : Math.ceil(this.position);
    this.position = Math.min(wanted, this.ticks);
    const events: GameEvent[] = [];
    while (this.tick < this.position) {
      [this.previous, this.frame] = [this.frame, this.survey.after(this.frame)];
      events.push(...this.frame.events);
    }
    this.survey.work(SURVEY_BUDGET_MS);
    const current = this.engine.scene(this.frame);
    return {
      previous: this.engine.scene(this.previous),
      current,
      blend: 1 - (this.tick - this.position),
      settled: current,
      events,
      countdownMs: null,
      ended: this.recording.result !== undefined && this.tick === this.ticks,
      cut,
      pace: this.playing ? this.speed : 1,
      paused: !this.playing,
    };
  }
}
