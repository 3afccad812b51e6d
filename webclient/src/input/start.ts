/** Starts listening to every device, for as long as the page is open. */
import { speaker } from "../sound/speaker";
import { lastDevice, listen } from "./devices";
import { startGamepads } from "./gamepads";
import { startKeyboard } from "./keyboard";
import { startLayout } from "./layout";
import { startMenus } from "./menus";
import { startTouch } from "./touch";

export function startInput(): void {
  const tellStyles = (): void => {
    document.documentElement.dataset.device = lastDevice.value.kind;
  };
  tellStyles();
  lastDevice.watch(tellStyles);
  startLayout();
  startKeyboard();
  startTouch();
  startMenus();
  startGamepads();
  // A pad raises no event by which the sound could tell that it may start.
  listen((device) => device.kind === "pad" && speaker.noteGesture());
}
