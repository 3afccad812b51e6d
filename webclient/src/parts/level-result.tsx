/** What a level came to: its stars, its time against par, the score and the coins. */
import type { VNode } from "preact";
import type { Level } from "../engine/scene";
import type { LevelOutcome } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { clockText } from "../labels";
import { strings } from "../strings";
import { MAX_STARS, Stars } from "./stars";

const text = strings.gauntlet;

export function levelHeadline({ end }: LevelOutcome): string {
  if (end === "") return text.abandoned;
  if (end === "cleared") return text.cleared;
  return end === "time" ? text.outOfTime : text.defeat;
}

export function LevelResult({ level, outcome }: { level: Level; outcome: LevelOutcome }): VNode {
  const cleared = outcome.end === "cleared";
  const par = text.par(clockText(level.par_seconds * TICKS_PER_SECOND));
  const figures = [
    [`${text.time} (${par})`, clockText(outcome.ticks)],
    [text.score, outcome.score.toLocaleString("en")],
    [text.earned, outcome.earned],
  ];
  return (
    <>
      <p>{text.titled(level.number, level.title)}</p>
      {cleared && <Stars count={outcome.stars} />}
      <dl class="level-figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {cleared && outcome.stars < MAX_STARS && <small>{text.starRules}</small>}
    </>
  );
}
