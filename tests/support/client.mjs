// A small client of the wire protocol, written from docs/protocol.md alone.
import { decode, encode } from "@msgpack/msgpack";
import WebSocket from "ws";
import { waitFor } from "./arena.mjs";

export const VERSION = 1;

const SENT = {
  hello: 1,
  play: 3,
  open_room: 4,
  join_room: 5,
  leave_room: 6,
  set_room: 9,
  choose: 10,
  echo: 12,
  remove_member: 13,
  join: 16,
  input: 17,
  ping: 18,
  disagree: 19,
  forfeit: 20,
  recall: 21,
  pause: 22,
  sign_up: 48,
  sign_in: 49,
  recover: 50,
  rename: 51,
  new_recovery_code: 52,
  delete_account: 53,
  enqueue: 56,
  dequeue: 57,
};

const RECEIVED = {
  0: ["error", "code", "text", "fatal"],
  2: ["greeting", "version"],
  7: [
    "room",
    "code",
    "seat",
    "seats",
    "kind",
    "settings",
    "host",
    "spectators",
    "watch",
    "match",
    "playing",
    "no_rematch",
    "asked",
  ],
  8: ["seated", "match", "socket", "tickets", "kind"],
  11: ["probe", "stamp"],
  32: ["welcome", "version", "match", "engine", "modules", "descriptor", "seats", "own", "fields", "kind"],
  33: ["snapshot", "tick", "held", "changes"],
  34: ["epoch", "number", "running", "tick", "starts_in_ms"],
  35: ["update", "tick", "inputs", "changes", "acks"],
  36: ["pong", "stamp", "tick", "starts_in_us"],
  37: ["presence", "seats", "viewers", "pause_left_ms"],
  38: ["end", "status", "winner", "ending", "tick", "hash", "reason"],
  39: ["history", "offset", "size", "tick", "inputs"],
  54: ["account", "player", "name", "token", "recovery_code", "recoverable"],
  58: ["queued", "waiting", "ranked", "mode", "waited_ms", "window", "players", "server_full", "penalty_ms"],
};

const ROOM_SEAT = [
  "taken",
  "fighter",
  "brain",
  "player",
  "name",
  "rating",
  "ready",
  "ping_ms",
  "wins",
  "away",
];

function withNames(fields, values) {
  return Object.fromEntries(fields.map((field, index) => [field, values[index]]));
}

function named([number, ...values]) {
  const [type, ...fields] = RECEIVED[number] ?? [`unknown ${number}`];
  const message = { type, ...withNames(fields, values) };
  if (type === "room") message.seats = message.seats.map((seat) => withNames(ROOM_SEAT, seat));
  return message;
}

/** One socket. `messages` holds all that came, as {type, ...fields}; records but a room's seats stay arrays. */
export class Client {
  messages = [];
  /** {code, reason}, once the socket has closed. */
  closing = null;
  /** Whether it answers the lobby's probes. One that does not is, to the server, a dead socket. */
  echoes = true;
  #taken = new Set();

  /** `path` is relative to the service's URL; `options` go to ws. */
  static async open(url, path, options = {}) {
    const client = new Client(new WebSocket(new URL(path, url.replace(/^http/, "ws")), options));
    await new Promise((opened, failed) => client.socket.on("open", opened).on("error", failed));
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (bytes) => {
      const message = named(decode(bytes));
      this.messages.push(message);
      if (message.type === "probe" && this.echoes) this.send("echo", message.stamp);
    });
    socket.on("close", (code, reason) => {
      this.closing = { code, reason: reason.toString() };
    });
  }

  send(type, ...fields) {
    this.socket.send(encode([SENT[type], ...fields]));
  }

  /** The oldest message of this type that passes `test`, and that no earlier call has returned. */
  async next(type, test = () => true) {
    const message = await waitFor(() => {
      const found = this.messages.find((each) => each.type === type && !this.#taken.has(each) && test(each));
      if (!found && this.closing) {
        throw new Error(`closed before "${type}": ${JSON.stringify([this.closing, this.messages.at(-1)])}`);
      }
      return found;
    }, `a "${type}" message`);
    this.#taken.add(message);
    return message;
  }

  closed() {
    return waitFor(() => this.closing, "the socket to close");
  }

  close() {
    this.socket.close();
    return this.closed();
  }
}

export async function openLobby(url, options) {
  const lobby = await Client.open(url, "ws", options);
  lobby.send("hello", VERSION);
  await lobby.next("greeting");
  return lobby;
}

/** A lobby socket with a new account. It has the `player`, `name` and `token` of that. */
export async function signUp(url, name = "", options = {}) {
  const lobby = await openLobby(url, options);
  lobby.send("sign_up", name);
  const account = await lobby.next("account");
  return Object.assign(lobby, { player: account.player, name: account.name, token: account.token });
}

/** Another socket for the account of `older`, which it replaces. */
export async function signIn(url, { token }) {
  const lobby = await openLobby(url);
  lobby.send("sign_in", token);
  const { player, name } = await lobby.next("account");
  return Object.assign(lobby, { player, name, token });
}

export function settings({ mode = "", stage = "", rounds = 0, roundSeconds = 0, level = 0 } = {}) {
  return [mode, stage, rounds, roundSeconds, level];
}

/** Starts a match. `brains` has an id for each seat, or "" for a person. Gives {match, socket, tokens}. */
export async function startMatch(url, { brains = ["", ""], fighters = [], listed = true, ...rules } = {}) {
  const lobby = await openLobby(url);
  const seats = brains.map((brain, seat) => [fighters[seat] ?? "", brain]);
  lobby.send("play", settings(rules), seats, listed);
  const answer = await waitFor(() => lobby.messages[1], "an answer to play");
  await lobby.close();
  if (answer.type !== "seated") throw new Error(`play was refused: ${JSON.stringify(answer)}`);
  const { match, socket, tickets } = answer;
  return { match, socket, tokens: tickets.map(([, token]) => token) };
}

/** Joins with these seats' tokens, or with none to watch. The client's `welcome` is the first reply. */
export async function joinMatch(url, socket, { tokens = [], everyTick = false, ...options } = {}) {
  const client = await Client.open(url, socket, options);
  client.send("join", VERSION, tokens, everyTick);
  client.welcome = await client.next("welcome");
  return client;
}
