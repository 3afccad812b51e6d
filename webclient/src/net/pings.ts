/** What the last few pings say about a link. */
import { median } from "./quantile";

const MAX_SAMPLES = 12;

/** Medians, so that a stall does not pass for a slow link. */
export class Pings {
  private roundTripsMs: number[] = [];
  /** The typical round trip, or null before the first. */
  pingMs: number | null = null;
  /** The typical difference between one round trip and the next. */
  jitterMs = 0;

  add(roundTripMs: number): void {
    const samples = [...this.roundTripsMs, roundTripMs].slice(-MAX_SAMPLES);
    this.roundTripsMs = samples;
    this.pingMs = median(samples);
    this.jitterMs = median(samples.slice(1).map((later, index) => Math.abs(later - (samples[index] ?? 0))));
  }
}
