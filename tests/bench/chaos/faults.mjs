// What can go wrong, how often, and what each may cost.
import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "../../support/arena.mjs";
import { freeze } from "../../support/cluster.mjs";
import { MAX_TICKS_LOST } from "../../support/fights.mjs";
import { ctl } from "../../support/plugins.mjs";
import { readStatus, waitForRedis } from "../../support/service.mjs";

/** No lease is taken for lapsed this soon after an outage, which would be counted in the next fault's times. */
const AFTERMATH_MS = 8000;
const RECOVERY_LIMIT_MS = 40_000;
const ANY = Number.POSITIVE_INFINITY;

async function outage({ cluster, random }, begin, end) {
  await begin(cluster.redis);
  await sleep(500 + random() * 6000);
  await end(cluster.redis);
  await Promise.all(cluster.nodes.map((node) => waitForRedis(node, true)));
  await sleep(AFTERMATH_MS);
}

async function killRedis(redis) {
  redis.signal("SIGKILL");
  await redis.stop();
}

async function drain(node, ...flags) {
  const { status, stderr } = await ctl(node, "drain", ...flags);
  if (status !== 0) throw new Error(`arena ctl drain failed: ${stderr}`);
}

/**
 * `share` is how many are in a deck. `hits` says whose matches it moves: a worker's, a node's, or with null nobody's.
 * `mostTicks` is what a move may cost. With `mayUndoEnd`, a worker can lose its match after it has told of the end.
 */
export const FAULTS = {
  "kill -9 a worker": {
    share: 11,
    hits: "worker",
    mostTicks: MAX_TICKS_LOST,
    mayUndoEnd: true,
    async run({ pid, recovered }) {
      process.kill(pid, "SIGKILL");
      await recovered();
    },
  },
  "freeze a worker": {
    share: 5,
    hits: "worker",
    mostTicks: MAX_TICKS_LOST,
    mayUndoEnd: true,
    async run({ pid, recovered }) {
      const thaw = freeze([pid]);
      await recovered();
      thaw();
    },
  },
  "kill -9 a node": {
    share: 6,
    hits: "node",
    mostTicks: MAX_TICKS_LOST,
    mayUndoEnd: true,
    async run({ node, recovered }) {
      await node.kill();
      await recovered();
      await node.start();
    },
  },
  "freeze a node": {
    share: 6,
    hits: "node",
    mostTicks: MAX_TICKS_LOST,
    mayUndoEnd: true,
    async run({ node, recovered }) {
      const thaw = await node.freeze();
      await recovered();
      thaw();
    },
  },
  "SIGTERM and restart": {
    share: 6,
    hits: "node",
    mostTicks: 0,
    async run({ node, recovered }) {
      await node.stop();
      await Promise.all([recovered(), node.start()]);
    },
  },
  drain: {
    share: 6,
    hits: "node",
    mostTicks: 0,
    async run({ node, recovered }) {
      await drain(node);
      await recovered();
      await drain(node, "--cancel");
    },
  },
  "cut a link to Redis": {
    share: 3,
    hits: null,
    async run({ node }) {
      node.link.cut();
      await sleep(1000);
    },
  },
  "stall a link to Redis": {
    share: 3,
    hits: "node",
    mostTicks: ANY,
    mayUndoEnd: true,
    async run({ node, random }) {
      const mend = node.link.pause();
      await sleep(1000 + random() * 6000);
      mend();
      await waitForRedis(node, true);
      await sleep(2000);
    },
  },
  "kill -9 Redis": {
    share: 1,
    hits: null,
    run: (scene) => outage(scene, killRedis, (redis) => redis.start()),
  },
  "freeze Redis": {
    share: 1,
    hits: null,
    run: (scene) =>
      outage(
        scene,
        (redis) => redis.signal("SIGSTOP"),
        (redis) => redis.signal("SIGCONT"),
      ),
  },
  "fill Redis": {
    share: 1,
    hits: null,
    run(scene) {
      const limit = (bytes) => (redis) => redis.ask(["CONFIG", "SET", "maxmemory", bytes]);
      return outage(scene, limit("1"), limit("0"));
    },
  },
  "kill -9 Redis and a worker": {
    share: 1,
    hits: "worker",
    mostTicks: ANY,
    mayUndoEnd: true,
    async run(scene) {
      const begin = async (redis) => {
        await killRedis(redis);
        process.kill(scene.pid, "SIGKILL");
      };
      await outage(scene, begin, (redis) => redis.start());
      await scene.recovered();
    },
  },
};

/** From one shuffled deck after another, so that a run of a deck's length has every kind. */
export function* dealFaults(random) {
  for (;;) {
    const deck = Object.entries(FAULTS).flatMap(([kind, { share }]) => Array(share).fill(kind));
    while (deck.length > 0) yield deck.splice(Math.floor(random() * deck.length), 1)[0];
  }
}

/** Gives {kind, node, atMs, moves}: each move that it caused for a player who was playing, with its `resumeMs`. */
export async function inflict(kind, { cluster, crowd, random }) {
  const { hits, run } = FAULTS[kind];
  const isWhole = async (node) => (await readStatus(node)).workers.length === node.workers;
  await waitFor(async () => (await Promise.all(cluster.nodes.map(isWhole))).every(Boolean), "every worker");
  await sleep(random() * 500);
  const playing = () =>
    [...crowd.present].filter(({ isPlayer, playing, outcome }) => isPlayer && playing && !outcome);
  const choice = random();
  const { socket } = await waitFor(
    () => playing()[Math.floor(choice * playing().length)],
    "somebody to be playing",
  );
  const node = cluster.nodeOf(socket);
  const pid = await node.workerOf(socket);
  const place = `${socket.split("/", hits === "worker" ? 3 : 2).join("/")}/`;
  const witnesses = playing().map((player) => ({
    player,
    count: player.moves.length,
    isHit: hits && player.socket.startsWith(place),
  }));
  const isBack = ({ player, count, isHit }) => !isHit || player.outcome || player.moves[count]?.playedAtMs;
  const recovered = () =>
    waitFor(() => witnesses.every(isBack), `recovery from "${kind}"`, RECOVERY_LIMIT_MS);

  const atMs = performance.now();
  await run({ cluster, node, pid, random, recovered });
  const moves = witnesses
    .filter(({ player, count }) => player.moves[count]?.playedAtMs)
    .map(({ player, count, isHit }) => {
      const move = player.moves[count];
      return {
        ...move,
        isHit,
        match: player.match,
        exact: player.everyTick,
        resumeMs: move.playedAtMs - atMs,
      };
    });
  return { kind, node: node.name, atMs, moves };
}
