/** A live match as this client knows it, built from the server's messages. It knows no socket and no page. */
import { blendPlaces } from "../engine/blend";
import type { Engine } from "../engine/engine";
import type { Places } from "../engine/scene";
import { type Billing, levelOutcome, type Moment, type Outcome } from "../engine/show";
import type {
  ClientMessage,
  EndMessage,
  PongMessage,
  ServerMessage,
  SnapshotMessage,
  UpdateMessage,
  WelcomeMessage,
} from "../generated/protocol";
import { LEAVING } from "../replay/input-log";
import { MatchClock } from "./clock";
import { EventQueue } from "./event-queue";
import { Follower } from "./follower";
import type { InputDelay } from "./input-delay";
import { roundTripMs } from "./link";
import { LiveRecording } from "./live-recording";
import { Outbox } from "./outbox";
import { Pings } from "./pings";
import { Predictor } from "./predictor";
import { RollbackLog } from "./rollback-log";
import { Smoother } from "./smoother";
import { ConfirmedStream } from "./stream";
import type { Showing, Timeline } from "./timeline";
import { withoutVerdict } from "./verdict";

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
  readonly rollbacks = new RollbackLog();
  disagreements = 0;
  private readonly events = new EventQueue();
  private readonly pings = new Pings();
  private readonly smoother = new Smoother();
  private readonly outboxes: Outbox[];
  private following: { stream: ConfirmedStream; timeline: Timeline } | null = null;
  private recording: LiveRecording | null = null;
  private end: Outcome | null = null;
  /** From a `welcome` to its `epoch`. The clock may be another worker's meanwhile, so nothing goes by it. */
  private joining = false;

  constructor(
    private readonly engine: Engine,
    private readonly welcome: WelcomeMessage,
    private readonly delay: InputDelay,
    private readonly send: (message: ClientMessage) => void,
  ) {
    const { setup } = engine.start(welcome.descriptor);
    const ownSeats = welcome.own.map(({ seat }) => seat);
    this.billing = { setup, cast: engine.cast, seats: welcome.seats, ownSeats, kind: welcome.kind };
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

  /** The match from its first tick. Nothing is recalled or kept until this is called. */
  record(): LiveRecording {
    if (!this.recording) {
      this.recording = new LiveRecording(this.engine, this.welcome, this.billing.setup.slots, this.send);
      if (this.following) this.recording.resumeAt(this.following.stream.frame);
    }
    return this.recording;
  }

  statistics(nowMs: number): Statistics | null {
    const { pingMs, jitterMs } = this.pings;
    if (pingMs === null || this.outboxes.length === 0) return null;
    const rollbackTicks = this.rollbacks.deepest(nowMs);
    return { pingMs, jitterMs, rollbackTicks, inputDelayTicks: this.delay.ticks };
  }

  receive(message: ServerMessage, atMs: number): void {
    switch (message.type) {
      case "welcome":
        this.joining = true;
        for (const { seat, sequence } of message.own) this.outbox(seat)?.rejoin(sequence, atMs);
        break;
      case "snapshot":
        this.replaceState(message, atMs);
        break;
      case "epoch":
        this.joining = false;
        this.clock.setEpoch(message, atMs);
        this.following?.timeline.dropPredictions();
        for (const outbox of this.outboxes) outbox.forgetTimes();
        break;
      case "pong":
        this.measure(message, atMs);
        break;
      case "update":
        this.update(message, atMs);
        break;
      case "history":
        this.recording?.addRecalled(message);
        break;
      case "end":
        this.finish(message);
        break;
    }
  }

  /** What a seat holds from now on. The next `advance` sends it. */
  setInput(seat: number, buttons: number): void {
    this.outbox(seat)?.latch.set(buttons);
  }

  advance(nowMs: number): void {
    this.clock.setLink(this.pings.pingMs ?? 0, this.delay.ticks);
    if (!this.joining) this.following?.timeline.advance(nowMs);
  }

  moment(nowMs: number): Moment | null {
    if (!this.following) return null;
    const scenes = this.scenes(this.following.timeline.showing());
    const events = this.events.take();
    return {
      ...scenes,
      events,
      offsets: this.smoother.offsets(scenes.current, events, nowMs),
      countdownMs: this.clock.countdownMs(nowMs),
      ended: this.outcome !== null,
    };
  }

  private scenes(showing: Showing): Pick<Moment, "previous" | "current" | "settled" | "blend"> {
    const settled = this.engine.scene(showing.settled);
    const previous = withoutVerdict(this.engine.scene(showing.previous), settled);
    const current = withoutVerdict(this.engine.scene(showing.current), settled);
    return { previous, current, settled, blend: showing.blend };
  }

  private places({ previous, current, blend }: Showing): Places {
    return blendPlaces(this.engine.places(previous), this.engine.places(current), blend);
  }

  private measure(pong: PongMessage, atMs: number): void {
    const tripMs = roundTripMs(pong.stamp, atMs);
    this.pings.add(tripMs);
    const pingMs = this.pings.pingMs ?? tripMs;
    this.delay.follow(pingMs);
    this.clock.setLink(pingMs, this.delay.ticks);
    this.clock.addArrival({ sentAtMs: atMs - tripMs, tick: pong.tick, earlyMs: pong.starts_in_us / 1000 });
  }

  private outbox(seat: number): Outbox | undefined {
    return this.outboxes.find((outbox) => outbox.seat === seat);
  }

  private replaceState(snapshot: SnapshotMessage, atMs: number): void {
    const stream = new ConfirmedStream(this.engine, snapshot);
    const wentBack = snapshot.tick < (this.following?.stream.frame.tick ?? 0);
    this.following?.timeline.dropPredictions();
    this.events.goBackTo(snapshot.tick);
    for (const outbox of this.outboxes) outbox.assumeAppliedBefore(snapshot.tick);
    const timeline =
      this.outboxes.length > 0
        ? new Predictor(this.engine, stream, this.clock, this.outboxes, this.events)
        : new Follower(stream.frame, this.events, atMs);
    this.following = { stream, timeline };
    if (this.joining || wentBack) this.recording?.doubt();
    this.recording?.resumeAt(stream.frame);
  }

  private update(update: UpdateMessage, atMs: number): void {
    if (!this.following) return;
    const { stream, timeline } = this.following;
    const before = timeline.showing();
    const { frames, inputs, agrees } = stream.update(update);
    this.recording?.addStreamed(inputs);
    if (!agrees) {
      this.disagreements++;
      this.send({ type: "disagree", tick: update.tick });
    }
    for (const ack of update.acks) {
      const arrival = this.outbox(ack.seat)?.acknowledge(ack);
      if (arrival) this.clock.addArrival(arrival);
    }
    const depth = timeline.confirm(frames, atMs);
    if (depth === 0) return;
    this.rollbacks.add(depth, atMs);
    this.smoother.correct(this.places(before), this.places(timeline.showing()), atMs);
  }

  private finish(end: EndMessage): void {
    if (!this.following) return;
    const hash = this.engine.hash(this.following.stream.frame);
    if (end.status === "finished" && hash !== end.hash) this.disagreements++;
    const level = levelOutcome(this.engine.scene(this.following.stream.frame));
    const { held } = this.following.stream;
    const left = [...held.keys()].filter((seat) => held[seat] === LEAVING);
    this.end = { winner: end.winner, ending: end.ending, reason: end.reason, hash, left, ...level };
    this.clock.running = false;
    this.following.timeline.dropPredictions();
  }
}
