/**
 * A player's two clocks, in ticks. The input clock is steered by the server's reports of how early our messages
 * arrived, so that an input made at the very end of a tick still gets there in time. The picture runs behind it
 * by the input delay, so a change of delay moves the picture and never an input.
 */
import { TICK_MS } from "../engine/scene";
import type { EpochMessage } from "../generated/protocol";
import { median, quantile } from "./quantile";

const MAX_SAMPLES = 32;
/** The margin is this much, plus a multiple of how far a slow trip falls behind the typical one. */
const SAFETY_MS = 4;
const SLOW_SHARE = 0.85;
const SLOW_MULTIPLE = 1.4;
/** A trip that is slower by more than this met a stall or a change of route, which no margin should cover. */
const MAX_MARGIN_MS = 50;
/** An error is halved in this time, but by running no more than `SLEW` fast or slow. */
const HALF_LIFE_MS = 250;
const SLEW = 0.05;
/** Slewing away a larger error would take seconds. */
const JUMP_MS = 150;
/** The picture is delayed by this much less than the input delay, which leaves the time to draw it. */
export const DRAWING_MS = 3;

/** A message that left at `sentAtMs` reached the server `earlyMs` before it was due to run `tick`. */
export interface Arrival {
  sentAtMs: number;
  tick: number;
  earlyMs: number;
}

export interface ClockReading {
  /** The tick that an input made now is for. */
  inputTick: number;
  /** Tick t is run when this reaches t, and has been drawn in full when it reaches t + 1. */
  position: number;
}

function limit(value: number, most: number): number {
  return Math.max(-most, Math.min(value, most));
}

export class MatchClock {
  running = false;
  /** The tick that the epoch began with. */
  firstTick = 0;
  /** For each arrival: the last moment, on our clock, at which a message like it would have made tick 0. */
  private deadlinesMs: number[] = [];
  private deadlineMs = 0;
  private marginMs = SAFETY_MS;
  private pingMs = 0;
  private wantedDelayMs = 0;
  private delayMs = 0;
  /** When inputs begin to be for tick 0, on our clock. */
  private originMs = 0;
  private steeredAtMs = 0;

  setEpoch(epoch: EpochMessage, receivedAtMs: number): void {
    this.running = epoch.running;
    this.firstTick = epoch.tick;
    this.deadlinesMs = [];
    this.deadlineMs = receivedAtMs + epoch.starts_in_ms - epoch.tick * TICK_MS - this.pingMs;
    this.steeredAtMs = receivedAtMs;
    this.jump();
  }

  setLink(pingMs: number, delayTicks: number): void {
    this.pingMs = pingMs;
    this.wantedDelayMs = Math.max(0, delayTicks * TICK_MS - DRAWING_MS);
  }

  /** Medians, so that the inputs caught in a stall do not add lag to all that follow. */
  addArrival({ sentAtMs, tick, earlyMs }: Arrival): void {
    if (!this.running) return;
    this.deadlinesMs = [...this.deadlinesMs, sentAtMs + earlyMs - tick * TICK_MS].slice(-MAX_SAMPLES);
    this.deadlineMs = median(this.deadlinesMs);
    const lagsMs = this.deadlinesMs.map((each) => this.deadlineMs - each);
    const slowMs = quantile(
      lagsMs.filter((lagMs) => Math.abs(lagMs) < MAX_MARGIN_MS),
      SLOW_SHARE,
    );
    this.marginMs = Math.min(SAFETY_MS + SLOW_MULTIPLE * slowMs, MAX_MARGIN_MS);
    if (this.deadlinesMs.length === 1) this.jump();
  }

  read(nowMs: number): ClockReading {
    this.steer(nowMs);
    const inputMs = nowMs - this.originMs;
    return { inputTick: Math.floor(inputMs / TICK_MS), position: (inputMs - this.delayMs) / TICK_MS };
  }

  countdownMs(nowMs: number): number | null {
    const leftMs = this.originMs + this.firstTick * TICK_MS - nowMs;
    return this.running && leftMs > 0 ? leftMs : null;
  }

  private steer(nowMs: number): void {
    const elapsedMs = Math.max(0, nowMs - this.steeredAtMs);
    this.steeredAtMs = nowMs;
    const errorMs = this.wantedOriginMs() - this.originMs;
    const closedMs = limit(errorMs * (1 - 0.5 ** (elapsedMs / HALF_LIFE_MS)), elapsedMs * SLEW);
    this.originMs += closedMs;
    this.delayMs += limit(this.wantedDelayMs - this.delayMs, elapsedMs * SLEW);
    if (Math.abs(errorMs) > JUMP_MS || this.countdownMs(nowMs) !== null) this.jump();
  }

  private jump(): void {
    this.originMs = this.wantedOriginMs();
    this.delayMs = this.wantedDelayMs;
  }

  /** A delay longer than the ping would put the picture behind the server's word, so the rest becomes margin. */
  private wantedOriginMs(): number {
    return this.deadlineMs - TICK_MS - Math.max(this.marginMs, this.wantedDelayMs - this.pingMs);
  }
}
