// A node leaves the cluster without costing its matches a tick.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { temporaryFolder } from "../support/arena.mjs";
import { startMatch } from "../support/client.mjs";
import { clusterFor } from "../support/cluster.mjs";
import { assertMoved, finishFight, startFight } from "../support/fights.mjs";
import { ctl, fixture } from "../support/plugins.mjs";
import { isRunning, readMetric, readStatus } from "../support/service.mjs";

/** Only the first node has the fighter, and `fight` has it in a seat. */
async function withRareFighter(t, args = []) {
  const folder = temporaryFolder();
  copyFileSync(fixture("clumsy_first"), join(folder, "clumsy.so"));
  const flags = ["--plugin-dir", folder];
  const cluster = await clusterFor(t, { nodes: [{ args: [...flags, ...args] }, {}] });
  const [node] = cluster.nodes;
  const start = () => startFight(t, cluster, { fighters: ["clumsy", ""] }, node);
  return { cluster, node, flags, start };
}

describe("handing over", { concurrency: true }, () => {
  test("SIGTERM to each node in turn loses no tick", async (t) => {
    const cluster = await clusterFor(t);
    const fights = await Promise.all([
      startFight(t, cluster),
      startFight(t, cluster, { brains: ["", "easy"] }),
    ]);
    for (const node of cluster.nodes) {
      const leaving = fights
        .flatMap(({ players }) => players)
        .filter(({ socket }) => cluster.nodeOf(socket) === node);
      assert.ok(leaving.length > 0);
      const moves = leaving.map((player) => player.moved(player.moves.length + 1));
      await node.stop();
      for (const { ticksLost, to } of await Promise.all(moves))
        assert.deepEqual([ticksLost, cluster.nodeOf(to).name], [0, cluster.others(node)[0].name]);
      await node.start();
    }
    await Promise.all(fights.map((fight) => finishFight(cluster, fight)));
  });

  test("arena ctl drain loses no tick, and the node takes no match until it is cancelled", async (t) => {
    const cluster = await clusterFor(t);
    const fight = await startFight(t, cluster);
    const node = cluster.nodeOf(fight.socket);
    const drained = await ctl(node, "drain");
    assert.equal(drained.status, 0, drained.stderr);
    const { draining, workers } = await readStatus(node);
    assert.deepEqual([draining, workers[0].matches], [true, 0]);
    assert.equal((await fetch(`${node.adminUrl}readyz`)).status, 503);
    assert.notEqual(cluster.nodeOf(await assertMoved(fight.players, 0)), node);
    assert.deepEqual(fight.players[0].errors.slice(0, 1), ["moved"]);
    assert.equal(await readMetric(node, "handovers_total"), 1);
    assert.notEqual(cluster.nodeOf((await startMatch(node.url)).socket), node);

    assert.equal((await ctl(node, "drain", "--cancel")).status, 0);
    await finishFight(cluster, fight);
    assert.equal(cluster.nodeOf((await startMatch(cluster.url)).socket), node);
  });

  test("matches with a plugin that one node has go there, and finish there when it stops", async (t) => {
    const { cluster, node, flags, start } = await withRareFighter(t);
    const fights = await Promise.all([start(), start()]);
    for (const { socket } of fights) assert.equal(cluster.nodeOf(socket), node);
    const stopping = node.stop();
    await fights[0].players[0].playOn(60);
    await finishFight(cluster, fights[0], flags);
    assert.ok(isRunning(node.pid));
    await finishFight(cluster, fights[1], flags);
    await stopping;
    assert.deepEqual(
      fights.flatMap(({ players }) => players[0].moves),
      [],
    );
  });

  test("such a match does not keep its node past the deadline, and is nobody's loss", async (t) => {
    const { cluster, node, flags, start } = await withRareFighter(t, ["--drain-seconds", "1"]);
    const fight = await start();
    await node.stop();
    await node.start();
    await assertMoved(fight.players, 0);
    await finishFight(cluster, fight, flags);
  });
});
