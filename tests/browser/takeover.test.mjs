// A fight in a real browser outlives its worker, and the client's netcode takes the step back in its stride.
import assert from "node:assert/strict";
import { test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import {
  accept,
  invite,
  lanUrl,
  launchBrowser,
  newVisitor,
  reads,
  resultOn,
  tapUntil,
  textsOf,
  waitForFight,
} from "../support/browser.mjs";
import { startMatch } from "../support/client.mjs";
import { importClient } from "../support/client-source.mjs";
import { clusterFor, waitForApi } from "../support/cluster.mjs";
import { storedMatch } from "../support/fights.mjs";
import { Player } from "../support/player.mjs";
import { verifyReplay } from "../support/service.mjs";

const { LivePlayback } = await importClient("watch/live-playback");
const WITHIN_REACH_MM = 800;

test("two players finish a fight whose worker is killed in the middle of it", async (t) => {
  const [cluster, browser] = await Promise.all([clusterFor(t), launchBrowser()]);
  t.after(() => browser.close());
  const pages = await Promise.all([newVisitor(browser), newVisitor(browser)]);
  const [host, friend] = pages;
  await host.goto(`${lanUrl(cluster.url)}?rounds=1`);
  await accept(friend, await invite(host));
  const start = await waitForFight(host, ({ tick }) => tick > 0, "the fight to start");
  await Promise.all([host.keyboard.down("d"), friend.keyboard.down("ArrowLeft")]);
  await waitForFight(host, ({ x }) => x[1] - x[0] < WITHIN_REACH_MM, "the fighters to meet");
  await tapUntil(friend, "j", ({ health }) => health[0] < start.health[0], "the friend's jab to land");
  const jabbed = await waitForFight(host, ({ health }) => health[0] < start.health[0], "the host to see it");
  const id = host.url().split("/").at(-1);
  const { socket } = await waitForApi(cluster, `matches/${id}`, ({ tick }) => tick > jabbed.tick);

  const [bulletins, bars] = [await textsOf(host, ".bulletin"), await textsOf(host, ".lobby-bar")];
  process.kill(await cluster.nodeOf(socket).workerOf(socket), "SIGKILL");
  await bulletins.saw("Reconnected. Get ready…");
  assert.ok((await bulletins.all()).includes("Connection lost. Reconnecting…"));
  await reads(host.locator(".bulletin"), "");
  const news = await bulletins.all();
  const afterReady = news.slice(news.indexOf("Reconnected. Get ready…"));
  assert.ok(!afterReady.includes("Reconnected. Waiting for the players…"), news.join("|"));
  assert.deepEqual(await bars.all(), []);
  const resumed = await waitForFight(host, () => true, "the fight");
  assert.ok(resumed.health[0] <= jabbed.health[0]);

  await tapUntil(host, "l", ({ health }) => health[1] === 0, "the host's knock-out");
  const results = await Promise.all(pages.map(resultOn));
  assert.deepEqual(
    results.map(({ headline }) => headline),
    ["You win", "You lose"],
  );
  assert.equal((await storedMatch(cluster, id)).winner, 0);
  assert.ok((await verifyReplay(cluster, id)).includes(results[0].hash));
  for (const page of pages)
    assert.equal(await page.locator(".theatre").getAttribute("data-disagreements"), "0");
  // The lobby's socket has come back too, or never left.
  await Promise.all(pages.map((page) => page.getByRole("button", { name: "Rematch" }).click()));
  await waitFor(() => !host.url().endsWith(id), "the rematch");
});

test("a viewer who has seen ticks that are taken back can still rewind through what replaced them", async (t) => {
  const cluster = await clusterFor(t, { nodes: [{}], links: true });
  const [node] = cluster.nodes;
  const seated = await startMatch(cluster.url, { brains: ["", "hard"], rounds: 5 });
  const player = new Player(cluster.url, seated, seated.tokens);
  const viewer = new Player(cluster.url, seated, []);
  t.after(() => [player, viewer].map((each) => each.close()));
  const reach = (tick) =>
    waitFor(() => viewer.moment?.current.tick > tick && viewer.moment.current.tick, `tick ${tick}`);
  const journalled = await reach(30);
  const playback = new LivePlayback(viewer.session.record());
  viewer.onFrame = (present, nowMs) => playback.show(present, nowMs);

  // With the journal held up, these inputs are shown and then lost.
  const pid = await node.workerOf(seated.socket);
  const mend = node.link.pause();
  player.session.setInput(0, 1);
  const seen = await reach(journalled + 50);
  let resumedTick = Number.POSITIVE_INFINITY;
  viewer.hear = (message) => {
    if (message.type === "snapshot") resumedTick = message.tick;
    return message;
  };
  process.kill(pid, "SIGKILL");
  player.session.setInput(0, 2);
  node.link.cut();
  mend();
  await waitFor(() => resumedTick < seen, "the tick to go back");
  await reach(seen + 30);

  const present = viewer.moment.current;
  playback.seek(10);
  playback.playing = false;
  playback.seek(present.tick - 1);
  playback.step(1);
  assert.deepEqual(playback.moment(0).current, present);
  assert.deepEqual([playback.fault, playback.recording.revisions], [null, 1]);
  for (const { status, events } of [player, viewer]) {
    assert.deepEqual([status.failure, status.disagreements], [null, 0]);
    assert.equal(new Set(events.map(({ key }) => key)).size, events.length);
  }
});
