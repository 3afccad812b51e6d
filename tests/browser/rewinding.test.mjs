// The client's record of a live match, under Node, when the server's answers are small, late or wrong.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { startMatch } from "../support/client.mjs";
import { importClient } from "../support/client-source.mjs";
import { Player } from "../support/player.mjs";
import { waitForMatch } from "../support/service.mjs";

const { LivePlayback } = await importClient("watch/live-playback");
const JOIN_TICK = 120;

let arena;
let seated;
before(async () => {
  arena = await startArena({ workers: 1 });
  seated = await startMatch(arena.url, { brains: ["hard", "hard"], rounds: 5 });
  await waitForMatch(arena, seated.match, ({ tick }) => tick >= JOIN_TICK);
});
after(() => arena?.stop());

async function spectate(context, alterHistory) {
  const viewer = new Player(arena.url, seated, []);
  context.after(() => viewer.close());
  viewer.hear = (message) => (message.type === "history" ? alterHistory(message) : message);
  await waitFor(() => viewer.moment, "a picture");
  assert.deepEqual(recallsOf(viewer), []);
  const playback = new LivePlayback(viewer.session.record());
  playback.show(viewer.moment, 0);
  viewer.onFrame = (present, nowMs) => {
    viewer.shown = playback.show(present, nowMs);
  };
  return { viewer, playback };
}

function recallsOf(viewer) {
  return viewer.sent.filter(({ type }) => type === "recall");
}

test("a log that comes in pieces is put together, and an early seek waits for it", async (t) => {
  const inPieces = (history) => ({
    ...history,
    inputs: history.inputs.slice(0, Math.ceil(history.size / 3)),
  });
  const { viewer, playback } = await spectate(t, inPieces);
  playback.playing = false;
  playback.seek(60);
  assert.deepEqual([playback.recalling, playback.rewound], [true, false]);
  await waitFor(() => viewer.shown?.current.tick === 60, "the seek");
  assert.ok(recallsOf(viewer).length >= 3);

  await waitFor(() => viewer.moment.current.tick > playback.recording.ticks - 30, "the log to be whole");
  const present = viewer.moment.current;
  playback.seek(present.tick - 1);
  playback.step(1);
  assert.deepEqual(playback.moment(0).current, present);
  assert.equal(playback.fault, null);
});

test("a log that does not lead to the present is refused, and the present plays on", async (t) => {
  const { viewer, playback } = await spectate(t, (history) => ({
    ...history,
    size: 0,
    inputs: new Uint8Array(),
  }));
  assert.match(await waitFor(() => playback.fault, "the fault"), /does not play as recorded/);
  const { tick } = viewer.moment.current;
  playback.seek(10);
  await waitFor(() => viewer.shown.current.tick > tick + 10, "the present to go on");
  assert.equal(playback.rewound, false);
});

test("a viewer who joins just as the match ends is told that it is over", async (t) => {
  const viewer = new Player(arena.url, seated, []);
  t.after(() => viewer.close());
  viewer.hear = () => ({ type: "end", status: "finished", winner: 0, ending: "played", tick: 1, hash: "" });
  assert.equal(await waitFor(() => viewer.status?.missed, "word of the end"), "finished");
});

test("fast play that catches up returns to the present, though every display frame brings a new tick", async (t) => {
  const { viewer, playback } = await spectate(t, (history) => history);
  viewer.onFrame = (present, nowMs) => {
    if (present.current.tick > (viewer.shown?.tick ?? 0) + 2) {
      viewer.shown = present.current;
      playback.show(present, nowMs);
    }
  };
  playback.seek(10);
  await waitFor(() => playback.rewound, "the past");
  playback.speed = 8;
  await waitFor(() => !playback.rewound, "the present");
  assert.equal(playback.fault, null);
});
