/** The player's settings as they are now, kept in storage and in step with other tabs. */

import { recall, rememberSetting, watchOtherTabs } from "../base/storage";
import { Watched } from "../base/watched";
import { parseSettings, type Settings } from "./settings";

const KEY = "controls";
const load = (): Settings => parseSettings(recall("localStorage", KEY));

export const settings = new Watched(load());
watchOtherTabs(KEY, () => settings.set(load()));

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.value, ...changes });
  rememberSetting(KEY, settings.value);
}
