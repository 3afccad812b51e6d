/** A private room, and the ways into one. The place in it is kept when the page is left. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Roster } from "../api";
import type { ChooseMessage, RoomMessage } from "../generated/protocol";
import { isRefusal } from "../net/lobby";
import { KeyGuide } from "../parts/controls/key-guide";
import { CopyButton } from "../parts/copy-button";
import { RemoveButton, RoomSeat } from "../parts/lobby/room-seat";
import { isHostOf, RoomSettings } from "../parts/lobby/room-settings";
import { Failure, Loading, Notice } from "../parts/notice";
import { Page } from "../parts/page";
import { Picker, useChoice } from "../parts/picker";
import { PlayerName } from "../parts/players/player-name";
import { TextForm } from "../parts/text-form";
import { levelSettings, redirect, requestedSettings, routes, shareable } from "../routes";
import { chosenFighter } from "../site/choices";
import { useLoaded, useWatched } from "../site/hooks";
import { amendRoom, lobby, tell } from "../site/lobby";
import { strings } from "../strings";

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** A code as it was typed, or the end of a pasted link. */
const TYPED_CODE = /(?:^|\/)([A-Z\d]{1,31})$/;
const text = strings.room;

interface Props {
  roster: Roster;
  room: RoomMessage;
}

function Invitation({ code }: { code: string }): VNode {
  const link = shareable(routes.join(code));
  return (
    <section class="invitation">
      <input
        class="link"
        readOnly
        value={link}
        aria-label={text.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton link={link} label={strings.link.copy} />
      <small>
        {text.help} {LOOPBACK_HOST.test(location.hostname) && text.loopback}
      </small>
    </section>
  );
}

function OwnChoices({ roster, room }: Props): VNode {
  const fighters = useChoice("fighter", roster.fighters);
  const own = room.seats[room.seat];
  function choose(changes: Partial<ChooseMessage>): void {
    amendRoom(({ seats, seat }) => {
      const fighter = seats[seat]?.fighter || chosenFighter(roster);
      return { type: "choose", fighter, ready: false, spectate: false, ...changes };
    });
  }
  function pick(fighter: string): void {
    fighters.choose(fighter);
    choose({ fighter });
  }

  if (!own) {
    return (
      <section class="tile meanwhile">
        {room.playing ? (
          <a class="button primary" href={routes.followRoom(room.watch)}>
            {text.watchNow}
          </a>
        ) : (
          <p>{text.watching}</p>
        )}
        {!room.playing && room.seats.some(({ taken }) => !taken) && (
          <button class="button primary" type="button" onClick={() => choose({})}>
            {text.takeSeat}
          </button>
        )}
      </section>
    );
  }
  const chosen = roster.fighters.find(({ id }) => id === own.fighter);
  return (
    <section class="tile meanwhile own-choices">
      <Picker legend={strings.home.fighter} choice={{ ...fighters, chosen, choose: pick }} />
      <div class="actions">
        <button
          class={own.ready ? "button large" : "button primary large"}
          type="button"
          onClick={({ detail }) => detail < 2 && choose({ ready: !own.ready })}
        >
          {own.ready ? text.notReady : text.ready}
        </button>
        <button class="button" type="button" onClick={() => choose({ spectate: true })}>
          {text.spectate}
        </button>
      </div>
    </section>
  );
}

function Spectators({ room }: { room: RoomMessage }): VNode {
  return (
    <section class="tile" aria-label={text.spectators}>
      <h2>{text.spectators}</h2>
      {room.spectators.length === 0 && <p class="quiet">{text.noSpectators}</p>}
      <ul class="facts">
        {room.spectators.map((spectator) => (
          <li key={spectator.player} class="member">
            <PlayerName label={spectator} linked />
            <RemoveButton room={room} member={spectator} />
          </li>
        ))}
      </ul>
      <CopyButton link={shareable(routes.followRoom(room.watch))} label={strings.link.copyWatch} />
      <small>{text.watchHelp}</small>
    </section>
  );
}

function Room({ roster, room }: Props): VNode {
  const matchOnArrival = useRef(room.match);
  const calledToWatch = room.seat < 0 && room.playing && room.match !== matchOnArrival.current;
  useEffect(() => {
    if (calledToWatch) location.hash = routes.followRoom(room.watch);
  }, [calledToWatch]);

  function leave(): void {
    tell({ type: "leave_room" });
    redirect(routes.home);
  }

  // A host has come to send the link, and a guest to see who is there.
  const invitation = <Invitation code={room.code} />;
  return (
    <Page>
      <header class="page-head">
        <h1>
          {text.title} <span class="room-code">{room.code}</span>
        </h1>
        <button class="button" type="button" onClick={leave}>
          {text.leave}
        </button>
      </header>
      {isHostOf(room) && invitation}
      <div class="corners" data-seats={room.seats.length}>
        {room.seats.map((_, seat) => (
          <RoomSeat key={seat} roster={roster} room={room} seat={seat} />
        ))}
      </div>
      <OwnChoices roster={roster} room={room} />
      {!isHostOf(room) && invitation}
      <div class="tiles">
        <RoomSettings roster={roster} room={room} />
        <Spectators room={room} />
      </div>
      {room.seat >= 0 && <KeyGuide />}
    </Page>
  );
}

/** Takes a seat if there is one, and otherwise watches. */
async function enter(roster: Roster, code: string): Promise<true> {
  const request = { type: "join_room", code, fighter: chosenFighter(roster), spectate: false } as const;
  if (lobby.state.value.room?.code === code) return true;
  await lobby.ask(request).catch((cause) => {
    if (!isRefusal(cause, "room_full")) throw cause;
    return lobby.ask({ ...request, spectate: true });
  });
  return true;
}

export function RoomPage({ roster, code }: { roster: Roster; code: string }): VNode {
  const wanted = code.toUpperCase();
  const { room } = useWatched(lobby.state);
  const [attempts, setAttempts] = useState(0);
  const { value: entered, failure } = useLoaded(() => enter(roster, wanted), [attempts]);
  if (room?.code === wanted) return <Room roster={roster} room={room} />;
  if (failure) return <Failure cause={failure} />;
  if (!entered) return <Loading text={text.joining} />;
  return (
    <Notice title={`${text.title} ${wanted}`}>
      <p>{text.left}</p>
      <div class="actions">
        <a class="button primary" href={routes.home}>
          {strings.goHome}
        </a>
        <button class="button" type="button" onClick={() => setAttempts(attempts + 1)}>
          {text.rejoin}
        </button>
      </div>
    </Notice>
  );
}

/** A host keeps the room that they have, whose link they may have sent already. */
async function ownRoomCode(roster: Roster, query: URLSearchParams): Promise<string | undefined> {
  const mode = query.get("mode") ?? "duel";
  const settings = mode === "gauntlet" ? levelSettings(query.get("level")) : { ...requestedSettings(), mode };
  // Once this is answered, any room that signing in brings back has come too.
  await lobby.ask({ type: "dequeue" });
  const { room, account } = lobby.state.value;
  if (!room?.code || room.host !== account?.player)
    await lobby.ask({ type: "open_room", settings, fighter: chosenFighter(roster) });
  else if (query.has("mode") && !room.playing) await lobby.ask({ type: "set_room", settings, seats: [] });
  return lobby.state.value.room?.code;
}

export function InvitePage({ roster, query }: { roster: Roster; query: URLSearchParams }): VNode {
  const { value: code, failure } = useLoaded(() => ownRoomCode(roster, query), []);
  useEffect(() => {
    if (code) redirect(routes.join(code));
  }, [code]);
  return failure ? <Failure cause={failure} /> : <Loading text={text.joining} />;
}

export function CodePage(): VNode {
  async function join(typed: string): Promise<string> {
    const code = TYPED_CODE.exec(typed.replace(/[\s-]/g, "").toUpperCase())?.[1];
    if (!code) throw new Error(text.badCode);
    location.hash = routes.join(code);
    return "";
  }
  return (
    <Page title={text.codeTitle}>
      <section class="tile">
        <TextForm label={text.code} button={text.join} isCode submit={join} />
        <p>
          <small>{text.codeHelp}</small>
        </p>
      </section>
    </Page>
  );
}
