/** The last transitions that the fighters took, and the last things that their hooks logged. */
import type { HookLog, Report, Transition } from "./tools";

const MAX_JOURNAL_LINES = 100;

/** Both lists are newest first, and a line's `serial` is one more than the line's before it. */
export interface Journal {
  transitions: readonly (Transition & { serial: number; tick: number })[];
  /** A line that is logged on every tick takes one entry, from `tick` to `lastTick`. */
  logs: readonly (HookLog & { serial: number; tick: number; lastTick: number })[];
  lostLogs: number;
}

export const EMPTY_JOURNAL: Journal = { transitions: [], logs: [], lostLogs: 0 };

function withLog(logs: Journal["logs"], log: HookLog, tick: number): Journal["logs"] {
  const same = logs.find(
    ({ slot, hook, text, number, lastTick }) =>
      lastTick >= tick - 1 &&
      slot === log.slot &&
      hook === log.hook &&
      text === log.text &&
      number === log.number,
  );
  if (same) return logs.map((each) => (each === same ? { ...same, lastTick: tick } : each));
  return [{ ...log, serial: (logs[0]?.serial ?? 0) + 1, tick, lastTick: tick }, ...logs].slice(
    0,
    MAX_JOURNAL_LINES,
  );
}

export function journalAfter(journal: Journal, report: Report, tick: number): Journal {
  if (report.transitions.length === 0 && report.logs.length === 0) return journal;
  const first = (journal.transitions[0]?.serial ?? 0) + 1;
  const taken = report.transitions.map((each, index) => ({ ...each, serial: first + index, tick })).reverse();
  return {
    transitions: [...taken, ...journal.transitions].slice(0, MAX_JOURNAL_LINES),
    logs: report.logs.reduce((logs, log) => withLog(logs, log, tick), journal.logs),
    lostLogs: journal.lostLogs + report.lost_logs,
  };
}
