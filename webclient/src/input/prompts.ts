/** What to call a control, as the player sees it on their device. */
import { strings } from "../strings";
import type { Action, Direction } from "./actions";
import type { Source } from "./controllers";
import type { Device, Pad } from "./devices";
import { keyLabel } from "./layout";

/** By name, or by USB vendor. */
const PLAYSTATION = /054c|dualsense|dualshock|playstation/i;
const NINTENDO = /057e|nintendo|joy-con/i;

function buttonNames({ standard, name }: Pad): readonly string[] {
  const { padButtons } = strings.controls;
  if (!standard) return [];
  if (PLAYSTATION.test(name)) return padButtons.playStation;
  return NINTENDO.test(name) ? padButtons.nintendo : padButtons.xbox;
}

function padLabel(pad: Pad, control: string): string {
  const { controls } = strings;
  const [kind, detail = ""] = control.split(":");
  if (kind === "button") return buttonNames(pad)[Number(detail)] ?? String(Number(detail) + 1);
  if (kind === "axis") return controls.axis(detail);
  return `${kind === "dpad" ? controls.dpad : controls.stick} ${controls.arrows[detail as Direction]}`;
}

export function controlLabel(device: Device, control: string): string {
  return device.kind === "pad" ? padLabel(device, control) : keyLabel(control);
}

/** The action's main control first. A touch button bears its action's name. */
export function actionLabels({ device, bindings }: Source, action: Action): string[] {
  if (device.kind === "touch") return [strings.controls.actions[action]];
  return (bindings[action] ?? []).map((control) => controlLabel(device, control));
}
