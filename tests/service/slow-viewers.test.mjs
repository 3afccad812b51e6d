// Spectators who stop reading or ask too much, on real sockets, beside one who must notice nothing.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { joinMatch } from "../support/client.mjs";
import { narrowPath } from "../support/narrow-path.mjs";
import { arenaFor, readMetric, startBotMatch } from "../support/service.mjs";
import { statesOf } from "../support/states.mjs";

const HISTORY_GAP_TICKS = 6;
/** Just inside the limits on a socket's messages. */
const BURST = 1500;
const MESSAGES_PER_MS = 0.45;
const LONG_STAMP = 2 ** 31;
/** The kernel's buffers give way a few times before they are really full. */
const SURELY_STALLED_UPDATES = 90;

const ofType = (client, wanted) => client.messages.filter(({ type }) => type === wanted);
const newestTick = (client) => ofType(client, "update").at(-1).tick;

/** A long match on a server of its own, with a viewer who reads promptly. */
async function startShow(t) {
  const arena = await arenaFor(t, { workers: 1 });
  const { socket } = await startBotMatch(arena, { rounds: 9 });
  const watch = (options) => joinMatch(arena.url, socket, { everyTick: true, ...options });
  const prompt = await watch();
  await prompt.next("update");
  return { arena, watch, prompt };
}

/** A viewer who reads nothing, and has the server answer its pings until a metric reaches a count. */
async function stallUntil(t, { arena, watch }, metric, count) {
  const viewer = await watch(await narrowPath(t, arena));
  viewer.socket.pause();
  const began = Date.now();
  let sent = 0;
  await waitFor(async () => {
    for (; sent < BURST + (Date.now() - began) * MESSAGES_PER_MS; sent++) viewer.send("ping", LONG_STAMP);
    return (await readMetric(arena, metric)) >= count;
  }, `${metric} to reach ${count}`);
  return viewer;
}

function assertUndisturbed(prompt) {
  const [first, ...later] = ofType(prompt, "snapshot");
  const ticks = ofType(prompt, "update").map(({ tick }) => tick);
  assert.deepEqual(later, []);
  assert.deepEqual(
    ticks,
    ticks.map((_, index) => first.tick + 1 + index),
  );
}

describe("a viewer holds nobody up", { concurrency: true }, () => {
  test("one who stalls is skipped, and gets a fresh state on reading again", async (t) => {
    const show = await startShow(t);
    const { arena, prompt } = show;
    const viewer = await stallUntil(t, show, "match_skipped_updates_total", SURELY_STALLED_UPDATES);
    viewer.send("recall", 0);
    const stalledAt = newestTick(prompt);
    await prompt.next("update", ({ tick }) => tick === stalledAt + 30);
    assert.equal(await readMetric(arena, "match_recalls_total"), 0);

    viewer.socket.resume();
    const fresh = await viewer.next("snapshot", ({ tick }) => tick >= stalledAt + 30);
    await viewer.next("history");
    await viewer.next("update", ({ tick }) => tick >= fresh.tick + 10);
    await viewer.close();
    await prompt.next("update", ({ tick }) => tick >= newestTick(viewer));
    const [states, truth] = [statesOf(viewer), statesOf(prompt)];
    assert.ok(!states.has(stalledAt + 15));
    for (const [tick, words] of states) assert.deepEqual(words, truth.get(tick), `tick ${tick}`);
    assertUndisturbed(prompt);
  });

  test("one who stalls and goes on asking is dropped", async (t) => {
    const show = await startShow(t);
    const viewer = await stallUntil(t, show, 'refusals_total{cause="slow_reader"}', 1);
    const counts = () => ofType(show.prompt, "presence").map(({ viewers }) => viewers);
    await waitFor(() => counts().includes(2) && counts().at(-1) === 1, "the match to count it out");
    viewer.socket.terminate();
    assertUndisturbed(show.prompt);
  });

  test("one who recalls without end is answered every sixth tick at most", async (t) => {
    const { watch, prompt } = await startShow(t);
    const greedy = await watch();
    greedy.socket.on("message", () => {
      for (let again = 0; again < 5; again++) greedy.send("recall", 0);
    });
    await waitFor(() => ofType(greedy, "history").length >= 5, "five answers");
    await greedy.close();
    const [first, ...rest] = ofType(greedy, "history");
    let earlier = first;
    for (const later of rest) {
      assert.ok(later.tick >= earlier.tick + HISTORY_GAP_TICKS);
      assert.deepEqual(later.inputs.subarray(0, earlier.size), earlier.inputs);
      earlier = later;
    }
    assertUndisturbed(prompt);
  });
});
