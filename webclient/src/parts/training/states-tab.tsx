/** The live state graph, from which any state or move can be forced. */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { strings } from "../../strings";
import { type Box, edgePath, layOut, WIDTH } from "../../training/graph-layout";
import type { Session } from "../../training/session";
import { DUMMY, PLAYER, type Slot, type StateInfo } from "../../training/tools";
import { Pick } from "./option-tabs";

const text = strings.training.states;

/** Its own and those that it inherits, but for the root's, which every state has. */
function waysOut(states: readonly StateInfo[], state: number): StateInfo["transitions"] {
  const info = states[state];
  return info && info.parent >= 0 ? [...info.transitions, ...waysOut(states, info.parent)] : [];
}

interface GraphProps {
  states: readonly StateInfo[];
  current: number;
  /** The state that it came from. */
  previous: number | undefined;
  force(state: number): void;
}

function Graph({ states, current, previous, force }: GraphProps): VNode {
  const boxes = useMemo(() => layOut(states), [states]);
  const height = Math.max(...boxes.map((box) => box.y + box.height));
  const placed = (box: Box): Record<string, string> => ({
    left: `${(100 * box.x) / WIDTH}%`,
    top: `${(100 * box.y) / height}%`,
    width: `${(100 * box.width) / WIDTH}%`,
    height: `${(100 * box.height) / height}%`,
  });
  const edge = (from: number, to: number, kind: string): VNode | undefined => {
    const [start, end] = [boxes[from], boxes[to]];
    return start && end && start !== end ? (
      <path key={`${kind}${to}`} class={kind} d={edgePath(start, end)} />
    ) : undefined;
  };
  return (
    <div class="state-graph" style={{ aspectRatio: `${WIDTH} / ${height}` }}>
      {boxes.map((box, state) =>
        box.isParent ? (
          <div key={state} style={placed(box)}>
            {states[state]?.name}
          </div>
        ) : (
          <button
            key={state}
            type="button"
            style={placed(box)}
            aria-current={state === current}
            disabled={!states[state]?.forcible}
            onClick={() => force(state)}
          >
            {states[state]?.name}
          </button>
        ),
      )}
      <svg viewBox={`0 0 ${WIDTH} ${height}`} aria-hidden="true">
        <marker
          id="state-arrow"
          viewBox="0 0 6 6"
          refX="5"
          refY="3"
          markerWidth="5"
          markerHeight="5"
          orient="auto"
        >
          <polygon points="0,0 6,3 0,6" />
        </marker>
        {[...new Set(waysOut(states, current).map(({ to }) => to))].map((to) => edge(current, to, "open"))}
        {previous !== undefined && edge(previous, current, "taken")}
      </svg>
    </div>
  );
}

export function StatesTab({ session }: { session: Session }): VNode {
  const [slot, setSlot] = useState<Slot>(PLAYER);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { states, moves } = session.tools.tables;
  const current = session.take.report.fighters[slot].state;
  const previous = session.take.journal.transitions.find((taken) => taken.slot === slot)?.from;
  const force = (kind: "state" | "move", index: number): void => setRefusal(session.force(slot, kind, index));
  return (
    <>
      <Pick
        legend={text.whose}
        offered={[strings.training.you, strings.training.dummy].map((name, id) => ({ id: String(id), name }))}
        chosen={String(slot)}
        choose={(id) => setSlot(id === String(PLAYER) ? PLAYER : DUMMY)}
      />
      <Graph states={states} current={current} previous={previous} force={(state) => force("state", state)} />
      <small role="status">{refusal ? text.refused(refusal) : text.hint}</small>
      <h3>{text.forceMove}</h3>
      <div class="forcible-moves">
        {moves[slot].map(
          ({ name, forcible }, move) =>
            forcible && (
              <button key={name} type="button" onClick={() => force("move", move)}>
                {name}
              </button>
            ),
        )}
      </div>
      <h3>{text.leaves(states[current]?.name ?? "")}</h3>
      <ul class="lines">
        {waysOut(states, current).map(({ to, label }) => (
          <li key={`${to} ${label}`}>
            {states[to]?.name} <small>{label}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
