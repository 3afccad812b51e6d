/** Each side's statistics for a match. */
import type { VNode } from "preact";
import type { Billing } from "../../engine/show";
import { distinctName } from "../../labels";
import type { SideStats } from "../../replay/chronicle";
import type { Playback } from "../../replay/playback";
import { useLoaded } from "../../site/hooks";
import { loadStored } from "../../site/load-replay";
import { strings } from "../../strings";
import { sideStyle } from "./side-style";

const text = strings.stats;

interface Row {
  label: string;
  /** The side with the most is picked out. */
  score(side: SideStats): number;
  shown?(side: SideStats): string;
}

const DAMAGE: Row = { label: text.damage, score: (side) => side.damage };
const BEST_COMBO: Row = {
  label: text.bestCombo,
  score: (side) => side.bestCombo.hits,
  shown: ({ bestCombo }) => (bestCombo.hits ? text.combo(bestCombo.hits, bestCombo.damage) : text.none),
};
const HITS: Row = { label: text.hits, score: (side) => side.hits };

const DUEL_ROWS: Row[] = [
  DAMAGE,
  BEST_COMBO,
  HITS,
  { label: text.blocks, score: (side) => side.blocks },
  { label: text.counterHits, score: (side) => side.counterHits },
];
const BRAWL_ROWS: Row[] = [
  { label: text.knockOuts, score: (side) => side.knockOuts },
  { label: text.falls, score: (side) => -side.falls, shown: (side) => String(side.falls) },
  DAMAGE,
  { ...BEST_COMBO, shown: ({ bestCombo }) => String(bestCombo.hits || text.none) },
  HITS,
];
const LEVEL_ROWS: Row[] = [
  { label: text.defeated, score: (side) => side.knockOuts },
  { label: text.coins, score: (side) => side.coins },
  DAMAGE,
  { label: text.taken, score: (side) => -side.taken, shown: (side) => String(side.taken) },
  BEST_COMBO,
];

function rowsFor({ setup }: Billing): Row[] {
  if (setup.level) return LEVEL_ROWS;
  return setup.mode === "duel" ? DUEL_ROWS : BRAWL_ROWS;
}

/** With no playback yet it is empty, but as tall, so that no button moves when the figures come. */
export function StatsTable({
  billing,
  playback,
}: {
  billing: Billing;
  playback: Playback | undefined;
}): VNode {
  const sides = playback?.survey.chronicle.sides ?? [];
  return (
    <table class="match-stats" aria-label={text.title} aria-busy={!playback}>
      <thead>
        <tr>
          <td />
          {playback &&
            sides.map((_, seat) => (
              <th key={seat} scope="col" data-seat={seat} style={sideStyle(billing, seat)}>
                {distinctName(playback.billing, seat)}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {rowsFor(billing).map(({ label, score, shown = score }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {sides.map((side, seat) => (
              <td
                key={seat}
                data-leads={
                  sides.length > 1 && sides.every((other) => other === side || score(other) < score(side))
                }
              >
                {shown(side)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For a match that has just ended, or any stored one. */
export function MatchStats({ match, billing }: { match: string; billing: Billing }): VNode {
  const { value, failure } = useLoaded(() => loadStored(match), [match]);
  return failure ? (
    <small>{text.unavailable(failure)}</small>
  ) : (
    <StatsTable billing={billing} playback={value?.playback} />
  );
}
