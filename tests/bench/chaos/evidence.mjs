// Collects what the audit judges: all of the store, each replay's verdict, and what is left on the nodes.
import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { runProgram, temporaryFolder } from "../../support/arena.mjs";
import { readMetric } from "../../support/service.mjs";

const MAX_STORE_BYTES = 1 << 28;
/** A string is given as its digest, since most are binary. */
const READ_STORE = `
local function by_name(flat)
  local named = {}
  for index = 1, #flat, 2 do named[flat[index]] = flat[index + 1] end
  return named
end
local readers = {
  string = function(key) return redis.sha1hex(redis.call('GET', key)) end,
  hash = function(key) return by_name(redis.call('HGETALL', key)) end,
  zset = function(key) return by_name(redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')) end,
  list = function(key) return redis.call('LLEN', key) end,
  set = function(key) return redis.call('SCARD', key) end,
  stream = function(key) return redis.call('XLEN', key) end,
}
local store = {}
for _, key in ipairs(redis.call('KEYS', ARGV[1])) do
  store[key] = {value = readers[redis.call('TYPE', key).ok](key), expires = redis.call('PTTL', key) >= 0}
end
return cjson.encode(store)`;

/** By key, {value, expires}. A list's value is its length. */
export async function readStore({ socket, password }, pattern = "*") {
  const options = { env: { ...process.env, REDISCLI_AUTH: password }, maxBuffer: MAX_STORE_BYTES };
  const { stdout } = await promisify(execFile)(
    "redis-cli",
    ["-s", socket, "EVAL", READ_STORE, "0", pattern],
    options,
  );
  return JSON.parse(stdout);
}

/** By the file's digest, so that a second audit verifies only what has changed. */
const verdicts = new Map();

async function verify(url, id, file) {
  const response = await fetch(`${url}api/v1/replays/${id}`);
  writeFileSync(file, Buffer.from(await response.arrayBuffer()));
  const { status, stdout, stderr } = await runProgram("arena", ["replay", "verify", file, "--json"]);
  return status === 0 ? JSON.parse(stdout) : { fault: stderr.trim() };
}

async function verifyAll(url, store, ids) {
  const waiting = ids.filter((id) => store[`arena:replay:${id}`]);
  const replays = new Map();
  async function work() {
    const file = join(temporaryFolder(), "replay");
    for (let id = waiting.pop(); id; id = waiting.pop()) {
      const digest = store[`arena:replay:${id}`].value;
      if (!verdicts.has(digest)) verdicts.set(digest, await verify(url, id, file));
      replays.set(id, verdicts.get(digest));
    }
  }
  await Promise.all(Array.from({ length: cpus().length }, work));
  return replays;
}

export async function takeEvidence({ cluster, crowd, faults }) {
  const store = await readStore(cluster.redis);
  const records = new Map();
  for (const [key, { value }] of Object.entries(store)) {
    const [, kind, id] = key.split(":");
    if (kind === "match") records.set(id, { ...JSON.parse(value.facts ?? "{}"), ...value, id });
  }
  const nodes = await Promise.all(
    cluster.nodes.map(async (node) => ({
      name: node.name,
      workers: node.workers,
      matches: await readMetric(node, "matches"),
      spooled: readdirSync(join(node.dataDir, "spool")),
    })),
  );
  const replays = await verifyAll(cluster.url, store, [...records.keys()]);
  return { store, records, replays, nodes, seated: crowd.matches, faults };
}
