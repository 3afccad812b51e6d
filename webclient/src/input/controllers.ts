/** Who holds which device, when friends share a browser. */
import { recall, remember } from "../base/storage";
import type { Bindings } from "./actions";
import { bindingsOf, type Device, KEYBOARD, pads, TOUCH } from "./devices";
import type { Settings } from "./settings";

/** `all` is for a player who has the browser alone. A pad goes by its index, and a half of the keyboard by its side. */
export type Controller = "all" | `half:${number}` | `pad:${number}`;

export const HALVES: readonly Controller[] = ["half:0", "half:1"];
const SHARED_CONTROLLER = /^(half:[01]|pad:\d{1,2})$/;

export interface Source {
  device: Device;
  bindings: Bindings;
}

export function padController({ index }: { index: number }): Controller {
  return `pad:${index}`;
}

/** Pads first, since half of a keyboard is cramped. */
export function presentControllers(): Controller[] {
  return [...pads.value.map(padController), ...HALVES];
}

/** None for a pad that is unplugged. */
export function sourcesOf(settings: Settings, controller: Controller): Source[] {
  const half = settings.halves[HALVES.indexOf(controller)];
  if (half) return [{ device: KEYBOARD, bindings: half }];
  const devices =
    controller === "all"
      ? [KEYBOARD, TOUCH, ...pads.value]
      : pads.value.filter((pad) => padController(pad) === controller);
  return devices.map((device) => ({ device, bindings: bindingsOf(settings, device) }));
}

/** A pad may come back under another index, so a seat that lacks its own takes any that is spare. */
export function withSparePads(controllers: readonly Controller[]): Controller[] {
  const present = pads.value.map(padController);
  const spare = present.filter((pad) => !controllers.includes(pad));
  const isMissing = (controller: Controller): boolean =>
    controller.startsWith("pad:") && !present.includes(controller);
  return controllers.map((controller) =>
    isMissing(controller) ? (spare.shift() ?? controller) : controller,
  );
}

/** They stay with the tab, as its seats do. */
export function rememberControllers(controllers: readonly Controller[]): void {
  remember("sessionStorage", "controllers", controllers);
}

/** One for each person, or null if none were chosen. */
export function recallControllers(): Controller[] | null {
  const stored = recall("sessionStorage", "controllers");
  if (!Array.isArray(stored) || stored.length < HALVES.length || new Set(stored).size < stored.length)
    return null;
  return stored.every((one) => typeof one === "string" && SHARED_CONTROLLER.test(one)) ? stored : null;
}
