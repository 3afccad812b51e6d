// Spectators of a match that runs on another node, through a real Redis.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { getJson, runProgram, waitFor } from "../support/arena.mjs";
import { Client, joinMatch, startMatch, VERSION } from "../support/client.mjs";
import { Cluster, clusterFor } from "../support/cluster.mjs";
import {
  arenaFor,
  readMatch,
  readMetric,
  startBotMatch,
  waitForMatch,
  waitForMetric,
} from "../support/service.mjs";
import { statesOf } from "../support/states.mjs";

const CROWD = 32;
const LONG = { rounds: 9 };

const ofType = (client, wanted) => client.messages.filter(({ type }) => type === wanted);
const newestTick = (client) => client.messages.findLast(({ changes }) => changes).tick;

async function moveOn(viewer, ticks = 12) {
  const from = viewer.messages.length;
  const tick = newestTick(viewer) + ticks;
  await waitFor(
    () => viewer.messages.slice(from).some((each) => each.type === "update" && each.tick >= tick),
    `tick ${tick}`,
  );
}

/** A match, the node that runs it, and a way to watch it on another. */
async function startShow(cluster, start = (node) => startBotMatch(node, LONG)) {
  const started = await start(cluster.nodes[0]);
  const owner = cluster.nodeOf(started.socket);
  const [relay] = cluster.others(owner);
  const { watch_socket: path } = await readMatch(relay, started.match);
  const channel = `arena:feed:${started.match}`;
  return {
    ...started,
    owner,
    relay,
    path,
    channel,
    watch: (options, node = relay) => joinMatch(node.url, path, options),
    subscriptions: async () =>
      Number((await cluster.redis.ask(["PUBSUB", "NUMSUB", channel])).split("\n")[1]),
  };
}

/** Every state that `viewer` has had since `truth` joined is one that `truth` has had. */
async function assertSameStates(viewer, truth) {
  const states = statesOf(viewer, truth.welcome.fields.length);
  const last = newestTick(viewer);
  await waitFor(() => newestTick(truth) >= last, "the direct viewer to be as far");
  const truths = statesOf(truth);
  const shared = [...states].filter(([tick]) => tick >= ofType(truth, "snapshot")[0].tick);
  assert.ok(shared.length >= 2);
  for (const [tick, words] of shared) assert.deepEqual(words, truths.get(tick), `tick ${tick}`);
}

/** The `welcome` that a viewer gets again on its old socket, after which the match must move on. */
async function followAgain(viewer) {
  await viewer.next("welcome");
  await waitFor(() => viewer.messages.at(-1).type === "update", "an update");
  await moveOn(viewer);
  assert.equal(viewer.closing, null);
}

describe("relaying", { concurrency: true }, () => {
  describe("between two healthy nodes", { concurrency: 1 }, () => {
    let cluster;
    before(async () => {
      cluster = await Cluster.start({ nodes: [{ workers: 2 }, { workers: 2 }] });
    });
    after(() => cluster.stop());

    test("a worker subscribes once for all its viewers, and only while it has any", async () => {
      const show = await startShow(cluster);
      assert.equal(show.path, `ws/watch/${show.match}`);
      const direct = await joinMatch(show.owner.url, show.socket, { everyTick: true });
      await direct.next("update");
      assert.equal(await readMetric(show.owner, "relay_frames_total"), 0);

      const viewers = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => show.watch({ everyTick: n === 0 })));
      assert.equal(await show.subscriptions(), 2);
      assert.equal(await readMetric(show.owner, "relay_feeds"), 1);
      assert.deepEqual(viewers[0].welcome, direct.welcome);
      assert.deepEqual(viewers[1].welcome, { ...direct.welcome, fields: [] });
      for (const viewer of [direct, ...viewers]) await viewer.next("presence", (each) => each.viewers === 7);
      await waitForMatch(show.relay, show.match, (record) => record.viewers === 7);
      await waitForMetric(show.relay, "relay_viewers", 6);
      for (const viewer of viewers) {
        await moveOn(viewer);
        await assertSameStates(viewer, direct);
      }

      viewers[1].send("recall", 0);
      const relayed = await viewers[1].next("history");
      direct.send("recall", 0);
      assert.ok(relayed.size > 0);
      assert.deepEqual((await direct.next("history")).inputs.subarray(0, relayed.size), relayed.inputs);

      await Promise.all(viewers.map((viewer) => viewer.close()));
      await waitFor(async () => (await show.subscriptions()) === 0, "the subscriptions to end");
      await waitForMetric(show.owner, "relay_feeds", 0);
      await waitForMatch(show.relay, show.match, (record) => record.viewers === 1);
      await direct.close();
    });

    test("a relayed viewer gets the match's own end, and a token is refused on any worker", async () => {
      const show = await startShow(cluster, (node) => startMatch(node.url));
      for (const node of [show.owner, show.owner, show.relay]) {
        const seated = await Client.open(node.url, show.path);
        seated.send("join", VERSION, [show.tokens[0]], false);
        const { code, text, fatal } = await seated.next("error");
        assert.deepEqual([code, fatal], ["out_of_place", true]);
        assert.match(text, /only for watching/);
      }
      const viewer = await show.watch();
      const players = await Promise.all(
        show.tokens.map((token) => joinMatch(show.owner.url, show.socket, { tokens: [token] })),
      );
      await viewer.next("epoch", ({ running }) => running);
      await viewer.next("update");
      players[0].send("forfeit");
      const end = await players[1].next("end");
      assert.deepEqual(await viewer.next("end"), end);
      assert.equal(newestTick(viewer), end.tick);
      assert.equal((await viewer.closed()).code, 1000);

      await waitForMatch(show.relay, show.match, ({ status }) => status === "finished");
      for (const id of [show.match, "a".repeat(20), "*", ""]) {
        const late = await Client.open(show.relay.url, `ws/watch/${id}`);
        assert.equal((await late.next("error")).code, "unknown_match", id);
      }
      await waitFor(
        async () => !(await cluster.redis.ask(["PUBSUB", "CHANNELS", "arena:feed:*"])),
        "no feed",
      );
    });

    test("a broken frame or a lost subscription is mended on the same socket", async () => {
      const show = await startShow(cluster);
      const direct = await joinMatch(show.owner.url, show.socket, { everyTick: true });
      const viewer = await show.watch();
      await viewer.next("update");
      const gaps = await readMetric(show.relay, "relay_gaps_total");
      await cluster.redis.ask(["PUBLISH", show.channel, "nonsense"]);
      await followAgain(viewer);
      assert.equal(await readMetric(show.relay, "relay_gaps_total"), gaps + 1);

      const clients = (await cluster.redis.ask(["CLIENT", "LIST", "TYPE", "pubsub"])).split("\n");
      const [, id] = clients.find((line) => / sub=2 /.test(line)).match(/^id=(\d+)/);
      await cluster.redis.ask(["CLIENT", "KILL", "ID", id]);
      await moveOn(viewer, 60);
      assert.equal(await show.subscriptions(), 1);
      await assertSameStates(viewer, direct);
      await Promise.all([viewer.close(), direct.close()]);
    });

    test("once a match has a crowd, its own worker is spared any more of it", async () => {
      const show = await startShow(cluster);
      const gather = (count) => Promise.all(Array.from({ length: count }, () => show.watch({}, show.owner)));
      const direct = await Promise.all(
        Array.from({ length: CROWD }, () => joinMatch(show.owner.url, show.socket)),
      );
      const first = await gather(2);
      await waitForMetric(show.owner, "relay_viewers", 1);
      const rest = await gather(10);
      await waitForMetric(show.owner, "relay_viewers", 11);
      await Promise.all([...direct, ...first, ...rest].map((viewer) => viewer.close()));
    });
  });

  test("viewers wait out an outage of Redis, and a relay that stays cut off is not counted and sends them on", async (t) => {
    const cluster = await clusterFor(t, { links: true });
    const show = await startShow(cluster);
    const direct = await joinMatch(show.owner.url, show.socket, { everyTick: true });
    const viewer = await show.watch();
    await viewer.next("update");
    const other = await startMatch(show.owner.url);

    await cluster.redis.stop();
    const halt = await viewer.next("epoch", ({ running, tick }) => !running && tick > 0);
    assert.equal(halt.tick, newestTick(viewer));
    viewer.send("ping", 7);
    assert.equal((await viewer.next("pong")).stamp, 7);
    await moveOn(direct);
    const lost = await Client.open(
      cluster.others(cluster.nodeOf(other.socket))[0].url,
      `ws/watch/${other.match}`,
    );
    assert.equal((await lost.next("error")).code, "no_feed");

    await cluster.redis.start();
    await followAgain(viewer);
    await assertSameStates(viewer, direct);
    assert.deepEqual(ofType(direct, "welcome"), [direct.welcome]);

    await waitForMatch(show.owner, show.match, (record) => record.viewers === 2);
    show.relay.link.pause();
    await waitForMatch(show.owner, show.match, (record) => record.viewers === 1);
    await waitForMetric(show.owner, "relay_feeds", 0);
    assert.equal((await viewer.next("error")).code, "no_feed");
  });

  test("a viewer keeps its socket while the match moves after a crash, a freeze and a drain", async (t) => {
    const cluster = await clusterFor(t, { nodes: [{}, {}, {}] });
    const show = await startShow(cluster);
    const viewer = await show.watch({ everyTick: true });
    await viewer.next("update");
    const whereIs = async () => (await readMatch(show.relay, show.match)).socket;
    const drain = (node, ...flags) =>
      runProgram("arena", ["ctl", "drain", ...flags, "--admin", new URL(node.adminUrl).host]);
    // Then the match stays on the two other nodes.
    assert.equal((await drain(show.relay)).status, 0);
    await waitFor(async () => {
      const { nodes } = await getJson(`${show.owner.adminUrl}nodes`);
      return nodes.some(({ draining }) => draining);
    }, "the other nodes to know of the drain");

    process.kill(await show.owner.workerOf(show.socket), "SIGKILL");
    await followAgain(viewer);

    const frozenAt = await whereIs();
    const thaw = await cluster.nodeOf(frozenAt).freeze();
    await waitForMatch(show.relay, show.match, ({ socket }) => socket !== frozenAt);
    await followAgain(viewer);
    thaw();
    await waitForMetric(cluster.nodeOf(frozenAt), "matches", 0);

    assert.equal((await drain(cluster.nodeOf(await whereIs()))).status, 0);
    await followAgain(viewer);

    const socket = await whereIs();
    const direct = await joinMatch(cluster.nodeOf(socket).url, socket, { everyTick: true });
    await moveOn(viewer, 30);
    await assertSameStates(viewer, direct);
  });

  test("a node stops cleanly while it feeds and relays, and cannot be named watch", async (t) => {
    const arena = await arenaFor(t);
    const { match } = await startBotMatch(arena, LONG);
    const viewers = await Promise.all([0, 1].map(() => joinMatch(arena.url, `ws/watch/${match}`)));
    await waitForMetric(arena, "relay_viewers", 1);
    await arena.stop();
    for (const viewer of viewers) await viewer.closed();

    const named = await runProgram("arenad", ["--check-config", "--node-name", "watch"]);
    assert.notEqual(named.status, 0);
    assert.match(named.stderr, /"watch" is taken/);
  });
});
