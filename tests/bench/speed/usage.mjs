// What processes cost, read in the same way for every server.
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../statistics.mjs";

export const SERVER_CORE = "0";
export const LOAD_CORE = "1";

/** Seconds on a processor, in the kernel or not, of every thread of these processes. */
export function processorSeconds(...pids) {
  const threads = pids.flatMap((pid) => readdirSync(`/proc/${pid}/task`).map((id) => `${pid}/task/${id}`));
  return (
    sum(threads.map((thread) => Number.parseInt(readFileSync(`/proc/${thread}/schedstat`, "utf8"), 10))) / 1e9
  );
}

export function residentKb(...pids) {
  return sum(
    pids.map((pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1])),
  );
}

export function nowSeconds() {
  return performance.now() / 1000;
}
