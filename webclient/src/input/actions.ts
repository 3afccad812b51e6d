/** The one action map: what a player can do, and the physical keys that do it. */
import type { INPUT } from "../generated/protocol";

export type Action = keyof typeof INPUT;

/** Keyed by `KeyboardEvent.code`, so the keys stay in place on any layout. An action's first key is its main one. */
export type KeyMap = Readonly<Record<string, Action>>;

export const DEFAULT_KEYS: KeyMap = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyJ: "light",
  KeyK: "medium",
  KeyL: "heavy",
  KeyI: "special",
  Space: "jump",
  KeyO: "block",
  ShiftLeft: "block",
  ShiftRight: "block",
  KeyU: "throw",
};

export function keysFor(keys: KeyMap, action: Action): string[] {
  return Object.keys(keys).filter((code) => keys[code] === action);
}
