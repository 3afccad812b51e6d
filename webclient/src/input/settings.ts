/** A player's settings, and how they are read back from storage that may hold anything. */
import { MAX_MANUAL_DELAY_TICKS } from "../net/session";
import { actionsIn, type Bindings, MAX_CONTROLS_PER_ACTION } from "./actions";
import { DEFAULT_HALVES, DEFAULT_KEYS, DEFAULT_PAD, DEFAULT_TOUCH } from "./defaults";
import { DEFAULT_DEAD_ZONE } from "./stick";

/** Fields may be added within a version. It rises only when one changes its meaning. */
const VERSION = 1;
export const MIN_DEAD_ZONE = 0.05;
export const MAX_DEAD_ZONE = 0.8;
/** Past this, the model that was rebound longest ago is forgotten. */
const MAX_PAD_MODELS = 16;

/** Escape, Tab and the browser's own keys are left out. */
export const BINDABLE_KEY = /^(?!Escape$|Tab$|Unidentified$|Control|Alt|Meta|OS|Caps|F\d)[A-Z]\w{1,31}$/;
const PAD_CONTROL = /^(button:\d{1,2}|axis:\d{1,2}[+-]|(stick|dpad):(up|down|left|right))$/;
const TOUCH_CONTROL = /^(button:[0-6]|stick:(up|down|left|right))$/;

export interface Settings {
  version: number;
  keys: Bindings;
  halves: readonly Bindings[];
  /** By model, oldest first. Pads with the standard mapping are one model. */
  pads: readonly { model: string; bindings: Bindings }[];
  touch: Bindings;
  upJumps: boolean;
  deadZone: number;
  rumble: boolean;
  overlay: boolean;
  /** Null is automatic. */
  inputDelayTicks: number | null;
}

export const DEFAULT_SETTINGS: Settings = {
  version: VERSION,
  keys: DEFAULT_KEYS,
  halves: DEFAULT_HALVES,
  pads: [],
  touch: DEFAULT_TOUCH,
  upJumps: false,
  deadZone: DEFAULT_DEAD_ZONE,
  rumble: true,
  overlay: false,
  inputDelayTicks: null,
};

export function padBindings({ pads }: Settings, model: string): Bindings {
  return pads.find((pad) => pad.model === model)?.bindings ?? DEFAULT_PAD;
}

export function withPad({ pads }: Settings, model: string, bindings: Bindings): Settings["pads"] {
  return [...pads.filter((pad) => pad.model !== model), { model, bindings }].slice(-MAX_PAD_MODELS);
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

function isDistinct(maps: readonly Bindings[]): boolean {
  const controls = maps.flatMap((bindings) => Object.values(bindings).flat());
  return new Set(controls).size === controls.length;
}

function parseBindings(stored: unknown, defaults: Bindings, form: RegExp): Bindings {
  const isSound = (list: unknown): boolean =>
    Array.isArray(list) &&
    isWithin(list.length, 1, MAX_CONTROLS_PER_ACTION) &&
    list.every((control) => typeof control === "string" && form.test(control));
  const fields = fieldsOf(stored);
  const bindings = Object.fromEntries(
    actionsIn(defaults).map((action) => [
      action,
      isSound(fields[action]) ? fields[action] : defaults[action],
    ]),
  );
  return isDistinct([bindings]) ? bindings : defaults;
}

function parsePads(stored: unknown): Settings["pads"] {
  return (Array.isArray(stored) ? stored.slice(-MAX_PAD_MODELS) : []).flatMap((pad) => {
    const { model, bindings } = fieldsOf(pad);
    return typeof model === "string"
      ? { model, bindings: parseBindings(bindings, DEFAULT_PAD, PAD_CONTROL) }
      : [];
  });
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && value >= least && value <= most;
}

/** Keeps whatever is sound, and takes the default for what is missing or damaged. */
export function parseSettings(stored: unknown): Settings {
  const fields = fieldsOf(stored);
  if (typeof fields.version === "number" && fields.version > VERSION) return DEFAULT_SETTINGS;
  const flag = (name: "upJumps" | "rumble" | "overlay"): boolean =>
    typeof fields[name] === "boolean" ? fields[name] : DEFAULT_SETTINGS[name];
  const halves = DEFAULT_HALVES.map((half, side) =>
    parseBindings(fieldsOf(fields.halves)[side], half, BINDABLE_KEY),
  );
  const { deadZone, inputDelayTicks: delay } = fields;
  return {
    version: VERSION,
    keys: parseBindings(fields.keys, DEFAULT_KEYS, BINDABLE_KEY),
    halves: isDistinct(halves) ? halves : DEFAULT_HALVES,
    pads: parsePads(fields.pads),
    touch: parseBindings(fields.touch, DEFAULT_TOUCH, TOUCH_CONTROL),
    upJumps: flag("upJumps"),
    deadZone: isWithin(deadZone, MIN_DEAD_ZONE, MAX_DEAD_ZONE) ? deadZone : DEFAULT_DEAD_ZONE,
    rumble: flag("rumble"),
    overlay: flag("overlay"),
    inputDelayTicks: isWithin(delay, 0, MAX_MANUAL_DELAY_TICKS) && Number.isInteger(delay) ? delay : null,
  };
}
