/** The brawl that this browser last set up. */
import type { Roster } from "../api";
import { recall, remember } from "../base/storage";
import { MAX_SEATS } from "../generated/protocol";
import type { LobbyRequest } from "../net/lobby";
import { requestedSettings } from "../routes";
import { chosenFighter, preferred } from "./choices";
import { stagesFor } from "./roster";

/** No brain's id can be either of these. */
export const PERSON = "@person";
export const NOBODY = "@nobody";

export interface PlannedSeat {
  /** `PERSON`, `NOBODY`, or a brain's id. */
  who: string;
  /** Empty lets the server choose. */
  fighter: string;
}

export interface BrawlPlan {
  mode: "brawl" | "teams";
  /** Empty, and 0 lives, leave it to the server. */
  stage: string;
  lives: number;
  /** One for each seat that there can be. The first is always the player's own. */
  seats: PlannedSeat[];
}

function offered(id: unknown, options: readonly { id: string }[]): string {
  return options.find((option) => option.id === id)?.id ?? "";
}

function usualBot(roster: Roster): string {
  return preferred("brain", roster.brains)?.id ?? NOBODY;
}

/** Whatever is missing from it, or is no longer on offer, takes its default: three bots of the chosen level. */
export function recallPlan(roster: Roster): BrawlPlan {
  const stored: Partial<BrawlPlan> = Object(recall("localStorage", "brawl"));
  const mode = stored.mode === "teams" ? "teams" : "brawl";
  const holders = [{ id: PERSON }, { id: NOBODY }, ...roster.brains];
  const seats = Array.from({ length: MAX_SEATS }, (_, seat) => {
    if (seat === 0) return { who: PERSON, fighter: chosenFighter(roster) };
    const { who, fighter } = stored.seats?.[seat] ?? {};
    return { who: offered(who, holders) || usualBot(roster), fighter: offered(fighter, roster.fighters) };
  });
  const lives = Number.isInteger(stored.lives) ? Number(stored.lives) : 0;
  return { mode, stage: offered(stored.stage, stagesFor(roster, mode)), lives, seats };
}

export function rememberPlan(plan: BrawlPlan): void {
  remember("localStorage", "brawl", plan);
}

/** With bots in the seats of the friends who were at this screen. */
export function forOnePerson(roster: Roster, plan: BrawlPlan): BrawlPlan {
  const seats = plan.seats.map((seat, index) => {
    return index > 0 && seat.who === PERSON ? { ...seat, who: usualBot(roster) } : seat;
  });
  return { ...plan, seats };
}

/** The address's settings come before the plan's. */
export function brawlRequest(plan: BrawlPlan): LobbyRequest {
  const asked = requestedSettings();
  const settings = {
    ...asked,
    mode: plan.mode,
    stage: asked.stage || plan.stage,
    rounds: asked.rounds || plan.lives,
  };
  const seats = plan.seats
    .filter(({ who }) => who !== NOBODY)
    .map(({ who, fighter }) => ({ fighter, brain: who === PERSON ? "" : who }));
  return { type: "play", settings, seats, listed: seats.filter(({ brain }) => !brain).length === 1 };
}
