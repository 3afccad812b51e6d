/** Readies the sound, for as long as the page is open. Nothing is heard before the first touch or key. */
import { startMenuSounds } from "./menu-sounds";
import { speaker } from "./speaker";

export function startSound(): void {
  // Fetched now, while it is sure to be there: an upgrade of the server removes the old page's files.
  const script = document.querySelector<HTMLMetaElement>("meta[name=baker]")?.content;
  if (script) speaker.start(new Worker(script));
  startMenuSounds();
}
