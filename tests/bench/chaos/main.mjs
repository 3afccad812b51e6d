// The chaos run: its flags, its schedule and its report.
import { mkdirSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { waitFor } from "../../support/arena.mjs";
import { Cluster } from "../../support/cluster.mjs";
import { seededRandom } from "../../support/proxy.mjs";
import { audit } from "./audit.mjs";
import { Crowd } from "./crowd.mjs";
import { readStore, takeEvidence } from "./evidence.mjs";
import { dealFaults, inflict } from "./faults.mjs";
import { faultTable, tally } from "./figures.mjs";
import { proveAuditFails } from "./sabotage.mjs";

const USAGE =
  "usage: tests/bench/chaos/run [--seed N] [--matches N] [--faults N] [--at-once N] [--minutes N] [--logs DIR]";
const DEFAULTS = { seed: 1, matches: 2000, faults: 100, "at-once": 48, minutes: 20 };
/** A match that nobody came to, or that nobody can run, has ended by then. */
const SETTLE_MS = 90_000;

function readFlags() {
  try {
    const options = Object.fromEntries(
      [...Object.keys(DEFAULTS), "logs"].map((name) => [name, { type: "string" }]),
    );
    const { logs, ...numbers } = { ...DEFAULTS, ...parseArgs({ options }).values };
    for (const [name, value] of Object.entries(numbers)) {
      if (!/^[1-9]\d{0,5}$/.test(value)) throw new Error(`--${name} takes a number from 1 to 999999`);
      numbers[name] = Number(value);
    }
    return { logs, ...numbers };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    return process.exit(2);
  }
}

const flags = readFlags();
if (flags.logs) mkdirSync(flags.logs, { recursive: true });
const node = { workers: 2, args: ["--keep-exhibitions", "100000", "--max-per-address", "0"] };
const cluster = await Cluster.start({ nodes: [node, node, node], password: "chaos", links: true });
process.on("exit", () => {
  for (const each of flags.logs ? cluster.nodes : [])
    writeFileSync(join(flags.logs, `${each.name}.log`), each.log());
});
setTimeout(() => {
  console.error(`the run did not end within ${flags.minutes} minutes`);
  process.exit(1);
}, flags.minutes * 60_000).unref();

const crowd = new Crowd(cluster.url, flags.seed, flags["at-once"]);
await waitFor(() => crowd.matches.size >= flags["at-once"], "the crowd to be seated");
const random = seededRandom(flags.seed);
const faults = [];
for (const kind of dealFaults(random)) {
  if (faults.length >= flags.faults && crowd.matches.size >= flags.matches) break;
  const fault = await inflict(kind, { cluster, crowd, random });
  faults.push(fault);
  console.error(
    `${new Date().toISOString()} fault ${faults.length} is over: ${kind}, ${fault.node}; ${crowd.matches.size} matches`,
  );
}
const load = loadavg()[1];
if (flags.logs) writeFileSync(join(flags.logs, "faults.json"), JSON.stringify(faults));
await crowd.stop();

const isSettled = async () =>
  Object.values(await readStore(cluster.redis, "arena:match:*")).every(({ value }) => value.stored);
await waitFor(isSettled, "the last results", SETTLE_MS).catch((error) => console.error(error.message));
const run = { cluster, crowd, faults };
const findings = async () => audit(await takeEvidence(run));
// A lease that has just been given up takes a moment to go.
await waitFor(async () => (await findings()).length === 0, "a clean audit", 15_000).catch(() => {});
const evidence = await takeEvidence(run);
const complaints = audit(evidence);

console.log(`seed ${flags.seed}, ${Math.round(performance.now() / 1000)} s, load ${load.toFixed(1)}\n`);
console.log(`${faultTable(evidence)}\n\n${tally(evidence)}\n`);
for (const { check, text } of complaints) console.log(`FAILED ${check}: ${text}`);
const unnoticed = complaints.length === 0 ? await proveAuditFails(cluster.redis, evidence, findings) : [];
for (const damage of unnoticed) console.log(`FAILED: the audit did not notice ${damage}`);
await cluster.stop();
const isClean = complaints.length + unnoticed.length === 0;
if (isClean) console.log("The audit is clean.");
process.exit(isClean ? 0 : 1);
