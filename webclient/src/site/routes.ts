/** Pages' URLs. They live in the hash, so the server has one page to serve, under any path prefix. */
import type { VNode } from "preact";
import type { Settings } from "../generated/protocol";
import { strings } from "../strings";

export const routes = {
  home: "#/",
  play: "#/play",
  ranked: "#/ranked",
  casual: "#/casual",
  invite: "#/invite",
  enterCode: "#/join",
  versus: "#/versus",
  training: "#/training",
  controls: "#/controls",
  sharedControls: "#/controls/shared",
  join: (code: string) => `#/join/${encodeURIComponent(code)}`,
  fight: (match: string) => `#/fight/${encodeURIComponent(match)}`,
  watch: (match: string) => `#/watch/${encodeURIComponent(match)}`,
  replay: (match: string) => `#/replay/${encodeURIComponent(match)}`,
  replayFile: "#/replay",
  live: "#/live",
  tv: "#/tv",
  followPlayer: (player: string) => `#/follow/${encodeURIComponent(player)}`,
  followRoom: (watch: string) => `#/watch-room/${encodeURIComponent(watch)}`,
  account: "#/account",
  leaderboard: "#/leaderboard",
  player: (player: string) => `#/player/${encodeURIComponent(player)}`,
};

export interface Route {
  /** The path with `ID` for its id, such as `replay/ID`. */
  pattern: string;
  id: string;
  /** What follows a `?` within the hash. */
  query: URLSearchParams;
}

/** Pages by their routes' patterns. */
export type Pages = Record<string, (route: Route) => VNode>;

/** Null for a hash that no page could have. */
export function parseRoute(hash: string): Route | null {
  const parts = /^(?:#\/?(?:([a-z-]+)(?:\/([\w-]{1,47}))?\/?)?(?:\?(.*))?)?$/.exec(hash);
  if (!parts) return null;
  const [, page = "", id = "", query] = parts;
  return { pattern: id ? `${page}/ID` : page, id, query: new URLSearchParams(query) };
}

export function currentPattern(): string {
  return parseRoute(location.hash)?.pattern ?? "";
}

/** Goes to a page in place of this one, so that the back button skips this one. */
export function redirect(route: string): void {
  location.replace(new URL(route, location.href));
}

/** A link to give to someone else. */
export function shareable(route: string): string {
  return new URL(location.pathname + route, location.href).href;
}

/** The settings that `?rounds=1&seconds=30&stage=ID` asks for. The server checks their ranges. */
export function requestedSettings(): Settings {
  const query = new URLSearchParams(location.search);
  function wholeNumber(name: string): number {
    const value = query.get(name) ?? "0";
    if (!/^\d{1,9}$/.test(value)) throw new Error(strings.errors.badSetting(name, value));
    return Number(value);
  }
  const stage = query.get("stage") ?? "";
  return { mode: "", stage, rounds: wholeNumber("rounds"), round_seconds: wholeNumber("seconds"), level: 0 };
}
