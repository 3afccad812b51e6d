// A player or spectator with no engine, who stays with a match through the browser's own link.
import WebSocket from "ws";
import { waitFor } from "./arena.mjs";
import { importClient } from "./client-source.mjs";

const { Api, MatchLink, wireOver } = await importClient("api", "net/link", "net/wire");

const PUMP_MS = 25;
const CHANGE_MS = 150;
const [LEFT, RIGHT, LIGHT, MEDIUM, HEAVY] = [4, 8, 16, 32, 64];
const ATTACKS = [0, LIGHT, 0, MEDIUM, 0, HEAVY];

export class Contender {
  /** The newest that the server has given. */
  tick = 0;
  socket = null;
  /** Whether the match has moved on since it last joined. */
  playing = false;
  /** Each time that it found the match on another worker, as {from, to, ticksLost, playedAtMs}. */
  moves = [];
  joins = 0;
  /** The codes of the errors, and the epochs, that it was sent. */
  errors = [];
  epochs = [];
  /** The `end`, the API's record if it missed that, or {failure}. */
  outcome = null;
  endedAtMs = null;
  #link;
  #timer;
  #own = [];
  #dialled = null;
  #before = null;
  #changes = 0;
  #changedAtMs = 0;
  #leaving = false;

  /** With `everyTick`, `ticksLost` is exact. Without, it may be up to five too low. */
  constructor(url, { match, socket, tokens = [] }, { everyTick = true } = {}) {
    this.match = match;
    const api = new Api(url);
    const network = {
      nowMs: () => performance.now(),
      locate: (id, timeoutMs) => api.match(id, timeoutMs),
      dial: (path, listener) => this.#dial(path, api.socketUrl(path), listener, everyTick),
    };
    this.#link = new MatchLink(
      network,
      { match, socket, tokens },
      {
        received: (message) => this.#receive(message),
        lost: () => {
          this.playing = false;
        },
        missed: (record) => this.#finish(record),
        failed: (cause) => this.#finish({ failure: cause.message }),
      },
    );
    this.#timer = setInterval(() => this.#pump(), PUMP_MS);
  }

  /** Gives up as soon as the match is moving, and again if a takeover undoes that. */
  forfeit() {
    this.#leaving = true;
  }

  close() {
    clearInterval(this.#timer);
    this.#link.close();
  }

  /** Fails if the match ends first. */
  until(condition, what) {
    return waitFor(() => {
      const value = condition(this);
      if (!value && this.outcome) throw new Error(`${JSON.stringify(this.outcome)} came before ${what}`);
      return value;
    }, what);
  }

  /** Waits until it has seen this many more ticks. */
  playOn(ticks) {
    const wanted = this.tick + ticks;
    return this.until(({ tick, playing }) => playing && tick >= wanted, `tick ${wanted}`);
  }

  /** Waits until play has gone on after its nth move, and gives that move. */
  moved(count = 1) {
    return this.until(({ moves }) => moves[count - 1]?.playedAtMs && moves[count - 1], `move ${count}`);
  }

  ended() {
    return waitFor(() => this.outcome, "the match to end");
  }

  #dial(path, url, listener, everyTick) {
    this.#dialled = path;
    const received = (message) => {
      if (message.type === "error") this.errors.push(message.code);
      listener.received(message);
    };
    const wire = wireOver(new WebSocket(url), { ...listener, received });
    const send = (message) =>
      wire.send(message.type === "join" ? { ...message, every_tick: everyTick } : message);
    return { ...wire, send };
  }

  #receive(message) {
    if (message.type === "welcome") {
      if (this.joins++ > 0) this.#before = { socket: this.socket, tick: this.tick };
      this.socket = this.#dialled;
      this.#own = message.own;
    }
    if (message.type === "snapshot" || message.type === "update") this.tick = message.tick;
    if (message.type === "epoch") this.#noteEpoch(message);
    if (message.type === "update" && !this.playing) {
      this.playing = true;
      for (const move of this.moves) move.playedAtMs ??= performance.now();
    }
    if (message.type === "end") this.#finish(message);
  }

  #noteEpoch(epoch) {
    this.epochs.push(epoch);
    const before = this.#before;
    this.#before = null;
    const waits = !epoch.running || epoch.starts_in_ms > 0;
    if (before && (waits || before.socket !== this.socket))
      this.moves.push({
        from: before.socket,
        to: this.socket,
        ticksLost: Math.max(0, before.tick - epoch.tick),
      });
  }

  /** Walks at the other side and attacks, so that the log is never empty. */
  #pump() {
    const nowMs = performance.now();
    this.#link.pump(nowMs);
    if (!this.playing || nowMs - this.#changedAtMs < CHANGE_MS) return;
    this.#changedAtMs = nowMs;
    if (this.#leaving) this.#link.send({ type: "forfeit" });
    this.#changes++;
    for (const own of this.#own) {
      const buttons = ATTACKS[(this.#changes + own.seat) % ATTACKS.length] || (own.seat % 2 ? LEFT : RIGHT);
      this.#link.send({ type: "input", seat: own.seat, sequence: ++own.sequence, tick: this.tick, buttons });
    }
  }

  #finish(outcome) {
    this.outcome = outcome;
    this.endedAtMs = performance.now();
    this.close();
  }
}
