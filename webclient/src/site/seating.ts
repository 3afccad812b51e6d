/** The seats that this tab has been given, with their tokens. */

import { recall, remember } from "../base/storage";
import type { SeatedMessage } from "../generated/protocol";

const MAX_REMEMBERED_SEATS = 8;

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
