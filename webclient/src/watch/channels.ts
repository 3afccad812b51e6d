/** The things that lead from one match to the next: the TV, a player and a room. */
import type { MatchSummary } from "../api";
import { playerName } from "../labels";
import { routes } from "../routes";
import { api } from "../site/service";
import { strings } from "../strings";

const text = strings.watch;

export interface Listing {
  title: string;
  /** What to say while nothing is on. */
  waiting: string;
  /** The match to show. A room's may be over. */
  match: MatchSummary | null;
}

export interface Channel {
  route: string;
  /** Throws `NotFound` if the channel is gone for good. */
  read(): Promise<Listing>;
  /** Whether a match is only shown until one of another kind is on. */
  isFiller?(match: MatchSummary): boolean;
}

export const tvChannel: Channel = {
  route: routes.tv,
  async read() {
    const { match } = await api.json<Pick<Listing, "match">>("tv", strings.errors.noService);
    return { title: text.tv, waiting: text.tvWaiting, match };
  },
  isFiller: ({ kind }) => kind === "exhibition",
};

/** The TV's match, unless that is somebody's practice against a bot: the home page prefers an exhibition. */
export const showcaseChannel: Channel = {
  route: routes.home,
  async read() {
    const listing = await tvChannel.read();
    if (listing.match?.kind !== "bot") return listing;
    const { matches } = await api.json<{ matches: MatchSummary[] }>("matches", strings.errors.noService);
    return { ...listing, match: matches.find(({ kind }) => kind === "exhibition") ?? null };
  },
};

export function playerChannel(player: string): Channel {
  return {
    route: routes.followPlayer(player),
    async read() {
      const path = `players/${encodeURIComponent(player)}`;
      const profile = await api.json<{ name: string; live: MatchSummary | null }>(path, text.noPlayer);
      const name = playerName({ name: profile.name }, 0);
      return { title: text.following(name), waiting: text.playerWaiting(name), match: profile.live };
    },
  };
}

export function roomChannel(watch: string): Channel {
  return {
    route: routes.followRoom(watch),
    async read() {
      const path = `rooms/${encodeURIComponent(watch)}`;
      const { match } = await api.json<Pick<Listing, "match">>(path, text.noRoom);
      return { title: text.room, waiting: text.roomWaiting, match };
    },
  };
}
