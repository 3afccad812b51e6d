/** Turns changes of input, which come at any time, into one input a tick, losing no tap however brief. */

/** Past this, the oldest change is dropped. */
const MAX_WAITING_CHANGES = 32;

export class InputLatch {
  private readonly waiting: number[] = [];
  private sampled = 0;

  set(buttons: number): void {
    if (buttons === (this.waiting.at(-1) ?? this.sampled)) return;
    if (this.waiting.length === MAX_WAITING_CHANGES) this.waiting.shift();
    this.waiting.push(buttons);
  }

  /** Takes changes in order, and leaves for the next tick any that would undo one just taken. */
  sample(): number {
    let changed = 0;
    for (let next = this.waiting[0]; next !== undefined; next = this.waiting[0]) {
      const difference = next ^ this.sampled;
      if (difference & changed) break;
      changed |= difference;
      this.sampled = next;
      this.waiting.shift();
    }
    return this.sampled;
  }

  /** Forgets taps, and keeps what is held: a press made while the match stands still must not fire later. */
  settle(): void {
    this.sampled = this.waiting.at(-1) ?? this.sampled;
    this.waiting.length = 0;
  }
}
