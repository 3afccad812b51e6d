/** The one action map: what a player can do, and which controls of a device do it. */
import { INPUT } from "../generated/protocol";

export const DIRECTIONS = ["up", "left", "down", "right"] as const;
export const BUTTONS = ["jump", "light", "medium", "heavy", "special", "block", "throw"] as const;
export const MAX_CONTROLS_PER_ACTION = 3;

export type Direction = (typeof DIRECTIONS)[number];
/** `menu` stays in the page. The rest go to the match. */
export type Action = keyof typeof INPUT | "menu";

/**
 * Each action's controls, its main one first. A control is a `KeyboardEvent.code`, so that keys stay in place on
 * any layout, or a name that pad-reader.ts or touch.ts gives. No control does two actions.
 */
export type Bindings = Readonly<Partial<Record<Action, readonly string[]>>>;

export function actionsIn(bindings: Bindings): Action[] {
  return Object.keys(bindings) as Action[];
}

export function actionOf(bindings: Bindings, control: string): Action | undefined {
  return actionsIn(bindings).find((action) => bindings[action]?.includes(control));
}

/** The protocol's input for these held controls. */
export function inputOf(bindings: Bindings, held: Iterable<string>): number {
  let input = 0;
  for (const control of held) {
    const action = actionOf(bindings, control);
    if (action && action !== "menu") input |= INPUT[action];
  }
  return input;
}

/** Where a control goes, among maps that share a device. An index past the action's last control adds one. */
export interface Place {
  map: number;
  action: Action;
  index: number;
}

export interface Rebinding {
  maps: readonly Bindings[];
  /** What came of the action that had the control. With `refused`, nothing has changed. */
  conflict?: { outcome: "swapped" | "taken" | "refused"; place: Place };
}

function placeOf(maps: readonly Bindings[], control: string): Place | undefined {
  for (const [map, bindings] of maps.entries()) {
    const action = actionOf(bindings, control);
    if (action) return { map, action, index: bindings[action]?.indexOf(control) ?? 0 };
  }
  return undefined;
}

export function controlsAt(maps: readonly Bindings[], { map, action }: Place): readonly string[] {
  return maps[map]?.[action] ?? [];
}

/** With no control, it empties the place. */
export function withControl(maps: readonly Bindings[], place: Place, control?: string): Bindings[] {
  const controls = [...controlsAt(maps, place)];
  controls.splice(place.index, 1, ...(control ? [control] : []));
  return maps.map((bindings, map) =>
    map === place.map ? { ...bindings, [place.action]: controls } : bindings,
  );
}

/** Never leaves an action without a control, or a control with two actions. */
export function rebind(maps: readonly Bindings[], place: Place, control: string): Rebinding {
  const holder = placeOf(maps, control);
  if (!holder) return { maps: withControl(maps, place, control) };
  const replaced = controlsAt(maps, place)[place.index];
  const exchanged = withControl(withControl(maps, place, control), holder, replaced);
  if (holder.map === place.map && holder.action === place.action)
    return { maps: replaced ? exchanged : maps };
  if (controlsAt(exchanged, holder).length === 0)
    return { maps, conflict: { outcome: "refused", place: holder } };
  return { maps: exchanged, conflict: { outcome: replaced ? "swapped" : "taken", place: holder } };
}
