/** What one seat holds now, and what it held before, with how many ticks each lasted. */
import type { VNode } from "preact";
import type { Billing } from "../../engine/show";
import { INPUT } from "../../generated/protocol";
import type { InputRun } from "../../replay/input-log";
import { strings } from "../../strings";
import { sideStyle } from "./side-style";

const text = strings.inputDisplay;
export const INPUT_DISPLAY_RUNS = 12;
const MAX_SHOWN_TICKS = 999;
const BUTTONS = Object.keys(text.letters) as (keyof typeof text.letters)[];

/** As on a numeric keypad. Opposite directions cancel. */
function keypadDigit(input: number): number {
  const held = (bit: number): number => Number((input & bit) !== 0);
  return 5 + 3 * (held(INPUT.up) - held(INPUT.down)) + held(INPUT.right) - held(INPUT.left);
}

/** Drawn, because fonts' diagonal arrows are uneven, and some turn into emoji. */
function Arrow({ input }: { input: number }): VNode {
  const digit = keypadDigit(input);
  const [across, up] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
  return (
    <svg viewBox="-6 -6 12 12" role="img" aria-label={text.directions[digit - 1]} data-direction={digit}>
      {digit === 5 ? (
        <circle r="1.5" />
      ) : (
        <path
          d="M-5 -1.5H0V-4.5L5.5 0L0 4.5V1.5H-5Z"
          transform={`rotate(${(Math.atan2(-up, across) * 180) / Math.PI})`}
        />
      )}
    </svg>
  );
}

function Buttons({ input, all }: { input: number; all?: boolean }): VNode {
  const isHeld = (button: (typeof BUTTONS)[number]): boolean => (input & INPUT[button]) !== 0;
  return (
    <>
      {BUTTONS.filter((button) => all || isHeld(button)).map((button) => (
        <abbr
          key={button}
          title={strings.controls.actions[button]}
          data-button={button}
          data-held={isHeld(button)}
        >
          {text.letters[button]}
        </abbr>
      ))}
    </>
  );
}

interface Props {
  billing: Billing;
  seat: number;
  name: string;
  /** Newest first. */
  runs: readonly InputRun[];
}

export function InputDisplay({ billing, seat, name, runs }: Props): VNode {
  const now = runs[0]?.input ?? 0;
  return (
    <section
      class="input-display"
      data-seat={seat}
      style={sideStyle(billing, seat)}
      aria-label={text.title(name)}
    >
      <p>
        {billing.setup.mode !== "duel" && <b>{strings.fight.tag(seat)}</b>}
        <Arrow input={now} />
        <Buttons input={now} all />
      </p>
      <ol>
        {runs.map(({ input, ticks }, age) => (
          <li key={age}>
            <span>{Math.min(ticks, MAX_SHOWN_TICKS)}</span>
            <Arrow input={input} />
            <Buttons input={input} />
          </li>
        ))}
      </ol>
    </section>
  );
}
