// A way to arenad that holds little, so that a reader who stalls is soon felt at the server.
import { connect } from "node:net";
import { join } from "node:path";
import { startProgram, temporaryFolder, waitFor } from "./arena.mjs";

/**
 * Gives the options for one `Client`, and lasts until the test `t` ends. Linux grows an unread TCP socket's
 * buffer to megabytes, and Node.js cannot pin it. socat can.
 */
export async function narrowPath(t, arena) {
  const socketPath = join(temporaryFolder(), "relay");
  const ends = [`UNIX-LISTEN:${socketPath},sndbuf=4096`, `TCP:${new URL(arena.url).host},rcvbuf=4096`];
  const relay = startProgram("socat", ["-d", "-d", "-t", "60", ...ends]);
  t.after(() => relay.child.kill());
  await waitFor(() => relay.stderr.includes("listening"), "the relay");
  return { createConnection: () => connect(socketPath) };
}
