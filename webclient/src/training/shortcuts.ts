/** What single keys and a pad's spare buttons do in training. A control that the player has bound keeps that job. */
import { actionOf } from "../input/actions";
import { bindingsOf, type Device, isCapturing, KEYBOARD, listen } from "../input/devices";
import { settings } from "../input/stored-settings";
import type { Options, Switch } from "./options";
import type { Session } from "./session";
import { options } from "./stored-options";

interface Shortcut {
  /** Values of `KeyboardEvent.code`. `run` is told which. */
  keys: string[];
  pad?: string;
  repeats?: boolean;
  run(session: Session, which: number): void;
}

export function resetTo(session: Session, changes: Partial<Options>): void {
  options.change(changes);
  session.reset();
}

function togglePlayback(): void {
  options.change({ action: options.value.action === "playback" ? "stand" : "playback" });
}

export function flip(name: Switch): void {
  options.change({ [name]: !options.value[name] });
}

export const SHORTCUTS = {
  reset: { keys: ["KeyR"], run: (session) => session.reset() },
  place: {
    keys: ["Digit1", "Digit2", "Digit3"],
    run: (session, which) => resetTo(session, { place: (["left", "centre", "right"] as const)[which] }),
  },
  swap: { keys: ["KeyX"], run: (session) => resetTo(session, { swapped: !options.value.swapped }) },
  save: { keys: ["KeyC"], run: (session) => session.save() },
  restore: {
    keys: ["KeyV"],
    pad: "button:10",
    run: (session) => (session.saved ? session.restore() : session.reset()),
  },
  record: { keys: ["KeyE"], pad: "button:11", run: (session) => session.toggleRecording() },
  playback: { keys: ["KeyQ"], run: togglePlayback },
  pause: { keys: ["KeyP"], run: (session) => session.togglePlaying() },
  step: { keys: ["Comma", "Period"], repeats: true, run: (session, which) => session.step(which ? 1 : -1) },
  speed: { keys: ["Minus", "Equal"], run: (session, which) => session.changeSpeed(which ? 1 : -1) },
  boxes: { keys: ["KeyB"], run: () => flip("boxes") },
  inputs: { keys: ["KeyN"], run: () => flip("inputs") },
  meter: { keys: ["KeyM"], run: () => flip("meter") },
} satisfies Record<string, Shortcut>;

export function isSpare(device: Device, control: string): boolean {
  return !actionOf(bindingsOf(settings.value, device), control);
}

/** Returns a function that stops listening. */
export function listenForShortcuts(session: Session): () => void {
  const all = Object.values<Shortcut>(SHORTCUTS);
  function press(event: KeyboardEvent): void {
    const shortcut = all.find(({ keys }) => keys.includes(event.code));
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!shortcut || !isPlain || isCapturing() || !isSpare(KEYBOARD, event.code)) return;
    event.preventDefault();
    if (shortcut.repeats || !event.repeat) shortcut.run(session, shortcut.keys.indexOf(event.code));
  }
  window.addEventListener("keydown", press);
  const stopListening = listen((device, pressed) => {
    for (const control of device.kind === "pad" ? pressed : []) {
      if (isSpare(device, control)) all.find(({ pad }) => pad === control)?.run(session, 0);
    }
  });
  return () => {
    window.removeEventListener("keydown", press);
    stopListening();
  };
}
