// Malformed, stalled and silent connections, from loopback addresses to a daemon that the caller has started.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { encode } from "@msgpack/msgpack";
import { VERSION } from "./client.mjs";
import { frame, OPCODES, upgradeRequest } from "./raw-socket.mjs";

const MAX_OPEN = 8000;
const SOURCES = 200;
const TURN_MS = 50;
/** The server must have closed a connection by then. */
const PATIENCE_MS = 45_000;

const repeat = (bytes, count) => Buffer.concat(new Array(count).fill(bytes));
const hello = frame(encode([1, VERSION]));
const closing = frame([], { opcode: OPCODES.close });

function sends(...pieces) {
  return (socket) => socket.write(Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
}

function upgrades(path, act = () => {}) {
  return (socket) => {
    socket.write(upgradeRequest(path));
    socket.once("data", () => act(socket));
  };
}

function drips(text) {
  return (socket) => {
    let sent = 0;
    const timer = setInterval(() => socket.write(text[sent++] ?? "a"), 500);
    socket.on("close", () => clearInterval(timer));
  };
}

export const NUISANCES = {
  silent: () => {},
  "half a request": sends("GET / HTTP/1.1\r\nHost: a\r\nCookie: ", "c".repeat(8000)),
  "a request that drips": drips("GET / HTTP/1.1\r\nX: "),
  "a request and a reset": (socket) =>
    socket.write("GET / HTTP/1.1\r\nHost: a\r\n\r\n", () => socket.resetAndDestroy()),
  noise: (socket) => socket.write(Buffer.concat([Buffer.from([0x16]), randomBytes(500)])),
  "headers without end": sends("GET / HTTP/1.1\r\n", "X-Filler: filler\r\n".repeat(1000)),
  "a body that never comes": sends("POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 1000000000\r\n\r\n"),
  "a path out of the site": sends("GET /%2e%2e/%2e%2e/%00 HTTP/1.1\r\nHost: a\r\n\r\n"),
  "another site's page": sends(upgradeRequest("ws", { Origin: "https://elsewhere.example" })),
  "a silent socket": upgrades("ws"),
  "a socket of no match": upgrades(`ws/watch/${"a".repeat(20)}`),
  "half a frame": upgrades("ws", sends(frame([1, 2, 3], { claimed: 1000 }))),
  "a frame of a terabyte": upgrades("ws", sends(frame([1], { claimed: 2 ** 40 }))),
  "random frames": upgrades("ws", (socket) => socket.write(randomBytes(200))),
  "a list of four billion": upgrades("ws", sends(frame(Buffer.from("ddffffffff", "hex")))),
  "deep nesting": upgrades("ws", sends(frame([0x93, 1, VERSION, ...new Array(500).fill(0x91), 0]))),
  "empty fragments": upgrades(
    "ws",
    sends(frame([], { fin: false }), repeat(frame([], { opcode: 0, fin: false }), 2100)),
  ),
  pings: upgrades("ws", sends(hello, repeat(frame([1], { opcode: OPCODES.ping }), 200), closing)),
};

/**
 * Opens `perSecond` connections a second for that long, each nuisance in turn, and waits until all are closed.
 * With `greedy`, one more address opens that many silent ones each second. None answers a close.
 * Gives {opened, mostOpen, unclosed}, where `unclosed` names those that the server left open.
 */
export async function flood(url, { seconds, perSecond, greedy = 0 }) {
  const { hostname, port } = new URL(url);
  assert.equal(hostname, "127.0.0.1", "a flood goes to loopback only");
  const names = Object.keys(NUISANCES);
  const open = new Set();
  const totals = { opened: 0, mostOpen: 0, unclosed: [] };

  function begin(name, localAddress) {
    const socket = connect({ host: hostname, port: Number(port), localAddress });
    const timeout = setTimeout(() => {
      totals.unclosed.push(name);
      socket.destroy();
    }, PATIENCE_MS);
    const closed = new Promise((done) => socket.on("close", done)).then(() => {
      clearTimeout(timeout);
      open.delete(closed);
    });
    open.add(closed);
    socket.on("error", () => {}).on("connect", () => NUISANCES[name](socket));
    socket.resume();
    totals.opened++;
    totals.mostOpen = Math.max(totals.mostOpen, open.size);
  }

  const beganMs = performance.now();
  for (let mixed = 0, silent = 0, elapsed = 0; elapsed < seconds; ) {
    await sleep(TURN_MS);
    elapsed = Math.min((performance.now() - beganMs) / 1000, seconds);
    for (; mixed < elapsed * perSecond && open.size < MAX_OPEN; mixed++) {
      begin(names[mixed % names.length], `127.0.1.${1 + (mixed % SOURCES)}`);
    }
    for (; silent < elapsed * greedy && open.size < MAX_OPEN; silent++) begin("silent", "127.0.2.1");
  }
  await Promise.all(open);
  return totals;
}
