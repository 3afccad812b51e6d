/** The action maps that a new player has. */
import type { Bindings } from "./actions";

export const DEFAULT_KEYS: Bindings = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  jump: ["Space"],
  light: ["KeyJ"],
  medium: ["KeyK"],
  heavy: ["KeyL"],
  special: ["KeyI"],
  block: ["KeyO", "ShiftLeft", "ShiftRight"],
  throw: ["KeyU"],
};

/** For two at one keyboard: the left half, then the right. */
export const DEFAULT_HALVES: readonly Bindings[] = [
  {
    up: ["KeyW"],
    left: ["KeyA"],
    down: ["KeyS"],
    right: ["KeyD"],
    jump: ["Space"],
    light: ["KeyF"],
    medium: ["KeyG"],
    heavy: ["KeyH"],
    special: ["KeyT"],
    block: ["KeyY"],
    throw: ["KeyR"],
  },
  {
    up: ["ArrowUp"],
    left: ["ArrowLeft"],
    down: ["ArrowDown"],
    right: ["ArrowRight"],
    jump: ["KeyM"],
    light: ["KeyK"],
    medium: ["KeyL"],
    heavy: ["Semicolon"],
    special: ["KeyO"],
    block: ["KeyP"],
    throw: ["KeyI"],
  },
];

export const DEFAULT_PAD: Bindings = {
  up: ["dpad:up", "stick:up"],
  left: ["dpad:left", "stick:left"],
  down: ["dpad:down", "stick:down"],
  right: ["dpad:right", "stick:right"],
  jump: ["button:0"],
  light: ["button:2"],
  medium: ["button:3"],
  heavy: ["button:1"],
  special: ["button:5"],
  block: ["button:7", "button:6"],
  throw: ["button:4"],
  menu: ["button:9", "button:8"],
};

/** The buttons are numbered in reading order, and lie as the default keys do. */
export const DEFAULT_TOUCH: Bindings = {
  up: ["stick:up"],
  left: ["stick:left"],
  down: ["stick:down"],
  right: ["stick:right"],
  jump: ["button:6"],
  light: ["button:3"],
  medium: ["button:4"],
  heavy: ["button:5"],
  special: ["button:1"],
  block: ["button:2"],
  throw: ["button:0"],
};
