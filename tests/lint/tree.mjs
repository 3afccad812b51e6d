// What the lints share: the checkout's text, and running as a program.
import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Every file that git does not ignore, committed or not.
 * @returns {Map<string, string>} its path from the root, and its text, which is empty for a binary file
 */
export function readTree() {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const paths = execFileSync("git", listing, { cwd: root, encoding: "utf8" })
    .split("\0")
    .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile());
  return new Map(
    paths.map((path) => {
      const bytes = readFileSync(join(root, path));
      return [path, bytes.includes(0) ? "" : bytes.toString()];
    }),
  );
}

/** Each match of a global pattern, with the place to name in a fault. */
export function* matchesIn(path, text, pattern) {
  for (const match of text.matchAll(pattern)) {
    yield { match, place: `${path}:${text.slice(0, match.index).split("\n").length}` };
  }
}

/** If the module at `url` is the program, prints what `findFaults` finds, and fails if that is anything. */
export function runAsProgram(url, findFaults) {
  if (realpathSync(process.argv[1]) !== fileURLToPath(url)) return;
  const faults = findFaults(readTree());
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
