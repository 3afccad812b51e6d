import { useEffect, useState } from "preact/hooks";
import { type Answer, ask } from "./api";

export interface Polled<T> {
  kind: Answer<T>["kind"] | "waiting";
  /** The last that was given, and when. */
  value?: T;
  givenAt?: Date;
}

/** Asks for a route again and again. It stops at a refused token, and starts again when `attempt` changes. */
export function usePoll<T>(route: string, pauseMs: number, attempt = 0): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({ kind: "waiting" });
  useEffect(() => {
    let timer = 0;
    let isWanted = true;
    async function poll(): Promise<void> {
      const answer = await ask<T>(route);
      if (!isWanted) return;
      setPolled((last) =>
        answer.kind === "given" ? { ...answer, givenAt: new Date() } : { ...last, ...answer },
      );
      if (answer.kind !== "locked") timer = setTimeout(poll, pauseMs);
    }
    poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [route, pauseMs, attempt]);
  return polled;
}
