/** A player's result: what it did to the ratings, each side's statistics, and the way to the next match. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchSummary } from "../api";
import type { Billing, Outcome } from "../engine/show";
import type { RoomMessage } from "../generated/protocol";
import { isShared, playerName } from "../labels";
import { isRefusal } from "../net/lobby";
import { useWatched } from "../site/hooks";
import { lobby, seatedIn } from "../site/lobby";
import { routes } from "../site/routes";
import { api } from "../site/service";
import { causeText, strings } from "../strings";
import { MatchStats } from "./match-stats";
import { PlayerName } from "./player-name";
import { Result } from "./result";
import { RatingChange } from "./standings";

/** The result is stored a moment after the end, or much later if the store is away. */
const FIRST_POLL_MS = 100;
const MAX_POLL_MS = 5000;
const text = strings.rematch;

function useStoredResult(match: string): MatchSummary | null {
  const [stored, setStored] = useState<MatchSummary | null>(null);
  const [misses, setMisses] = useState(0);
  useEffect(() => {
    async function poll(): Promise<void> {
      const summary = await api.match(match).catch(() => null);
      if (summary?.ending) setStored(summary);
      else setMisses(misses + 1);
    }
    const timeout = setTimeout(poll, Math.min(FIRST_POLL_MS * 2 ** misses, MAX_POLL_MS));
    return () => clearTimeout(timeout);
  }, [match, misses]);
  return stored;
}

function Ratings({ match, billing }: { match: string; billing: Billing }): VNode {
  const stored = useStoredResult(match);
  return (
    <ul class="ratings" aria-label={text.rating} aria-busy={!stored}>
      {(stored?.seats ?? billing.seats).map((label, seat) => {
        const after = stored?.seats[seat]?.rating_after;
        return (
          <li key={seat} aria-current={billing.ownSeats.includes(seat)}>
            <PlayerName label={label} seat={seat} linked />
            <span class="rating">
              {after ?? label.rating}{" "}
              {after !== undefined && <RatingChange from={label.rating ?? after} to={after} />}
              {!stored && <abbr title={text.ratingPending}>…</abbr>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface Next {
  /** Null when there is nobody to have news of. */
  news: string | null;
  buttons: VNode;
}

function link(route: string, label: string, primary: boolean): VNode {
  return (
    <a class={primary ? "button primary" : "button"} href={route}>
      {label}
    </a>
  );
}

function rematchNews(room: RoomMessage): string {
  const own = room.seats[room.seat];
  const others = room.seats.filter((seat) => seat !== own);
  const [other] = others;
  if (!own || !other || others.some(({ taken }) => !taken)) return text.gone;
  const name = playerName(other, room.seats.indexOf(other));
  if (own.ready) return text.waiting(name);
  return other.ready && !other.brain ? text.offered(name) : text.score(own.wins, other.wins);
}

/** After a match between people, whose room is the rematch. */
function useRematch(match: string, kind: string): Next {
  const state = useWatched(lobby.state);
  const [refusal, setRefusal] = useState<{ cause: unknown } | null>(null);
  const room = state.room?.match === match ? state.room : null;
  const own = room?.seats[room.seat];
  const possible = own && room.seats.every(({ taken }) => taken) && !isRefusal(refusal?.cause, "no_rematch");
  const offered = room?.seats.some((seat) => seat !== own && seat.ready && !seat.brain);

  function toggle({ detail: clicks }: MouseEvent): void {
    if (!own || clicks > 1) return;
    setRefusal(null);
    lobby
      .ask({ type: "choose", fighter: own.fighter, ready: !own.ready, spectate: false })
      .catch((cause) => setRefusal({ cause }));
  }

  const offer = offered ? text.accept : text.offer;
  const queue = kind === "ranked" ? routes.ranked : routes.casual;
  const buttons = (
    <>
      <button
        class={possible && !own.ready ? "button primary" : "button"}
        type="button"
        disabled={!possible}
        onClick={toggle}
      >
        {possible && own.ready ? text.withdraw : offer}
      </button>
      {kind !== "room" && link(queue, text.newOpponent, !possible)}
      {kind === "room" &&
        state.room?.code &&
        link(routes.join(state.room.code), strings.room.back, !possible)}
    </>
  );
  if (refusal) return { news: causeText(refusal.cause), buttons };
  return { news: room ? rematchNews(room) : "", buttons };
}

function useNext(match: string, billing: Billing): Next {
  const { ticket } = useWatched(lobby.state);
  const rematch = useRematch(match, billing.kind ?? "");
  if (billing.kind !== "bot" && billing.kind !== "local") return rematch;
  const buttons = (
    <>
      {link(isShared(billing) ? routes.versus : routes.play, strings.result.again, true)}
      {ticket && link(ticket.ranked ? routes.ranked : routes.casual, text.backToQueue, false)}
    </>
  );
  return { news: null, buttons };
}

interface Props {
  match: string;
  outcome: Outcome;
  billing: Billing;
}

export function Ending({ match, outcome, billing }: Props): VNode {
  const { news, buttons } = useNext(match, billing);
  const counts = outcome.ending !== "stopped";
  useEffect(() => {
    if (seatedIn.value === match) seatedIn.set("");
  }, [match]);
  return (
    <Result
      outcome={outcome}
      billing={billing}
      hashLabel={strings.result.hash}
      news={
        <>
          {counts && billing.kind === "ranked" && <Ratings match={match} billing={billing} />}
          {news !== null && (
            <p class="rematch cause" role="status">
              {news}
            </p>
          )}
        </>
      }
      figures={counts && <MatchStats match={match} />}
    >
      {buttons}
      {counts && link(routes.replay(match), strings.result.replay, false)}
    </Result>
  );
}
