/** Gives a seat of a match what its controller holds, and its pad the hits that it takes part in. */
import type { GameEvent } from "../engine/scene";
import { actionOf, inputOf } from "./actions";
import { type Controller, sourcesOf } from "./controllers";
import { type Device, heldOn, lastDevice, listen, pads } from "./devices";
import { rumble } from "./gamepads";
import { BACK, CHOOSE } from "./menus";
import { settings } from "./stored-settings";
import { UpJump } from "./up-jump";

const RUMBLES = {
  light: { strength: 0.4, durationMs: 70 },
  medium: { strength: 0.7, durationMs: 110 },
  heavy: { strength: 1, durationMs: 170 },
};
const ATTACKER_RUMBLE_SHARE = 0.4;

const driving = new Set<{ controller: Controller }>();

function isMenuButton(control: string): boolean {
  return control === CHOOSE || control === BACK;
}

/** Such a key is the game's, and the browser must not act on it too. */
export function seatsUseKey(code: string): boolean {
  return [...driving]
    .flatMap(({ controller }) => sourcesOf(settings.value, controller))
    .some(({ bindings }) => actionOf(bindings, code));
}

/** Returns a function that stops, and releases everything. */
export function driveSeat(controller: Controller, report: (input: number) => void): () => void {
  const seat = { controller };
  let upJump = new UpJump();
  // The button that closed a menu is still down, and was not meant for the fight.
  const stale = new Map(pads.value.map((pad): [Device, string[]] => [pad, heldOn(pad).filter(isMenuButton)]));
  let timer: number | undefined;

  function freshOn(device: Device): string[] {
    const held = heldOn(device);
    const ignored = stale.get(device)?.filter((control) => held.includes(control)) ?? [];
    stale.set(device, ignored);
    return held.filter((control) => !ignored.includes(control));
  }

  function update(interrupted = false): void {
    clearTimeout(timer);
    const sources = sourcesOf(settings.value, controller);
    const input = sources.reduce((all, { device, bindings }) => all | inputOf(bindings, freshOn(device)), 0);
    // A lost focus or pad is no tap of up.
    if (interrupted) upJump = new UpJump();
    const inputs = settings.value.upJumps ? upJump.translate(input, performance.now()) : [input];
    for (const each of inputs) report(each);
    if (upJump.dueAtMs !== null) timer = setTimeout(() => update(), upJump.dueAtMs - performance.now());
  }

  driving.add(seat);
  const stopListening = listen((_device, _pressed, interrupted) => update(interrupted));
  update();
  return () => {
    driving.delete(seat);
    stopListening();
    clearTimeout(timer);
    report(0);
  };
}

/** A match gives each event once, however often a rollback runs its tick. */
export function feelHits(controller: Controller, seat: number, events: readonly GameEvent[]): void {
  const hits = events.filter(({ type, from, to }) => type === "hit" && (from === seat || to === seat));
  if (hits.length === 0 || !settings.value.rumble) return;
  const device = controller === "all" ? lastDevice.value : sourcesOf(settings.value, controller)[0]?.device;
  if (device?.kind !== "pad") return;
  for (const { weight, to } of hits) {
    const { strength, durationMs } = RUMBLES[weight];
    rumble(device, strength * (to === seat ? 1 : ATTACKER_RUMBLE_SHARE), durationMs);
  }
}
