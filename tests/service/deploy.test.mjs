// How deploy/run decides what to install. It runs here with a PATH that holds only what each case puts there.
import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sourceDir, startProgram, temporaryFolder } from "../support/arena.mjs";

async function deployWith(scripts) {
  const bin = temporaryFolder();
  for (const name of ["bash", "dirname", "env"]) symlinkSync(`/usr/bin/${name}`, join(bin, name));
  for (const [name, body] of Object.entries(scripts)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const program = startProgram(join(sourceDir, "deploy/run"), [], { env: { PATH: bin } });
  return { status: await program.closed, output: program.stdout + program.stderr };
}

// Its install step fails, so that no case goes on to build.
const debian = { "dpkg-query": "exit 1", "apt-get": 'echo "apt-get $*"; [ "$1" = update ]', cmake: "" };

test("on another system it lists what to install", async () => {
  const { status, output } = await deployWith({ cmake: "" });
  assert.equal(status, 1);
  assert.match(output, /^ {2}libuv \(library and headers; Debian calls it libuv1-dev\)$/m);
  assert.doesNotMatch(output, /cmake/);
});

test("as root it says what it installs, and uses no sudo", async () => {
  const { output } = await deployWith({ ...debian, id: "echo 0", sudo: "echo used sudo" });
  assert.match(output, /^Installing what is missing: .*redis-server/m);
  assert.match(output, /^apt-get install .*libwebsockets-evlib-uv/m);
  assert.doesNotMatch(output, /sudo|cmake/);
});

test("as another user it installs through sudo", async () => {
  const { output } = await deployWith({ ...debian, id: "echo 1000", sudo: 'echo "sudo $1"; "$@"' });
  assert.match(output, /^sudo env\napt-get install /m);
});

test("with no sudo it gives the command for root", async () => {
  const { status, output } = await deployWith({ ...debian, id: "echo 1000" });
  assert.equal(status, 1);
  assert.match(output, /As root, run: apt-get install gcc /);
});
