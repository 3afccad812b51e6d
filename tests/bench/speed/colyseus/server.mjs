// Colyseus on its default transport: rooms of two that run no real game, and patch ten fields on every tick.
// Usage: node server.mjs PORT CLIENTS. The rooms start once all have joined, so that joining is not measured.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, expected] = process.argv.slice(2).map(Number);
const TICK_MS = 1000 / 60;
const LIFETIME_MS = 120_000;
const INPUT = 0;
const FIELDS = ["x", "y", "vx", "vy", "frame", "health", "meter", "move", "facing", "stun", "combo", "wins"];

const Fighter = schema(Object.fromEntries(FIELDS.map((name) => [name, t.int16().default(0)])), "Fighter");
const State = schema({ tick: t.uint32().default(0), a: Fighter, b: Fighter }, "State");

const rooms = [];
let joined = 0;

// Changes five of the twelve fields on every tick.
function step(fighter, input, tick) {
  fighter.vx = 1 + ((input & 3) << 1) + (tick & 1);
  fighter.vy = 1 + (tick % 13);
  fighter.x = (fighter.x + fighter.vx) % 1000;
  fighter.y = (fighter.y + fighter.vy) % 300;
  fighter.frame = tick % 60;
}

class Fight extends Room {
  maxClients = 2;
  held = new Uint8Array(2);

  onCreate() {
    this.state = new State({ a: new Fighter(), b: new Fighter() });
    this.onMessageBytes(INPUT, (client, bytes) => {
      this.held[client.userData] = bytes[0];
    });
    rooms.push(this);
  }

  onJoin(client) {
    client.userData = joined & 1;
    // Real rooms are not in phase with each other: spread them over one tick.
    if (++joined === expected)
      for (const [i, room] of rooms.entries()) setTimeout(() => room.start(), i % 17);
  }

  start() {
    this.setSimulationInterval(() => {
      const tick = ++this.state.tick;
      step(this.state.a, this.held[0], tick);
      step(this.state.b, this.held[1], tick);
    }, TICK_MS);
    this.patchRate = TICK_MS;
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define("fight", Fight);
await server.listen(port, "127.0.0.1");
console.log(`port ${port}`);
setTimeout(() => process.exit(), LIFETIME_MS);
