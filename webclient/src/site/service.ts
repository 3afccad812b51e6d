/** The service that served this page, as the browser reaches it. */
import { Api, type Mode, type Roster } from "../api";
import { Library } from "../engine/library";
import type { Network } from "../net/link";
import { wireOver } from "../net/wire";
import { strings } from "../strings";

/** Brains that are levels of difficulty, easiest first. Any others follow them. */
const LEVELS = ["easy", "normal", "hard", "expert"];
const RECENT_MS = 60_000;

export const api = new Api(document.baseURI);
export const library = new Library((hash) => api.module(hash));
export const network: Network = {
  nowMs: () => performance.now(),
  dial: (path, listener) => wireOver(new WebSocket(api.socketUrl(path)), listener),
  locate: (match, timeoutMs) => api.match(match, timeoutMs),
};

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
