/** Gives the keyboard to a playback. */
import { useEffect, useState } from "preact/hooks";
import type { Playback } from "../../replay/playback";
import { type Layer, pressKey } from "../../replay/remote";

/** Returns the layers that are shown. */
export function useRemote(playback: Playback): [shown: readonly Layer[], toggle: (layer: Layer) => void] {
  const [shown, setShown] = useState<readonly Layer[]>([]);
  const toggle = (layer: Layer): void =>
    setShown((layers) =>
      layers.includes(layer) ? layers.filter((each) => each !== layer) : [...layers, layer],
    );
  useEffect(() => {
    let tabbing = false;
    // Space presses a button that Tab has reached, but not one that merely kept the focus after a click.
    const isForButton = ({ key, target }: KeyboardEvent): boolean =>
      key === " " && tabbing && target instanceof HTMLButtonElement;
    function press(event: KeyboardEvent): void {
      tabbing ||= event.key === "Tab";
      if (event.key.startsWith("Arrow") && document.activeElement?.closest(".volumes")) return;
      if (!isForButton(event) && pressKey(event, playback, toggle)) event.preventDefault();
    }
    function lift(event: KeyboardEvent): void {
      if (event.key === " " && !isForButton(event)) event.preventDefault();
    }
    function point(): void {
      tabbing = false;
    }
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("keydown", press, { signal });
    window.addEventListener("keyup", lift, { signal });
    window.addEventListener("pointerdown", point, { signal });
    return () => listening.abort();
  }, [playback]);
  return [shown, toggle];
}
