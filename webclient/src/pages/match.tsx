/** A live match, played or watched. Once it has ended, its URL leads to the replay. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TICK_MS } from "../engine/scene";
import type { Billing, Outcome } from "../engine/show";
import { DEFAULT_KEYS } from "../input/actions";
import { listenToKeyboard } from "../input/keyboard";
import { seatName } from "../labels";
import { MatchSession, type SessionStatus } from "../net/session";
import { CopyButton } from "../parts/copy-button";
import { FightCanvas } from "../parts/fight-canvas";
import { KeyGuide } from "../parts/key-guide";
import { MoveList } from "../parts/move-list";
import { Failure, Loading } from "../parts/notice";
import { Result } from "../parts/result";
import { useBriefFlag } from "../site/hooks";
import { seatsIn } from "../site/memory";
import { redirect, routes, shareable } from "../site/routes";
import { library, network } from "../site/service";
import { causeText, strings } from "../strings";

/** Inputs leave on time even when frames are drawn slowly. */
const PUMP_MS = TICK_MS / 2;
const CONFIRM_MS = 3000;

interface Live {
  session: MatchSession;
  status: SessionStatus;
}

function useLive(match: string, playing: boolean): Live | null {
  const [live, setLive] = useState<Live | null>(null);
  useEffect(() => {
    const admission = playing ? seatsIn(match) : { match, tokens: [] };
    const session = new MatchSession(network, library, admission, (status) => {
      if (status.missed === "finished") redirect(routes.replay(match));
      else setLive({ session, status });
    });
    const timer = setInterval(() => session.pump(), PUMP_MS);
    return () => {
      clearInterval(timer);
      session.close();
    };
  }, [match, playing]);
  return live;
}

function bulletin(status: SessionStatus, billing: Billing): string {
  if (status.outcome) return "";
  if (!status.connected) return strings.fight.reconnecting;
  const absence = status.absences.find(({ seat }) => !billing.seats[seat]?.brain);
  if (absence && status.running)
    return strings.fight.away(seatName(billing, absence.seat), absence.forfeitInSeconds);
  return absence ? strings.fight.waiting : "";
}

function PlayerTools({
  session,
  billing,
  seat,
}: {
  session: MatchSession;
  billing: Billing;
  seat: number;
}): VNode {
  const [asked, ask] = useBriefFlag(CONFIRM_MS);
  useEffect(
    () => listenToKeyboard(DEFAULT_KEYS, (buttons) => session.setInput(seat, buttons)),
    [session, seat],
  );
  const moves = billing.cast[billing.setup.seats[seat]?.cast ?? -1]?.moves ?? [];
  return (
    <>
      <details>
        <summary class="button">{strings.moves.title}</summary>
        <MoveList moves={moves} />
      </details>
      <button class="button" type="button" onClick={() => (asked ? session.forfeit() : ask())}>
        {asked ? strings.fight.confirmForfeit : strings.fight.forfeit}
      </button>
    </>
  );
}

function Ending({ match, outcome, billing }: { match: string; outcome: Outcome; billing: Billing }): VNode {
  const { result } = strings;
  const againstBot = billing.seats.some(({ brain }) => brain !== "");
  return (
    <Result outcome={outcome} billing={billing} hashLabel={result.hash}>
      {billing.ownSeats.length > 0 && (
        <a class="button primary" href={againstBot ? routes.play : routes.invite}>
          {againstBot ? result.again : result.inviteAgain}
        </a>
      )}
      {outcome.ending !== "stopped" && (
        <a class="button" href={routes.replay(match)}>
          {result.replay}
        </a>
      )}
    </Result>
  );
}

/** With `playing`, it takes the seats that this tab was given, and watches if there are none. */
export function MatchPage({ match, playing }: { match: string; playing: boolean }): VNode {
  const live = useLive(match, playing);
  const [drawingFailure, setDrawingFailure] = useState<string | null>(null);
  const failure = live?.status.missed ? strings.errors.voidMatch : (live?.status.failure ?? drawingFailure);
  const billing = live?.session.billing;
  if (failure) return <Failure cause={failure} />;
  if (!live || !billing) return <Loading text={strings.fight.connecting} />;

  const { session, status } = live;
  const [seat] = billing.ownSeats;
  return (
    <main class="theatre" data-seat={seat} data-disagreements={status.disagreements}>
      <div class="screen">
        <FightCanvas
          billing={billing}
          momentAt={() => session.moment()}
          onFailure={(cause) => setDrawingFailure(causeText(cause))}
        />
        <p class="bulletin" role="status">
          {bulletin(status, billing)}
        </p>
        {status.outcome && <Ending match={match} outcome={status.outcome} billing={billing} />}
      </div>
      <footer>
        <a class="brand" href={routes.home}>
          {strings.title}
        </a>
        {seat !== undefined && <KeyGuide />}
        {seat === undefined && !status.outcome && <span class="on-air">{strings.fight.watching}</span>}
        <div class="tools">
          {status.viewers > 0 && !status.outcome && <small>{strings.fight.viewers(status.viewers)}</small>}
          <CopyButton link={shareable(routes.watch(match))} label={strings.link.copyWatch} />
          {seat !== undefined && !status.outcome && (
            <PlayerTools session={session} billing={billing} seat={seat} />
          )}
        </div>
      </footer>
    </main>
  );
}
