// How the client looks for a match that it has lost, with time and the network as arguments.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { importClient } from "../support/client-source.mjs";

const { MatchLink, Unavailable } = await importClient("api", "net/link");

/** A player's link that has joined "old", and then lost it. Each question waits until the test answers it. */
function lostLink() {
  const world = { nowMs: 0, questions: [], dials: [], failures: [] };
  const network = {
    nowMs: () => world.nowMs,
    locate: () =>
      new Promise((resolve, reject) => {
        const settled = (finish) => (value) => {
          finish(value);
          return settle();
        };
        const answer = settled((socket) => resolve({ status: "live", socket }));
        world.questions.push({ answer, fail: settled(reject) });
      }),
    dial(path, listener) {
      const dial = { path, listener, open: true };
      world.dials.push(dial);
      return { send() {}, close: () => Object.assign(dial, { open: false }) };
    },
  };
  const listener = { received() {}, lost() {}, failed: (cause) => world.failures.push(cause.message) };
  const link = new MatchLink(network, { match: "m", socket: "old", tokens: ["t"] }, listener);
  world.pass = (ms) => {
    for (const endMs = world.nowMs + ms; world.nowMs < endMs; ) {
      world.nowMs += 10;
      link.pump(world.nowMs);
    }
  };
  world.openPaths = () => world.dials.filter(({ open }) => open).map(({ path }) => path);
  world.dials[0].listener.received({ type: "welcome" });
  world.dials[0].listener.closed();
  return world;
}

test("a question that hangs holds up no other, and a socket that hangs gives way to a new one", async () => {
  const world = lostLink();
  world.pass(1000);
  assert.ok(world.questions.length >= 4 && world.questions.length <= 9);
  await world.questions[1].answer("old");
  await world.questions[2].answer("old");
  assert.deepEqual([world.dials.length, world.openPaths()], [2, ["old"]]);
  await world.questions[3].answer("new");
  await world.questions[0].answer("old");
  assert.deepEqual(world.openPaths(), ["new"]);

  world.dials.at(-1).listener.received({ type: "welcome" });
  const asked = world.questions.length;
  world.pass(900);
  assert.equal(world.questions.length, asked);
});

test("a service that has lost its store is tried at the socket that is known, and a dead one is not", async () => {
  const world = lostLink();
  world.pass(250);
  await world.questions[0].fail(new Error("unreachable"));
  assert.deepEqual(world.openPaths(), []);
  await world.questions[1].fail(new Unavailable("no store"));
  assert.deepEqual(world.openPaths(), ["old"]);
});

test("it outlasts a restart of a minute and a half, and gives up after two", async () => {
  const world = lostLink();
  world.pass(90_000);
  await world.questions.at(-1).fail(new Error("unreachable"));
  assert.deepEqual(world.failures, []);
  world.pass(31_000);
  await world.questions.at(-1).fail(new Error("unreachable"));
  assert.equal(world.failures.length, 1);
});
