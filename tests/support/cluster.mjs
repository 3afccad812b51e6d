// Runs several real nodes on one Redis behind nginx, and does to them what can go wrong.
import assert from "node:assert/strict";
import { startArena, temporaryFolder, waitFor } from "./arena.mjs";
import { startNginx } from "./nginx.mjs";
import { startProxy } from "./proxy.mjs";
import { startRedis } from "./redis.mjs";
import { isRunning, readMetric, readStatus } from "./service.mjs";

const NAMES = ["east", "west", "north"];
const SANITIZER_REPORT = /ERROR: \w+Sanitizer|runtime error:/;

/** A stopped process would not notice that its parent has gone. */
const frozen = new Set();
process.on("exit", () => signal([...frozen], "SIGKILL"));

function signal(pids, name) {
  for (const pid of pids) {
    frozen.delete(pid);
    try {
      process.kill(pid, name);
      if (name === "SIGSTOP") frozen.add(pid);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  }
}

/** Returns a function that thaws them. */
export function freeze(pids) {
  signal(pids, "SIGSTOP");
  return () => signal(pids, "SIGCONT");
}

/** One arenad that keeps its name, port and folder through restarts. It serves wherever an `arena` does. */
export class Node {
  dataDir = temporaryFolder();
  /** The proxy on its way to a shared Redis, in a cluster that has `links`. */
  link = null;
  #runs = [];
  #pids = [];

  constructor(name, { workers = 1, args = [] } = {}) {
    Object.assign(this, { name, workers, args });
  }

  async start() {
    const listen = this.url ? ["--listen", new URL(this.url).host] : [];
    const args = ["--node-name", this.name, ...listen, ...this.args];
    const run = await startArena({
      workers: this.workers,
      dataDir: this.dataDir,
      args,
    });
    this.#runs.push(run);
    const { url, adminUrl, pid, closed, stop } = run;
    return Object.assign(this, { url, adminUrl, pid, closed, stop });
  }

  /** Of all its runs. */
  log() {
    return this.#runs.map((run) => run.log()).join("");
  }

  /** The supervisor and its workers. Gives a function that thaws them. */
  async freeze() {
    const { workers } = await readStatus(this);
    this.#pids = [this.pid, ...workers.map(({ pid }) => pid)];
    return freeze(this.#pids);
  }

  /** The process that runs the match with this socket URL. */
  async workerOf(socket) {
    const index = Number(socket.split("/")[2]);
    return (await readStatus(this)).workers.find((worker) => worker.index === index).pid;
  }

  /** All of its processes at once, as a loss of the machine would. */
  async kill() {
    if (!isRunning(this.pid)) return;
    // A node that is on its way out may not answer.
    if (!frozen.has(this.pid)) await this.freeze().catch(() => {});
    signal([this.pid, ...this.#pids.filter((pid) => frozen.has(pid))], "SIGKILL");
    await this.closed;
  }
}

export class Cluster {
  /** Each of `nodes` is the options of a `Node`. With `links`, a pause of this process is a stall of Redis. */
  static async start({ nodes = [{}, {}], password, prefix, tls, links = false } = {}) {
    const cluster = new Cluster();
    cluster.redis = await startRedis({ password });
    cluster.nodes = await Promise.all(
      nodes.map(async ({ workers, args = [] }, index) => {
        const direct = `http://127.0.0.1:${cluster.redis.port}`;
        const link = links ? await startProxy(direct) : null;
        const redis = `redis://${password ? `:${password}@` : ""}${new URL(link?.url ?? direct).host}`;
        const node = new Node(NAMES[index], { workers, args: ["--redis", redis, ...args] });
        node.link = link;
        return node.start();
      }),
    );
    cluster.nginx = await startNginx(cluster.nodes, { prefix, tls });
    cluster.url = cluster.nginx.url;
    return cluster;
  }

  nodeOf(socket) {
    return this.nodes.find(({ name }) => name === socket.split("/")[1]);
  }

  others(node) {
    return this.nodes.filter((each) => each !== node);
  }

  /** Summed over the nodes that are up. */
  async metric(name) {
    const up = this.nodes.filter(({ pid }) => isRunning(pid) && !frozen.has(pid));
    const values = await Promise.all(up.map((node) => readMetric(node, name)));
    return values.reduce((sum, value) => sum + value, 0);
  }

  /** Fails if a sanitizer has reported anything. The nodes are killed, since they would hand matches round. */
  async stop() {
    await Promise.all([this.nginx.stop(), ...this.nodes.map((node) => node.kill())]);
    await Promise.all([this.redis.stop(), ...this.nodes.map((node) => node.link?.stop())]);
    for (const node of this.nodes) assert.doesNotMatch(node.log(), SANITIZER_REPORT);
  }
}

/** A cluster that is stopped when the test `t` ends. */
export async function clusterFor(t, options) {
  const cluster = await Cluster.start(options);
  t.after(() => cluster.stop());
  return cluster;
}

/** Waits, also through a proxy's error pages, until the API's JSON at that path passes `test`, and gives it. */
export function waitForApi({ url }, path, test = () => true) {
  return waitFor(async () => {
    const response = await fetch(`${url}api/v1/${path}`);
    const text = await response.text();
    return response.ok && test(JSON.parse(text)) && JSON.parse(text);
  }, `${path} to satisfy ${test}`);
}
