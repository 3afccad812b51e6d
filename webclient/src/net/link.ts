/** Stays joined to one match: pings it, notices silence, and finds it again through the API. */
import { type MatchSummary, NotFound, Unavailable } from "../api";
import {
  type ClientMessage,
  type ErrorMessage,
  PROTOCOL_VERSION,
  type ServerMessage,
  SILENCE_MS,
} from "../generated/protocol";
import { refusalText, strings } from "../strings";
import { Locator } from "./locator";
import type { Dial, Wire } from "./wire";

/** A quiet server is pinged this soon, so a match that is only waiting is never silent. */
const QUIET_PING_MS = 250;
/** Players keep measuring the clock. Spectators have no need to, and there may be thousands. */
const PLAYER_PING_MS = 500;
/** A player's first pings come faster, so that the clock and the delay have settled before the first tick. */
const EAGER_PINGS = 16;
const EAGER_PING_MS = 100;
/** A longer gap between pumps means that the page was asleep, which says nothing about the server. */
const MAX_COUNTED_GAP_MS = 250;
const JOIN_TIMEOUT_MS = 5000;
/** The first try after a loss may go to a node that has frozen. */
const REJOIN_TIMEOUT_MS = 2000;
/** Before the same socket is tried again. Browsers hold back a page whose sockets keep failing. */
const FIRST_REDIAL_MS = 100;
const MAX_REDIAL_MS = 1000;
/** Long enough for a server to restart. */
const GIVE_UP_MS = 120_000;
/** Stamps count tenths of a millisecond, and wrap. */
const STAMPS_PER_MS = 10;
/** Errors that would only happen again, or would take the seat back from another tab. */
const FINAL_ERRORS = [
  "replaced",
  "bad_token",
  "unsupported_version",
  "malformed",
  "out_of_place",
  "too_many_viewers",
  "banned",
  "kicked",
];

export interface Network {
  nowMs(): number;
  dial: Dial;
  locate(match: string, timeoutMs: number): Promise<MatchSummary>;
}

export interface Admission {
  match: string;
  /** None for a spectator. */
  tokens: string[];
  /** Where the match is, when that is already known. */
  socket?: string;
}

export interface LinkListener {
  received(message: ServerMessage): void;
  lost(): void;
  /** The match ended while we were not connected. */
  missed(match: MatchSummary): void;
  failed(cause: unknown): void;
}

function stampAt(nowMs: number): number {
  return Math.round(nowMs * STAMPS_PER_MS) >>> 0;
}

export function roundTripMs(stamp: number, nowMs: number): number {
  return ((stampAt(nowMs) - stamp) >>> 0) / STAMPS_PER_MS;
}

export class MatchLink {
  private wire: Wire | null = null;
  private joined = false;
  private silenceMs = 0;
  private pumpedAtMs: number;
  private pingedAtMs = 0;
  private pings = 0;
  private lostAtMs: number;
  private locator: Locator | null = null;
  /** The one that was tried last. */
  private socket: string | null = null;
  private joinTimeoutMs = JOIN_TIMEOUT_MS;
  private redialAtMs = 0;
  private redialDelayMs = 0;
  private refusal: string | null = null;

  constructor(
    private readonly network: Network,
    private readonly admission: Admission,
    private readonly listener: LinkListener,
  ) {
    const nowMs = network.nowMs();
    this.pumpedAtMs = this.lostAtMs = nowMs;
    if (admission.socket) this.connect(admission.socket);
    this.startLocating(admission.socket ? nowMs + SILENCE_MS : nowMs);
  }

  send(message: ClientMessage): void {
    if (this.joined) this.wire?.send(message);
  }

  pump(nowMs: number): void {
    this.silenceMs += Math.min(nowMs - this.pumpedAtMs, MAX_COUNTED_GAP_MS);
    this.pumpedAtMs = nowMs;
    if (this.wire && this.silenceMs > (this.joined ? SILENCE_MS : this.joinTimeoutMs)) this.retry();
    else if (this.joined && this.pingIsDue(nowMs)) this.ping(nowMs);
    this.locator?.pump(nowMs);
  }

  close(): void {
    this.stopLocating();
    this.hangUp();
  }

  private pingIsDue(nowMs: number): boolean {
    const sinceMs = nowMs - this.pingedAtMs;
    const playing = this.admission.tokens.length > 0;
    if (playing && this.pings < EAGER_PINGS) return sinceMs >= EAGER_PING_MS;
    if (this.silenceMs >= QUIET_PING_MS) return sinceMs >= QUIET_PING_MS;
    return playing && sinceMs >= PLAYER_PING_MS;
  }

  private ping(nowMs: number): void {
    this.pingedAtMs = nowMs;
    this.pings++;
    this.send({ type: "ping", stamp: stampAt(nowMs) });
  }

  /** It goes on until a `welcome`, since the match may move while a socket is still opening. */
  private startLocating(startMs: number): void {
    const { match, tokens } = this.admission;
    this.stopLocating();
    this.locator = new Locator(
      (timeoutMs) => this.network.locate(match, timeoutMs),
      tokens.length > 0,
      startMs,
      {
        found: (summary) => this.found(summary),
        unanswered: (cause) => this.unanswered(cause),
      },
    );
    this.locator.pump(this.network.nowMs());
  }

  private stopLocating(): void {
    this.locator?.stop();
    this.locator = null;
  }

  private found(match: MatchSummary): void {
    if (match.status === "live") {
      this.tryAgain((this.admission.tokens.length > 0 ? match.socket : match.watch_socket) ?? null);
      return;
    }
    this.close();
    this.listener.missed(match);
  }

  private unanswered(cause: unknown): void {
    if (cause instanceof NotFound) this.fail(cause);
    // A service that has lost its store cannot say where a match is, but still runs it.
    else this.tryAgain(cause instanceof Unavailable ? this.socket : null);
  }

  private tryAgain(socket: string | null): void {
    const nowMs = this.network.nowMs();
    // A page that wakes from a long sleep still gets its tries.
    const isHopeless =
      nowMs - this.lostAtMs > GIVE_UP_MS && (!socket || this.redialDelayMs === MAX_REDIAL_MS);
    if (isHopeless && !this.wire) this.fail(new Error(this.refusal ?? strings.errors.connectionLost));
    else if (socket && (socket !== this.socket || (!this.wire && nowMs >= this.redialAtMs)))
      this.connect(socket);
  }

  private fail(cause: unknown): void {
    this.close();
    this.listener.failed(cause);
  }

  private connect(socket: string): void {
    const { tokens } = this.admission;
    this.hangUp();
    this.socket = socket;
    this.silenceMs = 0;
    this.wire = this.network.dial(socket, {
      opened: () => this.wire?.send({ type: "join", version: PROTOCOL_VERSION, tokens, every_tick: false }),
      received: (message) => this.receive(message),
      closed: () => this.retry(),
      failed: (cause) => this.fail(cause),
    });
  }

  private receive(message: ServerMessage): void {
    this.silenceMs = 0;
    this.pumpedAtMs = this.network.nowMs();
    if (message.type === "welcome") {
      this.joined = true;
      this.pings = 0;
      this.stopLocating();
      this.redialDelayMs = 0;
      this.refusal = null;
      this.ping(this.pumpedAtMs);
    }
    if (message.type === "error") this.refused(message);
    else this.listener.received(message);
  }

  private refused({ code, text, fatal }: ErrorMessage): void {
    if (!fatal) return;
    this.refusal = refusalText(code, text);
    if (FINAL_ERRORS.includes(code)) this.fail(new Error(this.refusal));
    else this.retry();
  }

  private retry(): void {
    const nowMs = this.network.nowMs();
    const wasJoined = this.joined;
    this.hangUp();
    this.joinTimeoutMs = wasJoined ? REJOIN_TIMEOUT_MS : JOIN_TIMEOUT_MS;
    if (this.redialDelayMs === 0) this.startLocating(nowMs);
    this.redialAtMs = nowMs + this.redialDelayMs;
    this.redialDelayMs = Math.min(Math.max(2 * this.redialDelayMs, FIRST_REDIAL_MS), MAX_REDIAL_MS);
    if (wasJoined) this.lostAtMs = nowMs;
    this.listener.lost();
  }

  private hangUp(): void {
    this.wire?.close();
    this.wire = null;
    this.joined = false;
  }
}
