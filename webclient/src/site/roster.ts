/** What the server offers a player: its fighters, bots, modes and stages. */
import type { Mode, Roster } from "../api";
import { strings } from "../strings";
import { api } from "./service";

/** Brains that are levels of difficulty, easiest first. Any others follow them. */
const LEVELS = ["easy", "normal", "hard", "expert"];
const RECENT_MS = 60_000;

let lastLoaded: { roster: Roster; atMs: number } | null = null;

/** For what shows no choice of fighters, and so need not know of one that was installed a moment ago. */
export async function recentRoster(): Promise<Roster> {
  return lastLoaded && Date.now() - lastLoaded.atMs < RECENT_MS ? lastLoaded.roster : loadRoster();
}

export async function loadRoster(): Promise<Roster> {
  const roster = offered(await api.roster());
  lastLoaded = { roster, atMs: Date.now() };
  return roster;
}

function offered(roster: Roster): Roster {
  if (roster.fighters.length === 0) throw new Error(strings.errors.noFighters);
  const rank = ({ id }: { id: string }): number => (LEVELS.includes(id) ? LEVELS.indexOf(id) : LEVELS.length);
  const brains = roster.brains
    .filter((brain) => !brain.for_enemies)
    .map((brain) => ({
      ...brain,
      name: (LEVELS.includes(brain.id) && strings.levels[brain.id]) || brain.name,
    }));
  return { ...roster, brains: brains.sort((first, second) => rank(first) - rank(second)) };
}

export function modeNamed(roster: Roster, mode: string): Mode | undefined {
  return roster.modes.find(({ id }) => id === mode);
}

export function stagesFor(roster: Roster, mode: string): Roster["stages"] {
  return roster.stages.filter(({ modes }) => modes.includes(mode));
}

/** Its id, if it is no longer installed. */
export function fighterName(roster: Roster, id: string): string {
  return roster.fighters.find((fighter) => fighter.id === id)?.name ?? id;
}
