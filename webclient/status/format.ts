import type { Spread } from "./api";

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uptime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min` : `${seconds} s`;
}

/** A bucket of a histogram, by its upper bound. */
export function bound(us: number | null): string {
  return us === null ? ">\u00a01\u00a0s" : `<\u00a0${us / 1000}\u00a0ms`;
}

export function percentile(spread: Spread, which: "p50_us" | "p99_us"): string {
  return spread.count === 0 ? "–" : bound(spread[which]);
}
