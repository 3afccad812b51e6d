// Runs deploy/nginx/arena.conf for a test: in the foreground, unprivileged, and on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourceDir, startProgram, temporaryFolder, waitFor } from "./arena.mjs";
import { reservePort } from "./redis.mjs";

const NOBODY = 65534;
/** Debian keeps it off an ordinary user's PATH. */
const NGINX = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";

/** Does what the file's comments tell an operator to do. */
function siteFor(nodes, { port, redirectPort, prefix, tls }) {
  const lines = readFileSync(join(sourceDir, "deploy/nginx/arena.conf"), "utf8").split("\n");
  const forNode = (line, { name, url }) =>
    line.replaceAll("east", name).replace("127.0.0.1:8080", new URL(url).host);
  const site = lines
    .filter((line) => !line.includes("west"))
    .flatMap((line) => (line.includes("east") ? nodes.map((node) => forNode(line, node)) : line))
    .join("\n")
    .replace(/^ *listen \[::\].*/gm, "")
    .replace("listen 80;", `listen 127.0.0.1:${redirectPort};`)
    .replace("listen 443 ssl;", `listen 127.0.0.1:${port}${tls ? " ssl" : ""};`)
    .replaceAll("/etc/letsencrypt/live/arena.example.com/", "")
    .replaceAll("/arena/", `/${prefix}`);
  assert.doesNotMatch(site, /listen (?!127\.0\.0\.1:)/);
  return tls ? site : site.replace(/^ *ssl_.*/gm, "");
}

/** Gives the certificate, which is its own authority. */
function certify(folder) {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=arena";
  const files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", `${request} ${files}`.split(" "), { cwd: folder, stdio: "pipe" });
  chmodSync(join(folder, "privkey.pem"), 0o644);
  return readFileSync(join(folder, "fullchain.pem"));
}

/** `nodes` are {name, url}, and a `prefix` ends with a slash. Gives {url, redirectUrl, ca, log, stop}. */
export async function startNginx(nodes, { prefix = "", tls = false } = {}) {
  const folder = temporaryFolder();
  const [port, redirectPort] = [await reservePort(), await reservePort()];
  const ca = tls ? certify(folder) : undefined;
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
     events { worker_connections 4096; }
     http {
       access_log off;
       ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
       ${siteFor(nodes, { port, redirectPort, prefix, tls })}
     }`,
  );
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chmodSync(folder, 0o777);
  const program = startProgram(NGINX, ["-p", folder, "-c", "nginx.conf"], user);
  await waitFor(() => {
    if (program.ended) throw new Error(`nginx did not start:\n${program.stderr}`);
    return existsSync(join(folder, "nginx.pid"));
  }, "nginx to start");
  function stop() {
    program.child.kill("SIGTERM");
    return program.closed;
  }
  const url = `${tls ? "https" : "http"}://127.0.0.1:${port}/${prefix}`;
  return { url, redirectUrl: `http://127.0.0.1:${redirectPort}/`, ca, log: () => program.stderr, stop };
}
