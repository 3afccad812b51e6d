/** The matches being played now. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchSummary, Roster } from "../../api";
import { clockText, kindName, modeTitle } from "../../labels";
import { routes } from "../../routes";
import { useLoaded } from "../../site/hooks";
import { api } from "../../site/service";
import { strings } from "../../strings";
import { Busy } from "../notice";
import { Pairing } from "../players/pairing";

const text = strings.watch;
const BRIEF_LIMIT = 6;
const PAGE_LIMIT = 20;
const REFRESH_MS = 3000;

interface LivePage {
  matches: MatchSummary[];
  cursor: string | null;
}

/** Keeps itself fresh while the tab is seen, and keeps the last page through a failure. */
function useLivePage(limit: number, cursor: string | null): { page?: LivePage; failure?: string } {
  const [refreshes, setRefreshes] = useState(0);
  const query = new URLSearchParams({ limit: String(limit), ...(cursor !== null && { cursor }) });
  const load = (): Promise<LivePage> => api.json(`matches?${query}`, strings.errors.noService);
  const loaded = useLoaded(load, [refreshes]);
  const last = useRef(loaded.value);
  last.current = loaded.value ?? last.current;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRefreshes((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return { page: last.current, failure: loaded.failure };
}

function Row({ match, roster }: { match: MatchSummary; roster: Roster }): VNode {
  const fighterName = (id: string): string => roster.fighters.find((each) => each.id === id)?.name ?? id;
  return (
    <li>
      <a href={routes.watch(match.id)}>
        <Pairing seats={match.seats} fighterName={fighterName} />
        <span class="particulars">
          <b data-kind={match.kind}>{kindName(match.kind, match.mode)}</b>
          {match.mode !== "duel" && <span>{modeTitle(match)}</span>}
          <span class="time">{clockText(match.tick)}</span>
          <span>{strings.fight.viewers(match.viewers ?? 0)}</span>
        </span>
      </a>
    </li>
  );
}

interface Props {
  roster: Roster;
  /** Given, it is a whole page from there, or from the newest if null. Otherwise it is the newest few. */
  cursor?: string | null;
}

export function LiveList({ roster, cursor }: Props): VNode {
  const brief = cursor === undefined;
  const { page, failure } = useLivePage(brief ? BRIEF_LIMIT : PAGE_LIMIT, cursor ?? null);
  const older = page?.cursor;
  return (
    <div class="live-list">
      {failure && <p role="alert">{failure}</p>}
      {!page && !failure && <Busy text={strings.loading} />}
      {page?.matches.length === 0 && (
        <p class="empty">{cursor || older ? text.pageEnded : text.nobodyLive}</p>
      )}
      <ul>
        {page?.matches.map((match) => (
          <Row key={match.id} match={match} roster={roster} />
        ))}
      </ul>
      <div class="actions">
        {cursor && (
          <a class="button" href={routes.live}>
            {text.newest}
          </a>
        )}
        {older && (
          <a class="button" href={brief ? routes.live : `${routes.live}?cursor=${encodeURIComponent(older)}`}>
            {brief ? text.allLive : text.older}
          </a>
        )}
      </div>
    </div>
  );
}
