/** Preact hooks that several pages share. */
import { useEffect, useState } from "preact/hooks";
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

/** A flag that lowers itself a while after it is raised. */
export function useBriefFlag(durationMs: number): [raised: boolean, raise: () => void] {
  const [raised, setRaised] = useState(false);
  useEffect(() => {
    const timeout = raised ? setTimeout(() => setRaised(false), durationMs) : undefined;
    return () => clearTimeout(timeout);
  }, [raised, durationMs]);
  return [raised, () => setRaised(true)];
}
