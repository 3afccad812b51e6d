// A bot that plays one match against the server's easy bot. It needs no engine and no account: only what
// docs/protocol.md and docs/lobby.md say.
//
//     npm install ws @msgpack/msgpack
//     node bot.mjs http://127.0.0.1:8080/ [ROUNDS [SECONDS]]
import { decode, encode } from "@msgpack/msgpack";
import WebSocket from "ws";

const VERSION = 1;
const [HELLO, PLAY, JOIN, INPUT] = [1, 3, 16, 17];
const [ERROR, SEATED, WELCOME, SNAPSHOT, UPDATE, END] = [0, 8, 32, 33, 35, 38];
const [DOWN, LEFT, RIGHT, MEDIUM, HEAVY, BLOCK, THROW] = [2, 4, 8, 32, 64, 512, 1024];
const [STARTUP, ACTIVE, GUARD, HIT_STUN] = [9, 10, 12, 13];
const UNITS_PER_METRE = 60_000;
const RESEND_TICKS = 15;
const [SILENCE_MS, RETRY_MS, MOST_TRIES] = [1000, 250, 480];
/** After these errors, as after a close or a silence, the match may be on another worker. */
const PASSING = ["moved", "unknown_match", "server_stopping"];

const [url = "http://127.0.0.1:8080/", rounds = 0, seconds = 0] = process.argv.slice(2);

function fail(cause) {
  console.error(cause);
  process.exit(1);
}

/** Opens a socket and sends the `first` messages. Each reply goes to the handler for its number. */
function connect(path, first, handlers) {
  const socket = new WebSocket(new URL(path, url.replace(/^http/, "ws")));
  socket.on("open", () => {
    for (const message of first) socket.send(encode(message));
  });
  socket.on("message", (bytes) => {
    const [number, ...fields] = decode(bytes);
    if (number === ERROR && !PASSING.includes(fields[0])) fail(`${fields[0]}: ${fields[1]}`);
    handlers[number]?.(...fields);
  });
  return socket;
}

/** What to hold. `me` and `foe` give a fighter's words by name. */
function decide(me, foe, tick) {
  const metres = Math.abs(foe("x") - me("x")) / UNITS_PER_METRE;
  // A held button acts once, so it is let go between presses.
  const tap = (button) => (tick % 4 < 2 ? button : 0);
  if (foe("state") === HIT_STUN) return tap(HEAVY);
  if ([STARTUP, ACTIVE].includes(foe("state")) && metres < 1.6) return BLOCK | (foe("y") > 0 ? 0 : DOWN);
  if (foe("state") === GUARD && metres < 0.7) return tap(THROW);
  if (foe("state") !== GUARD && metres < 1) return tap(MEDIUM);
  return foe("x") > me("x") ? RIGHT : LEFT;
}

/** Asks the API where the match is now. */
async function findAgain(match, seat, token, tries) {
  if (tries > MOST_TRIES) fail("the connection was lost");
  await new Promise((later) => setTimeout(later, RETRY_MS));
  const request = fetch(new URL(`api/v1/matches/${match}`, url), { signal: AbortSignal.timeout(SILENCE_MS) });
  const { status, socket } = await request.then((response) => response.json()).catch(() => ({}));
  if (socket) fight(match, socket, seat, token, tries + 1);
  else if (status) fail(`the match was ${status} without us`);
  else findAgain(match, seat, token, tries + 1);
}

function fight(match, path, seat, token, tries = 0) {
  let names;
  let words;
  let sequence;
  let sent = { tick: 0, buttons: 0 };
  const fighter = (slot) => (name) => words[names.indexOf(`fighters.${slot}.${name}`)];
  const [me, foe] = [fighter(seat), fighter(1 - seat)];

  function apply(changes) {
    for (let index = 0, word = 0; index < changes.length; index += 2, word++) {
      word += changes[index];
      words[word] += changes[index + 1];
    }
  }

  const socket = connect(path, [[JOIN, VERSION, [token], true]], {
    [WELCOME](_version, _match, _engine, _modules, _descriptor, _seats, own, fields) {
      names = fields;
      sequence = own[0][1];
    },
    [SNAPSHOT](_tick, _held, changes) {
      words = new Int32Array(names.length);
      apply(changes);
    },
    [UPDATE](tick, _inputs, changes) {
      const health = foe("health");
      apply(changes);
      if (foe("health") < health) console.log(`tick ${tick}: dealt ${health - foe("health")}`);
      const buttons = decide(me, foe, tick);
      if (buttons === sent.buttons && tick - sent.tick < RESEND_TICKS) return;
      socket.send(encode([INPUT, seat, ++sequence, tick, buttons]));
      sent = { tick, buttons };
    },
    [END](status, winner, _ending, _tick, hash) {
      const result = winner === seat ? "won" : "lost";
      console.log(`${status}: ${winner < 0 ? "no winner" : result}, final state ${hash}`);
      process.exit(0);
    },
  });
  const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
  socket.on("message", () => silence.refresh());
  socket.on("error", (error) => console.error(error.message));
  socket.on("close", () => findAgain(match, seat, token, names ? 0 : tries));
}

const settings = ["duel", "", Number(rounds), Number(seconds)];
const seats = [
  ["ember", ""],
  ["ember", "easy"],
];
const requests = [
  [HELLO, VERSION],
  [PLAY, settings, seats, true],
];
const lobby = connect("ws", requests, {
  [SEATED](match, path, [[seat, token]]) {
    console.log(`watch at ${new URL(`#/watch/${match}`, url)}`);
    lobby.close();
    fight(match, path, seat, token);
  },
});
lobby.on("error", (error) => fail(error.message));
