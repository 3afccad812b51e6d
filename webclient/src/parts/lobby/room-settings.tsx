/** A private room's rules, which only its host can change. */
import type { VNode } from "preact";
import type { Roster } from "../../api";
import type { RoomMessage, SeatRequest, Settings } from "../../generated/protocol";
import { modeName } from "../../labels";
import { defaultSettings } from "../../routes";
import { amendRoom, lobby, tell } from "../../site/lobby";
import { isOpen, useJourney } from "../../site/progress";
import { modeNamed, stagesFor } from "../../site/roster";
import { strings } from "../../strings";
import { choiceOf, numberOptions, type Option, Picker } from "../picker";

export const ROUNDS = [1, 2, 3, 5];
const ROUND_SECONDS = [30, 60, 99, 180];
const BRAWL_SECONDS = [60, 120, 180, 240];
const text = strings.room;

interface Props {
  roster: Roster;
  room: RoomMessage;
}

export function isHostOf(room: RoomMessage): boolean {
  return room.host === lobby.state.value.account?.player;
}

/** The room's seats as `set_room` takes them, at that count. */
export function seatRequests({ seats }: RoomMessage, count = seats.length): SeatRequest[] {
  return Array.from({ length: count }, (_, seat) => {
    const { fighter = "", brain = "" } = seats[seat] ?? {};
    return { fighter: brain && fighter, brain };
  });
}

interface RuleProps {
  room: RoomMessage;
  name: string;
  legend: string;
  options: readonly Option[];
  value: string | number;
  choose(id: string): void;
}

function Rule({ room, name, legend, options, value, choose }: RuleProps): VNode {
  const choice = choiceOf(name, options, String(value), choose);
  return <Picker legend={legend} choice={choice} disabled={!isHostOf(room) || room.playing} />;
}

function change(changes: Partial<Settings>, seatCount?: number): void {
  amendRoom((room) => ({
    type: "set_room",
    settings: { ...room.settings, ...changes },
    seats: seatRequests(room, seatCount),
  }));
}

/** The levels that are open to the host, a chapter at a time. */
function LevelRules({ room }: { room: RoomMessage }): VNode {
  const { gauntlet } = strings;
  const { value: journey, failure } = useJourney(room.host, room.settings.level);
  if (!journey) return <small role={failure ? "alert" : undefined}>{failure ?? strings.loading}</small>;
  const level = room.settings.level || journey.progress.next;
  const chapters = journey.gauntlet.chapters.flatMap(({ title, levels }) => {
    const open = levels.filter(({ number }) => number === level || isOpen(journey.progress, number));
    return open[0] ? [{ id: String(open[0].number), name: title, open }] : [];
  });
  const chapter = chapters.find(({ open }) => open.some(({ number }) => number === level));
  const levels = chapter?.open ?? [];
  const chosen = levels.find(({ number }) => number === level);
  const choose = (id: string): void => change({ level: Number(id) });
  const options = numberOptions(
    levels.map(({ number }) => number),
    level,
  );
  return (
    <>
      <Rule
        room={room}
        name="chapter"
        legend={gauntlet.chapterLegend}
        options={chapters}
        value={chapter?.id ?? ""}
        choose={choose}
      />
      <Rule
        room={room}
        name="level"
        legend={gauntlet.levelLegend}
        options={options}
        value={level}
        choose={choose}
      />
      {chosen && (
        <small>
          {gauntlet.titled(level, chosen.title)}.{" "}
          {gauntlet.goal(chosen.must_defeat, chosen.must_collect, chosen.has_exit)}{" "}
          {room.seats.some(({ brain }) => brain) && gauntlet.botsEarnNothing}
        </small>
      )}
    </>
  );
}

function FightRules({ roster, room }: Props): VNode {
  const { mode, stage, rounds, round_seconds } = room.settings;
  const isDuel = mode === "duel";
  const suited = stagesFor(roster, mode);
  const stages = roster.stages.filter((each) => each.id === stage || suited.includes(each));
  return (
    <>
      <Rule
        room={room}
        name="stage"
        legend={text.stage}
        options={stage ? stages : [{ id: "", name: strings.brawl.any }, ...stages]}
        value={stage}
        choose={(id) => change({ stage: id })}
      />
      <Rule
        room={room}
        name="rounds"
        legend={isDuel ? text.rounds : strings.brawl.lives}
        options={numberOptions(ROUNDS, rounds)}
        value={rounds}
        choose={(id) => change({ rounds: Number(id) })}
      />
      <Rule
        room={room}
        name="round_seconds"
        legend={isDuel ? text.seconds : strings.brawl.seconds}
        options={numberOptions(isDuel ? ROUND_SECONDS : BRAWL_SECONDS, round_seconds)}
        value={round_seconds}
        choose={(id) => change({ round_seconds: Number(id) })}
      />
    </>
  );
}

export function RoomSettings({ roster, room }: Props): VNode {
  const { settings, seats } = room;
  const { fewest_seats = 0, most_seats = 0 } = modeNamed(roster, settings.mode) ?? {};
  const counts = Array.from({ length: most_seats - fewest_seats + 1 }, (_, more) => fewest_seats + more);
  return (
    <section class="tile rules">
      <h2>{text.settings}</h2>
      <Rule
        room={room}
        name="mode"
        legend={text.mode}
        options={roster.modes.map(({ id }) => ({ id, name: modeName(id) }))}
        value={settings.mode}
        choose={(mode) => tell({ type: "set_room", settings: defaultSettings(mode), seats: [] })}
      />
      {counts.length > 1 && settings.mode !== "gauntlet" && (
        <Rule
          room={room}
          name="seats"
          legend={text.seats}
          options={numberOptions(counts, seats.length)}
          value={seats.length}
          choose={(id) => change({}, Number(id))}
        />
      )}
      {settings.mode === "gauntlet" ? <LevelRules room={room} /> : <FightRules roster={roster} room={room} />}
      {!isHostOf(room) && <small>{text.hostSets}</small>}
    </section>
  );
}
