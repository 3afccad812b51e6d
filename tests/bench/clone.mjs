// Clones the committed source, builds and installs it as the manual says, deletes the clone, and plays a match.
// It needs what deploy/run installs, and takes a few minutes: node tests/bench/clone.mjs
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sourceDir, temporaryFolder } from "../support/arena.mjs";
import { playFrom } from "../support/installation.mjs";

const folder = temporaryFolder();
const [clone, prefix] = ["the clone", "the prefix"].map((name) => join(folder, name));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: "inherit" });

run(folder, "git", "clone", "--quiet", pathToFileURL(sourceDir).href, clone);
run(clone, "cmake", "-B", "build");
run(clone, "cmake", "--build", "build", "--parallel", String(cpus().length));
run(clone, "cmake", "--install", "build", "--prefix", prefix);
rmSync(clone, { recursive: true });
const { id, tick } = await playFrom(prefix);
console.log(`The installation played match ${id} for ${tick} ticks, and verified its replay.`);
