/** What the API says of this browser's account. */
import type { Profile } from "../api";
import { useLoaded, useWatched } from "./hooks";
import { identity } from "./identity";
import { api } from "./service";

export function useOwnProfile(): Profile | undefined {
  const player = useWatched(identity)?.player;
  return useLoaded(async () => (player ? api.player(player) : undefined), [player]).value;
}
