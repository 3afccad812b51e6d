/** The frame meter: a cell a tick for each fighter, with the last move's frame data and the advantage. */
import type { VNode } from "preact";
import { strings } from "../../strings";
import { METER_CELLS, type Meter, type Stretch, ticksIn } from "../../training/meter";
import { DUMMY, PLAYER, type Slot, type Tables } from "../../training/tools";

const text = strings.training.meter;

function Cells({ row, slot }: { row: readonly Stretch[]; slot: Slot }): VNode {
  const hidden = Math.max(0, ticksIn(row) - METER_CELLS);
  return (
    <ol class="cells" data-slot={slot}>
      {row.map(({ activity, invulnerable, ticks }, index) => (
        <li
          key={index}
          data-activity={activity}
          data-invulnerable={invulnerable}
          style={{ "--ticks": index === 0 ? ticks - hidden : ticks }}
        >
          {ticks}
        </li>
      ))}
    </ol>
  );
}

function Figures({ meter, tables, slot }: { meter: Meter; tables: Tables; slot: Slot }): VNode {
  const move = tables.moves[slot][meter.moves[slot]];
  const { advantage } = meter;
  const ticks = advantage && (slot === PLAYER ? advantage.ticks : -advantage.ticks);
  return (
    <p class="move-data" data-slot={slot}>
      <b>{move?.name ?? (slot === PLAYER ? strings.training.you : strings.training.dummy)}</b>
      {move &&
        (["startup", "active", "recovery", "total"] as const).map((name) => (
          <span key={name} data-figure={name}>
            {text[name]} <data value={move[name]}>{move[name]}</data>
          </span>
        ))}
      {ticks !== null && (
        <span data-figure="advantage" data-sign={Math.sign(ticks)}>
          {text.advantage} <data value={ticks}>{text.signed(ticks)}</data>
          {advantage?.knockdown && ` ${text.knockdown}`}
        </span>
      )}
    </p>
  );
}

export function FrameMeter({ meter, tables }: { meter: Meter; tables: Tables }): VNode {
  return (
    <section class="frame-meter" aria-label={text.title} style={{ "--cells": METER_CELLS }}>
      <Figures meter={meter} tables={tables} slot={PLAYER} />
      <Cells row={meter.rows[PLAYER]} slot={PLAYER} />
      <Cells row={meter.rows[DUMMY]} slot={DUMMY} />
      <Figures meter={meter} tables={tables} slot={DUMMY} />
      <ul class="meter-legend">
        {Object.entries(text.activities).map(([activity, name]) => (
          <li key={activity}>
            <i data-activity={activity} /> {name}
          </li>
        ))}
        <li>
          <i data-activity="down" data-invulnerable="true" /> {text.invulnerable}
        </li>
      </ul>
    </section>
  );
}
