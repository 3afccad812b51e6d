/** What is printed on the player's keys: from the Keyboard Map API where there is one, and from what they type. */
import { recall, remember } from "../base/storage";
import { Watched } from "../base/watched";
import { strings } from "../strings";
import { fieldsOf } from "./settings";

/** The keys that differ between layouts. There are 50, which bounds what is stored. */
const WRITING_KEY =
  /^(Key[A-Z]|Digit\d|Bracket(Left|Right)|Intl(Backslash|Ro|Yen)|Back(quote|slash)|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)$/;
const ONE_CHARACTER = /^[^\p{C}\p{Z}]$/u;

type Layout = Readonly<Record<string, string>>;
type KeyboardMapApi = { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } };

export const layout = new Watched<Layout>({});

function learn(keys: Iterable<[code: string, character: unknown]>): boolean {
  const learnt = { ...layout.value };
  for (const [code, character] of keys) {
    if (!WRITING_KEY.test(code) || typeof character !== "string" || !ONE_CHARACTER.test(character)) continue;
    const capital = character.toUpperCase();
    learnt[code] = capital.length === character.length ? capital : character;
  }
  const changed = Object.keys(learnt).some((code) => learnt[code] !== layout.value[code]);
  if (changed) layout.set(learnt);
  return changed;
}

export function learnKey(event: KeyboardEvent): void {
  if (event.shiftKey || event.getModifierState("AltGraph")) return;
  if (learn([[event.code, event.key]])) remember("localStorage", "layout", layout.value);
}

export function keyLabel(code: string): string {
  const plain = code.replace(/^(Key|Digit)/, "").replace(/^Numpad/, strings.controls.numpad);
  return layout.value[code] ?? strings.controls.keyNames[code] ?? plain;
}

async function askBrowser(): Promise<void> {
  try {
    learn((await (navigator as KeyboardMapApi).keyboard?.getLayoutMap?.()) ?? []);
  } catch {
    // A frame may be refused the map. Key events still teach it.
  }
}

export function startLayout(): void {
  learn(Object.entries(fieldsOf(recall("localStorage", "layout"))));
  void askBrowser();
  window.addEventListener("focus", askBrowser);
}
