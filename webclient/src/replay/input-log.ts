/** A match's input log (docs/replays.md), decoded as it arrives, in pieces that may end anywhere. */
import { Leb128Reader } from "../base/bytes";
import type { Inputs } from "../engine/engine";
import { INPUT_BUTTONS, INPUT_DIRECTIONS } from "../generated/protocol";
import { strings } from "../strings";

/** Over four hours. It bounds the memory of all that is kept by tick. */
export const MAX_TICKS = 1_000_000;
/** What a seat holds once it has left. */
export const LEAVING = INPUT_DIRECTIONS | INPUT_BUTTONS;
/** Each lower form of a change flips the one bit of that number. */
const SEVERAL_BITS = 11;
const CHANGE_FORMS = SEVERAL_BITS + 1;

export class InputLog {
  /** How many bytes have been appended. */
  size = 0;
  /** A row of the slots' inputs for each tick, as far as the last change. */
  private rows: Uint16Array;
  private lastTick = 0;
  /** The start of a change whose end has not come. */
  private unread = new Uint8Array(0);

  constructor(readonly slots: number) {
    this.rows = new Uint16Array(slots);
  }

  /** Throws if they are malformed. */
  append(piece: Uint8Array): void {
    const complaint = strings.errors.replayField("inputs");
    const bytes = new Uint8Array(this.unread.length + piece.length);
    bytes.set(this.unread);
    bytes.set(piece, this.unread.length);
    const reader = new Leb128Reader(bytes, complaint);
    let used = 0;
    while (reader.hasNext) {
      const number = reader.next();
      const form = number % CHANGE_FORMS;
      if (form === SEVERAL_BITS && !reader.hasNext) break;
      const flipped = form === SEVERAL_BITS ? reader.next() : 1 << form;
      const when = Math.floor(number / CHANGE_FORMS);
      const tick = this.lastTick + Math.floor(when / this.slots);
      if (tick >= MAX_TICKS || flipped > (INPUT_DIRECTIONS | INPUT_BUTTONS)) throw new Error(complaint);
      this.flip(tick, when % this.slots, flipped);
      used = reader.offset;
    }
    this.unread = bytes.slice(used);
    this.size += piece.length;
  }

  /** What a seat holds on that tick. After the last change, it goes on holding the same. */
  held(seat: number, tick: number): number {
    return this.rows[Math.min(tick, this.lastTick) * this.slots + seat] ?? 0;
  }

  at(tick: number): Inputs {
    return Array.from({ length: this.slots }, (_, seat) => this.held(seat, tick));
  }

  /** Whether it is the whole log of a match of that many ticks. */
  endsBefore(ticks: number): boolean {
    return this.size === 0 || (this.unread.length === 0 && this.lastTick < ticks);
  }

  private flip(tick: number, seat: number, bits: number): void {
    const width = this.slots;
    if (this.rows.length <= tick * width) {
      const larger = new Uint16Array(Math.min(2 * tick, MAX_TICKS) * width);
      larger.set(this.rows);
      this.rows = larger;
    }
    for (; this.lastTick < tick; this.lastTick++) {
      const row = this.lastTick * width;
      this.rows.copyWithin(row + width, row, row + width);
    }
    this.rows[tick * width + seat] = (this.rows[tick * width + seat] ?? 0) ^ bits;
  }
}

/** An input, and for how long it was held. */
export interface InputRun {
  input: number;
  ticks: number;
}

/** A seat's last runs within the first `ticks` ticks, newest first. Having left is not a run. */
export function recentRuns(log: InputLog, seat: number, ticks: number, count: number): InputRun[] {
  const runs: InputRun[] = [];
  for (let tick = ticks - 1; tick >= 0; tick--) {
    const input = log.held(seat, tick);
    if (input === LEAVING) continue;
    const run = runs.at(-1);
    if (run?.input === input) run.ticks++;
    else if (runs.length < count) runs.push({ input, ticks: 1 });
    else break;
  }
  return runs;
}
