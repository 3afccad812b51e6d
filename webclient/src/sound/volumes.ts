/** The volumes and the mute, kept in storage and in step with other tabs. */

import { recall, rememberSetting, watchOtherTabs } from "../base/storage";
import { Watched } from "../base/watched";
import type { Levels } from "./mixer";

const KEY = "sound";
const VERSION = 1;
export const SLIDERS = ["master", "effects", "music"] as const;

/** The sliders are in percent. */
export type Volumes = Levels & { muted: boolean };

const DEFAULTS: Volumes = { master: 100, effects: 100, music: 90, muted: false };

/** Storage may hold anything. What is damaged or missing takes its default. */
function load(): Volumes {
  const stored: Record<string, unknown> = Object(recall("localStorage", KEY));
  if (stored.version !== VERSION) return DEFAULTS;
  const loaded = { ...DEFAULTS, muted: stored.muted === true };
  for (const name of SLIDERS) {
    const percent = stored[name];
    if (typeof percent === "number" && percent >= 0 && percent <= 100) loaded[name] = percent;
  }
  return loaded;
}

export const volumes = new Watched(load());
watchOtherTabs(KEY, () => volumes.set(load()));

export function changeVolumes(changes: Partial<Volumes>): void {
  volumes.set({ ...volumes.value, ...changes });
  rememberSetting(KEY, { version: VERSION, ...volumes.value });
}

/** Squared, so that a slider's middle sounds about half as loud. */
export function levelsOf({ master, effects, music, muted }: Volumes): Levels {
  const level = (percent: number): number => (percent / 100) ** 2;
  return { master: muted ? 0 : level(master), effects: level(effects), music: level(music) };
}
