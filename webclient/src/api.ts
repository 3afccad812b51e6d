/** The service's HTTP routes. Every URL is relative to one base, so a path prefix works. */
import type { SeatLabel } from "./engine/show";
import { refusalText, strings } from "./strings";

const QUICK_TIMEOUT_MS = 3000;
const DOWNLOAD_TIMEOUT_MS = 30_000;
const NOT_FOUND = 404;
const UNAVAILABLE = 503;

export interface Roster {
  engine: string;
  fighters: { id: string; name: string; module: string }[];
  brains: { id: string; name: string; for_enemies: boolean }[];
  /** Each with the modes that it suits. */
  stages: { data: string; id: string; name: string; theme: string; modes: string[] }[];
  modes: Mode[];
}

export interface Mode {
  id: string;
  fewest_seats: number;
  most_seats: number;
  rounds: number;
  round_seconds: number;
}

export interface LevelSummary {
  number: number;
  title: string;
  boss: boolean;
  par_seconds: number;
  must_defeat: boolean;
  must_collect: number;
  has_exit: boolean;
}

export interface Chapter {
  number: number;
  title: string;
  theme: string;
  twists: string[];
  levels: LevelSummary[];
}

export interface Gauntlet {
  chapters: Chapter[];
}

export function levelsOf({ chapters }: Gauntlet): LevelSummary[] {
  return chapters.flatMap(({ levels }) => levels);
}

export interface GauntletProgress {
  coins: number;
  next: number;
  /** Those that have been cleared. */
  levels: { number: number; stars: number; best_ticks: number; best_score: number }[];
}

export interface MatchSummary {
  id: string;
  status: "live" | "finished" | "void";
  kind: "ranked" | "casual" | "room" | "bot" | "local" | "exhibition";
  tick: number;
  mode: string;
  stage: string;
  started_at_ms: number;
  seats: (SeatLabel & { rating_after?: number; team?: number; left?: boolean; no_show?: boolean })[];
  level?: { number: number; title: string; cleared: boolean; stars: number } | null;
  ending: string | null;
  viewers?: number;
  winner: number | null;
  socket?: string;
  watch_socket?: string;
  replay?: string | null;
}

export interface Standing {
  id: string;
  name: string;
  rank: number | null;
  rating: number;
  deviation: number;
  rated_matches: number;
  provisional: boolean;
}

export interface FighterRecord {
  fighter: string;
  against: "people" | "bots";
  wins: number;
  losses: number;
  draws: number;
}

export interface RatingPoint {
  at_ms: number;
  rating: number;
}

export interface Profile extends Standing {
  created_at_ms: number;
  live: string | null;
  ratings: RatingPoint[];
  records: FighterRecord[];
}

/** A part of a long list. `cursor` leads to the next, and is null after the last. */
export interface Slice<Item> {
  items: Item[];
  cursor: string | null;
}

/** The server answered, and has no such thing: asking again at once will not help. */
export class NotFound extends Error {}

/** The server is there, and cannot say just now. */
export class Unavailable extends Error {}

export class Api {
  constructor(private readonly base: string) {}

  roster(): Promise<Roster> {
    return this.json("roster", strings.errors.noService);
  }

  gauntlet(): Promise<Gauntlet> {
    return this.json("gauntlet", strings.errors.noService);
  }

  progress(player: string): Promise<GauntletProgress> {
    return this.json(`players/${encodeURIComponent(player)}/gauntlet`, strings.errors.noPlayer);
  }

  match(id: string, timeoutMs = QUICK_TIMEOUT_MS): Promise<MatchSummary> {
    return this.json(`matches/${encodeURIComponent(id)}`, strings.errors.noMatch, timeoutMs);
  }

  leaderboard(limit: number, cursor: string | null): Promise<Slice<Standing>> {
    return this.slice("leaderboard", "players", limit, cursor, strings.errors.noService);
  }

  player(id: string): Promise<Profile> {
    return this.json(`players/${encodeURIComponent(id)}`, strings.errors.noPlayer);
  }

  matchesOf(player: string, limit: number, cursor: string | null): Promise<Slice<MatchSummary>> {
    const path = `players/${encodeURIComponent(player)}/matches`;
    return this.slice(path, "matches", limit, cursor, strings.errors.noPlayer);
  }

  replay(id: string): Promise<ArrayBuffer> {
    return this.get(`replays/${encodeURIComponent(id)}`, strings.errors.noReplay, DOWNLOAD_TIMEOUT_MS);
  }

  module(hash: string): Promise<ArrayBuffer> {
    return this.get(
      `modules/${encodeURIComponent(hash)}`,
      strings.errors.noModule(hash),
      DOWNLOAD_TIMEOUT_MS,
    );
  }

  socketUrl(path: string): string {
    return new URL(path, this.base).href.replace(/^http/, "ws");
  }

  /** Any route below `api/v1/`. */
  async json<Value>(path: string, whenMissing: string, timeoutMs = QUICK_TIMEOUT_MS): Promise<Value> {
    return JSON.parse(new TextDecoder().decode(await this.get(path, whenMissing, timeoutMs)));
  }

  private async slice<Key extends string, Item>(
    path: string,
    key: Key,
    limit: number,
    cursor: string | null,
    whenMissing: string,
  ): Promise<Slice<Item>> {
    const from = cursor === null ? "" : `&cursor=${encodeURIComponent(cursor)}`;
    type Reply = Record<Key, Item[]> & { cursor: string | null };
    const reply = await this.json<Reply>(`${path}?limit=${limit}${from}`, whenMissing);
    return { items: reply[key], cursor: reply.cursor };
  }

  private async get(path: string, whenMissing: string, timeoutMs: number): Promise<ArrayBuffer> {
    const unreachable = (): never => {
      throw new Error(strings.errors.unreachable);
    };
    const url = new URL(`api/v1/${path}`, this.base);
    // A browser makes a request wait for an earlier one to the same URL, in case its answer can be cached.
    const cache = path.startsWith("matches/") ? "no-store" : "default";
    const response = await fetch(url, { cache, signal: AbortSignal.timeout(timeoutMs) }).catch(unreachable);
    const body = await response.arrayBuffer().catch(unreachable);
    if (response.status === NOT_FOUND) throw new NotFound(whenMissing);
    if (response.ok) return body;
    const text = strings.errors.http(response.status, causeIn(body));
    throw response.status === UNAVAILABLE ? new Unavailable(text) : new Error(text);
  }
}

/** The server's own words for a failure. A proxy's error page has none. */
function causeIn(body: ArrayBuffer): string {
  try {
    const { error } = JSON.parse(new TextDecoder().decode(body));
    return typeof error.text === "string" ? refusalText(error.code, error.text) : "";
  } catch {
    return "";
  }
}
