/** A spectator's view of a live match: the fight, who is in it, and the bar that rewinds it. */
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Billing, Moment } from "../engine/show";
import { clockText, kindName, modeTitle, pauseText, seatName } from "../labels";
import type { LiveRecording } from "../net/live-recording";
import type { SessionStatus } from "../net/session";
import type { Live } from "../site/live";
import { routes, shareable } from "../site/routes";
import { strings } from "../strings";
import { LivePlayback } from "../watch/live-playback";
import { BoxLegend } from "./box-legend";
import { CopyButton } from "./copy-button";
import { FightCanvas } from "./fight-canvas";
import { FullScreenButton } from "./full-screen";
import { LayerButtons } from "./layer-buttons";
import { StatsTable } from "./match-stats";
import { Busy } from "./notice";
import { Pairing } from "./pairing";
import { KeyList, SeatInputs, useControls } from "./replay-viewer";
import { Result } from "./result";
import { SoundButtons } from "./sound-controls";
import { Timeline } from "./timeline";
import { Transport } from "./transport";

const text = strings.watch;

/** What a match is shown as part of. */
export interface Programme {
  /** The route that leads here. */
  route: string;
  title?: string;
  /** What happens after the result. */
  next?: string;
}

/** The clock also stops at a match's end, a few ticks before its result is shown. */
const STANDSTILL_MS = 500;

/** Whether the clock has stood for a while. A server that relays the match stops it on losing touch. */
function useStandstill(running: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    const timer = setTimeout(() => setLasting(!running), STANDSTILL_MS);
    return () => clearTimeout(timer);
  }, [running]);
  return lasting && !running;
}

function bulletin(
  status: SessionStatus,
  billing: Billing,
  playback: LivePlayback,
  standstill: boolean,
): string {
  if (playback.recalling) return status.outcome ? text.recallTooLate : text.recalling;
  if (status.outcome || playback.rewound) return "";
  if (!status.connected) return strings.fight.reconnecting;
  if (status.pauseLeftSeconds !== null) return pauseText(status.pauseLeftSeconds);
  if (status.resuming) return status.running ? strings.fight.resuming : strings.fight.regrouping;
  const absence = status.absences.find(({ seat }) => !billing.seats[seat]?.brain);
  if (!absence) return standstill ? strings.fight.reconnecting : "";
  if (!status.running) return strings.fight.waiting;
  return strings.fight.away(seatName(billing, absence.seat), absence.forfeitInSeconds);
}

function Masthead({ billing, title, viewers }: { billing: Billing; title?: string; viewers: number }): VNode {
  return (
    <header class="masthead">
      <a class="brand" href={routes.home}>
        {strings.title}
      </a>
      {title && <b class="channel">{title}</b>}
      <Pairing
        seats={billing.seats.map((label, seat) => ({ ...label, team: billing.setup.seats[seat]?.team }))}
        linked
      />
      <span class="particulars">
        <b data-kind={billing.kind}>{kindName(billing.kind ?? "", billing.setup.mode)}</b>
        {billing.setup.mode !== "duel" && <span>{modeTitle(billing.setup)}</span>}
        <span class="viewers">{strings.fight.viewers(viewers)}</span>
        <a class="all-live" href={routes.live}>
          {text.allLive}
        </a>
      </span>
    </header>
  );
}

function PresentButton({ playback }: { playback: LivePlayback }): VNode {
  const { rewound, recalling, verdict, tick, ticks } = playback;
  const away = rewound || recalling;
  const [here, back] = verdict ? [text.ended, text.toResult] : [strings.fight.watching, text.toLive];
  return (
    <button
      class={away || verdict ? "button present" : "button present primary"}
      type="button"
      aria-disabled={!away}
      onClick={() => playback.goLive()}
    >
      {away ? back : here}
      {rewound && <span class="time">{text.behind(clockText(ticks - tick))}</span>}
    </button>
  );
}

interface Props extends Live {
  match: string;
  billing: Billing;
  recording: LiveRecording;
  programme: Programme;
  onRewound(rewound: boolean): void;
  onFailure(cause: unknown): void;
}

export function LiveViewer(props: Props): VNode {
  const { match, session, status, billing, recording, programme, onRewound, onFailure } = props;
  const playback = useMemo(() => new LivePlayback(recording), [recording]);
  const standstill = useStandstill(status.running);
  const [, setDrawn] = useState("");
  const [shown, toggle] = useControls(playback);
  playback.verdict = status.outcome;
  useEffect(() => onRewound(playback.rewound), [playback.rewound]);

  function momentAt(nowMs: number): Moment | null {
    const present = session.moment();
    const moment = present && playback.show(present, nowMs);
    const { tick, ticks, playing, speed, rewound, recalling, marks } = playback;
    setDrawn([tick, ticks, playing, speed, rewound, recalling, marks.length].join());
    return moment;
  }

  const { outcome, marks, tick, ticks, fault } = playback;
  // The statistics would be short of whatever has not been recalled.
  const recalled = recording.ticks >= ticks && !fault;
  return (
    <main
      class="theatre viewer spectating"
      data-match={match}
      data-rewound={playback.rewound}
      data-disagreements={status.disagreements}
    >
      <Masthead billing={billing} title={programme.title} viewers={status.viewers} />
      <div class="screen">
        <FightCanvas
          billing={billing}
          momentAt={momentAt}
          boxes={shown.includes("boxes")}
          onFailure={onFailure}
        />
        {shown.includes("inputs") && <SeatInputs playback={playback} />}
        {shown.includes("boxes") && <BoxLegend />}
        <p class={status.resuming ? "bulletin low" : "bulletin"} role="status">
          {bulletin(status, billing, playback, standstill)}
        </p>
        {outcome && (
          <Result outcome={outcome} billing={billing} hashLabel={strings.result.hash}>
            {recalled && !outcome.level && <StatsTable billing={billing} playback={playback} />}
            {programme.next && <Busy text={programme.next} />}
            {outcome.ending !== "stopped" && (
              <a class="button primary" href={routes.replay(match)}>
                {strings.result.replay}
              </a>
            )}
          </Result>
        )}
        <div class="panels">
          {shown.includes("stats") && (!outcome || outcome.level !== undefined) && (
            <StatsTable billing={billing} playback={recalled ? playback : undefined} />
          )}
          {shown.includes("keys") && <KeyList />}
        </div>
      </div>
      <footer>
        {fault ? (
          <p role="alert">{text.noRewinding(fault)}</p>
        ) : (
          <>
            <Timeline
              billing={billing}
              marks={marks}
              tick={tick}
              ticks={ticks}
              onSeek={(to) => playback.seek(to)}
            />
            <Transport playback={playback} />
          </>
        )}
        <PresentButton playback={playback} />
        <div class="tools">
          <SoundButtons />
          <FullScreenButton />
          <LayerButtons shown={shown} toggle={toggle} />
          <CopyButton link={shareable(programme.route)} label={strings.link.copyWatch} />
          <CopyButton link={shareable(`${programme.route}?bare`)} label={text.copyBare} />
        </div>
      </footer>
    </main>
  );
}
