/** Readies the sound, for as long as the page is open. Nothing is heard before the first touch or key. */
import { listen } from "../input/devices";
import { startMenuSounds } from "./menu-sounds";
import { speaker } from "./speaker";

export function startSound(): void {
  speaker.start();
  listen((device) => device.kind === "pad" && speaker.noteGesture());
  startMenuSounds();
}
