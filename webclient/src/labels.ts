/** What to call a seat, a side, a mode or a time. A bot is always called one, whatever name it was given. */
import type { Billing, SeatLabel } from "./engine/show";
import { TICKS_PER_SECOND } from "./generated/protocol";
import { strings } from "./strings";

const PLAIN_ASCII = /^[ -~]*$/;
const LIKE_A_BOT = /^bot\b|\(.*\)/iu;

/** Keeps a right-to-left name from reordering the sentence that it is put in. */
export function isolated(name: string): string {
  return PLAIN_ASCII.test(name) ? name : `\u2068${name}\u2069`;
}

/** For a sentence, where there is no badge: a person's name that could pass for a bot's is quoted. */
export function playerName(label: Partial<SeatLabel> | undefined, seat: number): string {
  if (label?.brain) return strings.fight.bot(label.brain);
  if (!label?.name) return strings.fight.player(seat);
  const name = isolated(label.name);
  return LIKE_A_BOT.test(label.name.normalize("NFKC")) ? strings.fight.quoted(name) : name;
}

export function seatName(billing: Billing, seat: number): string {
  return playerName(billing.seats[seat], seat);
}

/** Whether friends play this match at one browser. */
export function isShared(billing: Billing): boolean {
  return billing.ownSeats.length > 1;
}

/** The fighter, and who plays it. */
export function seatTitle(billing: Billing, seat: number): string {
  const fighter = billing.cast[billing.setup.seats[seat]?.cast ?? -1]?.name ?? "";
  const isSelf = billing.ownSeats.includes(seat) && !isShared(billing);
  const player = isSelf ? strings.fight.self : seatName(billing, seat);
  return strings.fight.seatTitle(fighter, player);
}

/** Whether this browser could start the same match again, with nobody else's leave. */
export function isSelfContained({ kind }: Billing): boolean {
  return kind === "bot" || kind === "local";
}

/** Who has won, when that seat has. */
export function sideName(billing: Billing, seat: number): string {
  const { mode, seats } = billing.setup;
  if (mode === "teams") return strings.brawl.team(seats[seat]?.team ?? 0);
  return distinctName(billing, seat);
}

/** In a crowd, each goes by their tag too. Two bots of one level are told apart by their fighters. */
export function distinctName(billing: Billing, seat: number): string {
  const name = seatName(billing, seat);
  if (billing.seats.length > 2) return `${strings.fight.tag(seat)} ${name}`;
  const hasNamesake = billing.seats.some((_, other) => other !== seat && seatName(billing, other) === name);
  return hasNamesake ? seatTitle(billing, seat) : name;
}

/** The seats of each team. A seat with no team is on its own. */
export function sidesOf(seats: readonly { team?: number }[]): number[][] {
  const teams = seats.map(({ team }, seat) => team ?? seat);
  return [...new Set(teams)].map((team) => [...teams.keys()].filter((seat) => teams[seat] === team));
}

export function modeName(mode: string): string {
  return Object.hasOwn(strings.modes, mode) ? (strings.modes[mode] ?? mode) : mode;
}

/** What a match counts for. A level that is played alone or at one screen is against nobody. */
export function kindName(kind: string, mode: string): string {
  const isOwnLevel = mode === "gauntlet" && (kind === "bot" || kind === "local");
  return isOwnLevel ? modeName(mode) : (strings.watch.kinds[kind] ?? kind);
}

/** A match's mode, or its level. */
export function modeTitle({ mode, level }: { mode: string; level?: { number: number } | null }): string {
  return level ? strings.gauntlet.level(level.number) : modeName(mode);
}

/** A later server's twist goes by its id. */
export function twistOf(id: string): { name: string; effect: string } {
  const { twists } = strings.gauntlet;
  return (Object.hasOwn(twists, id) && twists[id]) || { name: id, effect: "" };
}

export function clockText(ticks: number): string {
  return secondsText(Math.floor(ticks / TICKS_PER_SECOND));
}

export function secondsText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function pauseText(secondsLeft: number): string {
  return strings.pause.left(secondsText(secondsLeft));
}
