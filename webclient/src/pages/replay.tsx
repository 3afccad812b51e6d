/** The replay player. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Moment } from "../engine/show";
import { CopyButton } from "../parts/copy-button";
import { FightCanvas } from "../parts/fight-canvas";
import { Failure, Loading } from "../parts/notice";
import { Result } from "../parts/result";
import { clockText, Timeline } from "../parts/timeline";
import { loadStored } from "../replay/load";
import type { Playback } from "../replay/playback";
import { useLoaded } from "../site/hooks";
import { type Pages, routes, shareable } from "../site/routes";
import { causeText, strings } from "../strings";

/** How often the slider and the time follow the picture. */
const SLIDER_STEP_TICKS = 6;

function Player({ match, playback }: { match: string; playback: Playback }): VNode {
  const text = strings.replay;
  const [, setShown] = useState("");
  const [failure, setFailure] = useState<string | null>(null);
  const fail = (cause: unknown): void => setFailure(causeText(cause));
  const ended = (): boolean => playback.tick === playback.ticks;
  const refresh = (): void =>
    setShown([Math.floor(playback.tick / SLIDER_STEP_TICKS), playback.playing, ended()].join());

  function momentAt(nowMs: number): Moment {
    const moment = playback.moment(nowMs);
    refresh();
    return moment;
  }

  function seek(tick: number): void {
    try {
      playback.seek(tick);
    } catch (cause) {
      fail(cause);
    }
  }

  function toggle(): void {
    playback.playing = ended() || !playback.playing;
    if (ended()) seek(0);
    refresh();
  }

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      if (event.code === "Space" && !event.repeat && !(event.target instanceof HTMLButtonElement)) toggle();
    }
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
  }, [playback]);

  if (failure) return <Failure cause={failure} />;
  const { billing, outcome, tick, ticks } = playback;
  return (
    <main class="theatre">
      <div class="screen">
        <FightCanvas billing={billing} momentAt={momentAt} onFailure={fail} />
        {outcome && (
          <Result outcome={outcome} billing={billing} hashLabel={text.verified}>
            <button class="button primary" type="button" onClick={toggle}>
              {text.again}
            </button>
          </Result>
        )}
      </div>
      <footer>
        <a class="brand" href={routes.home}>
          {strings.title}
        </a>

        <button class="button toggle" type="button" onClick={toggle}>
          {playback.playing && !outcome ? text.pause : text.play}
        </button>
        <Timeline billing={billing} marks={playback.marks} tick={tick} ticks={ticks} onSeek={seek} />
        <span class="time">
          {clockText(tick)} / {clockText(ticks)}
        </span>
        <CopyButton link={shareable(routes.replay(match))} label={strings.link.copy} />
      </footer>
    </main>
  );
}

function ReplayPage({ match }: { match: string }): VNode {
  const { value, failure } = useLoaded(() => loadStored(match), [match]);
  if (failure) return <Failure cause={failure} />;
  return value ? (
    <Player match={match} playback={value.playback} />
  ) : (
    <Loading text={strings.replay.loading} />
  );
}

export const replayPages: Pages = {
  "replay/ID": ({ id }) => <ReplayPage match={id} />,
};
