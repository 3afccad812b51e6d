/** What every device holds now, and which was used last. The keyboard, pads and touch all report here. */
import { Watched } from "../base/watched";
import type { Bindings } from "./actions";
import { padBindings, type Settings } from "./settings";

export interface Pad {
  kind: "pad";
  index: number;
  /** As the browser gives it. */
  name: string;
  standard: boolean;
  /** What its bindings are stored under. */
  model: string;
}

export type Device = { kind: "keyboard" } | { kind: "touch" } | Pad;

export const KEYBOARD: Device = { kind: "keyboard" };
export const TOUCH: Device = { kind: "touch" };

export const pads = new Watched<readonly Pad[]>([]);
export const usualDevice = matchMedia("(pointer: coarse)").matches ? TOUCH : KEYBOARD;
export const lastDevice = new Watched<Device>(usualDevice);

/** Hears every change, with the controls that it pressed. `interrupted` is a release that the player did not make. */
type Listener = (device: Device, pressed: readonly string[], interrupted: boolean) => void;
type Captor = (device: Device, control: string) => void;

const holdings = new Map<Device, readonly string[]>();
const listeners = new Set<Listener>();
let captor: Captor | null = null;

export function bindingsOf(settings: Settings, device: Device): Bindings {
  if (device.kind === "pad") return padBindings(settings, device.model);
  return device.kind === "touch" ? settings.touch : settings.keys;
}

export function heldOn(device: Device): readonly string[] {
  return holdings.get(device) ?? [];
}

export function hold(device: Device, controls: readonly string[]): void {
  const before = heldOn(device);
  const pressed = controls.filter((control) => !before.includes(control));
  if (pressed.length === 0 && controls.length === before.length) return;
  holdings.set(device, controls);
  if (pressed[0]) lastDevice.set(device);
  if (pressed[0] && captor) captor(device, pressed[0]);
  else for (const listener of [...listeners]) listener(device, pressed, false);
}

export function release(device: Device): void {
  if (holdings.delete(device)) for (const listener of [...listeners]) listener(device, [], true);
}

/** Returns a function that stops listening. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Takes every press for itself, as rebinding must, until the returned function is called. */
export function capture(take: Captor): () => void {
  captor = take;
  return () => {
    if (captor === take) captor = null;
  };
}

export function isCapturing(): boolean {
  return captor !== null;
}

/** Calls back whenever the page can no longer be sure of hearing a release. */
export function onFocusLost(lost: () => void, signal?: AbortSignal): void {
  window.addEventListener("blur", lost, { signal });
  document.addEventListener("visibilitychange", lost, { signal });
}
