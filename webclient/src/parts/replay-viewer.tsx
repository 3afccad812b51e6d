/** The replay viewer: the fight, what can be laid over it, and the bar that drives it. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Moment } from "../engine/show";
import { distinctName } from "../labels";
import { recentRuns } from "../replay/input-log";
import type { LoadedReplay } from "../replay/load";
import type { Playback } from "../replay/playback";
import { LAYER_KEYS, LAYERS, type Layer, pressKey, SHORTCUTS, togglePlaying } from "../replay/remote";
import { routes, shareable } from "../site/routes";
import { causeText, strings } from "../strings";
import { BoxLegend } from "./box-legend";
import { CopyButton } from "./copy-button";
import { FightCanvas } from "./fight-canvas";
import { FullScreenButton } from "./full-screen";
import { INPUT_DISPLAY_RUNS, InputDisplay } from "./input-display";
import { LayerButtons } from "./layer-buttons";
import { StatsTable } from "./match-stats";
import { Failure } from "./notice";
import { DownloadLink, OpenButton } from "./replay-files";
import { Result } from "./result";
import { SoundButtons } from "./sound-controls";
import { Timeline } from "./timeline";
import { Transport } from "./transport";

const text = strings.replay;

export function KeyList(): VNode {
  const names = Object.keys(SHORTCUTS) as (keyof typeof SHORTCUTS)[];
  const rows = [
    ...names.map((name) => ({ keys: SHORTCUTS[name].keys, does: text.shortcuts[name] })),
    ...LAYERS.map((layer) => ({ keys: [LAYER_KEYS[layer]], does: text.shortcuts[layer] })),
  ];
  return (
    <ul class="shortcuts">
      {rows.map(({ keys, does }) => (
        <li key={does}>
          {does}
          <span class="caps">
            {keys.map((key) => (
              <kbd key={key}>{text.keyNames[key] ?? key.toUpperCase()}</kbd>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function SeatInputs({ playback: { billing, recording, tick } }: { playback: Playback }): VNode {
  return (
    <div class="seat-inputs">
      {billing.seats.map((_, seat) => (
        <InputDisplay
          key={seat}
          seat={seat}
          billing={billing}
          name={distinctName(billing, seat)}
          runs={recentRuns(recording.inputs, seat, tick, INPUT_DISPLAY_RUNS)}
        />
      ))}
    </div>
  );
}

/** The layers that are shown, and the keyboard. */
export function useControls(playback: Playback): [shown: readonly Layer[], toggle: (layer: Layer) => void] {
  const [shown, setShown] = useState<readonly Layer[]>([]);
  const toggle = (layer: Layer): void =>
    setShown((layers) =>
      layers.includes(layer) ? layers.filter((each) => each !== layer) : [...layers, layer],
    );
  useEffect(() => {
    let tabbing = false;
    // Space presses a button that Tab has reached, but not one that merely kept the focus after a click.
    const isForButton = ({ key, target }: KeyboardEvent): boolean =>
      key === " " && tabbing && target instanceof HTMLButtonElement;
    function press(event: KeyboardEvent): void {
      tabbing ||= event.key === "Tab";
      if (event.key.startsWith("Arrow") && document.activeElement?.closest(".volumes")) return;
      if (!isForButton(event) && pressKey(event, playback, toggle)) event.preventDefault();
    }
    function lift(event: KeyboardEvent): void {
      if (event.key === " " && !isForButton(event)) event.preventDefault();
    }
    function point(): void {
      tabbing = false;
    }
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("keydown", press, { signal });
    window.addEventListener("keyup", lift, { signal });
    window.addEventListener("pointerdown", point, { signal });
    return () => listening.abort();
  }, [playback]);
  return [shown, toggle];
}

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
  const [shown, toggle] = useControls(playback);

  function momentAt(nowMs: number): Moment {
    const moment = playback.moment(nowMs);
    setDrawn([playback.tick, playback.playing, playback.speed].join());
    return moment;
  }

  if (failure) return <Failure cause={failure} />;
  const { billing, outcome, marks, tick, ticks } = playback;
  const showsStats = shown.includes("stats") && (!outcome || outcome.level !== undefined);
  return (
    <main class="theatre viewer">
      <div class="screen">
        <FightCanvas
          billing={billing}
          momentAt={momentAt}
          boxes={shown.includes("boxes")}
          onFailure={(cause) => setFailure(causeText(cause))}
        />
        {shown.includes("inputs") && <SeatInputs playback={playback} />}
        {shown.includes("boxes") && <BoxLegend />}
        {outcome && (
          <Result outcome={outcome} billing={billing} hashLabel={text.verified}>
            {!outcome.level && <StatsTable billing={billing} playback={playback} />}
            <button class="button primary" type="button" onClick={() => togglePlaying(playback)}>
              {text.again}
            </button>
          </Result>
        )}
        <div class="panels">
          {showsStats && <StatsTable billing={billing} playback={playback} />}
          {shown.includes("keys") && <KeyList />}
        </div>
      </div>
      <footer>
        <Timeline
          billing={billing}
          marks={marks}
          tick={tick}
          ticks={ticks}
          onSeek={(to) => playback.seek(to)}
        />
        <a class="brand" href={routes.home}>
          {strings.title}
        </a>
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
