/** What a level came to: its stars, its time against par, the score and the coins. */
import type { VNode } from "preact";
import type { Level } from "../../engine/scene";
import type { LevelOutcome } from "../../engine/show";
import { clockText, secondsText } from "../../labels";
import { strings } from "../../strings";
import { MAX_STARS, Stars } from "../stars";

const text = strings.gauntlet;

export function levelHeadline({ end }: LevelOutcome): string {
  if (end === "") return text.abandoned;
  if (end === "cleared") return text.cleared;
  return end === "time" ? text.outOfTime : text.defeat;
}

interface Props {
  level: Level;
  outcome: LevelOutcome;
  /** The viewer gave it up, so a clear is their friend's alone. */
  left: boolean;
}

export function LevelResult({ level, outcome, left }: Props): VNode {
  const cleared = outcome.end === "cleared";
  const title = <p>{text.titled(level.number, level.title)}</p>;
  if (cleared && left)
    return (
      <>
        {title}
        <p>{text.clearedWithout}</p>
      </>
    );
  const par = text.par(secondsText(level.par_seconds));
  const figures = [
    [`${text.time} (${par})`, clockText(outcome.ticks)],
    [text.score, outcome.score.toLocaleString("en")],
    [text.earned, outcome.earned],
  ];
  return (
    <>
      {title}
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
