/** The fighters and the bot's level that were last chosen at this browser. */
import type { Roster } from "../api";
import { recall, remember } from "../base/storage";
import type { SeatRequest } from "../generated/protocol";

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
