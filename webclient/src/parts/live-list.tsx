/** The matches being played now. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchSummary, Roster } from "../api";
import { playerName } from "../labels";
import { useLoaded } from "../site/hooks";
import { routes } from "../site/routes";
import { api } from "../site/service";
import { strings } from "../strings";
import { Busy } from "./notice";

const MAX_LISTED = 8;
const REFRESH_MS = 3000;

function pairing({ seats }: MatchSummary, roster: Roster): string {
  const titles = seats.map((label, seat) => {
    const fighter = roster.fighters.find(({ id }) => id === label.fighter)?.name ?? label.fighter;
    return strings.fight.seatTitle(fighter, playerName(label, seat));
  });
  return titles.join(strings.versus);
}

export function LiveList({ roster }: { roster: Roster }): VNode {
  const [refreshes, setRefreshes] = useState(0);
  const live = useLoaded(() => api.liveMatches(MAX_LISTED), [refreshes]);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRefreshes((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  if (live.failure) return <p role="alert">{live.failure}</p>;
  if (!live.value) return <Busy text={strings.loading} />;
  if (live.value.length === 0) return <p class="quiet">{strings.watch.nobodyLive}</p>;
  return (
    <ul class="live">
      {live.value.map((match) => (
        <li key={match.id}>
          <a href={routes.watch(match.id)}>
            <span>{pairing(match, roster)}</span>
            <b>{strings.watch.watch}</b>
          </a>
        </li>
      ))}
    </ul>
  );
}
