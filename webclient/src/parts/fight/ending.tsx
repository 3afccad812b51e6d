/** A player's result: what it did to the ratings, each side's statistics, and the way to the next match. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchSummary } from "../../api";
import type { Billing, Outcome } from "../../engine/show";
import type { RoomMessage } from "../../generated/protocol";
import { isSelfContained, playerName, seatName } from "../../labels";
import { queueRoute, routes, shareable } from "../../routes";
import { useWatched } from "../../site/hooks";
import { lobby, seatedIn } from "../../site/lobby";
import { api } from "../../site/service";
import { causeText, strings } from "../../strings";
import { ShareButton } from "../copy-button";
import { PlayerName } from "../players/player-name";
import { RatingChange } from "../players/standings";
import { MatchStats } from "./match-stats";
import { AgainLink, OnwardLinks } from "./next-links";
import { Result } from "./result";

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

/** Says who kept a match between people from starting, if anybody did. */
function NoShow({ match, billing }: { match: string; billing: Billing }): VNode | null {
  const seat = useStoredResult(match)?.seats.findIndex(({ no_show }) => no_show) ?? -1;
  if (seat < 0) return null;
  if (!billing.ownSeats.includes(seat)) return <p>{text.noShow(seatName(billing, seat))}</p>;
  return billing.kind === "ranked" ? <p>{text.ownNoShow}</p> : null;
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
  const isDuel = room.settings.mode === "duel";
  if (!own || others.some(({ taken }) => !taken)) return isDuel ? text.gone : text.someoneGone;
  const nameOf = (seat: typeof own): string => playerName(seat, room.seats.indexOf(seat));
  const awaited = others.find(({ ready }) => !ready);
  if (own.ready) return awaited ? text.waiting(nameOf(awaited)) : strings.starting;
  const eager = others.find(({ ready, brain }) => ready && !brain);
  if (eager) return (isDuel ? text.offered : text.ready)(nameOf(eager));
  return isDuel ? text.score(own.wins, others[0]?.wins ?? 0) : "";
}

/** After a match between people, whose room is the rematch. A cleared level moves its room on to the next. */
function useRematch(match: string, { kind, setup }: Billing, { level, ending }: Outcome): Next {
  const state = useWatched(lobby.state);
  const [refusal, setRefusal] = useState<{ cause: unknown } | null>(null);
  const room = state.room?.match === match ? state.room : null;
  const own = room?.seats[room.seat];
  const possible = own && room.seats.every(({ taken }) => taken) && !room.no_rematch;
  // A stranger who has let one match lapse is not worth waiting for again.
  const suggested = possible && (kind === "room" || ending !== "stopped");
  const offered = room?.seats.some((seat) => seat !== own && seat.ready && !seat.brain);

  function toggle({ detail: clicks }: MouseEvent): void {
    if (!own || clicks > 1) return;
    setRefusal(null);
    lobby
      .ask({ type: "choose", fighter: own.fighter, ready: !own.ready, spectate: false })
      .catch((cause) => setRefusal({ cause }));
  }

  const onward = level?.end === "cleared" ? strings.gauntlet.next : strings.gauntlet.retry;
  const rematch = offered ? text.accept : text.offer;
  const offer = level ? onward : rematch;
  const queue = queueRoute({ ranked: kind === "ranked", mode: setup.mode });
  const buttons = (
    <>
      <button
        class={suggested && !own.ready ? "button primary" : "button"}
        type="button"
        disabled={!possible}
        onClick={toggle}
      >
        {possible && own.ready ? (level ? strings.room.notReady : text.withdraw) : offer}
      </button>
      {kind !== "room" && link(queue, setup.mode === "duel" ? text.newOpponent : text.newBrawl, !suggested)}
      {kind === "room" &&
        state.room?.code &&
        link(routes.join(state.room.code), strings.room.back, !possible)}
    </>
  );
  if (refusal) return { news: causeText(refusal.cause), buttons };
  return { news: room ? rematchNews(room) : "", buttons };
}

function useNext(match: string, billing: Billing, outcome: Outcome): Next {
  const { ticket } = useWatched(lobby.state);
  const rematch = useRematch(match, billing, outcome);
  if (!isSelfContained(billing)) return rematch;
  const { level } = billing.setup;
  const buttons = (
    <>
      {level && outcome.level?.end === "cleared" ? (
        <OnwardLinks billing={billing} cleared={level.number} />
      ) : (
        <AgainLink billing={billing} />
      )}
      {level && link(routes.gauntlet, strings.gauntlet.map, false)}
      {ticket && link(queueRoute(ticket), text.backToQueue, false)}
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
  const { news, buttons } = useNext(match, billing, outcome);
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
          {!counts && !isSelfContained(billing) && <NoShow match={match} billing={billing} />}
          {news !== null && (
            <p class="rematch cause" role="status">
              {news}
            </p>
          )}
        </>
      }
      figures={counts && !outcome.level && <MatchStats match={match} billing={billing} />}
    >
      {buttons}
      {counts && link(routes.replay(match), strings.result.replay, false)}
      {counts && <ShareButton link={shareable(routes.replay(match))} />}
    </Result>
  );
}
