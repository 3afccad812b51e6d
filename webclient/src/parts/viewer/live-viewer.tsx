/** A spectator's view of a live match: the fight, who is in it, and the bar that rewinds it. */
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Billing, Moment } from "../../engine/show";
import { clockText, kindName, modeTitle } from "../../labels";
import type { LiveRecording } from "../../net/live-recording";
import type { SessionStatus } from "../../net/session";
import { routes, shareable } from "../../routes";
import { useLasting } from "../../site/hooks";
import type { Live } from "../../site/live";
import { strings } from "../../strings";
import { LivePlayback } from "../../watch/live-playback";
import { Brand } from "../brand";
import { SoundButtons } from "../controls/sound-controls";
import { CopyButton } from "../copy-button";
import { Bulletin, sessionNews } from "../fight/bulletin";
import { FightCanvas } from "../fight/fight-canvas";
import { FullScreenButton } from "../fight/full-screen";
import { StatsTable } from "../fight/match-stats";
import { Result } from "../fight/result";
import { Busy } from "../notice";
import { Pairing } from "../players/pairing";
import { LayerButtons, Layers } from "./layers";
import { Timeline } from "./timeline";
import { Transport } from "./transport";
import { useRemote } from "./use-remote";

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

function newsOf(
  status: SessionStatus,
  billing: Billing,
  playback: LivePlayback,
  standstill: boolean,
): string {
  if (playback.recalling) return status.outcome ? text.recallTooLate : text.recalling;
  if (status.outcome || playback.rewound) return "";
  return sessionNews(status, billing) || (standstill ? strings.fight.reconnecting : "");
}

function Masthead({ billing, title, viewers }: { billing: Billing; title?: string; viewers: number }): VNode {
  return (
    <header class="masthead">
      <Brand />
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
  // A server that relays the match stops the clock on losing touch.
  const standstill = useLasting(!status.running, STANDSTILL_MS);
  const [, setDrawn] = useState("");
  const [shown, toggle] = useRemote(playback);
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
        <Layers shown={shown} playback={playback} isWhole={recalled}>
          <Bulletin status={status} news={newsOf(status, billing, playback, standstill)} />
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
        </Layers>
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
