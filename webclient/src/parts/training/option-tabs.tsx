/** The tabs that change training's settings, and the one that lists its keys. */
import type { VNode } from "preact";
import type { Roster } from "../../api";
import { KEYBOARD, pads } from "../../input/devices";
import { controlLabel } from "../../input/prompts";
import { routes } from "../../routes";
import { strings } from "../../strings";
import { CHOICES, type Options, type Switch } from "../../training/options";
import type { Session } from "../../training/session";
import { flip, isSpare, resetTo, SHORTCUTS } from "../../training/shortcuts";
import { options } from "../../training/stored-options";
import { DUMMY, PLAYER } from "../../training/tools";
import { KeyGuide } from "../controls/key-guide";
import { Picker } from "../picker";
import { secondsText } from "./overlays";

const text = strings.training;

interface PickProps {
  legend: string;
  offered: readonly { id: string; name: string }[];
  chosen: string;
  choose(id: string): void;
}

export function Pick({ legend, offered, chosen, choose }: PickProps): VNode {
  const choice = { name: legend, options: offered, chosen: offered.find(({ id }) => id === chosen), choose };
  return <Picker legend={legend} choice={choice} />;
}

function OptionPick({
  name,
  change = (changes) => options.change(changes),
}: {
  name: keyof typeof text.legends;
  change?(changes: Partial<Options>): void;
}): VNode {
  return (
    <Pick
      legend={text.legends[name]}
      offered={CHOICES[name].map((id) => ({ id, name: text.choices[id] ?? id }))}
      chosen={options.value[name]}
      choose={(id) => change({ [name]: id })}
    />
  );
}

function Switches({
  legend,
  names,
  toggle = flip,
}: {
  legend?: string;
  names: Switch[];
  toggle?(name: Switch): void;
}): VNode {
  return (
    <fieldset class="picker">
      {legend && <legend>{legend}</legend>}
      {names.map((name) => (
        <label key={name}>
          <input type="checkbox" checked={options.value[name]} onChange={() => toggle(name)} />
          <span>{text.switches[name]}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function DummyTab({ session }: { session: Session }): VNode {
  const { recording, reversal } = options.value;
  const moves = session.tools.tables.moves[DUMMY].filter((move) => move.reversal);
  const reverses = moves.some(({ name }) => name === reversal);
  return (
    <>
      <OptionPick name="action" />
      <small>
        {recording.length > 0 ? text.recorded(secondsText(recording.length)) : text.nothingRecorded}
      </small>
      <OptionPick name="guard" />
      <Pick
        legend={text.reversal}
        offered={[{ id: "", name: text.noReversal }, ...moves.map(({ name }) => ({ id: name, name }))]}
        chosen={reverses ? reversal : ""}
        choose={(name) => options.change({ reversal: name })}
      />
      {reverses && <Switches legend={text.reverseAfter} names={["afterBlock", "afterHit", "afterWaking"]} />}
    </>
  );
}

export function SetupTab({ session, roster }: { session: Session; roster: Roster }): VNode {
  const { tools, lag } = session;
  return (
    <>
      <Pick
        legend={text.yourFighter}
        offered={roster.fighters}
        chosen={tools.fighter(PLAYER).id}
        choose={(player) => options.change({ player })}
      />
      <Pick
        legend={text.dummysFighter}
        offered={roster.fighters}
        chosen={tools.fighter(DUMMY).id}
        choose={(dummy) => options.change({ dummy })}
      />
      <Pick
        legend={text.stage}
        offered={roster.stages}
        chosen={tools.setup.stage.id}
        choose={(stage) => options.change({ stage })}
      />
      <OptionPick name="place" change={(changes) => resetTo(session, changes)} />
      <Switches names={["swapped"]} toggle={() => SHORTCUTS.swap.run(session)} />
      <Switches legend={text.refill} names={["refillHealth", "refillMeter"]} />
      <Switches legend={text.show} names={["boxes", "meter", "inputs", "damage"]} />
      <OptionPick name="lagMs" />
      {options.value.lagMs !== "0" && <small>{text.lag(lag.delayTicks, lag.rollbackTicks)}</small>}
    </>
  );
}

export function KeysTab(): VNode {
  const [pad] = pads.value;
  const rows = (Object.keys(SHORTCUTS) as (keyof typeof SHORTCUTS)[]).map((name) => {
    const shortcut = SHORTCUTS[name];
    const keys = shortcut.keys
      .filter((key) => isSpare(KEYBOARD, key))
      .map((key) => controlLabel(KEYBOARD, key));
    const onPad =
      pad && "pad" in shortcut && isSpare(pad, shortcut.pad) ? [controlLabel(pad, shortcut.pad)] : [];
    return { name, labels: [...keys, ...onPad] };
  });
  return (
    <>
      <KeyGuide />
      <ul class="shortcuts">
        {rows.map(({ name, labels }) => (
          <li key={name}>
            {text.shortcuts[name]}
            <span class="caps">
              {labels.map((label) => (
                <kbd key={label}>{label}</kbd>
              ))}
            </span>
          </li>
        ))}
      </ul>
      <a class="button" href={routes.controls}>
        {strings.home.changeControls}
      </a>
    </>
  );
}
