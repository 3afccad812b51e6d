// Runs a real redis-server for a test, and asks it things with redis-cli.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { startProgram, temporaryFolder, waitFor } from "./arena.mjs";

/** Listens on a free loopback port until `close()`. */
export async function holdPort(onConnection) {
  const server = createServer(onConnection);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { port: server.address().port, close: () => new Promise((closed) => server.close(closed)) };
}

/**
 * A port for a server that must be told its number. A connection left in TIME_WAIT keeps the kernel from giving it to
 * anybody else for a minute, while a server that sets SO_REUSEADDR can still ask for it.
 */
export async function reservePort() {
  const held = await holdPort((socket) => socket.end());
  await once(connect(held.port, "127.0.0.1").resume(), "close");
  await held.close();
  return held.port;
}

/** Runs one command over a Unix socket, and gives its output. */
export async function askRedis(socket, command, { password, database = 0 } = {}) {
  const env = password ? { ...process.env, REDISCLI_AUTH: password } : process.env;
  const args = ["-s", basename(socket), "-n", String(database), ...command];
  return (await promisify(execFile)("redis-cli", args, { env, cwd: dirname(socket) })).stdout.trim();
}

export function privateRedisSocket(arena) {
  return join(arena.dataDir, "redis", "redis.sock");
}

/** A server on a Unix socket, and on a free port too. Its data survives `stop()` and `start()`. */
export async function startRedis({ password, args = [] } = {}) {
  const folder = temporaryFolder();
  const socket = join(folder, "redis.sock");
  const port = await reservePort();
  const flags = ["--bind", "127.0.0.1", "--port", String(port), "--unixsocket", socket, "--dir", folder];
  flags.push("--appendonly", "yes", "--save", "", ...(password ? ["--requirepass", password] : []), ...args);

  let program;
  const redis = {
    port,
    socket,
    password,
    ask: (command, database) => askRedis(socket, command, { password, database }),
    signal: (name) => program.child.kill(name),
    async start() {
      program = startProgram("redis-server", flags);
      await waitFor(() => {
        if (program.ended) throw new Error(`redis-server did not start:\n${program.stdout}`);
        return /Ready to accept connections/.test(program.stdout);
      }, "redis-server to start");
    },
    async stop() {
      program.child.kill("SIGCONT");
      program.child.kill("SIGTERM");
      await program.closed;
    },
  };
  await redis.start();
  return redis;
}
