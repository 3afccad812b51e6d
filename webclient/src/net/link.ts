/** Stays joined to one match: pings it, notices silence, and finds it again through the API. */
import { type MatchSummary, NotFound } from "../api";
import {
  type ClientMessage,
  type ErrorMessage,
  PROTOCOL_VERSION,
  type ServerMessage,
  SILENCE_MS,
} from "../generated/protocol";
import { strings } from "../strings";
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
const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 2000;
const GIVE_UP_MS = 60_000;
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
];

export interface Network {
  nowMs(): number;
  dial: Dial;
  locate(match: string): Promise<MatchSummary>;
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
  private closed = false;
  private silenceMs = 0;
  private pumpedAtMs: number;
  private pingedAtMs = 0;
  private pings = 0;
  private lostAtMs: number;
  private retryAtMs: number | null = null;
  private retryDelayMs = 0;
  private refusal: string | null = null;

  constructor(
    private readonly network: Network,
    private readonly admission: Admission,
    private readonly listener: LinkListener,
  ) {
    this.pumpedAtMs = this.lostAtMs = network.nowMs();
    if (admission.socket) this.connect(admission.socket);
    else void this.locate();
  }

  send(message: ClientMessage): void {
    if (this.joined) this.wire?.send(message);
  }

  pump(nowMs: number): void {
    this.silenceMs += Math.min(nowMs - this.pumpedAtMs, MAX_COUNTED_GAP_MS);
    this.pumpedAtMs = nowMs;
    if (this.retryAtMs !== null && nowMs >= this.retryAtMs) void this.locate();
    if (this.wire && this.silenceMs > (this.joined ? SILENCE_MS : JOIN_TIMEOUT_MS)) this.retry();
    else if (this.joined && this.pingIsDue(nowMs)) this.ping(nowMs);
  }

  close(): void {
    this.closed = true;
    this.retryAtMs = null;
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

  private async locate(): Promise<void> {
    this.retryAtMs = null;
    try {
      const match = await this.network.locate(this.admission.match);
      if (this.closed) return;
      if (match.status !== "live") this.listener.missed(match);
      else if (match.socket) this.connect(match.socket);
      else this.retry();
    } catch (cause) {
      if (this.closed) return;
      if (cause instanceof NotFound) this.listener.failed(cause);
      else this.retry();
    }
  }

  private connect(socket: string): void {
    const { tokens } = this.admission;
    this.silenceMs = 0;
    this.wire = this.network.dial(socket, {
      opened: () => this.wire?.send({ type: "join", version: PROTOCOL_VERSION, tokens, every_tick: false }),
      received: (message) => this.receive(message),
      closed: () => this.retry(),
      failed: (cause) => this.listener.failed(cause),
    });
  }

  private receive(message: ServerMessage): void {
    this.silenceMs = 0;
    this.pumpedAtMs = this.network.nowMs();
    if (message.type === "welcome") {
      this.joined = true;
      this.pings = 0;
      this.retryDelayMs = 0;
      this.refusal = null;
      this.ping(this.pumpedAtMs);
    }
    if (message.type === "error") this.refused(message);
    else this.listener.received(message);
  }

  private refused({ code, text, fatal }: ErrorMessage): void {
    if (!fatal) return;
    this.refusal = text;
    if (FINAL_ERRORS.includes(code)) this.listener.failed(new Error(text));
    else this.retry();
  }

  private retry(): void {
    const nowMs = this.network.nowMs();
    if (this.joined) this.lostAtMs = nowMs;
    this.hangUp();
    if (nowMs - this.lostAtMs > GIVE_UP_MS) {
      this.listener.failed(new Error(this.refusal ?? strings.errors.connectionLost));
      return;
    }
    this.retryAtMs = nowMs + this.retryDelayMs;
    this.retryDelayMs = Math.min(Math.max(2 * this.retryDelayMs, FIRST_RETRY_MS), MAX_RETRY_MS);
    this.listener.lost();
  }

  private hangUp(): void {
    this.wire?.close();
    this.wire = null;
    this.joined = false;
  }
}
