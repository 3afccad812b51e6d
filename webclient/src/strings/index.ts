/** Every word that the interface shows, in the visitor's language. It is chosen once, as the page loads. */
import { recall, remember } from "../base/storage";
import { english, type Strings } from "./en";
import { chinese } from "./zh";

/** By language tag. */
export const LANGUAGES = { en: english, "zh-Hans": chinese };
export type Language = keyof typeof LANGUAGES;

/** The first of these tags that we have a table for, whatever its script or region. */
function languageFor(wanted: readonly unknown[]): Language {
  const stem = (tag: unknown): string | undefined => String(tag).toLowerCase().split("-")[0];
  const known = Object.keys(LANGUAGES) as Language[];
  return wanted.flatMap((tag) => known.filter((each) => stem(each) === stem(tag)))[0] ?? "en";
}

/** The address comes first, so that a switch works where nothing can be stored. */
function wantedLanguages(): unknown[] {
  if (typeof document === "undefined") return [];
  const asked = new URLSearchParams(location.search).get("lang");
  return [asked, recall("localStorage", "language"), ...navigator.languages];
}

export const language = languageFor(wantedLanguages());
export const strings: Strings = LANGUAGES[language];

export function switchLanguage(next: Language): void {
  const url = new URL(location.href);
  if (remember("localStorage", "language", next)) url.searchParams.delete("lang");
  else url.searchParams.set("lang", next);
  history.replaceState(null, "", url);
  location.reload();
}

/** A server's error in the visitor's language, if the table knows its code. */
export function refusalText(code: unknown, words: string): string {
  const isKnown = typeof code === "string" && Object.hasOwn(strings.refusals, code);
  return (isKnown && strings.refusals[code]?.(words)) || words;
}

export function causeText(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  return "code" in cause ? refusalText(cause.code, cause.message) : cause.message;
}
