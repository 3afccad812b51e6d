/** A live match as this client knows it, built from the server's messages. It knows no socket and no page. */
import type { Engine } from "../engine/engine";
import type { Billing, Moment, Outcome } from "../engine/show";
import type {
  ClientMessage,
  EndMessage,
  ServerMessage,
  SnapshotMessage,
  UpdateMessage,
  WelcomeMessage,
} from "../generated/protocol";
import { MatchClock } from "./clock";
import { EventQueue } from "./event-queue";
import { Follower } from "./follower";
import type { InputDelay } from "./input-delay";
import { roundTripMs } from "./link";
import { Outbox } from "./outbox";
import { Pings } from "./pings";
import { Predictor } from "./predictor";
import { ConfirmedStream } from "./stream";
import type { Timeline } from "./timeline";

const ROLLBACK_MEMORY_MS = 1000;

export interface Statistics {
  pingMs: number;
  jitterMs: number;
  /** The deepest of the last second. */
  rollbackTicks: number;
  inputDelayTicks: number;
}

export class LiveMatch {
  readonly billing: Billing;
  readonly clock = new MatchClock();
  disagreements = 0;
  private readonly events = new EventQueue();
  private readonly pings = new Pings();
  private rollbacks: { ticks: number; atMs: number }[] = [];
  private readonly outboxes: Outbox[];
  private following: { stream: ConfirmedStream; timeline: Timeline } | null = null;
  private end: Outcome | null = null;

  constructor(
    private readonly engine: Engine,
    welcome: WelcomeMessage,
    private readonly delay: InputDelay,
    private readonly send: (message: ClientMessage) => void,
  ) {
    const { setup } = engine.start(welcome.descriptor);
    const ownSeats = welcome.own.map(({ seat }) => seat);
    this.billing = { setup, cast: engine.cast, seats: welcome.seats, ownSeats };
    this.outboxes = ownSeats.map((seat) => new Outbox(seat, send));
  }

  /** Null until the server has declared it, and the last frame is the one shown. */
  get outcome(): Outcome | null {
    if (!this.following) return null;
    const { stream, timeline } = this.following;
    return timeline.showing().current.tick === stream.frame.tick ? this.end : null;
  }

  get holding(): boolean {
    return this.following?.timeline.holding ?? false;
  }

  statistics(nowMs: number): Statistics | null {
    const { pingMs, jitterMs } = this.pings;
    if (pingMs === null || this.outboxes.length === 0) return null;
    const rollbackTicks = Math.max(0, ...this.recentRollbacks(nowMs).map(({ ticks }) => ticks));
    return { pingMs, jitterMs, rollbackTicks, inputDelayTicks: this.delay.ticks };
  }

  receive(message: ServerMessage, atMs: number): void {
    switch (message.type) {
      case "welcome":
        for (const { seat, sequence } of message.own) this.outbox(seat)?.restart(sequence);
        break;
      case "snapshot":
        this.replaceState(message, atMs);
        break;
      case "epoch":
        this.clock.setEpoch(message, atMs);
        this.following?.timeline.dropPredictions();
        for (const outbox of this.outboxes) outbox.restart();
        break;
      case "pong":
        this.clock.addPong(message, roundTripMs(message.stamp, atMs), atMs);
        this.pings.add(roundTripMs(message.stamp, atMs));
        this.delay.follow(this.pings.pingMs ?? 0);
        break;
      case "update":
        this.update(message, atMs);
        break;
      case "end":
        this.finish(message);
        break;
    }
  }

  /** What a seat holds from now on. It takes effect on the next tick. */
  setInput(seat: number, buttons: number): void {
    this.outbox(seat)?.latch.set(buttons);
  }

  advance(nowMs: number): void {
    this.following?.timeline.advance(nowMs);
  }

  moment(nowMs: number): Moment | null {
    if (!this.following) return null;
    const { previous, current, blend, settled } = this.following.timeline.showing();
    return {
      previous: this.engine.scene(previous),
      current: this.engine.scene(current),
      settled: this.engine.scene(settled),
      blend,
      events: this.events.take(),
      countdownMs: this.clock.countdownMs(nowMs),
      ended: this.outcome !== null,
    };
  }

  private recentRollbacks(nowMs: number) {
    return this.rollbacks.filter(({ atMs }) => nowMs - atMs < ROLLBACK_MEMORY_MS);
  }

  private outbox(seat: number): Outbox | undefined {
    return this.outboxes.find((outbox) => outbox.seat === seat);
  }

  private replaceState(snapshot: SnapshotMessage, atMs: number): void {
    const stream = new ConfirmedStream(this.engine, snapshot);
    this.following?.timeline.dropPredictions();
    for (const outbox of this.outboxes) outbox.restart();
    const timeline =
      this.outboxes.length > 0
        ? new Predictor(this.engine, stream, this.clock, this.delay, this.outboxes, this.events)
        : new Follower(stream.frame, this.events, atMs);
    this.following = { stream, timeline };
  }

  private update(update: UpdateMessage, atMs: number): void {
    if (!this.following) return;
    const { frames, agrees } = this.following.stream.update(update);
    if (!agrees) {
      this.disagreements++;
      this.send({ type: "disagree", tick: update.tick });
    }
    for (const { seat, sequence } of update.acks) this.outbox(seat)?.acknowledge(sequence);
    const ticks = this.following.timeline.confirm(frames, atMs);
    if (ticks > 0) this.rollbacks = [...this.recentRollbacks(atMs), { ticks, atMs }];
  }

  private finish(end: EndMessage): void {
    if (!this.following) return;
    const hash = this.engine.hash(this.following.stream.frame);
    if (end.status === "finished" && hash !== end.hash) this.disagreements++;
    this.end = { winner: end.winner, ending: end.ending, hash };
    this.clock.running = false;
    this.following.timeline.dropPredictions();
  }
}
