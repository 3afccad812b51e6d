/** What a viewer can do to a playback, and the keys that do it. */
import { clamp } from "../base/geometry";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { markStart } from "./chronicle";
import type { Playback } from "./playback";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
const SKIP_TICKS = 5 * TICKS_PER_SECOND;
/** While playing, going back passes over the mark that has only just been left. */
const JUST_LEFT_TICKS = 30;

export const LAYERS = ["boxes", "inputs", "stats", "keys"] as const;
export type Layer = (typeof LAYERS)[number];
export type Direction = 1 | -1;

export function togglePlaying(playback: Playback): void {
  const atEnd = playback.outcome !== null;
  playback.playing = atEnd || !playback.playing;
  if (atEnd) playback.seek(0);
}

export function changeSpeed(playback: Playback, direction: Direction): void {
  playback.speed = SPEEDS[clamp(SPEEDS.indexOf(playback.speed) + direction, 0, SPEEDS.length - 1)] ?? 1;
}

function goToMark(playback: Playback, direction: Direction): void {
  const starts = playback.marks.map(markStart);
  const before = playback.tick - (playback.playing ? JUST_LEFT_TICKS : 0);
  playback.seek(
    direction > 0
      ? Math.min(playback.ticks, ...starts.filter((start) => start > playback.tick))
      : Math.max(0, ...starts.filter((start) => start < before)),
  );
}

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. Of a pair, the first goes back and the second goes on. */
  keys: string[];
  repeats?: boolean;
  run(playback: Playback, direction: Direction): void;
}

export const SHORTCUTS = {
  toggle: { keys: [" "], run: togglePlaying },
  skip: {
    keys: ["arrowleft", "arrowright"],
    repeats: true,
    run: (playback, direction) => playback.seek(playback.tick + direction * SKIP_TICKS),
  },
  step: { keys: [",", "."], repeats: true, run: (playback, direction) => playback.step(direction) },
  mark: { keys: ["p", "n"], run: goToMark },
  speed: { keys: ["arrowdown", "arrowup"], run: changeSpeed },
  ends: { keys: ["home", "end"], run: (playback, direction) => playback.seek(direction * playback.ticks) },
} satisfies Record<string, Shortcut>;

export const LAYER_KEYS: Record<Layer, string> = { boxes: "b", inputs: "i", stats: "s", keys: "?" };

/** Returns whether the key is one of the viewer's. */
export function pressKey(
  event: KeyboardEvent,
  playback: Playback,
  toggleLayer: (layer: Layer) => void,
): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const key = event.key.toLowerCase();
  const shortcut = Object.values<Shortcut>(SHORTCUTS).find(({ keys }) => keys.includes(key));
  const layer = LAYERS.find((each) => LAYER_KEYS[each] === key);
  if (shortcut && (shortcut.repeats || !event.repeat))
    shortcut.run(playback, key === shortcut.keys[0] ? -1 : 1);
  if (layer && !event.repeat) toggleLayer(layer);
  return Boolean(shortcut ?? layer);
}
