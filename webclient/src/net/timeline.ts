/** Which frames of a live match to show: a player's run ahead of the server, and a spectator's behind it. */
import type { Frame } from "../engine/engine";

export interface Showing {
  previous: Frame;
  current: Frame;
  blend: number;
  /** The newest confirmed frame that is not after `current`. */
  settled: Frame;
}

export interface Timeline {
  /** It has run as far past the server's word as it may. */
  readonly holding: boolean;
  /** The stream has moved on by these frames. Returns how many ticks that rolled back. */
  confirm(frames: readonly Frame[], nowMs: number): number;
  /** The clock has a new epoch, or the match has ended: nothing past the confirmed frame holds. */
  dropPredictions(): void;
  advance(nowMs: number): void;
  showing(): Showing;
}
