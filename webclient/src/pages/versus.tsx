/** Two friends at one browser: each takes a pad or a half of the keyboard, and picks a fighter. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Roster } from "../api";
import {
  type Controller,
  HALVES,
  padController,
  recallControllers,
  rememberControllers,
  withSparePads,
} from "../input/controllers";
import { pads } from "../input/devices";
import type { LobbyRequest } from "../net/lobby";
import { KeyGuide } from "../parts/key-guide";
import { Notice } from "../parts/notice";
import { Picker, useChoice } from "../parts/picker";
import { useWatched } from "../site/hooks";
import { preferred } from "../site/memory";
import { requestedSettings, routes } from "../site/routes";
import { strings } from "../strings";
import { Request } from "./play";

const FIGHTER_CHOICES = ["fighter", "secondFighter"] as const;

interface SeatProps {
  roster: Roster;
  seat: 0 | 1;
  controller: Controller | undefined;
  take(controller: Controller): void;
}

function Seat({ roster, seat, controller, take }: SeatProps): VNode {
  const { controls, shared } = strings;
  const fighters = useChoice(FIGHTER_CHOICES[seat], roster.fighters);
  const options = [
    ...HALVES.map((id, side) => ({ id, name: controls.halves[side] ?? "" })),
    ...pads.value.map((pad) => ({ id: padController(pad), name: shared.pad(pad.index) })),
  ];
  const chosen = options.find(({ id }) => id === controller);
  return (
    <section aria-label={strings.fight.player(seat)}>
      <h2>{strings.fight.player(seat)}</h2>
      <Picker legend={shared.fighter} choice={fighters} />
      <Picker
        legend={shared.controller}
        choice={{ name: `controller${seat}`, options, chosen, choose: (id) => take(id as Controller) }}
      />
      <KeyGuide controller={controller} />
    </section>
  );
}

/** What was chosen, while it is all plugged in. Otherwise pads come first. */
function seatControllers(chosen: Controller[] | null, present: Controller[]): Controller[] {
  const kept = chosen && withSparePads(chosen);
  const all = [...present, ...HALVES];
  return kept?.every((controller) => all.includes(controller)) ? kept : all.slice(0, HALVES.length);
}

function request(roster: Roster): LobbyRequest {
  const seats = FIGHTER_CHOICES.map((name) => ({
    fighter: preferred(name, roster.fighters)?.id ?? "",
    brain: "",
  }));
  return { type: "play", settings: requestedSettings(), seats, listed: false };
}

export function VersusPage({ roster }: { roster: Roster }): VNode {
  const { shared } = strings;
  const [chosen, setChosen] = useState(recallControllers);
  const [ready, setReady] = useState(false);
  const controllers = seatControllers(chosen, useWatched(pads).map(padController));
  if (ready) return <Request make={() => request(roster)} />;

  /** Taking the other seat's controller swaps the two. */
  function take(seat: number, wanted: Controller): void {
    const given = controllers[seat] ?? wanted;
    const others = controllers.map((controller) => (controller === wanted ? given : controller));
    setChosen(others.map((controller, index) => (index === seat ? wanted : controller)));
  }

  function start(): void {
    rememberControllers(controllers);
    setReady(true);
  }

  return (
    <Notice title={shared.title} wide>
      <p>{shared.help}</p>
      <div class="seats">
        {([0, 1] as const).map((seat) => (
          <Seat
            key={seat}
            roster={roster}
            seat={seat}
            controller={controllers[seat]}
            take={(one) => take(seat, one)}
          />
        ))}
      </div>
      <div class="actions">
        <button class="button primary large" type="button" onClick={start}>
          {shared.start}
        </button>
        <a class="button large" href={routes.sharedControls}>
          {strings.home.controls}
        </a>
      </div>
    </Notice>
  );
}
