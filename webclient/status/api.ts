// The admin port's answers (docs/http-api.md), and the token that it may ask for.

export interface Spread {
  count: number;
  p50_us: number | null;
  p99_us: number | null;
  buckets: { up_to_us: number | null; count: number }[];
}

export interface Worker {
  index: number;
  pid: number;
  matches: number;
  connections: number;
  responsive: boolean;
  memory_bytes: number;
}

export interface Status {
  version: string;
  node: string;
  uptime_seconds: number;
  ready: boolean;
  draining: boolean;
  problems: { code: string; text: string }[];
  matches: number;
  exhibitions: number;
  max_matches: number;
  connections: number;
  max_connections: number;
  configured_workers: number;
  workers: Worker[];
  redis: { connected: boolean };
  spool: { waiting: number; damaged: number };
  last_minute: {
    tick_lateness: Spread;
    tick_duration: Spread;
    redis_latency: Spread;
    inputs: number;
    late_inputs: number;
  };
  totals: Record<string, number>;
  refusals: { cause: string; meaning: string; total: number; last_minute: number }[];
}

export interface Plugins {
  plugins: { id: string; kind: string; version: string; state: string; cause: string | null; file: string }[];
  refused: { file: string; cause: string }[];
}

export interface ClusterNode {
  name: string;
  own: boolean;
  workers: number;
  silent_workers: number;
  matches: number;
  draining: boolean;
}

export type Answer<T> = { kind: "given"; value: T } | { kind: "locked" } | { kind: "absent" };

const TIMEOUT_MS = 4000;
const TOKEN_KEY = "admin-token";

/** Kept for this tab only, and never in a cookie or a URL: no other site's request can carry it. */
export function keepToken(token: string): void {
  sessionStorage.setItem(TOKEN_KEY, token);
}

export function hasToken(): boolean {
  return sessionStorage.getItem(TOKEN_KEY) !== null;
}

export async function ask<T>(route: string): Promise<Answer<T>> {
  const token = sessionStorage.getItem(TOKEN_KEY);
  if (token !== null && !/^[!-~]+$/.test(token)) return { kind: "locked" };
  try {
    const response = await fetch(route, {
      headers: token === null ? {} : { Authorization: `Bearer ${token}` },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 401) return { kind: "locked" };
    return response.ok ? { kind: "given", value: await response.json() } : { kind: "absent" };
  } catch {
    return { kind: "absent" };
  }
}
