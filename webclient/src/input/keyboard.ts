/** Reports the keys that are held, by physical position. */
import { heldOn, hold, isCapturing, KEYBOARD, onFocusLost, release } from "./devices";
import { learnKey } from "./layout";
import { seatsUseKey } from "./seats";

/** The last key that answered a question of the settings. */
let answer = "";

function press(event: KeyboardEvent): void {
  // macOS reports no release of a key while Command is down.
  if (event.metaKey) release(KEYBOARD);
  // A phone's own keyboard gives no position.
  if (!event.code || event.ctrlKey || event.metaKey || event.altKey) return;
  learnKey(event);
  if (!event.repeat) answer = isCapturing() ? event.code : "";
  if (event.code === answer || seatsUseKey(event.code)) event.preventDefault();
  // A key that is still down when the focus returns counts again, but a repeat is no answer to a question.
  if (event.repeat && isCapturing()) return;
  if (!heldOn(KEYBOARD).includes(event.code)) hold(KEYBOARD, [...heldOn(KEYBOARD), event.code]);
}

function lift(event: KeyboardEvent): void {
  // Otherwise Space would click whichever button has the focus.
  if (event.code === answer || seatsUseKey(event.code)) event.preventDefault();
  const rest = heldOn(KEYBOARD).filter((code) => code !== event.code);
  hold(KEYBOARD, rest);
}

export function startKeyboard(): void {
  window.addEventListener("keydown", press);
  window.addEventListener("keyup", lift);
  window.addEventListener("contextmenu", () => release(KEYBOARD));
  onFocusLost(() => release(KEYBOARD));
}
