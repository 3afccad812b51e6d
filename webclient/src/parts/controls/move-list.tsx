/** A fighter's moves, with their commands spelt in the player's own controls. */
import type { VNode } from "preact";
import type { Move } from "../../engine/scene";
import type { Action } from "../../input/actions";
import type { Controller, Source } from "../../input/controllers";
import { actionLabels } from "../../input/prompts";
import { strings } from "../../strings";
import { usePrompts } from "./key-guide";

/** By the digits of a numeric keypad. */
const ARROWS: Record<string, string> = {
  1: "↙",
  2: "↓",
  3: "↘",
  4: "←",
  5: "",
  6: "→",
  7: "↖",
  8: "↑",
  9: "↗",
};
const BUTTONS: Record<string, Action> = {
  L: "light",
  M: "medium",
  H: "heavy",
  S: "special",
  J: "jump",
  B: "block",
  T: "throw",
};
const KINDS = ["special", "super", "throw", "normal"] as const;

function spell(symbol: string, source: Source | undefined): VNode {
  const action = BUTTONS[symbol];
  if (action) {
    const name = strings.controls.actions[action];
    return <kbd title={name}>{source ? actionLabels(source, action)[0] : name}</kbd>;
  }
  if (symbol in ARROWS) return <b>{ARROWS[symbol]}</b>;
  const words: Record<string, string> = { "j.": strings.moves.inAir, "[": strings.moves.hold, "]": "," };
  return <small>{words[symbol] ?? symbol}</small>;
}

export function Command({ notation, source }: { notation: string; source: Source | undefined }): VNode {
  return <span class="caps">{notation.match(/j\.|\S/g)?.map((symbol) => spell(symbol, source))}</span>;
}

interface RowProps {
  move: Move;
  source: Source | undefined;
  onChoose?(name: string): void;
}

function Row({ move, source, onChoose }: RowProps): VNode {
  const notes = [move.stance, move.note, move.meter_cost > 0 && strings.moves.meter(move.meter_cost)];
  return (
    <li>
      <span>
        {onChoose ? (
          <button type="button" onClick={() => onChoose(move.name)}>
            {move.name}
          </button>
        ) : (
          move.name
        )}{" "}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      <span class="caps">
        <Command notation={move.command} source={source} />
        {move.shortcut && [
          <small key="or">{strings.controls.or}</small>,
          <Command key="shortcut" notation={move.shortcut} source={source} />,
        ]}
      </span>
    </li>
  );
}

export function MoveList({
  moves,
  controller = "all",
  onChoose,
}: {
  moves: readonly Move[];
  controller?: Controller;
  /** Makes each move's name a button. */
  onChoose?(name: string): void;
}): VNode {
  const source = usePrompts(controller);
  return (
    <div class="moves">
      <p>
        <small>{strings.moves.help}</small>
      </p>
      {KINDS.filter((kind) => moves.some((move) => move.kind === kind)).map((kind) => (
        <section key={kind}>
          <h3>{strings.moves.kinds[kind]}</h3>
          <ul class={kind}>
            {moves
              .filter((move) => move.kind === kind)
              .map((move) => (
                <Row key={move.name} move={move} source={source} onChoose={onChoose} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
