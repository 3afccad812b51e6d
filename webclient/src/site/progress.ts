/** The gauntlet's levels, and how far a player has come in them. */
import { type Gauntlet, type GauntletProgress, NotFound } from "../api";
import { type Loaded, useLoaded } from "./hooks";
import { api } from "./service";

const UNPLAYED: GauntletProgress = { coins: 0, next: 1, levels: [] };

export interface Journey {
  gauntlet: Gauntlet;
  progress: GauntletProgress;
}

async function progressOf(player: string | undefined): Promise<GauntletProgress> {
  try {
    return player ? await api.progress(player) : UNPLAYED;
  } catch (cause) {
    if (cause instanceof NotFound) return UNPLAYED;
    throw cause;
  }
}

/** It is loaded again whenever `stamp` changes. Without a player, nothing has been cleared. */
export function useJourney(player: string | undefined, stamp?: unknown): Loaded<Journey> {
  return useLoaded(async () => {
    const [gauntlet, progress] = await Promise.all([api.gauntlet(), progressOf(player)]);
    return { gauntlet, progress };
  }, [player, stamp]);
}

/** The server has the last word, and refuses a level that is not open. */
export function isOpen({ next, levels }: GauntletProgress, level: number): boolean {
  return level <= next || levels.some(({ number }) => number === level);
}
