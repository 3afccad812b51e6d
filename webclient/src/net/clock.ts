/** Estimates the server's tick clock from pings, and runs far enough ahead of it for inputs to arrive in time. */
import { TICK_MS } from "../engine/scene";
import type { EpochMessage, PongMessage } from "../generated/protocol";

const MAX_SAMPLES = 8;
/** Covers the wait for the next pump, and a little jitter. */
const SAFETY_MS = 1.25 * TICK_MS;
/** A small error is worked off by running this much fast or slow, and a larger one in a single jump. */
const SLEW = 0.05;
const JUMP_MS = 100;

interface Sample {
  roundTripMs: number;
  /** When tick 0 was due at the server, on our clock. Null for a sample from another epoch. */
  originMs: number | null;
}

export class MatchClock {
  running = false;
  private samples: Sample[] = [];
  private epochTick = 0;
  private epochOriginMs = 0;
  /** When we run tick 0, on our clock. */
  private originMs = 0;
  private steeredAtMs = 0;

  setEpoch(epoch: EpochMessage, receivedAtMs: number): void {
    this.running = epoch.running;
    this.epochTick = epoch.tick;
    this.samples = this.samples.map(({ roundTripMs }) => ({ roundTripMs, originMs: null }));
    this.epochOriginMs = receivedAtMs + epoch.starts_in_ms - epoch.tick * TICK_MS;
    this.originMs = this.wantedOriginMs();
    this.steeredAtMs = receivedAtMs;
  }

  addPong(pong: PongMessage, roundTripMs: number, receivedAtMs: number): void {
    const dueAtMs = receivedAtMs - roundTripMs / 2 + pong.starts_in_us / 1000;
    const originMs = this.running ? dueAtMs - pong.tick * TICK_MS : null;
    this.samples = [...this.samples, { roundTripMs, originMs }].slice(-MAX_SAMPLES);
  }

  /** The time in ticks: tick t is to be run when this reaches t. */
  position(nowMs: number): number {
    const errorMs = this.wantedOriginMs() - this.originMs;
    const allowedMs = Math.abs(errorMs) > JUMP_MS ? Math.abs(errorMs) : (nowMs - this.steeredAtMs) * SLEW;
    this.originMs += Math.sign(errorMs) * Math.min(Math.abs(errorMs), allowedMs);
    this.steeredAtMs = nowMs;
    return (nowMs - this.originMs) / TICK_MS;
  }

  countdownMs(nowMs: number): number | null {
    const leftMs = this.originMs + this.epochTick * TICK_MS - nowMs;
    return this.running && leftMs > 0 ? leftMs : null;
  }

  /** The quickest ping says most about the server's clock, and the typical one how long an input will take. */
  private wantedOriginMs(): number {
    const bySpeed = [...this.samples].sort((first, second) => first.roundTripMs - second.roundTripMs);
    const oneWayMs = (bySpeed[Math.floor((bySpeed.length - 1) / 2)]?.roundTripMs ?? 0) / 2;
    const measuredMs = bySpeed.find(({ originMs }) => originMs !== null)?.originMs;
    return (measuredMs ?? this.epochOriginMs - oneWayMs) - oneWayMs - SAFETY_MS;
  }
}
