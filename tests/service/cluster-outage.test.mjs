// Matches do not depend on Redis from one tick to the next.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { joinMatch, signUp, startMatch } from "../support/client.mjs";
import { clusterFor } from "../support/cluster.mjs";
import {
  assertMoved,
  assertStored,
  finishFight,
  giveUp,
  MAX_TICKS_LOST,
  startFight,
} from "../support/fights.mjs";
import { waitForRedis } from "../support/service.mjs";

/** Longer than a lease. */
const OUTAGE_TICKS = 240;
/** Longer than the time after an outage in which no lease is taken for lapsed. */
const AFTERMATH_TICKS = 600;

/** Each begins an outage, and gives the function that ends it. */
const outages = {
  async "is killed, and needs its password and scripts again"({ redis }) {
    redis.signal("SIGKILL");
    await redis.stop();
    return redis.start;
  },
  "is frozen"({ redis }) {
    redis.signal("SIGSTOP");
    return () => redis.signal("SIGCONT");
  },
  async "is full"({ redis }) {
    await redis.ask(["CONFIG", "SET", "maxmemory", "1"]);
    return () => redis.ask(["CONFIG", "SET", "maxmemory", "0"]);
  },
  "is out of every node's reach, and one gets it back late"({ nodes }) {
    const mends = nodes.map(({ link }) => link.pause());
    for (const { link } of nodes) link.cut();
    return async (player) => {
      mends[0]();
      await waitForRedis(nodes[0], true);
      await player.playOn(OUTAGE_TICKS);
      mends[1]();
    };
  },
};

describe("while Redis", { concurrency: true }, () => {
  for (const [name, begin] of Object.entries(outages)) {
    test(`${name}, matches go on, and none is taken over`, async (t) => {
      const cluster = await clusterFor(t, { password: "secret", links: name.includes("reach") });
      const [ending, ...lasting] = await Promise.all([1, 2, 3].map(() => startFight(t, cluster)));
      const [
        {
          players: [player],
        },
      ] = lasting;
      const watcher = await joinMatch(cluster.url, lasting[0].socket, { everyTick: true });
      const fences = () =>
        Promise.all(lasting.map(({ match }) => cluster.redis.ask(["HGET", `arena:match:${match}`, "fence"])));
      const before = await fences();
      assert.match(before.join(), /^\d+,\d+$/);
      const mend = await begin(cluster);
      const end = await giveUp(ending);
      await Promise.all([
        assert.rejects(startMatch(cluster.url), /store_unavailable/),
        player.playOn(OUTAGE_TICKS),
      ]);
      await mend(player);

      await Promise.all(cluster.nodes.map((node) => waitForRedis(node, true)));
      await Promise.all([assertStored(cluster, ending.match, end), player.playOn(AFTERMATH_TICKS)]);
      const ticks = watcher.messages.filter(({ type }) => type === "update").map(({ tick }) => tick);
      assert.deepEqual(
        ticks,
        ticks.map((_, index) => ticks[0] + index),
      );
      assert.equal(watcher.closing, null);
      assert.deepEqual(await fences(), before);
      // A frozen Redis stores it on thawing, from a call whose answer nobody waits for any more.
      assert.ok((await cluster.metric("results_stored_total")) <= 1);

      // Only a node that has subscribed again hears that its player has been paired.
      const accounts = await Promise.all(cluster.nodes.map((node) => signUp(node.url)));
      for (const account of accounts) account.send("enqueue", false, "", "");
      await Promise.all(accounts.map((account) => account.next("seated")));

      // The journal has caught up with what was played meanwhile.
      const [fight] = lasting;
      process.kill(await cluster.nodeOf(fight.socket).workerOf(fight.socket), "SIGKILL");
      await assertMoved(fight.players, MAX_TICKS_LOST);
      await finishFight(cluster, fight);
    });
  }

  test("is down, a result waits through a restart of its node, and is stored once", async (t) => {
    const cluster = await clusterFor(t);
    const fight = await startFight(t, cluster);
    const node = cluster.nodeOf(fight.socket);
    await cluster.redis.stop();
    // Only an outage of over 1.5 s gives a missing node its 8 s to come back.
    await fight.players[0].playOn(100);
    const end = await giveUp(fight);
    await waitFor(() => cluster.metric("results_spooled_total"), "the result to be on disk");
    await node.kill();
    await cluster.redis.start();
    await node.start();
    await assertStored(cluster, fight.match, end);
    await waitFor(async () => (await cluster.metric("results_stored_total")) === 1, "one result");
    assert.equal(await cluster.metric("matches"), 0);
  });
});
