/** What training lays over the fight. */
import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../generated/protocol";
import { strings } from "../../strings";
import { MAX_RECORDING_TICKS, type Options } from "../../training/options";
import type { Session } from "../../training/session";
import type { Damage } from "../../training/take";
import { SLOTS } from "../../training/tools";
import { BoxLegend } from "../fight/box-legend";
import { InputDisplay } from "../fight/input-display";

const text = strings.training;

export function secondsText(ticks: number): string {
  return (ticks / TICKS_PER_SECOND).toFixed(1);
}

function DamageReadout({ damage, best }: { damage: Damage; best: number }): VNode {
  const words = text.damage;
  const rows = [
    [damage.counter ? words.counter : words.amount, damage.amount],
    [words.scaling, damage.scaling === null ? "–" : words.percent(damage.scaling)],
    [words.combo, damage.comboHits > 0 ? words.comboOf(damage.comboDamage, damage.comboHits) : "–"],
    [words.best, best],
  ];
  return (
    <dl class="damage">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function status({ recording, playing }: Session): string {
  if (!recording) return playing ? "" : text.paused;
  if (recording.length === 0) return text.armed;
  return text.recording(secondsText(recording.length), MAX_RECORDING_TICKS / TICKS_PER_SECOND);
}

export function Overlays({ session, shown }: { session: Session; shown: Options }): VNode {
  const { take } = session;
  return (
    <>
      {shown.inputs && (
        <div class="seat-inputs">
          {SLOTS.map((slot) => (
            <InputDisplay
              key={slot}
              billing={session.billing}
              seat={slot}
              name={session.tools.fighter(slot).name}
              runs={take.runs[slot]}
            />
          ))}
        </div>
      )}
      <div class="readouts">
        {shown.damage && take.damage && <DamageReadout damage={take.damage} best={session.bestComboDamage} />}
        <p role="status" data-recording={session.recording !== null}>
          {status(session)}
        </p>
      </div>
      {shown.boxes && <BoxLegend />}
    </>
  );
}
