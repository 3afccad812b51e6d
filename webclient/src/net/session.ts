/**
 * Playing or watching one match: joins the link, the engine and the match, and sums them up for a page.
 * The network, the time and the input all come from outside, so it runs without a browser too.
 */
import type { MatchSummary } from "../api";
import type { Library } from "../engine/library";
import type { Billing, Moment, Outcome } from "../engine/show";
import type { PresenceMessage, ServerMessage, WelcomeMessage } from "../generated/protocol";
import { causeText, strings } from "../strings";
import { InputDelay } from "./input-delay";
import { type Admission, MatchLink, type Network } from "./link";
import { LiveMatch, type Statistics } from "./live-match";
import type { LiveRecording } from "./live-recording";

export { MAX_MANUAL_DELAY_TICKS } from "./input-delay";
export type { Statistics };

/** Messages that may wait for the engine to load: more than the longest download lets in. */
const MAX_BACKLOG = 4096;

export interface Absence {
  seat: number;
  /** Null when there is no countdown. */
  forfeitInSeconds: number | null;
}

export interface SessionStatus {
  connected: boolean;
  running: boolean;
  /** It has found the match again, which has yet to move: for the other players, and then for a countdown. */
  resuming: boolean;
  /** The prediction has reached its limit, and the picture stands still until the server is heard again. */
  holding: boolean;
  /** This page has given up before the start. A ranked match then waits to see whether the opponent comes. */
  leaving: boolean;
  absences: Absence[];
  /** The seats that have left, or have no lives, while the others play on. */
  out: number[];
  /** Null unless the match is paused. */
  pauseLeftSeconds: number | null;
  viewers: number;
  disagreements: number;
  outcome: Outcome | null;
  /** The match's status, when it ended without us. */
  missed: MatchSummary["status"] | null;
  failure: string | null;
  /** Whether `billing` is there yet. */
  loaded: boolean;
}

interface Arrival<Message> {
  message: Message;
  atMs: number;
}

export class MatchSession {
  private readonly link: MatchLink;
  private readonly delay = new InputDelay();
  /** What each seat holds, which may be said before the engine has loaded. */
  private readonly inputs = new Map<number, number>();
  private match: LiveMatch | null = null;
  private backlog: Arrival<ServerMessage>[] = [];
  private presence: Arrival<PresenceMessage> | null = null;
  private connected = false;
  /** The connection was lost in play, or the match moved, and it has not been seen to move since. */
  private interrupted = false;
  private played = false;
  private gaveUp = false;
  /** What was last asked of the pause, until the server is seen to agree. */
  private wantsPause: boolean | null = null;
  /** From a `welcome` to its `epoch`, the clock is still that of the worker before. */
  private clockIsStale = false;
  private missed: SessionStatus["missed"] = null;
  private failure: string | null = null;
  private reported = "";
  private closed = false;

  constructor(
    private readonly network: Network,
    private readonly modules: Library,
    admission: Admission,
    private readonly report: (status: SessionStatus) => void,
  ) {
    this.link = new MatchLink(network, admission, {
      received: (message) => this.receive(message),
      lost: () => {
        this.connected = false;
        this.interrupted = this.played;
      },
      missed: ({ status }) => {
        this.missed = status;
        this.stop();
      },
      failed: (cause) => this.fail(cause),
    });
  }

  get billing(): Billing | null {
    return this.match?.billing ?? null;
  }

  /** Does whatever is due. Call it at least once a tick. */
  pump(): void {
    if (this.closed) return;
    try {
      const nowMs = this.network.nowMs();
      this.link.pump(nowMs);
      this.match?.advance(nowMs);
      this.reportChanges();
    } catch (cause) {
      this.fail(cause);
    }
  }

  setInput(seat: number, buttons: number): void {
    this.inputs.set(seat, buttons);
    this.match?.setInput(seat, buttons);
    this.pump();
  }

  moment(): Moment | null {
    this.pump();
    return this.match?.moment(this.network.nowMs()) ?? null;
  }

  /** The match from its first tick, for rewinding. Null until it has loaded. */
  record(): LiveRecording | null {
    return this.match?.record() ?? null;
  }

  /** Null for a spectator, and until the first ping is answered. */
  statistics(): Statistics | null {
    return this.match?.statistics(this.network.nowMs()) ?? null;
  }

  /** How many rollbacks there have been of each depth in ticks. */
  rollbackCounts(): readonly number[] {
    return this.match?.rollbacks.counts ?? [];
  }

  /** From 0 to `MAX_MANUAL_DELAY_TICKS`, or null to follow the ping. It may be changed at any time. */
  setInputDelay(ticks: number | null): void {
    this.delay.choose(ticks);
  }

  forfeit(): void {
    this.gaveUp = true;
    this.link.send({ type: "forfeit" });
  }

  /** The server pauses only a match whose people are all at this page. */
  pause(paused: boolean): void {
    this.wantsPause = paused;
    this.link.send({ type: "pause", paused });
  }

  close(): void {
    this.closed = true;
    this.link.close();
  }

  private receive(message: ServerMessage): void {
    const atMs = this.network.nowMs();
    if (message.type === "welcome") {
      this.connected = this.clockIsStale = true;
      this.repeatRequests();
      if (!this.match && this.backlog.length === 0) this.load(message).catch((cause) => this.fail(cause));
    }
    if (message.type === "epoch") {
      // A relay's viewer keeps the socket when the match moves, and is only welcomed again.
      this.interrupted ||= this.clockIsStale && this.played && !message.running;
      this.clockIsStale = false;
    }
    if (message.type === "update") [this.played, this.interrupted] = [true, false];
    if (message.type === "presence") {
      this.presence = { message, atMs };
      if (this.wantsPause === message.pause_left_ms > 0) this.wantsPause = null;
    }
    if (message.type === "end") this.link.close();
    // A socket that opens as the match ends gets the `end` alone.
    if (message.type === "end" && !this.match && this.backlog.length === 0)
      this.missed = message.status === "finished" ? "finished" : "void";
    if (this.match) this.match.receive(message, atMs);
    else if (this.backlog.push({ message, atMs }) > MAX_BACKLOG) throw new Error(strings.errors.engineSlow);
    // A hidden tab's timers all but stop, while its messages keep coming.
    this.pump();
  }

  /** They may have been made with no socket, or on one that was already dead. */
  private repeatRequests(): void {
    if (this.gaveUp) this.forfeit();
    if (this.wantsPause !== null) this.pause(this.wantsPause);
  }

  private async load(welcome: WelcomeMessage): Promise<void> {
    const engine = await this.modules.createEngine(welcome.engine, welcome.modules);
    this.match = new LiveMatch(engine, welcome, this.delay, (message) => this.link.send(message));
    for (const [seat, buttons] of this.inputs) this.match.setInput(seat, buttons);
    for (const { message, atMs } of this.backlog.splice(0)) this.match.receive(message, atMs);
    this.pump();
  }

  private fail(cause: unknown): void {
    this.failure = causeText(cause);
    this.stop();
  }

  private stop(): void {
    if (!this.closed) this.reportChanges();
    this.close();
  }

  private absences(): Absence[] {
    if (!this.presence) return [];
    const elapsedMs = this.network.nowMs() - this.presence.atMs;
    return this.presence.message.seats.flatMap(({ connected, forfeit_in_ms, out }, seat) => {
      const seconds = Math.max(0, Math.ceil((forfeit_in_ms - elapsedMs) / 1000));
      return connected || out ? [] : [{ seat, forfeitInSeconds: forfeit_in_ms > 0 ? seconds : null }];
    });
  }

  private reportChanges(): void {
    const { seats = [], pause_left_ms = 0 } = this.presence?.message ?? {};
    const status: SessionStatus = {
      connected: this.connected,
      running: !this.clockIsStale && (this.match?.clock.running ?? false),
      resuming: this.connected && this.interrupted,
      holding: this.match?.holding ?? false,
      leaving: this.gaveUp && !this.played,
      absences: this.absences(),
      out: [...seats.keys()].filter((seat) => seats[seat]?.out),
      pauseLeftSeconds: pause_left_ms > 0 ? Math.ceil(pause_left_ms / 1000) : null,
      viewers: this.presence?.message.viewers ?? 0,
      disagreements: this.match?.disagreements ?? 0,
      outcome: this.match?.outcome ?? null,
      missed: this.missed,
      failure: this.failure,
      loaded: this.match !== null,
    };
    const summary = JSON.stringify(status);
    if (summary === this.reported) return;
    this.reported = summary;
    this.report(status);
  }
}
