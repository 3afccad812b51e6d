// A TCP proxy on loopback that makes a link slow, uneven, stalled or dead. Like TCP, it never reorders.
import assert from "node:assert/strict";
import { connect, createServer } from "node:net";

const LOOPBACK = "127.0.0.1";
const DIRECTIONS = ["up", "down"];
/** What a lost packet costs. */
export const STALL_MS = 300;
/** A connection with more than this on its way in one direction is cut. */
const MAX_WAITING_BYTES = 16 * 1024 * 1024;

/** Numbers from 0 to 1, the same for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** One direction of one connection. A chunk of null is its end. */
class Lane {
  dead = false;
  #waiting = [];
  #waitingBytes = 0;
  #timer = null;

  constructor(from, to, delayMs, isPaused) {
    Object.assign(this, { to, delayMs, isPaused });
    from.on("data", (chunk) => this.#add(chunk));
    from.on("close", () => this.#add(null));
    // A close follows.
    from.on("error", () => {});
  }

  deliver() {
    clearTimeout(this.#timer);
    while (this.#waiting.length > 0 && !this.dead && !this.isPaused()) {
      const leftMs = this.#waiting[0].dueMs - performance.now();
      // A timer is no finer than a millisecond.
      if (leftMs > 0.5) {
        this.#timer = setTimeout(() => this.deliver(), leftMs);
        return;
      }
      const { chunk } = this.#waiting.shift();
      this.#waitingBytes -= chunk?.length ?? 0;
      if (chunk) this.to.write(chunk);
      else this.to.end();
    }
  }

  #add(chunk) {
    if (this.dead) return;
    this.#waiting.push({ chunk, dueMs: performance.now() + this.delayMs() });
    this.#waitingBytes += chunk?.length ?? 0;
    if (this.#waitingBytes > MAX_WAITING_BYTES) this.cut();
    this.deliver();
  }

  cut() {
    this.dead = true;
    this.to.destroy();
  }
}

/**
 * Gives a `url` that leads to `target`. Each direction takes half of `rttMs`, give or take up to `jitterMs`.
 * With `stallEveryMs`, one direction or the other stalls that often on average. "up" is toward the target.
 * `rttMs` and `jitterMs` may be changed on the proxy at any time.
 */
export async function startProxy(target, { rttMs = 0, jitterMs = 0, stallEveryMs = 0, seed = 1 } = {}) {
  const { hostname, port } = new URL(target);
  assert.equal(hostname, LOOPBACK, "the proxy leads only to loopback");
  const [jitter, stalls] = [seededRandom(seed), seededRandom(~seed)];
  const lanes = new Set();
  const pauses = { up: 0, down: 0 };
  const proxy = { rttMs, jitterMs, pause, blackHole, cut, stop };
  const delayMs = () => proxy.rttMs / 2 + (2 * jitter() - 1) * proxy.jitterMs;
  let stallTimer = null;

  /** Holds back all bytes in these directions, of new connections too. Returns a function that lets them go. */
  function pause(directions = DIRECTIONS) {
    for (const direction of directions) pauses[direction]++;
    return () => {
      for (const direction of directions) pauses[direction]--;
      for (const lane of lanes) lane.deliver();
    };
  }

  /** The connections that there are now lose everything, and go on looking open from both ends. */
  function blackHole() {
    for (const lane of lanes) lane.dead = true;
  }

  /** Closes the connections that there are now, and loses what was on its way. */
  function cut() {
    for (const lane of lanes) lane.cut();
  }

  function stop() {
    clearTimeout(stallTimer);
    cut();
    return new Promise((done) => server.close(done));
  }

  function stallLater() {
    stallTimer = setTimeout(
      () => {
        setTimeout(pause([DIRECTIONS[Math.floor(stalls() * DIRECTIONS.length)]]), STALL_MS);
        stallLater();
      },
      stallEveryMs * (0.5 + stalls()),
    );
  }

  function addLane(from, to, direction) {
    const lane = new Lane(from, to, delayMs, () => pauses[direction] > 0);
    lanes.add(lane);
    to.on("close", () => lanes.delete(lane));
  }

  const server = createServer({ noDelay: true }, (client) => {
    const service = connect({ host: LOOPBACK, port: Number(port), noDelay: true });
    addLane(client, service, "up");
    addLane(service, client, "down");
  });
  await new Promise((listening, failed) => server.on("error", failed).listen(0, LOOPBACK, listening));
  if (stallEveryMs > 0) stallLater();
  proxy.url = Object.assign(new URL(target), { port: server.address().port }).href;
  return proxy;
}
