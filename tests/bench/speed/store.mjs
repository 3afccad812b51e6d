// What each kind of request costs Redis, in a store of a given size.
import { setTimeout as sleep } from "node:timers/promises";
import { getJson } from "../../support/arena.mjs";
import { signUp } from "../../support/client.mjs";
import { ask, firstGivesUp, sitDown } from "../../support/lobby.mjs";
import { startNode } from "./node.mjs";
import { processorSeconds } from "./usage.mjs";

const COPIES_A_CALL = 10_000;
const REQUESTS = 300;
const PAIRS = 50;
const IN_PLAY_SECONDS = 8;

/** Copies one real account and one real result under new ids, with their places in the indexes. */
const COPY = `local player, match, first, last = unpack(ARGV)
for i = tonumber(first), tonumber(last) do
  local new_player, new_match = string.format('%012d', i), string.format('%020d', i)
  for _, kind in ipairs({'player', 'history', 'ratings', 'records'}) do
    redis.call('COPY', 'arena:' .. kind .. ':' .. player, 'arena:' .. kind .. ':' .. new_player)
  end
  for _, kind in ipairs({'match', 'replay'}) do
    redis.call('COPY', 'arena:' .. kind .. ':' .. match, 'arena:' .. kind .. ':' .. new_match)
  end
  redis.call('ZADD', 'arena:leaderboard', 1000 + i % 1000, new_player)
  redis.call('ZADD', 'arena:replays', i, new_match)
  redis.call('ZADD', 'arena:results', i, new_match)
end`;

async function pairUp(node, count) {
  const players = [];
  for (let i = 0; i < 2 * count; i++) players.push(await signUp(node.url));
  for (const player of players) player.send("enqueue", true, "", "");
  const seatings = await Promise.all(players.map((player) => player.next("seated")));
  const ids = [...new Set(seatings.map(({ match }) => match))];
  return { players, matches: ids.map((id) => seatings.filter(({ match }) => match === id)) };
}

async function playRanked(node, count) {
  const { players, matches } = await pairUp(node, count);
  const records = await Promise.all(matches.map((seatings) => firstGivesUp(node, seatings)));
  await Promise.all(players.map((player) => player.close()));
  return records;
}

async function redisMicroseconds(node, count, work) {
  const before = processorSeconds(node.redisPid);
  await work();
  return ((processorSeconds(node.redisPid) - before) * 1e6) / count;
}

/** Unlike the matches of `arena bench`, these have accounts, whose lobby sockets keep their room alive. */
async function costInPlay(node) {
  const { players, matches } = await pairUp(node, PAIRS);
  const sockets = await Promise.all(matches.flat().map((seated) => sitDown(node, seated)));
  await sockets.at(-1).next("update");
  const cost = await redisMicroseconds(node, PAIRS * IN_PLAY_SECONDS, () => sleep(IN_PLAY_SECONDS * 1000));
  await Promise.all([...players, ...sockets].map((client) => client.close()));
  return cost;
}

/** Microseconds of Redis's processor for each thing, with `size` accounts and as many results. */
export async function weighStore(size) {
  const node = await startNode();
  try {
    // A rewrite of the append-only file would fork in the middle of a measurement.
    await ask(node, "CONFIG", "SET", "auto-aof-rewrite-percentage", 0);
    const [{ id, seats }] = await playRanked(node, 1);
    for (let first = 1; first <= size; first += COPIES_A_CALL) {
      await ask(node, "EVAL", COPY, 0, seats[0].player, id, first, Math.min(first + COPIES_A_CALL - 1, size));
    }
    await ask(node, "CONFIG", "RESETSTAT");
    const routes = {
      leaderboard: "leaderboard",
      profile: `players/${seats[0].player}`,
      "a result": `matches/${id}`,
      "the live list": "matches",
    };
    const costs = {};
    for (const [name, route] of Object.entries(routes)) {
      costs[name] = await redisMicroseconds(node, REQUESTS, async () => {
        for (let i = 0; i < REQUESTS; i++) await getJson(`${node.url}api/v1/${route}`);
      });
    }
    costs["a ranked match, from two sign-ups to its result"] = await redisMicroseconds(node, PAIRS, () =>
      playRanked(node, PAIRS),
    );
    costs["a second of a ranked match"] = await costInPlay(node);
    return { costs, scans: /cmdstat_(keys|scan):/.test(await ask(node, "INFO", "commandstats")) };
  } finally {
    await node.stop();
  }
}
