/** Each side's statistics for a match. */
import type { VNode } from "preact";
import type { Billing } from "../engine/show";
import { seatName, seatTitle } from "../labels";
import type { SideStats } from "../replay/chronicle";
import { loadStored } from "../replay/load";
import type { Playback } from "../replay/playback";
import { useLoaded } from "../site/hooks";
import { strings } from "../strings";

const text = strings.stats;

interface Row {
  label: string;
  /** The side with the most is picked out. */
  score(side: SideStats): number;
  shown?(side: SideStats): string;
}

const ROWS: Row[] = [
  { label: text.damage, score: (side) => side.damage },
  {
    label: text.bestCombo,
    score: (side) => side.bestCombo.hits,
    shown: ({ bestCombo }) => (bestCombo.hits ? text.combo(bestCombo.hits, bestCombo.damage) : text.none),
  },
  { label: text.hits, score: (side) => side.hits },
  { label: text.blocks, score: (side) => side.blocks },
  { label: text.counterHits, score: (side) => side.counterHits },
];

/** Two bots of one level are told apart by their fighters. */
function sideName(billing: Billing, seat: number): string {
  const name = seatName(billing, seat);
  const hasNamesake = billing.seats.some((_, other) => other !== seat && seatName(billing, other) === name);
  return hasNamesake ? seatTitle(billing, seat) : name;
}

/** With no playback yet it is empty, but as tall, so that no button moves when the figures come. */
export function StatsTable({ playback }: { playback: Playback | undefined }): VNode {
  const sides = playback?.survey.chronicle.sides ?? [];
  return (
    <table class="match-stats" aria-label={text.title} aria-busy={!playback}>
      <thead>
        <tr>
          <td />
          {playback &&
            sides.map((_, seat) => (
              <th key={seat} scope="col" data-seat={seat}>
                {sideName(playback.billing, seat)}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(({ label, score, shown = score }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {sides.map((side, seat) => (
              <td
                key={seat}
                data-leads={sides.every((other) => other === side || score(other) < score(side))}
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
export function MatchStats({ match }: { match: string }): VNode {
  const { value, failure } = useLoaded(() => loadStored(match), [match]);
  return failure ? <small>{text.unavailable(failure)}</small> : <StatsTable playback={value?.playback} />;
}
