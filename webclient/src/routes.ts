/** Pages' URLs. They live in the hash, so the server has one page to serve, under any path prefix. */
import type { VNode } from "preact";
import type { Settings } from "./generated/protocol";
import { strings } from "./strings";

export const routes = {
  home: "#/",
  play: "#/play",
  ranked: "#/ranked",
  casual: "#/casual",
  invite: "#/invite",
  enterCode: "#/join",
  versus: "#/versus",
  training: "#/training",
  learn: "#/learn",
  fighters: "#/fighters",
  inviteTo: (mode: string, level = 0) =>
    `#/invite?mode=${encodeURIComponent(mode)}${level ? `&level=${level}` : ""}`,
  brawl: "#/brawl",
  brawlSetup: "#/brawl-setup",
  brawlQueue: "#/brawl-queue",
  gauntlet: "#/gauntlet",
  nextLevel: "#/level",
  level: (level: number, forTwo = false) => `#/level/${level}${forTwo ? "?two" : ""}`,
  levelForTwo: (level: number) => `#/versus?level=${level}`,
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

export function queueRoute({ ranked, mode }: { ranked: boolean; mode: string }): string {
  if (mode !== "duel") return routes.brawlQueue;
  return ranked ? routes.ranked : routes.casual;
}

/** A number from the address. The server checks its range. */
function wholeNumber(name: string, value: string | null): number {
  if (value !== null && !/^\d{1,9}$/.test(value)) throw new Error(strings.errors.badSetting(name, value));
  return Number(value);
}

export function defaultSettings(mode: string): Settings {
  return { mode, stage: "", rounds: 0, round_seconds: 0, level: 0 };
}

/** The settings that `?rounds=1&seconds=30&stage=ID` asks for. */
export function requestedSettings(): Settings {
  const query = new URLSearchParams(location.search);
  return {
    ...defaultSettings(""),
    stage: query.get("stage") ?? "",
    rounds: wholeNumber("rounds", query.get("rounds")),
    round_seconds: wholeNumber("seconds", query.get("seconds")),
  };
}

/** 0, or none, is the player's next level. */
export function levelSettings(level: string | null): Settings {
  return { ...defaultSettings("gauntlet"), level: wholeNumber("level", level) };
}
