/** Finds the pads that are plugged in, reports what they hold, and shakes them. */

import { hold, lastDevice, onFocusLost, type Pad, pads, release, usualDevice } from "./devices";
import { PadReader } from "./pad-reader";
import { settings } from "./stored-settings";

/** A pad sends no events, so a tap is seen only if it spans a poll. Browsers sample pads no faster than this. */
const POLL_MS = 4;
const SEARCH_MS = 250;
const MAX_PADS = 8;
const MAX_NAME_LENGTH = 120;

const readers = new Map<Pad, PadReader>();
let focused = true;
let timer: number | undefined;

/** Null where the browser keeps pads from this page, as some do without https. */
function browserPads(): Gamepad[] | null {
  try {
    const present = [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
    return present.slice(0, MAX_PADS);
  } catch {
    return null;
  }
}

export function padsAreAllowed(): boolean {
  return browserPads() !== null;
}

function padFor({ index, id, mapping }: Gamepad): Pad {
  const name = id.slice(0, MAX_NAME_LENGTH);
  const standard = mapping === "standard";
  const known = pads.value.find((pad) => pad.index === index && pad.name === name);
  return known ?? { kind: "pad", index, name, standard, model: standard ? "standard" : name };
}

function notePlugging(present: Pad[]): void {
  const gone = pads.value.filter((pad) => !present.includes(pad));
  if (gone.length > 0 || present.length !== pads.value.length) pads.set(present);
  for (const pad of gone) {
    readers.delete(pad);
    release(pad);
    if (lastDevice.value === pad) lastDevice.set(usualDevice);
  }
}

function poll(): void {
  const present = new Map((browserPads() ?? []).map((state) => [padFor(state), state]));
  clearTimeout(timer);
  timer = setTimeout(poll, present.size > 0 && focused ? POLL_MS : SEARCH_MS);
  notePlugging([...present.keys()]);
  for (const [pad, state] of present) {
    const reader = readers.get(pad) ?? new PadReader();
    readers.set(pad, reader);
    const held = reader.read(state, settings.value.deadZone, performance.now());
    if (focused) hold(pad, held);
  }
}

/** `strength` is from 0 to 1. A pad or a browser with no motor does nothing. */
export function rumble(pad: Pad, strength: number, durationMs: number): void {
  const motor = browserPads()?.find(({ index }) => index === pad.index)?.vibrationActuator;
  const effect = { duration: durationMs, strongMagnitude: strength, weakMagnitude: strength };
  motor?.playEffect?.("dual-rumble", effect).catch(() => {});
}

export function startGamepads(): void {
  onFocusLost(() => {
    focused = false;
    for (const pad of pads.value) release(pad);
  });
  const regain = (): void => {
    focused = true;
  };
  for (const type of ["focus", "keydown", "pointerdown"]) window.addEventListener(type, regain);
  document.addEventListener("visibilitychange", () => !document.hidden && document.hasFocus() && regain());
  for (const type of ["gamepadconnected", "gamepaddisconnected", "focus"])
    window.addEventListener(type, poll);
  poll();
}
