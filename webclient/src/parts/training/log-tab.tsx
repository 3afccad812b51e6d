/** What the hooks have logged, and the transitions taken, newest first. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { strings } from "../../strings";
import type { Journal } from "../../training/journal";
import { PLAYER, type Slot, type Tables } from "../../training/tools";

const text = strings.training.log;

function who(slot: Slot): string {
  return slot === PLAYER ? strings.training.you : strings.training.dummy;
}

export function HookLines({ logs }: { logs: Journal["logs"] }): VNode {
  return (
    <ol class="lines hook-log">
      {logs.map((log) => (
        <li key={log.serial} title={log.hook}>
          <small>{log.lastTick > log.tick ? `${log.tick}–${log.lastTick}` : log.tick}</small>
          <b data-slot={log.slot}>{who(log.slot)}</b>
          <bdi>{log.text}</bdi>
          <data value={log.number}>{log.number}</data>
        </li>
      ))}
    </ol>
  );
}

function TransitionLines({
  transitions,
  tables,
}: {
  transitions: Journal["transitions"];
  tables: Tables;
}): VNode {
  return (
    <ol class="lines transition-log">
      {transitions.map(({ serial, tick, slot, from, to, move, label }) => (
        <li key={serial}>
          <small>{tick}</small>
          <b data-slot={slot}>{who(slot)}</b>
          <span>
            {tables.states[from]?.name} → {tables.states[to]?.name}{" "}
            <small>{[label, tables.moves[slot][move]?.name].filter(Boolean).join(": ")}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}

export function LogTab({ journal, tables }: { journal: Journal; tables: Tables }): VNode {
  const { logs, lostLogs, transitions } = journal;
  return useMemo(
    () => (
      <>
        <h3>{text.hooks}</h3>
        {logs.length > 0 ? <HookLines logs={logs} /> : <small>{text.noHooks}</small>}
        {lostLogs > 0 && <small>{text.lost(lostLogs)}</small>}
        <h3>{text.transitions}</h3>
        {transitions.length === 0 && <small>{text.noTransitions}</small>}
        <TransitionLines transitions={transitions} tables={tables} />
      </>
    ),
    [journal, tables],
  );
}
