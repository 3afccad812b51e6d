/** Setting up a brawl at this browser, and the ways to one with others. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Roster } from "../api";
import { rememberControllers } from "../input/controllers";
import { ControllerPicker, type Sharing, useSharing } from "../parts/controls/controller-picker";
import { MatchRequest } from "../parts/lobby/match-request";
import { ROUNDS } from "../parts/lobby/room-settings";
import { Page } from "../parts/page";
import { choiceOf, numberOptions, Picker } from "../parts/picker";
import { WithRoster } from "../parts/with-roster";
import { type Pages, routes } from "../routes";
import {
  type BrawlPlan,
  brawlRequest,
  forOnePerson,
  NOBODY,
  PERSON,
  type PlannedSeat,
  recallPlan,
  rememberPlan,
} from "../site/brawl-plan";
import { prefer } from "../site/choices";
import { enterLobby } from "../site/lobby";
import { modeNamed, stagesFor } from "../site/roster";
import { strings } from "../strings";
import { QueuePage } from "./queue";
import { LocalName } from "./versus";

const text = strings.brawl;
const ANY = { id: "", name: text.any };

interface SeatProps {
  roster: Roster;
  plan: BrawlPlan;
  index: number;
  sharing: Sharing | null;
  change(changes: Partial<PlannedSeat>): void;
}

function Seat({ roster, plan, index, sharing, change }: SeatProps): VNode {
  const { who, fighter } = plan.seats[index] ?? { who: NOBODY, fighter: "" };
  const earlier = plan.seats.slice(0, index);
  const seat = earlier.filter((other) => other.who !== NOBODY).length;
  const person = earlier.filter((other) => other.who === PERSON).length;
  const bots = roster.brains.map(({ id }) => ({ id, name: strings.fight.bot(id) }));
  const holders = [...bots, { id: PERSON, name: text.person }, { id: NOBODY, name: text.empty }];
  const fighters = index === 0 ? roster.fighters : [ANY, ...roster.fighters];
  const team = plan.mode === "teams" && who !== NOBODY ? seat % 2 : undefined;
  return (
    <section class="tile" aria-label={strings.room.seat(index)} data-team={team} data-empty={who === NOBODY}>
      <h2>
        {who === PERSON && <LocalName seat={seat} />}
        {who !== PERSON && (who === NOBODY ? text.empty : strings.fight.bot(who))}
        {team !== undefined && <small class="team">{text.team(team)}</small>}
      </h2>
      {index > 0 && (
        <Picker
          legend={text.plays}
          choice={choiceOf(`who${index}`, holders, who, (id) => change({ who: id }))}
        />
      )}
      {who !== NOBODY && (
        <Picker
          legend={strings.shared.fighter}
          choice={choiceOf(`fighter${index}`, fighters, fighter, (id) => change({ fighter: id }))}
        />
      )}
      {who === PERSON && sharing && <ControllerPicker sharing={sharing} person={person} />}
    </section>
  );
}

function obstacle(roster: Roster, plan: BrawlPlan, sharing: Sharing): string {
  const seats = plan.seats.filter(({ who }) => who !== NOBODY);
  const fewest = modeNamed(roster, plan.mode)?.fewest_seats ?? 0;
  if (seats.length < fewest) return text.tooFew(fewest);
  const unequipped = seats.filter(({ who }) => who === PERSON)[sharing.controllers.length];
  return unequipped ? text.needsPad(strings.fight.player(seats.indexOf(unequipped))) : "";
}

function SetupPage({ roster }: { roster: Roster }): VNode {
  const [plan, setPlan] = useState(() => recallPlan(roster));
  const [ready, setReady] = useState(false);
  const people = plan.seats.filter(({ who }) => who === PERSON).length;
  const sharing = useSharing(people);
  useEffect(enterLobby, []);
  if (ready) return <MatchRequest make={() => brawlRequest(plan)} />;
  const problem = obstacle(roster, plan, sharing);

  function change(changes: Partial<BrawlPlan>): void {
    rememberPlan({ ...plan, ...changes });
    setPlan(recallPlan(roster));
  }

  function changeSeat(index: number, changes: Partial<PlannedSeat>): void {
    if (index === 0 && changes.fighter) prefer("fighter", changes.fighter);
    change({ seats: plan.seats.map((seat, other) => (other === index ? { ...seat, ...changes } : seat)) });
  }

  function start(): void {
    if (people > 1) rememberControllers(sharing.controllers);
    setReady(true);
  }

  const sides = [
    { id: "brawl", name: text.freeForAll },
    { id: "teams", name: text.teams },
  ];
  const stages = [ANY, ...stagesFor(roster, plan.mode)];
  const lives = plan.lives || (modeNamed(roster, plan.mode)?.rounds ?? 0);
  return (
    <Page>
      <header class="page-head">
        <div>
          <h1>{text.title}</h1>
          <p>{text.help}</p>
        </div>
        <div class="actions">
          <a class="button" href={routes.brawlQueue}>
            {text.online}
          </a>
          <a class="button" href={routes.inviteTo(plan.mode)}>
            {text.withFriends}
          </a>
        </div>
      </header>
      <section class="tile rules">
        <Picker
          legend={text.sides}
          choice={choiceOf("mode", sides, plan.mode, (id) => change({ mode: id === "teams" ? id : "brawl" }))}
        />
        <Picker
          legend={text.lives}
          choice={choiceOf("lives", numberOptions(ROUNDS, lives), String(lives), (id) =>
            change({ lives: Number(id) }),
          )}
        />
        <Picker
          legend={strings.room.stage}
          choice={choiceOf("stage", stages, plan.stage, (stage) => change({ stage }))}
        />
      </section>
      <div class="tiles brawlers">
        {plan.seats.map((_, index) => (
          <Seat
            key={index}
            roster={roster}
            plan={plan}
            index={index}
            sharing={people > 1 ? sharing : null}
            change={(changes) => changeSeat(index, changes)}
          />
        ))}
      </div>
      <div class="actions launch">
        <button class="button primary large" type="button" disabled={problem !== ""} onClick={start}>
          {text.start}
        </button>
        <p role="status">{problem}</p>
      </div>
    </Page>
  );
}

export const brawlPages: Pages = {
  brawl: () => (
    <WithRoster
      page={(roster) => <MatchRequest make={() => brawlRequest(forOnePerson(roster, recallPlan(roster)))} />}
    />
  ),
  "brawl-setup": () => <WithRoster page={(roster) => <SetupPage roster={roster} />} />,
  "brawl-queue": () => (
    <WithRoster page={(roster) => <QueuePage roster={roster} ranked={false} mode="brawl" />} />
  ),
};
