/** A live match, as its players see it. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { NotFound } from "../api";
import { keepAwake } from "../base/wake-lock";
import type { Billing, Moment } from "../engine/show";
import { sourcesOf } from "../input/controllers";
import { lastDevice } from "../input/devices";
import { reserveForFight } from "../input/menus";
import { feelHits } from "../input/seats";
import { changeSettings, settings } from "../input/stored-settings";
import { isSelfContained, isShared, seatName } from "../labels";
import type { SessionStatus } from "../net/session";
import { Brand } from "../parts/brand";
import { KeyGuide } from "../parts/controls/key-guide";
import { SoundButtons } from "../parts/controls/sound-controls";
import { TouchControls } from "../parts/controls/touch-controls";
import { CopyButton } from "../parts/copy-button";
import { Bulletin, sessionNews } from "../parts/fight/bulletin";
import { Ending } from "../parts/fight/ending";
import { FightCanvas } from "../parts/fight/fight-canvas";
import { FightMenu, ForfeitButton, type MenuTab, PlayersMoves } from "../parts/fight/fight-menu";
import { FullScreenButton } from "../parts/fight/full-screen";
import { Introduction } from "../parts/fight/introduction";
import { NetOverlay } from "../parts/fight/net-overlay";
import { Downed, type Fallen, fallenIn, Out } from "../parts/fight/sidelined";
import { usePause } from "../parts/fight/use-pause";
import { Failure, Loading } from "../parts/notice";
import { redirect, routes, shareable } from "../routes";
import { leaveGoneMatch } from "../site/gone";
import { useLasting, useLatest, useLoaded, useWatched } from "../site/hooks";
import { type Live, type Player, useLive, usePlayers } from "../site/live";
import { enterLobby } from "../site/lobby";
import { holdsSeatIn } from "../site/seating";
import { api } from "../site/service";
import { causeText, strings } from "../strings";

/** A link at the edge of the prediction's reach holds the picture often, for a frame or two. */
const STALL_MS = 150;

function newsOf(status: SessionStatus, billing: Billing, players: readonly Player[]): string {
  if (status.outcome) return "";
  const unplugged = players.find(({ controller }) => sourcesOf(settings.value, controller).length === 0);
  const padNews = unplugged ? strings.shared.unplugged(seatName(billing, unplugged.seat)) : "";
  return sessionNews(status, billing) || padNews;
}

function Guides({ billing, players }: { billing: Billing; players: readonly Player[] }): VNode {
  return (
    <div class="guides">
      {players.map(({ seat, controller }) => (
        <div key={seat}>
          {isShared(billing) && <b>{seatName(billing, seat)}</b>}
          <KeyGuide controller={controller} brief />
        </div>
      ))}
    </div>
  );
}

interface TheatreProps extends Live {
  match: string;
  billing: Billing;
  menu: MenuTab | null;
  showMenu(tab: MenuTab | null): void;
  onFailure(cause: unknown): void;
}

function Theatre({ match, session, status, billing, menu, showMenu, onFailure }: TheatreProps): VNode {
  const { overlay } = useWatched(settings);
  const ended = status.outcome !== null;
  const fighting = !ended;
  const out = billing.ownSeats.every((seat) => status.out.includes(seat));
  const [fallen, setFallen] = useState<Fallen[]>([]);
  const touching = useWatched(lastDevice).kind === "touch" && fighting && !out && !isShared(billing);
  const players = usePlayers(session, billing.ownSeats, fighting && !menu);
  const stalled = useLasting(status.holding, STALL_MS);
  const latestPlayers = useLatest(players);
  // Between friends at one screen, no fighter is "you".
  const pictured = useMemo(() => (isShared(billing) ? { ...billing, ownSeats: [] } : billing), [billing]);
  const forfeit = (): void => session.forfeit();
  const pausable = isSelfContained(billing) && fighting && !out;
  useEffect(() => (ended ? undefined : keepAwake()), [ended]);
  usePause(session, pausable, status.pauseLeftSeconds !== null, menu, showMenu);

  function momentAt(): Moment | null {
    const moment = session.moment();
    for (const { seat, controller } of latestPlayers.current)
      feelHits(controller, seat, moment?.events ?? []);
    const now = moment ? fallenIn(moment.settled) : [];
    if (billing.setup.level)
      setFallen((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    return moment;
  }

  return (
    <main
      class={touching ? "theatre touching" : "theatre"}
      data-seat={billing.ownSeats.join()}
      data-disagreements={status.disagreements}
    >
      <div class="screen">
        <FightCanvas billing={pictured} momentAt={momentAt} onFailure={onFailure} touching={touching} />
        {overlay && fighting && <NetOverlay session={session} />}
        <Bulletin status={status} news={newsOf({ ...status, holding: stalled }, billing, players)} />
        {fighting && <Introduction billing={billing} running={status.running} />}
        {fighting && !out && <Downed billing={billing} players={players} fallen={fallen} />}
        {status.outcome && <Ending match={match} outcome={status.outcome} billing={billing} />}
      </div>
      {touching && <TouchControls />}
      <footer>
        <Brand />
        {fighting && out && <Out billing={billing} />}
        {fighting && !out && !touching && <Guides billing={billing} players={players} />}
        <div class="tools">
          <SoundButtons />
          <FullScreenButton />
          {status.viewers > 0 && !ended && <small>{strings.fight.viewers(status.viewers)}</small>}
          <CopyButton link={shareable(routes.watch(match))} label={strings.link.copyWatch} />
          {fighting && (
            <>
              {pausable ? (
                <button class="button" type="button" onClick={() => showMenu("moves")}>
                  {strings.pause.button}
                </button>
              ) : (
                <details>
                  <summary class="button">{strings.moves.title}</summary>
                  <PlayersMoves billing={billing} players={players} />
                </details>
              )}
              <button class="button" type="button" onClick={() => showMenu("controls")}>
                {strings.home.controls}
              </button>
              <button
                class="button network"
                type="button"
                aria-pressed={overlay}
                onClick={() => changeSettings({ overlay: !overlay })}
              >
                {strings.overlay.toggle}
              </button>
              {!out && <ForfeitButton billing={billing} forfeit={forfeit} />}
            </>
          )}
        </div>
      </footer>
      {menu && fighting && (
        <FightMenu
          billing={billing}
          players={players}
          tab={menu}
          show={showMenu}
          forfeit={forfeit}
          pauseLeftSeconds={status.pauseLeftSeconds}
        />
      )}
    </main>
  );
}

function Fight({ match }: { match: string }): VNode {
  const live = useLive(match);
  const [drawingFailure, setDrawingFailure] = useState<string | null>(null);
  const [menu, showMenu] = useState<MenuTab | null>(null);
  const failure = live?.status.failure ?? drawingFailure;
  const billing = live?.session.billing;
  // From before the seat is known, so that an attack button cannot leave a page that is still connecting.
  const out = billing?.ownSeats.every((seat) => live?.status.out.includes(seat));
  const reserved = !failure && !live?.status.outcome && !out;
  useLayoutEffect(() => (reserved ? reserveForFight(() => showMenu("moves")) : undefined), [reserved]);
  // After a reload, the rematch and a place in a queue both need the lobby again.
  useEffect(enterLobby, []);
  if (failure) return <Failure cause={failure} />;
  if (!live || !billing) return <Loading text={strings.fight.connecting} />;
  const onFailure = (cause: unknown): void => setDrawingFailure(causeText(cause));
  return (
    <Theatre
      {...live}
      match={match}
      billing={billing}
      menu={menu}
      showMenu={showMenu}
      onFailure={onFailure}
    />
  );
}

/** For someone who was sent a player's own address. */
function Unseated({ match }: { match: string }): VNode {
  const isKnown = (cause: unknown): boolean => !(cause instanceof NotFound);
  const { value: known } = useLoaded(() => api.match(match).then(() => true, isKnown), []);
  useEffect(() => {
    if (known) redirect(routes.watch(match));
    else if (known === false) leaveGoneMatch(null);
  }, [known]);
  return <Loading text={strings.loading} />;
}

/** It takes the seats that this tab was given. */
export function MatchPage({ match }: { match: string }): VNode {
  return holdsSeatIn(match) ? <Fight match={match} /> : <Unseated match={match} />;
}
