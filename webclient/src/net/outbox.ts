/** One seat's inputs on their way to the server. */
import { type ClientMessage, RESEND_MS } from "../generated/protocol";
import { InputLatch } from "../input/latch";

/** More than can be in flight while the server acknowledges anything. Past this, the oldest is forgotten. */
const MAX_UNACKNOWLEDGED = 128;

interface Change {
  sequence: number;
  tick: number;
  buttons: number;
}

export class Outbox {
  readonly latch = new InputLatch();
  private unacknowledged: Change[] = [];
  private sequence = 0;
  private sent: { buttons: number; atMs: number } | null = null;

  constructor(
    readonly seat: number,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  /** Forgets what was in flight, and has the next tick say again what is held. */
  restart(sequence = this.sequence): void {
    this.sequence = sequence;
    this.unacknowledged = [];
    this.sent = null;
  }

  /** Takes the input for a tick that is about to be predicted. */
  commit(tick: number, nowMs: number): void {
    const buttons = this.latch.sample();
    const changed = buttons !== this.sent?.buttons;
    if (!changed && this.sent && nowMs - this.sent.atMs < RESEND_MS) return;
    const change = { sequence: ++this.sequence, tick, buttons };
    if (changed) this.unacknowledged = [...this.unacknowledged, change].slice(-MAX_UNACKNOWLEDGED);
    this.sent = { buttons, atMs: nowMs };
    this.send({ type: "input", seat: this.seat, ...change });
  }

  acknowledge(sequence: number): void {
    this.unacknowledged = this.unacknowledged.filter((change) => change.sequence > sequence);
  }

  /** Our guess at what the server will have for this seat on a tick: late changes come in order, a tick apart. */
  expected(tick: number, confirmedTick: number, confirmedButtons: number): number {
    let buttons = confirmedButtons;
    let due = confirmedTick - 1;
    for (const change of this.unacknowledged) {
      due = Math.max(change.tick, due + 1);
      if (due > tick) break;
      buttons = change.buttons;
    }
    return buttons;
  }
}
