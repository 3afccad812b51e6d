/** Gives changes of input, which come at any time, each the earliest tick on which it loses nothing. */
import { INPUT } from "../generated/protocol";

/** Past this, the oldest change is dropped. */
const MAX_WAITING_CHANGES = 32;
const DIRECTIONS = INPUT.up | INPUT.down | INPUT.left | INPUT.right;

/**
 * Whether a tick that has gone from `before` to `soFar` can go on to `next`. This is the rule of the server's
 * queue (daemon/match/input_queue.c): every press, release and step of direction lasts a tick, and a press
 * takes its meaning from the direction and the other presses on its tick.
 */
export function canShareTick(before: number, soFar: number, next: number): boolean {
  const done = before ^ soFar;
  const wanted = soFar ^ next;
  const undoes = (done & wanted) !== 0;
  const turns = (wanted & DIRECTIONS) !== 0;
  const presses = (wanted & next & ~DIRECTIONS) !== 0;
  const hasTurned = (done & DIRECTIONS) !== 0;
  const hasPressed = (done & soFar & ~DIRECTIONS) !== 0;
  return !undoes && !(hasTurned && turns) && !(hasPressed && (turns || presses));
}

export class InputLatch {
  /** After every change that has been taken. */
  held = 0;
  private readonly waiting: number[] = [];
  private tick: number | null = null;
  private heldBefore = 0;

  set(buttons: number): void {
    if (buttons === (this.waiting.at(-1) ?? this.held)) return;
    if (this.waiting.length === MAX_WAITING_CHANGES) this.waiting.shift();
    this.waiting.push(buttons);
  }

  /** Takes the oldest change, if this tick has room for it. */
  take(tick: number): boolean {
    if (tick !== this.tick) this.heldBefore = this.held;
    this.tick = tick;
    const [next] = this.waiting;
    if (next === undefined || !canShareTick(this.heldBefore, this.held, next)) return false;
    this.held = next;
    this.waiting.shift();
    return true;
  }

  /** Forgets taps, and keeps what is held: a press made while the match stands still must not fire later. */
  settle(): void {
    this.held = this.waiting.at(-1) ?? this.held;
    this.waiting.length = 0;
  }
}
