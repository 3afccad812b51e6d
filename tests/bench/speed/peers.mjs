// One run of the floor or of Colyseus, on a fresh server.
import { join } from "node:path";
import { buildDir, sourceDir, startProgram, waitFor } from "../../support/arena.mjs";
import { reservePort } from "../../support/redis.mjs";
import { LOAD_CORE, nowSeconds, processorSeconds, residentKb, SERVER_CORE } from "./usage.mjs";

const SECONDS = 5;
const WARM_UP_SECONDS = { floor: 1, colyseus: 3 };
const tool = (name) => join(buildDir, "speed", name);

function startOn(core, command, args, options) {
  return startProgram("taskset", ["-c", core, command, ...args.map(String)], options);
}

function waitForLine(program, pattern) {
  return waitFor(() => {
    if (program.ended) throw new Error(`${program.child.spawnargs[3]} ended: ${program.stderr}`);
    return program.stdout.match(pattern);
  }, String(pattern));
}

async function startServer(name, clients, batch) {
  if (name === "floor") return startOn(SERVER_CORE, tool("floor"), [clients, batch]);
  const port = await reservePort();
  const script = join(sourceDir, "tests/bench/speed/colyseus/server.mjs");
  const env = { ...process.env, NODE_ENV: "production" };
  return startOn(SERVER_CORE, process.env.COLYSEUS_NODE, [script, port, clients], { env });
}

/** `held` says that 99% of states arrived, and that 99% of the gaps between them were under two periods. */
export async function runPeer(name, { matches = 1, clients = 2 * matches, batch = 1, inputHz = 10 }) {
  const server = await startServer(name, clients, batch);
  const [, port] = await waitForLine(server, /port (\d+)/);
  const { pid } = server.child;
  const idleKb = residentKb(pid);
  const load = startOn(LOAD_CORE, tool("load"), [
    port,
    clients,
    inputHz,
    WARM_UP_SECONDS[name],
    SECONDS,
    name,
  ]);
  try {
    await waitForLine(load, /measuring/);
    const [began, used] = [nowSeconds(), processorSeconds(pid)];
    const { messageHz, gapP99Ms } = JSON.parse((await waitForLine(load, /\{.*\}/))[0]);
    const share = (processorSeconds(pid) - used) / (nowSeconds() - began);
    const held = messageHz >= 59.4 / batch && gapP99Ms < (2000 / 60) * batch;
    return { share, microseconds: (share * 1e6) / matches, held, kb: (residentKb(pid) - idleKb) / matches };
  } finally {
    for (const program of [server, load]) program.child.kill("SIGKILL");
    await Promise.all([server.closed, load.closed]);
  }
}
