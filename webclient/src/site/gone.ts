/** Leaving a match that is gone for the home page, with word of what became of it. */
import type { MatchSummary } from "../api";
import { playerName } from "../labels";
import { redirect, routes } from "../routes";
import { strings } from "../strings";

export interface Farewell {
  text: string;
  /** The route of the match's replay, if it has one. */
  replay?: string;
}

let waiting: Farewell | null = null;

function describe({ status, winner, seats, level, mode }: MatchSummary): string {
  if (status !== "finished") return strings.errors.voidMatch;
  if (level) return strings.gauntlet.gone(level.cleared);
  if (winner === null) return strings.gone.drawn;
  const label = seats[winner];
  return strings.gone.won(
    mode === "teams" ? strings.brawl.team(label?.team ?? 0) : playerName(label, winner),
  );
}

/** Null is a match that the server does not know. */
export function leaveGoneMatch(match: MatchSummary | null): void {
  waiting = match
    ? { text: describe(match), replay: match.replay ? routes.replay(match.id) : undefined }
    : { text: strings.errors.noMatch };
  redirect(routes.home);
}

/** It is given once. */
export function takeFarewell(): Farewell | null {
  const farewell = waiting;
  waiting = null;
  return farewell;
}
