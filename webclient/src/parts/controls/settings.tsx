/** Every setting: each device's action map, and the options. It has a page, and is in the fight's menu. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settingsUnsaved } from "../../base/storage";
import { DEFAULT_HALVES, DEFAULT_KEYS, DEFAULT_PAD } from "../../input/defaults";
import { KEYBOARD, lastDevice, pads } from "../../input/devices";
import { padsAreAllowed } from "../../input/gamepads";
import { MAX_DEAD_ZONE, MIN_DEAD_ZONE, padBindings, withPad } from "../../input/settings";
import { changeSettings, settings } from "../../input/stored-settings";
import { MAX_MANUAL_DELAY_TICKS } from "../../net/session";
import { useWatched } from "../../site/hooks";
import { strings } from "../../strings";
import { Picker } from "../picker";
import { BindingEditor } from "./binding-editor";
import { SoundSettings } from "./sound-controls";
import { TouchEditor } from "./touch-editor";

const DEAD_ZONE_STEP = 0.05;
const AUTOMATIC = "automatic";

function PadEditor(): VNode {
  const text = strings.settings;
  const current = useWatched(settings);
  const last = useWatched(lastDevice);
  const present = useWatched(pads);
  const pad = present.find((each) => each === last) ?? present[0];
  if (!pad) return <p class="editor">{padsAreAllowed() ? text.noPad : text.padsRefused}</p>;
  return (
    <>
      <small>{pad.standard ? pad.name : text.unknownPad(pad.name)}</small>
      <BindingEditor
        key={pad.index}
        device={pad}
        maps={[padBindings(current, pad.model)]}
        defaults={[DEFAULT_PAD]}
        save={([bindings = DEFAULT_PAD]) => changeSettings({ pads: withPad(current, pad.model, bindings) })}
      />
    </>
  );
}

function Editor({ tab }: { tab: string }): VNode {
  const { keys, halves } = useWatched(settings);
  if (tab === "pad") return <PadEditor />;
  if (tab === "touch") return <TouchEditor />;
  return tab === "halves" ? (
    <BindingEditor
      device={KEYBOARD}
      maps={halves}
      defaults={DEFAULT_HALVES}
      titles={strings.controls.halves}
      save={(maps) => changeSettings({ halves: maps })}
    />
  ) : (
    <BindingEditor
      device={KEYBOARD}
      maps={[keys]}
      defaults={[DEFAULT_KEYS]}
      save={([bindings]) => changeSettings({ keys: bindings })}
    />
  );
}

function Switch({ name }: { name: "upJumps" | "rumble" | "overlay" }): VNode {
  const [title, help] = strings.settings.switches[name];
  return (
    <label class="option">
      <input
        type="checkbox"
        checked={useWatched(settings)[name]}
        onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
      />
      <span>
        {title} <small>{help}</small>
      </span>
    </label>
  );
}

function Options(): VNode {
  const text = strings.settings;
  const { deadZone, inputDelayTicks } = useWatched(settings);
  const ticks = Array.from({ length: MAX_MANUAL_DELAY_TICKS + 1 }, (_, count) => String(count));
  const delays = [{ id: AUTOMATIC, name: text.automatic }, ...ticks.map((id) => ({ id, name: id }))];
  return (
    <section class="options">
      <h2>{text.options}</h2>
      <Switch name="upJumps" />
      <Switch name="rumble" />
      <label class="option">
        {text.deadZone}
        <input
          type="range"
          min={MIN_DEAD_ZONE}
          max={MAX_DEAD_ZONE}
          step={DEAD_ZONE_STEP}
          value={deadZone}
          onInput={(event) => changeSettings({ deadZone: event.currentTarget.valueAsNumber })}
        />
        <span class="time">{deadZone.toFixed(2)}</span>
      </label>
      <SoundSettings />
      <h2>{text.connection}</h2>
      <Switch name="overlay" />
      <Picker
        legend={text.inputDelay}
        choice={{
          name: "delay",
          options: delays,
          chosen: delays.find(({ id }) => id === String(inputDelayTicks ?? AUTOMATIC)),
          choose: (id) => changeSettings({ inputDelayTicks: id === AUTOMATIC ? null : Number(id) }),
        }}
      />
      <small>{text.inputDelayHelp}</small>
    </section>
  );
}

/** It opens on the device last used, or with `shared` on the keyboard's halves in place of the whole. */
export function SettingsPanel({ shared = false }: { shared?: boolean }): VNode {
  const text = strings.settings;
  const { kind } = lastDevice.value;
  const [tab, setTab] = useState<string>(shared && kind === "keyboard" ? "halves" : kind);
  const options = Object.entries(text.tabs).map(([id, name]) => ({ id, name }));
  return (
    <div class="settings">
      {useWatched(settingsUnsaved) && <p role="alert">{text.unsaved}</p>}
      <section>
        <Picker
          legend={text.device}
          choice={{ name: "device", options, chosen: options.find(({ id }) => id === tab), choose: setTab }}
        />
        <Editor key={tab} tab={tab} />
      </section>
      <Options />
    </div>
  );
}
