/** A player's timeline: steps ahead of the confirmed frame, and rolls back when the server says otherwise. */
import { sameBytes, sameItems } from "../base/bytes";
import type { Engine, Frame, Inputs } from "../engine/engine";
import { PREDICTION_LIMIT_TICKS } from "../generated/protocol";
import type { MatchClock } from "./clock";
import type { EventQueue } from "./event-queue";
import type { Outbox } from "./outbox";
import type { ConfirmedStream } from "./stream";
import type { Showing, Timeline } from "./timeline";

interface Guess {
  /** The tick that was run, on these inputs, to give this frame. */
  tick: number;
  inputs: Inputs;
  frame: Frame;
}

function isKnockOut({ frame }: Guess): boolean {
  return frame.events.some(({ type }) => type === "ko");
}

export class Predictor implements Timeline {
  private guesses: Guess[] = [];
  private position = 0;

  constructor(
    private readonly engine: Engine,
    private readonly stream: ConfirmedStream,
    private readonly clock: MatchClock,
    private readonly outboxes: readonly Outbox[],
    private readonly events: EventQueue,
  ) {}

  get holding(): boolean {
    return this.guesses.length >= PREDICTION_LIMIT_TICKS && this.nextTick <= this.position;
  }

  confirm(frames: readonly Frame[]): number {
    const confirmedTick = this.stream.frame.tick;
    const ahead = this.guesses.filter(({ tick }) => tick >= confirmedTick);
    const wrong = this.guesses.findIndex((guess) => this.isWrong(guess, frames));
    const depth = wrong < 0 ? 0 : this.guesses.length - wrong;
    if (wrong < 0) this.guesses = ahead;
    else this.dropPredictions();
    this.events.addConfirmed(
      frames.flatMap((frame) => frame.events),
      confirmedTick,
    );
    while (this.guesses.length < ahead.length) this.guess();
    return depth;
  }

  dropPredictions(): void {
    this.guesses = [];
    const overdue = this.outboxes.map((outbox) => outbox.overdueTicks(this.stream.frame.tick));
    this.events.rollBack(Math.max(...overdue));
  }

  advance(nowMs: number): void {
    const { inputTick, position } = this.clock.read(nowMs);
    this.position = position;
    if (!this.clock.running || inputTick < this.clock.firstTick) {
      for (const outbox of this.outboxes) outbox.latch.settle();
      return;
    }
    const sent = this.outboxes.filter((outbox) => outbox.flush(inputTick, this.stream.frame.tick, nowMs));
    // With no input delay, a press belongs to the tick that is being drawn, which is run again to show it.
    const wrong = sent.length > 0 ? this.guesses.findIndex((guess) => this.isWrong(guess, [])) : -1;
    if (wrong >= 0) {
      const right = this.guesses.slice(0, wrong);
      this.dropPredictions();
      for (const guess of right) this.keep(guess);
    }
    while (this.nextTick <= position && this.guesses.length < PREDICTION_LIMIT_TICKS) this.guess();
  }

  /** A predicted knock-out stays on its blow, as its hit-stop would, until the server has spoken. */
  showing(): Showing {
    const settled = this.stream.frame;
    const knockOut = this.guesses.findIndex(isKnockOut);
    const shown = knockOut < 0 ? this.guesses.length - 1 : knockOut;
    return {
      previous: this.guesses[shown - 1]?.frame ?? settled,
      current: this.guesses[shown]?.frame ?? settled,
      blend: Math.max(0, Math.min(this.position - (settled.tick + shown), 1)),
      settled,
    };
  }

  private get nextTick(): number {
    return this.stream.frame.tick + this.guesses.length;
  }

  /** By the frames that have just been confirmed, or by what is now expected after them. */
  private isWrong({ tick, inputs, frame }: Guess, confirmed: readonly Frame[]): boolean {
    if (tick >= this.stream.frame.tick) return !sameItems(inputs, this.inputsOn(tick));
    const truth = confirmed.find((each) => each.tick === tick + 1);
    return !truth || !sameBytes(truth.state, frame.state);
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
    this.keep({ tick, inputs, frame });
  }

  private keep(guess: Guess): void {
    if (!this.guesses.some(isKnockOut)) this.events.addPredicted(guess.frame.events);
    this.guesses.push(guess);
  }
}
