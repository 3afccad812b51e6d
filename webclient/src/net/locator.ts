/** Asks the API where a match is, again and again, until it is stopped. */
import type { MatchSummary } from "../api";

/** A takeover is over within this time, and its players should not wait on a pause of ours. */
const HURRY_MS = 6000;
/** Each pause is from half of its figure to all of it, so that a dead node's clients do not come in step. */
const PLAYER_PAUSE_MS = 250;
/** Nobody waits for a spectator, and there may be thousands. */
const SPECTATOR_PAUSE_MS = 1000;
const LATE_PAUSE_MS = 2000;
/** One question at a time waits long enough for a slow link. */
const PATIENT_MS = 3000;
/** It may have gone to a frozen node, so others go beside it. A browser has only six connections for them. */
const HASTY_MS = 500;

export interface LocatorListener {
  found(match: MatchSummary): void;
  unanswered(cause: unknown): void;
}

export class Locator {
  private asked = 0;
  private answered = 0;
  private patient = false;
  private stopped = false;
  private dueMs: number;

  /** The first question is due at `startMs`. */
  constructor(
    private readonly ask: (timeoutMs: number) => Promise<MatchSummary>,
    private readonly playing: boolean,
    private readonly startMs: number,
    private readonly listener: LocatorListener,
  ) {
    this.dueMs = startMs;
  }

  pump(nowMs: number): void {
    if (nowMs < this.dueMs) return;
    const earlyPauseMs = this.playing ? PLAYER_PAUSE_MS : SPECTATOR_PAUSE_MS;
    const pauseMs = nowMs - this.startMs < HURRY_MS ? earlyPauseMs : LATE_PAUSE_MS;
    this.dueMs = nowMs + (pauseMs * (1 + Math.random())) / 2;
    void this.question();
  }

  /** The listener hears nothing more. */
  stop(): void {
    this.stopped = true;
  }

  private async question(): Promise<void> {
    const number = ++this.asked;
    const patient = !this.patient;
    this.patient = true;
    // An answer that a later one has overtaken may name the worker that the match has left.
    const isNews = (): boolean => !this.stopped && number > this.answered;
    try {
      const match = await this.ask(patient ? PATIENT_MS : HASTY_MS);
      if (!isNews()) return;
      this.answered = number;
      this.listener.found(match);
    } catch (cause) {
      if (isNews()) this.listener.unanswered(cause);
    } finally {
      if (patient) this.patient = false;
    }
  }
}
