/** A private room's rules, which only its host can change. */
import type { VNode } from "preact";
import type { Roster } from "../api";
import type { RoomMessage, Settings } from "../generated/protocol";
import { lobby, tell } from "../site/lobby";
import { strings } from "../strings";
import { Picker } from "./picker";

const ROUNDS = [1, 2, 3, 5];
const ROUND_SECONDS = [30, 60, 99, 180];
const text = strings.room;

type Options = readonly { id: string; name: string }[];

/** The usual values, and the present one if it is not among them. */
function numbers(usual: readonly number[], present: number): Options {
  const all = [...new Set([...usual, present])].sort((first, second) => first - second);
  return all.map((value) => ({ id: String(value), name: String(value) }));
}

export function RoomSettings({ roster, room }: { roster: Roster; room: RoomMessage }): VNode {
  const { settings } = room;
  const isHost = room.host === lobby.state.value.account?.player;
  const modes = Object.entries(strings.modes).map(([id, name]) => ({ id, name }));

  function picker(name: keyof Settings, legend: string, options: Options): VNode {
    function choose(id: string): void {
      const value = typeof settings[name] === "number" ? Number(id) : id;
      tell({ type: "set_room", settings: { ...settings, [name]: value }, seats: [] });
    }
    const chosen = options.find(({ id }) => id === String(settings[name]));
    const choice = { name, options, chosen, choose };
    return <Picker legend={legend} choice={choice} disabled={!isHost || room.playing} />;
  }

  return (
    <section class="tile rules">
      <h2>{text.settings}</h2>
      {picker("mode", text.mode, modes)}
      {picker("stage", text.stage, roster.stages)}
      {picker("rounds", text.rounds, numbers(ROUNDS, settings.rounds))}
      {picker("round_seconds", text.seconds, numbers(ROUND_SECONDS, settings.round_seconds))}
      {!isHost && <small>{text.hostSets}</small>}
    </section>
  );
}
