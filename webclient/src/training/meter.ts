/** The frame meter: what each fighter did on each tick of the last exchange, and who came out ahead. */
import type { GameEvent, Scene } from "../engine/scene";
import { type Activity, DUMMY, type Pair, PLAYER, type Result, type Slot, type Tools } from "./tools";

export const METER_CELLS = 80;
/** After so long with both fighters free, the next action starts a new exchange. */
const MAX_GAP_TICKS = 10;
const CONTACTS: readonly GameEvent["type"][] = ["hit", "block", "armor", "parry", "grab", "throw_break"];

export interface Stretch {
  activity: Activity;
  invulnerable: boolean;
  ticks: number;
}

export interface Advantage {
  /** The player's. */
  ticks: number;
  attacker: number;
  knockdown: boolean;
}

export interface Meter {
  /** Oldest first, and reaching back at least METER_CELLS ticks if the exchange does. */
  rows: Pair<readonly Stretch[]>;
  /** For which both have been free since the rows' end. */
  gapTicks: number;
  /** Each fighter's last move, or -1. */
  moves: Pair<number>;
  advantage: Advantage | null;
}

export const EMPTY_METER: Meter = { rows: [[], []], gapTicks: 0, moves: [-1, -1], advantage: null };

export function ticksIn(row: readonly Stretch[]): number {
  return row.reduce((sum, { ticks }) => sum + ticks, 0);
}

function extended(row: readonly Stretch[], more: Stretch): readonly Stretch[] {
  if (more.ticks === 0) return row;
  const last = row.at(-1);
  const longer =
    last?.activity === more.activity && last.invulnerable === more.invulnerable
      ? [...row.slice(0, -1), { ...last, ticks: last.ticks + more.ticks }]
      : [...row, more];
  return ticksIn(longer.slice(1)) >= METER_CELLS ? longer.slice(1) : longer;
}

function advantageAfter(tools: Tools, { frame, report }: Result, known: Advantage | null): Advantage | null {
  const contact = frame.events.find(({ type }) => CONTACTS.includes(type));
  if (!contact) return known;
  const ticks = tools.advantage(frame);
  const knockdown =
    report.fighters[contact.to]?.activity === "hit_stun" &&
    tools.engine.scene(frame).fighters[contact.to]?.grounded === false;
  return ticks === null ? null : { ticks, attacker: contact.from, knockdown };
}

/** `before` is the scene that the tick began with. Ticks on which both stand frozen take no cell. */
export function meterAfter(tools: Tools, last: Meter, before: Scene, result: Result): Meter {
  const { fighters } = result.report;
  const frozen = before.fighters.map((body) => body.frozen);
  if (fighters.every(({ activity }) => activity === "free")) return { ...last, gapTicks: last.gapTicks + 1 };
  if (frozen.every(Boolean)) return { ...last, advantage: advantageAfter(tools, result, last.advantage) };

  const meter =
    last.gapTicks > MAX_GAP_TICKS || last.rows[PLAYER].length === 0
      ? { ...EMPTY_METER, moves: last.moves }
      : last;
  const bodies = tools.engine.scene(result.frame).fighters;
  const began = (slot: number): number => (frozen[slot] ? -1 : (fighters[slot]?.began ?? -1));
  const move = (slot: Slot): number => (began(slot) < 0 ? meter.moves[slot] : began(slot));
  const row = (slot: Slot): readonly Stretch[] => {
    const gap = extended(meter.rows[slot], { activity: "free", invulnerable: false, ticks: meter.gapTicks });
    const { activity } = fighters[slot];
    const invulnerable = bodies[slot]?.invulnerable === true && bodies[slot].move !== "";
    return extended(gap, { activity, invulnerable, ticks: 1 });
  };
  const stillTrue = meter.advantage && began(meter.advantage.attacker) < 0 ? meter.advantage : null;
  return {
    rows: [row(PLAYER), row(DUMMY)],
    gapTicks: 0,
    moves: [move(PLAYER), move(DUMMY)],
    advantage: advantageAfter(tools, result, stillTrue),
  };
}
