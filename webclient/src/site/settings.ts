/** The player's settings as they are now, kept in storage and in step with other tabs. */
import { parseSettings, type Settings } from "../input/settings";
import { recall, remember, watchOtherTabs } from "./storage";
import { Watched } from "./watched";

const KEY = "controls";
const load = (): Settings => parseSettings(recall("localStorage", KEY));

export const settings = new Watched(load());
/** Whether the browser refused to store the last change. */
export const unsaved = new Watched(false);
watchOtherTabs(KEY, () => settings.set(load()));

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.value, ...changes });
  unsaved.set(!remember("localStorage", KEY, settings.value));
}
