/** Preact hooks that several pages share. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Watched } from "../base/watched";
import { causeText } from "../strings";

export interface Loaded<Value> {
  value?: Value;
  failure?: string;
}

/** Loads again whenever `keys` change, and keeps the last value meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>, keys: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (cause) => wanted && setLoaded({ failure: causeText(cause) }),
    );
    return () => {
      wanted = false;
    };
  }, keys);
  return loaded;
}

/** The value, and a new render whenever it changes. */
export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, setShown] = useState(watched.value);
  useLayoutEffect(() => watched.watch(() => setShown(watched.value)), [watched]);
  return watched.value;
}

/** For a callback that outlives the render that made it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** A count that rises, and so renders again, at every interval. */
export function useTicker(intervalMs: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setCount((last) => last + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return count;
}

/** A flag that lowers itself a while after it was last raised. */
export function useBriefFlag(durationMs: number): [raised: boolean, raise: () => void, lower: () => void] {
  const [raisings, setRaisings] = useState(0);
  const lower = (): void => setRaisings(0);
  useEffect(() => {
    const timeout = raisings > 0 ? setTimeout(lower, durationMs) : undefined;
    return () => clearTimeout(timeout);
  }, [raisings, durationMs]);
  return [raisings > 0, () => setRaisings((count) => count + 1), lower];
}

/** Whether the condition has held for that long, so that news of it does not flicker. */
export function useLasting(condition: boolean, durationMs: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timeout = condition ? setTimeout(() => setLasted(true), durationMs) : undefined;
    return () => clearTimeout(timeout);
  }, [condition, durationMs]);
  return lasted && condition;
}
