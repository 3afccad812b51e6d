/** The keys, as the action map has them. */
import type { VNode } from "preact";
import { type Action, DEFAULT_KEYS, keysFor } from "../input/actions";
import { strings } from "../strings";

const DIRECTIONS = ["up", "left", "down", "right"] as const;
const BUTTONS = ["jump", "light", "medium", "heavy", "special", "block", "throw"] as const;

/** The labels of the keys that do an action, its main one first. */
export function keyLabels(action: Action): string[] {
  const label = (code: string): string => strings.controls.keyNames[code] ?? code.replace(/^(Key|Digit)/, "");
  return [...new Set(keysFor(DEFAULT_KEYS, action).map(label))];
}

function Entry({ name, choices }: { name: string; choices: (string | undefined)[][] }): VNode {
  return (
    <li>
      <span class="caps">
        {choices.map((labels, index) => [
          index > 0 && <small>{strings.controls.or}</small>,
          labels.map((label) => <kbd key={label}>{label}</kbd>),
        ])}
      </span>
      <span>{name}</span>
    </li>
  );
}

export function KeyGuide(): VNode {
  const clusters = keyLabels("up").map((_, choice) => DIRECTIONS.map((action) => keyLabels(action)[choice]));
  return (
    <ul class="keys" aria-label={strings.home.controls}>
      <Entry name={strings.controls.move} choices={clusters} />
      {BUTTONS.map((action) => (
        <Entry
          key={action}
          name={strings.controls[action]}
          choices={keyLabels(action).map((label) => [label])}
        />
      ))}
    </ul>
  );
}
