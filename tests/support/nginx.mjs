// Runs deploy/nginx/arena.conf for a test: in the foreground, unprivileged, and on loopback.
import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourceDir, startProgram, temporaryFolder, waitFor } from "./arena.mjs";
import { holdPort } from "./redis.mjs";

const NOBODY = 65534;
/** Debian keeps it off an ordinary user's PATH. */
const NGINX = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";

/** Does what the file's comments tell an operator to do. */
function siteFor(nodes, port, prefix) {
  const lines = readFileSync(join(sourceDir, "deploy/nginx/arena.conf"), "utf8").split("\n");
  const forNode = (line, { name, url }) =>
    line.replaceAll("east", name).replace("127.0.0.1:8080", new URL(url).host);
  const site = lines
    .filter((line) => !line.includes("west"))
    .flatMap((line) => (line.includes("east") ? nodes.map((node) => forNode(line, node)) : line))
    .join("\n")
    .replace("listen 80;", `listen 127.0.0.1:${port};`)
    .replace(/^( *location (= )?)\//gm, `$1/${prefix}`);
  assert.match(site, /listen 127\.0\.0\.1:/);
  return site;
}

/** `nodes` are {name, url}, and a `prefix` ends with a slash. Gives {url, log, stop}. */
export async function startNginx(nodes, { prefix = "" } = {}) {
  const folder = temporaryFolder();
  const free = await holdPort();
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
     events { worker_connections 4096; }
     http {
       access_log off;
       ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
       ${siteFor(nodes, free.port, prefix)}
     }`,
  );
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chmodSync(folder, 0o777);
  await free.close();
  const program = startProgram(NGINX, ["-p", folder, "-c", "nginx.conf"], user);
  await waitFor(() => {
    if (program.ended) throw new Error(`nginx did not start:\n${program.stderr}`);
    return existsSync(join(folder, "nginx.pid"));
  }, "nginx to start");
  function stop() {
    program.child.kill("SIGTERM");
    return program.closed;
  }
  return { url: `http://127.0.0.1:${free.port}/${prefix}`, log: () => program.stderr, stop };
}
