// The client's own netcode under Node, and the server's account of what it pressed.
import WebSocket from "ws";
import { importClient } from "./client-source.mjs";

export const client = await importClient(
  "api",
  "engine/blend",
  "engine/library",
  "engine/scene",
  "generated/protocol",
  "net/latch",
  "net/clock",
  "net/input-delay",
  "net/live-match",
  "net/outbox",
  "net/session",
  "net/smoother",
  "net/wire",
);
const { Api, Library, MatchSession, TICK_MS, wireOver } = client;

/** A session on a match that `startMatch` gave, with a display of 60 Hz and a page's timer. */
export class Player {
  status = null;
  moment = null;
  events = [];
  sent = [];
  sockets = 0;
  /** A hidden tab has no frames and no timers. */
  hidden = false;
  /** May change a message from the server. */
  hear = (message) => message;
  onFrame = () => {};
  #frameTimer;
  #pumpTimer;

  constructor(url, { match, socket }, tokens) {
    const api = new Api(url);
    const network = {
      nowMs: () => performance.now(),
      locate: (id, timeoutMs) => api.match(id, timeoutMs),
      dial: (path, listener) => this.#dial(api.socketUrl(path), listener),
    };
    const library = new Library((hash) => api.module(hash));
    this.session = new MatchSession(network, library, { match, socket, tokens }, (status) => {
      this.status = status;
    });
    this.#pumpTimer = setInterval(() => this.hidden || this.session.pump(), TICK_MS / 2);
    this.#drawAt(performance.now());
  }

  close() {
    clearTimeout(this.#frameTimer);
    clearInterval(this.#pumpTimer);
    this.session.close();
  }

  #dial(url, listener) {
    this.sockets++;
    const received = (message) => listener.received(this.hear(message));
    const wire = wireOver(new WebSocket(url), { ...listener, received });
    const send = (message) => {
      this.sent.push(message);
      wire.send(message);
    };
    return { ...wire, send };
  }

  #drawAt(dueMs) {
    this.#frameTimer = setTimeout(() => {
      const missed = Math.max(0, Math.floor((performance.now() - dueMs) / TICK_MS));
      this.#drawAt(dueMs + (missed + 1) * TICK_MS);
      if (this.hidden) return;
      const startedAtMs = performance.now();
      this.moment = this.session.moment();
      if (!this.moment) return;
      this.events.push(...this.moment.events);
      this.onFrame(this.moment, startedAtMs);
    }, dueMs - performance.now());
  }
}

/** A seat's changes of input as {tick, buttons}, from the updates that a spectating `Client` got. */
export function appliedInputs(spectator, seat) {
  const changes = [];
  for (const { tick, inputs } of spectator.messages.filter(({ type }) => type === "update")) {
    for (let index = 0; index < inputs.length; index += 3) {
      if (inputs[index + 1] === seat)
        changes.push({ tick: tick - inputs[index], buttons: inputs[index + 2] });
    }
  }
  return changes;
}

/** For each change that presses anything, the bits that it presses. */
export function pressesIn(changes) {
  return changes.map(({ buttons }, index) => buttons & ~(changes[index - 1]?.buttons ?? 0)).filter(Boolean);
}
