/** Rebinding a keyboard or a pad: choose a control in the table, then press its replacement. */
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  actionsIn,
  type Bindings,
  controlsAt,
  MAX_CONTROLS_PER_ACTION,
  type Place,
  rebind,
  withControl,
} from "../../input/actions";
import { capture, type Device } from "../../input/devices";
import { layout } from "../../input/layout";
import { controlLabel } from "../../input/prompts";
import { BINDABLE_KEY } from "../../input/settings";
import { useWatched } from "../../site/hooks";
import { strings } from "../../strings";

/** A pad has no button to spare for cancelling, so the question lapses. */
const PAD_QUESTION_MS = 8000;

interface Props {
  device: Device;
  /** Maps that share the device, so that a control may be in only one. */
  maps: readonly Bindings[];
  defaults: readonly Bindings[];
  /** One for each map, when there are several. */
  titles?: readonly string[];
  save(maps: readonly Bindings[]): void;
}

export function BindingEditor({ device, maps, defaults, titles, save }: Props): VNode {
  const text = strings.settings;
  const [asked, setAsked] = useState<Place | null>(null);
  const [news, setNews] = useState("");
  useWatched(layout);
  const nameOf = ({ map, action }: Place): string =>
    text.actionIn(strings.controls.actions[action], titles?.[map]);

  function finish(message: string, changed?: readonly Bindings[]): void {
    if (changed) save(changed);
    setNews(message);
    setAsked(null);
  }

  function answer(place: Place, from: Device, control: string): void {
    const label = controlLabel(from, control);
    if (from !== device || control === "Escape") {
      finish("");
    } else if (device.kind === "keyboard" && !BINDABLE_KEY.test(control)) {
      finish(text.reserved(label));
    } else {
      const { maps: changed, conflict } = rebind(maps, place, control);
      const bound = text.bound(label, nameOf(place));
      finish(conflict ? text.conflicts[conflict.outcome](label, nameOf(conflict.place)) : bound, changed);
    }
  }

  useLayoutEffect(() => {
    if (!asked) return undefined;
    const stop = capture((from, control) => answer(asked, from, control));
    const lapse = device.kind === "pad" ? setTimeout(() => finish(""), PAD_QUESTION_MS) : undefined;
    return () => {
      stop();
      clearTimeout(lapse);
    };
  }, [asked, maps]);

  function cell(place: Place, control: string | undefined): VNode {
    const waiting = asked?.map === place.map && asked.action === place.action && asked.index === place.index;
    const label = control ? controlLabel(device, control) : "+";
    return (
      <button
        key={place.index}
        type="button"
        class={control ? "cap" : "cap spare"}
        aria-label={control ? text.change(nameOf(place), label) : text.add(nameOf(place))}
        aria-pressed={waiting}
        onClick={() => setAsked(waiting ? null : place)}
      >
        {waiting ? "…" : label}
      </button>
    );
  }

  const question = device.kind === "pad" ? text.pressButton : text.pressKey;
  const removable = asked && controlsAt(maps, asked).length > Math.max(1, asked.index);
  return (
    <div class="editor">
      <p role="status" class={asked || news ? "news" : ""}>
        {asked ? question(nameOf(asked)) : news || text.help}
        {removable && (
          <button class="button" type="button" onClick={() => finish("", withControl(maps, asked))}>
            {text.remove}
          </button>
        )}
      </p>
      <div class="bindings">
        {maps.map((bindings, map) => (
          <ul key={map} class={titles ? "" : "alone"}>
            {titles && <li class="title">{titles[map]}</li>}
            {actionsIn(bindings).map((action) => (
              <li key={action}>
                <span>{strings.controls.actions[action]}</span>
                {[...(bindings[action] ?? []), undefined]
                  .slice(0, MAX_CONTROLS_PER_ACTION)
                  .map((control, index) => cell({ map, action, index }, control))}
              </li>
            ))}
          </ul>
        ))}
      </div>
      <button class="button" type="button" onClick={() => finish(text.wasReset, defaults)}>
        {text.reset}
      </button>
    </div>
  );
}
