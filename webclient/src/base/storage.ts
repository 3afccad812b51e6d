/** What the browser remembers. Where storage is refused or full, it is remembered until the page is left. */
import { Watched } from "./watched";

const PREFIX = "arena.1.";

type Area = "localStorage" | "sessionStorage";
const thisVisit = new Map<string, unknown>();

export function recall(area: Area, key: string): unknown {
  if (thisVisit.has(key)) return thisVisit.get(key);
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** False when it will last only for this visit. */
export function remember(area: Area, key: string, value: unknown): boolean {
  thisVisit.set(key, value);
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Whether the browser refused to store the last change of a setting. */
export const settingsUnsaved = new Watched(false);

export function rememberSetting(key: string, value: unknown): void {
  settingsUnsaved.set(!remember("localStorage", key, value));
}

export function watchOtherTabs(key: string, changed: () => void): void {
  window.addEventListener("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    thisVisit.delete(key);
    changed();
  });
}
