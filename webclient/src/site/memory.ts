/** What the browser remembers. Where storage is refused or full, it is remembered until the page is left. */
import type { Roster } from "../api";
import type { SeatedMessage, SeatRequest } from "../generated/protocol";

const MAX_REMEMBERED_SEATS = 8;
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

export function watchOtherTabs(key: string, changed: () => void): void {
  window.addEventListener("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    thisVisit.delete(key);
    changed();
  });
}

export type Preference = "fighter" | "secondFighter" | "brain";

/** The remembered choice if it is still on offer, or else the first. */
export function preferred<Option extends { id: string }>(
  name: Preference,
  options: readonly Option[],
): Option | undefined {
  const id = recall("localStorage", name);
  return options.find((option) => option.id === id) ?? options[0];
}

export function chosenFighter(roster: Roster): string {
  return preferred("fighter", roster.fighters)?.id ?? "";
}

export const FIGHTER_CHOICES = ["fighter", "secondFighter"] as const;

/** Seats for one or two people at this browser, with the fighters that they last chose. */
export function localSeats(roster: Roster, people: number): SeatRequest[] {
  return FIGHTER_CHOICES.slice(0, people).map((name) => ({
    fighter: preferred(name, roster.fighters)?.id ?? "",
    brain: "",
  }));
}

export function prefer(name: Preference, id: string): void {
  remember("localStorage", name, id);
}

export interface Seating {
  match: string;
  tokens: string[];
}

function seatings(): Seating[] {
  const stored = recall("sessionStorage", "seats");
  return Array.isArray(stored) ? stored.filter((seating) => Array.isArray(seating?.tokens)) : [];
}

/** The newest seat's socket. It is not stored: after a reload, the API knows better where the match is. */
let newest: SeatedMessage | null = null;

/** Tokens stay with the tab, so a reload takes the seat back and a shared link does not. */
export function rememberSeats(seated: SeatedMessage): void {
  newest = seated;
  const seating = { match: seated.match, tokens: seated.tickets.map(({ token }) => token) };
  const others = seatings().filter(({ match }) => match !== seated.match);
  remember("sessionStorage", "seats", [...others, seating].slice(-MAX_REMEMBERED_SEATS));
}

export function holdsSeatIn(match: string): boolean {
  return seatings().some((seating) => seating.match === match);
}

export function seatsIn(match: string): Seating & { socket?: string } {
  const tokens = seatings().find((seating) => seating.match === match)?.tokens ?? [];
  const socket = newest?.match === match ? newest.socket : undefined;
  newest = null;
  return { match, tokens, socket };
}
