/** Reports what the keyboard holds, through an action map. */
import { INPUT } from "../generated/protocol";
import type { KeyMap } from "./actions";

/** Returns a function that stops listening, and releases everything. */
export function listenToKeyboard(keys: KeyMap, report: (buttons: number) => void): () => void {
  const held = new Map<string, number>();
  const reportHeld = (): void => report([...held.values()].reduce((all, bit) => all | bit, 0));

  function releaseAll(): void {
    held.clear();
    reportHeld();
  }

  function press(event: KeyboardEvent): void {
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) releaseAll();
    const action = keys[event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    held.set(event.code, INPUT[action]);
    reportHeld();
  }

  function release(event: KeyboardEvent): void {
    if (!held.delete(event.code)) return;
    // Otherwise Space would click whichever button has the focus.
    event.preventDefault();
    reportHeld();
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", release, { signal });
  window.addEventListener("blur", releaseAll, { signal });
  window.addEventListener("contextmenu", releaseAll, { signal });
  document.addEventListener("visibilitychange", releaseAll, { signal });
  return () => {
    listening.abort();
    releaseAll();
  };
}
