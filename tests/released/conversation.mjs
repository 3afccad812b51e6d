// Records what a client and a server say to each other, and holds a later server to it.
// A recording is a list of steps, with messages in hex: {open}, {socket, send} and {socket, answer, keeps, fills}.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { decode, encode } from "@msgpack/msgpack";
import { waitFor } from "../support/arena.mjs";
import { Client, settings, VERSION } from "../support/client.mjs";

const SEATED = 8;
/** By message number, the places of the lists whose lengths are not part of the protocol. */
const FREE_LISTS = { 32: [8], 33: [3], 35: [2, 3, 4] };
const LIGHT = 16;
const ANSWER_LIMIT_MS = 30_000;

const hex = (bytes) => Buffer.from(bytes).toString("hex");
const unhex = (text) => Buffer.from(text, "hex");

/** `heard` has the bytes of each message since the last that was sent. */
async function open(url, path) {
  const client = await Client.open(url, path);
  client.heard = [];
  client.socket.on("message", (bytes) => client.heard.push(bytes));
  return client;
}

async function openRecorded(url, path, steps) {
  const client = await open(url, path);
  const socket = steps.filter((step) => step.open).length;
  steps.push({ open: path });
  client.echoes = false;
  const send = client.socket.send.bind(client.socket);
  client.socket.send = (bytes) => {
    steps.push({ socket, send: hex(bytes) });
    client.heard = [];
    client.messages = [];
    send(bytes);
  };
  /** A later server must give the fields in `keeps` the same values, and leave no list in `fills` empty. */
  client.hear = async (type, keeps = {}, fills = []) => {
    const message = await client.next(
      type,
      (each) =>
        Object.entries(keeps).every(([name, value]) => isDeepStrictEqual(each[name], value)) &&
        fills.every((name) => each[name].length > 0),
    );
    const places = (names) => names.map((name) => Object.keys(message).indexOf(name));
    const answer = hex(client.heard[client.messages.indexOf(message)]);
    steps.push({ socket, answer, keeps: places(Object.keys(keeps)), fills: places(fills) });
    return message;
  };
  return client;
}

async function visitLobby(lobby) {
  const person = ["ember", ""];
  lobby.send("hello", VERSION);
  await lobby.hear("greeting", { version: VERSION });
  lobby.send("sign_up", "First name");
  await lobby.hear("account", { name: "First name", recoverable: false });
  lobby.send("rename", "Zweiter Näme");
  await lobby.hear("account", { name: "Zweiter Näme" });
  lobby.send("new_recovery_code");
  await lobby.hear("account", { recoverable: true });
  lobby.send("join_room", "ZZZZZZ", "", false);
  await lobby.hear("error", { code: "unknown_room", fatal: false });
  lobby.send("enqueue", true, "duel", "ember");
  await lobby.hear("queued", { waiting: true, ranked: true, mode: "duel" });
  await lobby.hear("probe");
  lobby.send("dequeue");
  await lobby.hear("queued", { waiting: false });
  lobby.send("open_room", settings(), "ember");
  await lobby.hear("room", { kind: "room", seat: 0, playing: false, asked: true });
  lobby.send("set_room", settings({ rounds: 1 }), [person, ["wisp", "easy"]]);
  await lobby.hear("room", { kind: "room" });
  lobby.send("choose", "ember", false, true);
  await lobby.hear("room", { seat: -1 }, ["spectators"]);
  lobby.send("leave_room");
  await lobby.hear("room", { kind: "" });
  lobby.send("play", settings({ mode: "duel" }), [person, person], true);
  return lobby.hear("seated", { kind: "local" });
}

async function playMatch(match, tokens) {
  match.send("join", VERSION, tokens, true);
  await match.hear("welcome", { version: VERSION, kind: "local" }, ["fields"]);
  await match.hear("snapshot", { tick: 0 }, ["changes"]);
  await match.hear("epoch", { running: true });
  await match.hear("presence", { viewers: 0, pause_left_ms: 0 });
  await match.hear("update", {}, ["changes"]);
  match.send("ping", 77);
  await match.hear("pong", { stamp: 77 });
  match.send("input", 1, 1, 20, LIGHT);
  await match.hear("update", { inputs: [1, 1, LIGHT] });
  match.send("input", 0, 1, 40, LIGHT);
  await match.hear("update", {}, ["acks"]);
  match.send("recall", 0);
  await match.hear("history", { offset: 0 }, ["inputs"]);
  match.send("pause", true);
  await match.hear("epoch", { running: false });
  match.send("forfeit");
  await match.hear("end");
}

export async function recordConversation(url) {
  const steps = [];
  const lobby = await openRecorded(url, "ws", steps);
  const { socket, tickets } = await visitLobby(lobby);
  await playMatch(
    await openRecorded(url, socket, steps),
    tickets.map(([, token]) => token),
  );
  await lobby.close();
  return steps;
}

/** Records may have grown at their ends. */
function hasShape(actual, recorded) {
  if (recorded instanceof Uint8Array) return actual instanceof Uint8Array;
  if (!Array.isArray(recorded)) return typeof actual === typeof recorded;
  return Array.isArray(actual) && recorded.every((item, place) => hasShape(actual[place], item));
}

function conforms(actual, recorded, { keeps, fills }) {
  const fits = (field, place) =>
    FREE_LISTS[recorded[0]]?.includes(place)
      ? Array.isArray(actual[place]) &&
        (field.length === 0 || actual[place].every((item) => hasShape(item, field[0])))
      : hasShape(actual[place], field);
  return (
    [0, ...keeps].every((place) => isDeepStrictEqual(actual[place], recorded[place])) &&
    recorded.every(fits) &&
    fills.every((place) => actual[place].length > 0)
  );
}

async function awaitAnswer(client, recorded, step) {
  const heard = () => client.heard.map((bytes) => decode(bytes));
  const find = () => heard().find((actual) => conforms(actual, recorded, step));
  await waitFor(() => find() || client.closing, "an answer", ANSWER_LIMIT_MS).catch(() => {});
  assert.ok(
    find(),
    `wanted the like of ${JSON.stringify(recorded)}, got ${JSON.stringify(heard().slice(0, 5))}`,
  );
  return find();
}

/** Sends the recorded bytes, changing only the socket's URL and the seats' tokens, which the server makes up. */
export async function repeatConversation(url, steps) {
  const clients = [];
  const renewed = new Map();
  for (const step of steps) {
    const client = clients[step.socket];
    if (step.open) {
      clients.push(await open(url, renewed.get(step.open) ?? step.open));
    } else if (step.send) {
      let { send } = step;
      for (const [old, fresh] of renewed) send = send.replace(hex(encode(old)), hex(encode(fresh)));
      client.heard = [];
      client.socket.send(unhex(send));
    } else {
      const recorded = decode(unhex(step.answer));
      const [number, , socket, tickets] = await awaitAnswer(client, recorded, step);
      if (number !== SEATED) continue;
      renewed.set(recorded[2], socket);
      for (const [i, [, token]] of recorded[3].entries()) renewed.set(token, tickets[i][1]);
    }
  }
  await Promise.all(clients.map((client) => client.close()));
}
