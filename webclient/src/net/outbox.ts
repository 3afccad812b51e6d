/** One seat's inputs on their way to the server. Each leaves at once, and is kept until it has been applied. */
import { type Ack, type ClientMessage, INPUT_LEAD_LIMIT_TICKS, RESEND_MS } from "../generated/protocol";
import type { Arrival } from "./clock";
import { canShareTick, InputLatch } from "./latch";

/** A press that could not be delivered for this long would only surprise its player. */
export const INPUT_KEPT_MS = 3000;
/** Fewer than a server queues for a seat. Past this, changes wait in the latch. */
const MAX_UNACKNOWLEDGED = 96;

interface Sent {
  sequence: number;
  tick: number;
  buttons: number;
  madeAtMs: number;
  /** Whether the server's report on it will say anything about the present clock and socket. */
  timed: boolean;
}

export class Outbox {
  readonly latch = new InputLatch();
  private unacknowledged: Sent[] = [];
  private sequence = 0;
  private everApplied = false;
  private sentAtMs = Number.NEGATIVE_INFINITY;

  constructor(
    readonly seat: number,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  /** On a new socket: sends again whatever the server did not get, given the last sequence that it did. */
  rejoin(accepted: number, nowMs: number): void {
    this.expire(nowMs);
    // The match is on another worker, and goes on from before these were made.
    if (accepted === 0 && this.everApplied) this.unacknowledged = [];
    const undelivered = this.unacknowledged.filter(({ sequence }) => sequence > accepted);
    this.unacknowledged = [];
    this.sequence = accepted;
    for (const input of undelivered) this.post({ ...input, timed: false });
    this.sentAtMs = Number.NEGATIVE_INFINITY;
  }

  /** The server's clock has moved, so its reports on what is in flight would mislead. */
  forgetTimes(): void {
    for (const input of this.unacknowledged) input.timed = false;
  }

  /** Sends what belongs on this tick, and says whether that was anything. */
  flush(tick: number, confirmedTick: number, nowMs: number): boolean {
    this.expire(nowMs);
    const before = this.sequence;
    // However long the server has been unheard, it will not take this for the far future.
    const acceptedTick = Math.min(tick, confirmedTick + INPUT_LEAD_LIMIT_TICKS);
    while (this.unacknowledged.length < MAX_UNACKNOWLEDGED) {
      if (!this.latch.take(tick) && nowMs - this.sentAtMs < RESEND_MS) break;
      this.post({ tick: acceptedTick, buttons: this.latch.held, madeAtMs: nowMs, timed: true });
      this.sentAtMs = nowMs;
    }
    return this.sequence !== before;
  }

  /** Returns how early the input arrived, when that is known. */
  acknowledge(ack: Ack): Arrival | null {
    this.everApplied = true;
    const input = this.unacknowledged.find(({ sequence }) => sequence === ack.sequence);
    this.unacknowledged = this.unacknowledged.filter(({ sequence }) => sequence > ack.sequence);
    if (!input?.timed) return null;
    return { sentAtMs: input.madeAtMs, tick: input.tick, earlyMs: ack.margin_us / 1000 };
  }

  /** For a snapshot, which comes with no acknowledgements. */
  assumeAppliedBefore(confirmedTick: number): void {
    this.unacknowledged = this.unacknowledged.filter(({ tick, timed }) => !timed || tick >= confirmedTick);
  }

  /** How long after its tick the oldest input is still waiting. */
  overdueTicks(confirmedTick: number): number {
    return Math.max(0, confirmedTick - (this.unacknowledged[0]?.tick ?? confirmedTick));
  }

  /** What the server's queue will give this seat on a tick, if all that is in flight has reached it. */
  expected(tick: number, confirmedTick: number, confirmedButtons: number): number {
    let due = confirmedTick;
    let before = confirmedButtons;
    let held = confirmedButtons;
    for (const input of this.unacknowledged) {
      if (input.tick > due || !canShareTick(before, held, input.buttons)) {
        due = Math.max(input.tick, due + 1);
        before = held;
      }
      if (due > tick) break;
      held = input.buttons;
    }
    return held;
  }

  private post(input: Omit<Sent, "sequence">): void {
    const sequence = ++this.sequence;
    this.unacknowledged.push({ ...input, sequence });
    this.send({ type: "input", seat: this.seat, sequence, tick: input.tick, buttons: input.buttons });
  }

  private expire(nowMs: number): void {
    this.unacknowledged = this.unacknowledged.filter(({ madeAtMs }) => nowMs - madeAtMs <= INPUT_KEPT_MS);
  }
}
