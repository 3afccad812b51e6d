/** What tells seats apart: the colour that each wears on its fighter, its tag and its bars, and its markings. */
import type { Billing } from "../engine/show";
import { colorDistance, INK } from "./paint";

/** By team, and then by place in it: warm against cool. */
const TEAM_COLORS = [
  [0xd9382b, 0xf0862a],
  [0x2f6fd8, 0x27b5d1],
];
/** For a seat whose fighter's own colours are taken. */
const SPARES = [0xe8b820, 0x35a85c, 0x9a55d6, 0x2f7fd1, 0xd9452b, 0xf08fc0, 0xf0ead8];
/** Colours nearer than this are mistaken for each other in a crowd. */
const DISTINCT = 105;

/** By seat. A duellist keeps their fighter's colour, or takes its other one in a mirror match. */
export function seatColors({ setup, cast }: Pick<Billing, "setup" | "cast">): number[] {
  const colors: number[] = [];
  for (const [seat, who] of setup.seats.entries()) {
    const earlier = setup.seats.slice(0, seat);
    const { color = INK, alternate_color = INK } = cast[who.cast]?.look ?? {};
    if (setup.mode === "teams") {
      colors.push(TEAM_COLORS[who.team]?.[earlier.filter(({ team }) => team === who.team).length] ?? color);
    } else if (setup.mode === "duel") {
      colors.push(earlier.some((other) => other.cast === who.cast) ? alternate_color : color);
    } else {
      const isFree = (wanted: number): boolean =>
        colors.every((worn) => colorDistance(worn, wanted) > DISTINCT);
      colors.push([color, alternate_color, ...SPARES].find(isFree) ?? color);
    }
  }
  return colors;
}

/** They differ in lightness alone, so they need no colour vision. */
export interface Markings {
  /** Head, hands and feet are paper, not ink. */
  pale: boolean;
  /** The clothes are striped. */
  banded: boolean;
}

/** By seat. No two of one fighter have the same, and one team is pale. */
export function seatMarkings({ setup }: Pick<Billing, "setup">): Markings[] {
  return setup.seats.map((who, seat) => {
    const earlier = setup.seats.slice(0, seat);
    if (setup.mode === "teams")
      return { pale: who.team === 1, banded: earlier.some(({ team }) => team === who.team) };
    const twins = earlier.filter(({ cast }) => cast === who.cast).length;
    return { pale: twins % 2 === 1, banded: twins >= 2 };
  });
}
