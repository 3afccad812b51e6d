/** A player's standing connection to the lobby: their account, and their place in a queue or a room. */

import { Watched } from "../base/watched";
import type {
  AccountMessage,
  ChooseMessage,
  ClientMessage,
  EnqueueMessage,
  QueuedMessage,
  RoomMessage,
  SeatedMessage,
  ServerMessage,
  SetRoomMessage,
} from "../generated/protocol";
import { causeText, strings } from "../strings";
import type { Network } from "./link";
import { LobbySocket, Refusal } from "./lobby-socket";

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 10_000;
/** In a queue or a room the server keeps probing, so this much silence is a dead connection. */
const SILENCE_MS = 10_000;
/** What still holds is sent right after the account. Whatever has not come by then was lost. */
const RESUME_MS = 1000;
const MAX_WAITING_REQUESTS = 16;
/** Errors after which connecting again would fail again, or would take the account back from another tab. */
const FINAL_ERRORS = ["replaced", "unsupported_version", "banned", "kicked"];

const ANSWERS = {
  sign_up: "account",
  sign_in: "account",
  recover: "account",
  rename: "account",
  new_recovery_code: "account",
  delete_account: "account",
  play: "seated",
  enqueue: "queued",
  dequeue: "queued",
  open_room: "room",
  join_room: "room",
  set_room: "room",
  choose: "room",
  remove_member: "room",
  leave_room: "room",
} as const;

export type LobbyRequest = Extract<ClientMessage, { type: keyof typeof ANSWERS }>;

export type RoomChange = (room: RoomMessage) => ChooseMessage | SetRoomMessage;

export interface Ticket extends QueuedMessage {
  /** When the wait began, by the network's clock. During a penalty, that is still to come. */
  sinceMs: number;
}

export interface LobbyState {
  /** It does not come back by itself once it is `replaced` by another tab, or `refused`. */
  link: "idle" | "online" | "lost" | "replaced" | "refused";
  account: AccountMessage | null;
  ticket: Ticket | null;
  room: RoomMessage | null;
}

export interface LobbyListener {
  /** The account's secret, if there is one yet. */
  token(): string | undefined;
  account(account: AccountMessage): void;
  /** `asked` is whether this connection has requested a match of its own. */
  seated(seated: SeatedMessage, asked: boolean): void;
  /** Something happened that no request of the player's explains. */
  warned(text: string): void;
}

/** News of the queue or of a room can come at any time, and must not pass for an answer. */
function answers(request: LobbyRequest, message: ServerMessage): boolean {
  if (message.type !== ANSWERS[request.type]) return false;
  if (message.type === "queued") return request.type !== "dequeue" || !message.waiting;
  return message.type !== "room" || message.asked;
}

export function isRefusal(cause: unknown, code: string): boolean {
  return cause instanceof Refusal && cause.code === code;
}

export class Lobby {
  readonly state = new Watched<LobbyState>({ link: "idle", account: null, ticket: null, room: null });
  private socket: LobbySocket | null = null;
  private signedIn = false;
  private askedToPlay = false;
  private enqueued: EnqueueMessage | null = null;
  private turn: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private retryDelayMs = FIRST_RETRY_MS;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly network: Pick<Network, "dial" | "nowMs">,
    private readonly listener: LobbyListener,
  ) {}

  /** Signs in, or makes an account. It takes the account over from any other tab. */
  connect(): Promise<void> {
    return this.inTurn(async () => this.signIn(await this.open()));
  }

  /** Connects if need be, and resolves once `state` shows the answer. */
  ask(request: LobbyRequest): Promise<void> {
    return this.inTurn(async () => {
      const socket = await this.open();
      // A guest can fight a bot and recover an account, even when the server will not make them a new one.
      await this.signIn(socket).catch((cause) => {
        if (request.type !== "play" && request.type !== "recover") throw cause;
      });
      if (request.type === "play") this.askedToPlay = true;
      if (request.type === "enqueue") this.enqueued = request;
      await this.exchange(socket, request);
    });
  }

  /** For a request that restates the room. It is made in its turn, so that it undoes none of those before it. */
  amend(make: RoomChange): Promise<void> {
    return this.inTurn(async () => {
      const socket = await this.open();
      await this.signIn(socket);
      const { room } = this.state.value;
      if (room) await this.exchange(socket, make(room));
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    if (this.waiting === MAX_WAITING_REQUESTS)
      return Promise.reject(new Error(strings.errors.tooManyRequests));
    this.waiting++;
    const done = this.turn.then(work).finally(() => this.waiting--);
    this.turn = done.catch(() => {});
    return done;
  }

  private change(changes: Partial<LobbyState>): void {
    this.state.set({ ...this.state.value, ...changes });
  }

  private exchange(socket: LobbySocket, request: LobbyRequest): Promise<void> {
    return socket.ask(request, (message) => answers(request, message));
  }

  private async open(): Promise<LobbySocket> {
    clearTimeout(this.retry);
    this.socket ??= new LobbySocket(this.network.dial, {
      received: (message) => this.receive(message),
      warned: (refusal) => this.listener.warned(causeText(refusal)),
      ended: (cause) => this.ended(cause),
    });
    const { socket } = this;
    await socket.greeted;
    return socket;
  }

  private async signIn(socket: LobbySocket): Promise<void> {
    if (this.signedIn) return;
    const before = this.state.value;
    const token = this.listener.token();
    try {
      await this.exchange(socket, token ? { type: "sign_in", token } : { type: "sign_up", name: "" });
    } catch (cause) {
      if (!isRefusal(cause, "unknown_account")) {
        if (token && this.socket === socket) this.retryLater();
        throw cause;
      }
      await this.exchange(socket, { type: "sign_up", name: "" });
      this.listener.warned(strings.account.lapsed);
    }
    this.retryDelayMs = FIRST_RETRY_MS;
    setTimeout(() => this.socket === socket && this.regainPlace(before), RESUME_MS);
  }

  /** Goes back to the queue or the room that a lost connection cost. */
  private regainPlace(before: LobbyState): void {
    const { ticket, room } = this.state.value;
    const failed = (cause: unknown): void => this.listener.warned(causeText(cause));
    if (room && room === before.room) {
      this.change({ room: null });
      const fighter = room.seats[room.seat]?.fighter ?? "";
      const { code, seat } = room;
      if (code) this.ask({ type: "join_room", code, fighter, spectate: seat < 0 }).catch(failed);
    }
    if (ticket && ticket === before.ticket) {
      this.change({ ticket: null });
      if (this.enqueued) this.ask(this.enqueued).catch(failed);
    }
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "account":
        this.takeAccount(message);
        break;
      case "queued": {
        const sinceMs = this.network.nowMs() - message.waited_ms + message.penalty_ms;
        this.change({ ticket: message.waiting ? { ...message, sinceMs } : null });
        break;
      }
      case "room":
        this.change({ room: message.kind ? message : null });
        break;
      case "seated":
        if (message.kind === "ranked" || message.kind === "casual") this.change({ ticket: null });
        this.listener.seated(message, this.askedToPlay);
        break;
    }
    clearTimeout(this.silence);
    const { ticket, room } = this.state.value;
    if (ticket || room)
      this.silence = setTimeout(() => this.socket?.end(new Error(strings.errors.unreachable)), SILENCE_MS);
  }

  private takeAccount(account: AccountMessage): void {
    this.signedIn = account.player !== "";
    this.listener.account(account);
    const places = account.player === this.state.value.account?.player ? {} : { ticket: null, room: null };
    this.change({ link: "online", account: this.signedIn ? account : null, ...places });
  }

  private ended(cause: unknown): void {
    this.socket = null;
    this.signedIn = this.askedToPlay = false;
    clearTimeout(this.silence);
    if (FINAL_ERRORS.some((code) => isRefusal(cause, code))) {
      clearTimeout(this.retry);
      const link = isRefusal(cause, "replaced") ? "replaced" : "refused";
      this.change({ link, account: null, ticket: null, room: null });
      if (link === "refused") this.listener.warned(causeText(cause));
    } else if (this.listener.token()) {
      this.retryLater();
    }
  }

  /** At a random point in a doubling delay, so that a restarted server's players do not all come at once. */
  private retryLater(): void {
    this.change({ link: "lost" });
    clearTimeout(this.retry);
    const delayMs = this.retryDelayMs * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect().catch(() => {}), delayMs);
    this.retryDelayMs = Math.min(2 * this.retryDelayMs, MAX_RETRY_MS);
  }
}
