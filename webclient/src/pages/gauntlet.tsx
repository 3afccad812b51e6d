/** The gauntlet's level map, and starting a level. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Chapter, type GauntletProgress, type LevelSummary, levelsOf, type Roster } from "../api";
import { css } from "../draw/paint";
import { themeNamed } from "../draw/themes";
import { clockText, secondsText, twistOf } from "../labels";
import { MatchRequest } from "../parts/lobby/match-request";
import { Busy, Failure } from "../parts/notice";
import { Page } from "../parts/page";
import { choiceOf, Picker, useChoice } from "../parts/picker";
import { Landscape } from "../parts/poster";
import { MAX_STARS, Stars } from "../parts/stars";
import { WithRoster } from "../parts/with-roster";
import { levelSettings, type Pages, routes } from "../routes";
import { localSeats } from "../site/choices";
import { useWatched } from "../site/hooks";
import { identity } from "../site/identity";
import { enterLobby } from "../site/lobby";
import { isOpen, type Journey, useJourney } from "../site/progress";
import { strings } from "../strings";

const text = strings.gauntlet;
const PARTIES = Object.entries(text.parties).map(([id, name]) => ({ id, name }));

type RouteTo = (level: number) => string;

function routeFor(party: string): RouteTo {
  if (party === "local") return routes.levelForTwo;
  return (level) => (party === "online" ? routes.inviteTo("gauntlet", level) : routes.level(level));
}

function starsIn({ levels }: GauntletProgress, among: readonly LevelSummary[]): string {
  const counted = levels.filter((record) => among.some(({ number }) => number === record.number));
  return `${counted.reduce((sum, { stars }) => sum + stars, 0)} / ${among.length * MAX_STARS}`;
}

interface TileProps {
  level: LevelSummary;
  progress: GauntletProgress;
  routeTo: RouteTo;
}

function LevelTile({ level, progress, routeTo }: TileProps): VNode {
  const { number, title, boss, par_seconds, must_defeat, must_collect, has_exit } = level;
  const record = progress.levels.find((each) => each.number === number);
  const open = isOpen(progress, number);
  const details = [
    text.titled(number, title),
    boss && text.boss,
    text.goal(must_defeat, must_collect, has_exit),
    text.par(secondsText(par_seconds)),
    record && text.stars(record.stars, MAX_STARS),
    record && text.best(clockText(record.best_ticks)),
    record && text.points(record.best_score),
    !open && text.locked,
  ].filter(Boolean);
  return (
    <li>
      <a
        class="level"
        href={open ? routeTo(number) : undefined}
        title={details.join("\n")}
        aria-label={details.join(" · ")}
        aria-current={number === progress.next ? "step" : undefined}
        data-level={number}
        data-boss={boss}
      >
        {boss && <em>{text.boss}</em>}
        <b>{number}</b>
        {open ? <Stars count={record?.stars ?? 0} /> : <i class="lock" />}
        <time>{record && clockText(record.best_ticks)}</time>
      </a>
    </li>
  );
}

function ChapterTile({ chapter, progress, routeTo }: Omit<TileProps, "level"> & { chapter: Chapter }): VNode {
  const open = chapter.levels.some(({ number }) => isOpen(progress, number));
  const twists = chapter.twists.map(twistOf).map(({ name, effect }) => text.twist(name, effect));
  return (
    <section class="chapter" data-open={open} style={{ "--deck": css(themeNamed(chapter.theme).deck) }}>
      <header>
        <Landscape theme={chapter.theme} />
        <div>
          <small>{text.chapter(chapter.number)}</small>
          <h2>{chapter.title}</h2>
        </div>
        <span class="haul star-count">{starsIn(progress, chapter.levels)}</span>
      </header>
      {twists.length > 0 && <p>{twists.join(" ")}</p>}
      <ol>
        {chapter.levels.map((level) => (
          <LevelTile key={level.number} level={level} progress={progress} routeTo={routeTo} />
        ))}
      </ol>
    </section>
  );
}

function LevelMap({ roster, journey: { gauntlet, progress } }: { roster: Roster; journey: Journey }): VNode {
  const fighters = useChoice("fighter", roster.fighters);
  const [party, setParty] = useState("alone");
  const levels = levelsOf(gauntlet);
  const next = Math.min(progress.next, levels.length);
  const routeTo = routeFor(party);
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A newcomer is better served by the button at the top.
    if (next > 1) map.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [next]);
  return (
    <>
      <header class="page-head">
        <h1>{text.title}</h1>
        <p class="hauls">
          <span class="haul star-count">{starsIn(progress, levels)}</span>
          <span class="haul purse">{text.coins(progress.coins)}</span>
        </p>
      </header>
      <section class="tile meanwhile">
        <a class="button primary large" href={routeTo(next)}>
          {text.play(next)}
        </a>
        <Picker legend={strings.home.fighter} choice={fighters} />
        <Picker legend={text.party} choice={choiceOf("party", PARTIES, party, setParty)} />
        <small>{text.starRules}</small>
      </section>
      <div ref={map} class="chapters">
        {gauntlet.chapters.map((chapter) => (
          <ChapterTile key={chapter.number} chapter={chapter} progress={progress} routeTo={routeTo} />
        ))}
      </div>
    </>
  );
}

function MapPage({ roster }: { roster: Roster }): VNode {
  const { value: journey, failure } = useJourney(useWatched(identity)?.player);
  useEffect(enterLobby, []);
  if (failure) return <Failure cause={failure} />;
  return (
    <Page>{journey ? <LevelMap roster={roster} journey={journey} /> : <Busy text={strings.loading} />}</Page>
  );
}

function levelPage(level: string, players: number): VNode {
  const start = (roster: Roster): VNode => (
    <MatchRequest
      make={() => ({
        type: "play",
        settings: levelSettings(level),
        seats: localSeats(roster, players),
        listed: players === 1,
      })}
    />
  );
  return <WithRoster page={start} />;
}

export const gauntletPages: Pages = {
  gauntlet: () => <WithRoster page={(roster) => <MapPage roster={roster} />} />,
  level: () => levelPage("0", 1),
  "level/ID": ({ id, query }) => levelPage(id, query.has("two") ? 2 : 1),
};
