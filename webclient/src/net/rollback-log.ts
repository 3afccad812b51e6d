/** How deep a player's rollbacks have been. */

const RECENT_MS = 1000;

export class RollbackLog {
  /** How many there have been of each depth in ticks. The prediction limit bounds its length. */
  readonly counts: number[] = [];
  private readonly lastAtMs: number[] = [];

  add(ticks: number, atMs: number): void {
    while (this.counts.length <= ticks) {
      this.counts.push(0);
      this.lastAtMs.push(Number.NEGATIVE_INFINITY);
    }
    this.counts[ticks] = (this.counts[ticks] ?? 0) + 1;
    this.lastAtMs[ticks] = atMs;
  }

  /** Of the last second. */
  deepest(nowMs: number): number {
    return Math.max(0, ...this.lastAtMs.map((atMs, ticks) => (nowMs - atMs < RECENT_MS ? ticks : 0)));
  }
}
