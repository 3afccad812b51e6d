/** The hooks that join a spectator's page to a match, and to a channel. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_MODULES } from "../generated/protocol";
import { MatchSession } from "../net/session";
import type { Live } from "../site/live";
import { recentRoster } from "../site/roster";
import { library, network } from "../site/service";
import type { Channel } from "./channels";
import { Tuner, type Tuning, UNTUNED, type Viewing } from "./tuner";

/** Drawing pumps the session too. This keeps its link alive while nothing is drawn. */
const PUMP_MS = 100;

let preloaded = false;

/** Fetches the likely modules while the match is still being found, which saves two round trips. */
async function preloadModules(): Promise<void> {
  const { engine, fighters } = await recentRoster();
  const modules = fighters.length <= MAX_MODULES ? fighters.map(({ module }) => module) : [];
  await library.createEngine(engine, modules);
}

/** A known `socket` saves asking the API for it. */
export function useSpectating(match: string, socket?: string): Live | null {
  const [live, setLive] = useState<Live | null>(null);
  useLayoutEffect(() => {
    const admission = { match, tokens: [], socket };
    const session = new MatchSession(network, library, admission, (status) => setLive({ session, status }));
    // The match loads its own modules, and reports whatever is wrong with them.
    if (!preloaded) preloadModules().catch(() => {});
    preloaded = true;
    const timer = setInterval(() => session.pump(), PUMP_MS);
    return () => {
      clearInterval(timer);
      session.close();
    };
  }, [match]);
  return live;
}

export function useTuner(channel: Channel): [Tuning, setViewing: (viewing: Viewing) => void] {
  const [tuning, setTuning] = useState(UNTUNED);
  const tuner = useRef<Tuner | null>(null);
  useEffect(() => {
    tuner.current = new Tuner(channel, setTuning);
    return () => tuner.current?.close();
  }, [channel.route]);
  return [tuning, (viewing) => tuner.current?.setViewing(viewing)];
}
