// The client's netcode under Node, against a real arenad, over a link that a test can slow, cut and corrupt.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import WebSocket from "ws";
import { startArena, waitFor } from "../support/arena.mjs";
import { importClient } from "../support/client-source.mjs";

const { Api, askLobby, INPUT, Library, MatchSession, PREDICTION_LIMIT_TICKS, wireOver } = await importClient(
  "api",
  "engine/library",
  "generated/protocol",
  "net/lobby",
  "net/session",
  "net/wire",
);
const PUMP_MS = 8;

let arena;
let api;
before(async () => {
  arena = await startArena({ workers: 1 });
  api = new Api(arena.url);
});
after(() => arena?.stop());

function dial(path, listener) {
  return wireOver(new WebSocket(api.socketUrl(path)), listener);
}

function newMatch() {
  const settings = { mode: "", stage: "", rounds: 0, round_seconds: 0 };
  const seat = { fighter: "", brain: "" };
  return new Promise((seated, failed) => {
    askLobby(dial, { type: "play", settings, seats: [seat, seat], listed: false }, { seated, failed });
  });
}

/** Takes one seat. `link.hear` may change a message from the server, or lose it by returning nothing. */
function takeSeat(context, seated, seat) {
  const link = { sendDelayMs: 0, hear: (message) => message, sent: [], sockets: 0 };
  const network = {
    nowMs: () => performance.now(),
    locate: (match) => api.match(match),
    dial(path, listener) {
      const socket = ++link.sockets;
      const received = (message) => {
        const heard = link.hear(message, socket);
        if (heard) listener.received(heard);
      };
      const wire = dial(path, { ...listener, received });
      const send = (message) => {
        link.sent.push(message);
        setTimeout(() => wire.send(message), link.sendDelayMs);
      };
      return { ...wire, send };
    },
  };
  const admission = { match: seated.match, socket: seated.socket, tokens: [seated.tickets[seat].token] };
  const player = { link, status: null, events: [], mostAhead: 0 };
  player.session = new MatchSession(network, new Library((hash) => api.module(hash)), admission, (status) => {
    player.status = status;
  });
  const timer = setInterval(() => {
    player.moment = player.session.moment();
    if (!player.moment) return;
    player.events.push(...player.moment.events);
    player.mostAhead = Math.max(player.mostAhead, player.moment.current.tick - player.moment.settled.tick);
  }, PUMP_MS);
  context.after(() => {
    clearInterval(timer);
    player.session.close();
  });
  return player;
}

async function startDuel(context) {
  const seated = await newMatch();
  const players = [0, 1].map((seat) => takeSeat(context, seated, seat));
  await waitFor(() => players.every(({ moment }) => moment?.settled.tick > 0), "the fight to start");
  return { seated, players };
}

test("a player's move shows before the server confirms it, and reaches the opponent though it is late", async (t) => {
  const {
    players: [player, opponent],
  } = await startDuel(t);
  player.link.sendDelayMs = 150;
  player.session.setInput(0, INPUT.light);
  player.session.setInput(0, 0);
  const moves = ({ events }) => events.filter(({ type, from }) => type === "move" && from === 0);
  const [predicted] = await waitFor(() => moves(player).length > 0 && moves(player), "the predicted move");
  const [real] = await waitFor(() => moves(opponent).length > 0 && moves(opponent), "the opponent to see it");
  assert.ok(predicted.tick < real.tick, "the press was predicted on its own tick, and applied later");

  await waitFor(() => player.moment.settled.tick > real.tick + PREDICTION_LIMIT_TICKS, "the match to go on");
  assert.equal(moves(player).length, 1);
  assert.deepEqual([player.status.disagreements, opponent.status.disagreements], [0, 0]);
});

test("a silent link holds the prediction at its limit, and the seat comes back through the API", async (t) => {
  const {
    seated,
    players: [player],
  } = await startDuel(t);
  const { link } = player;
  const silenced = link.sockets;
  link.hear = (message, socket) => (socket === silenced ? undefined : message);
  await waitFor(() => link.sockets > silenced, "another socket");
  assert.equal(player.mostAhead, PREDICTION_LIMIT_TICKS);

  player.session.setInput(0, INPUT.down);
  await waitFor(() => player.moment.settled.fighters[0].state === "crouch", "the seat to answer again");
  assert.equal(player.status.disagreements, 0);

  takeSeat(t, seated, 0);
  assert.match(await waitFor(() => player.status.failure, "the older tab to be told"), /seat/);
});

test("when the same inputs give another state, the server's state wins and the server is told", async (t) => {
  const {
    players: [player, opponent],
  } = await startDuel(t);
  player.link.hear = (message) => (message.type === "update" ? { ...message, inputs: [] } : message);
  opponent.session.setInput(1, INPUT.down);
  await waitFor(() => player.moment.settled.fighters[1].state === "crouch", "the server's state to win");
  assert.ok(player.status.disagreements > 0);
  assert.ok(player.link.sent.some(({ type }) => type === "disagree"));
});
