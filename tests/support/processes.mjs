// What a running arenad's processes hold, from /proc.
import { readdirSync, readFileSync } from "node:fs";
import { readStatus } from "./service.mjs";

/** The supervisor's, and then the workers'. */
export async function pidsOf(arena) {
  return [arena.pid, ...(await readStatus(arena)).workers.map(({ pid }) => pid)];
}

const total = (pids, read) => pids.reduce((sum, pid) => sum + read(pid), 0);

export function countDescriptors(pids) {
  return total(pids, (pid) => readdirSync(`/proc/${pid}/fd`).length);
}

/** Resident, and not a file's: the heap, stacks and shared memory. */
export function memoryKib(pids) {
  return total(pids, (pid) => {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    return Number(status.match(/RssAnon:\s+(\d+)/)[1]) + Number(status.match(/RssShmem:\s+(\d+)/)[1]);
  });
}

/** How often it has waited for something. One that spins never does, however busy the machine is. */
export function countSleeps(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/^voluntary_ctxt_switches:\s+(\d+)/m)[1]);
}
