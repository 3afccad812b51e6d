/** A player's timeline: steps ahead of the confirmed frame, and rolls back when the server says otherwise. */
import { sameItems } from "../bytes";
import type { Engine, Frame, Inputs } from "../engine/engine";
import { PREDICTION_LIMIT_TICKS } from "../generated/protocol";
import type { MatchClock } from "./clock";
import type { EventQueue } from "./event-queue";
import type { InputDelay } from "./input-delay";
import type { Outbox } from "./outbox";
import type { ConfirmedStream } from "./stream";
import type { Showing, Timeline } from "./timeline";

interface Guess {
  /** The tick that was run, on these inputs, to give this frame. */
  tick: number;
  inputs: Inputs;
  frame: Frame;
}

export class Predictor implements Timeline {
  private guesses: Guess[] = [];
  private position = 0;

  constructor(
    private readonly engine: Engine,
    private readonly stream: ConfirmedStream,
    private readonly clock: MatchClock,
    private readonly delay: InputDelay,
    private readonly outboxes: readonly Outbox[],
    private readonly events: EventQueue,
  ) {}

  get holding(): boolean {
    return this.guesses.length >= PREDICTION_LIMIT_TICKS && this.nextTick <= this.position;
  }

  confirm(frames: readonly Frame[]): number {
    const confirmed = this.stream.frame;
    const reached = this.guesses.find(({ tick }) => tick === confirmed.tick - 1);
    const ahead = this.guesses.filter(({ tick }) => tick >= confirmed.tick);
    const holds =
      reached !== undefined &&
      sameItems(reached.frame.state, confirmed.state) &&
      ahead.every(({ tick, inputs }) => sameItems(inputs, this.inputsOn(tick)));
    if (holds) this.guesses = ahead;
    else this.dropPredictions();
    this.events.addConfirmed(
      frames.flatMap((frame) => frame.events),
      confirmed.tick,
    );
    while (this.guesses.length < ahead.length) this.guess();
    return holds ? 0 : ahead.length + 1;
  }

  dropPredictions(): void {
    this.guesses = [];
    this.events.rollBack();
  }

  advance(nowMs: number): void {
    this.position = this.clock.position(nowMs);
    if (!this.clock.running || this.clock.countdownMs(nowMs) !== null) {
      for (const outbox of this.outboxes) outbox.latch.settle();
      return;
    }
    while (this.nextTick <= this.position && this.guesses.length < PREDICTION_LIMIT_TICKS) {
      for (const outbox of this.outboxes) outbox.commit(this.nextTick + this.delay.ticks, nowMs);
      this.guess();
    }
  }

  showing(): Showing {
    const settled = this.stream.frame;
    return {
      previous: this.guesses.at(-2)?.frame ?? settled,
      current: this.guesses.at(-1)?.frame ?? settled,
      blend: Math.max(0, Math.min(this.position - (this.nextTick - 1), 1)),
      settled,
    };
  }

  private get nextTick(): number {
    return this.stream.frame.tick + this.guesses.length;
  }

  /** Other seats are taken to go on holding what they held. */
  private inputsOn(tick: number): Inputs {
    return this.stream.held.map((buttons, seat) => {
      const outbox = this.outboxes.find((own) => own.seat === seat);
      return outbox ? outbox.expected(tick, this.stream.frame.tick, buttons) : buttons;
    });
  }

  private guess(): void {
    const tick = this.nextTick;
    const inputs = this.inputsOn(tick);
    const frame = this.engine.step(this.guesses.at(-1)?.frame ?? this.stream.frame, inputs);
    this.guesses.push({ tick, inputs, frame });
    this.events.addPredicted(frame.events);
  }
}
