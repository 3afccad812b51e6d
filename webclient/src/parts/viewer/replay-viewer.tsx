/** The replay viewer: the fight, what can be laid over it, and the bar that drives it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Moment } from "../../engine/show";
import { togglePlaying } from "../../replay/remote";
import { routes, shareable } from "../../routes";
import type { LoadedReplay } from "../../site/load-replay";
import { causeText, strings } from "../../strings";
import { Brand } from "../brand";
import { SoundButtons } from "../controls/sound-controls";
import { CopyButton } from "../copy-button";
import { FightCanvas } from "../fight/fight-canvas";
import { FullScreenButton } from "../fight/full-screen";
import { StatsTable } from "../fight/match-stats";
import { Result } from "../fight/result";
import { Failure } from "../notice";
import { LayerButtons, Layers } from "./layers";
import { DownloadLink, OpenButton } from "./replay-files";
import { Timeline } from "./timeline";
import { Transport } from "./transport";
import { useRemote } from "./use-remote";

const text = strings.replay;

interface Props {
  loaded: LoadedReplay;
  /** The stored match that it is, which a link can name. */
  match?: string;
  onFile(file: File): void;
}

/** A small screen keeps them behind one button. */
function FileTools({ loaded, match, onFile }: Props): VNode {
  const [open, setOpen] = useState(false);
  const link = match && shareable(`${routes.replay(match)}?t=${loaded.playback.tick}`);
  return (
    <>
      <button class="button more" type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {text.more}
      </button>
      <div class="file-tools">
        {link && <CopyButton link={link} label={text.copyMoment} />}
        <DownloadLink loaded={loaded} />
        <OpenButton label={text.open} onFile={onFile} />
      </div>
    </>
  );
}

export function ReplayViewer({ loaded, match, onFile }: Props): VNode {
  const { playback } = loaded;
  const [, setDrawn] = useState("");
  const [failure, setFailure] = useState<string | null>(null);
  const [shown, toggle] = useRemote(playback);

  function momentAt(nowMs: number): Moment {
    const moment = playback.moment(nowMs);
    setDrawn([playback.tick, playback.playing, playback.speed].join());
    return moment;
  }

  if (failure) return <Failure cause={failure} />;
  const { billing, outcome, marks, tick, ticks } = playback;
  return (
    <main class="theatre viewer">
      <div class="screen">
        <FightCanvas
          billing={billing}
          momentAt={momentAt}
          boxes={shown.includes("boxes")}
          onFailure={(cause) => setFailure(causeText(cause))}
        />
        <Layers shown={shown} playback={playback}>
          {outcome && (
            <Result outcome={outcome} billing={billing} hashLabel={text.verified}>
              {!outcome.level && <StatsTable billing={billing} playback={playback} />}
              <button class="button primary" type="button" onClick={() => togglePlaying(playback)}>
                {text.again}
              </button>
            </Result>
          )}
        </Layers>
      </div>
      <footer>
        <Timeline
          billing={billing}
          marks={marks}
          tick={tick}
          ticks={ticks}
          onSeek={(to) => playback.seek(to)}
        />
        <Brand />
        <Transport playback={playback} />
        <div class="tools">
          <SoundButtons />
          <FullScreenButton />
          <LayerButtons shown={shown} toggle={toggle} />
          <FileTools loaded={loaded} match={match} onFile={onFile} />
        </div>
      </footer>
    </main>
  );
}
