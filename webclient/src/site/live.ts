/** The hooks that join a page to a live match, and the player's devices to their seats in it. */
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type MatchSummary, NotFound } from "../api";
import { TICK_MS } from "../engine/scene";
import { type Controller, HALVES, recallControllers, withSparePads } from "../input/controllers";
import { pads } from "../input/devices";
import { driveSeat } from "../input/seats";
import { settings } from "../input/stored-settings";
import { MatchSession, type SessionStatus } from "../net/session";
import { leaveGoneMatch } from "./gone";
import { useWatched } from "./hooks";
import { seatsIn } from "./seating";
import { library, network } from "./service";

/** Inputs leave on time even when frames are drawn slowly. */
const PUMP_MS = TICK_MS / 2;

export interface Live {
  session: MatchSession;
  status: SessionStatus;
}

export interface Player {
  seat: number;
  controller: Controller;
}

/** A match that is gone leads home. */
export function useLive(match: string): Live | null {
  const [live, setLive] = useState<Live | null>(null);
  useEffect(() => {
    const admission = seatsIn(match);
    let found: MatchSummary | null = null;
    let unknown = false;

    async function locate(id: string, timeoutMs: number): Promise<MatchSummary> {
      try {
        found = await network.locate(id, timeoutMs);
        return found;
      } catch (cause) {
        unknown = cause instanceof NotFound;
        throw cause;
      }
    }

    const session = new MatchSession({ ...network, locate }, library, admission, (status) => {
      if (status.missed) leaveGoneMatch(found);
      else if (status.failure && unknown) leaveGoneMatch(null);
      else setLive({ session, status });
    });
    const applyDelay = (): void => session.setInputDelay(settings.value.inputDelayTicks);
    applyDelay();
    const stopWatching = settings.watch(applyDelay);
    const timer = setInterval(() => session.pump(), PUMP_MS);
    return () => {
      stopWatching();
      clearInterval(timer);
      session.close();
    };
  }, [match]);
  return live;
}

/** Gives each of the page's seats its controller. While not `active`, the seats are neutral. */
export function usePlayers(
  session: MatchSession,
  seats: readonly number[],
  active: boolean,
): readonly Player[] {
  const present = useWatched(pads);
  const players = useMemo(() => {
    const shared = seats.length > 1 ? withSparePads(recallControllers() ?? HALVES) : [];
    return seats.map((seat, index): Player => ({ seat, controller: shared[index] ?? "all" }));
  }, [seats, present]);
  useLayoutEffect(() => {
    const stops = (active ? players : []).map(({ seat, controller }) =>
      driveSeat(controller, (input) => session.setInput(seat, input)),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [session, active, JSON.stringify(players)]);
  return players;
}
