/** The home page's window on a live match. It is silent, and connected only while it can be seen. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchSummary } from "../../api";
import { wantsStillness } from "../../base/motion";
import type { Model } from "../../draw/poster";
import { routes } from "../../routes";
import { strings } from "../../strings";
import { showcaseChannel } from "../../watch/channels";
import { useSpectating, useTuner } from "../../watch/hooks";
import type { Viewing } from "../../watch/tuner";
import { FightCanvas } from "../fight/fight-canvas";
import { Poster } from "../poster";

interface MatchProps {
  match: MatchSummary;
  standIn: VNode;
  onViewing(viewing: Viewing): void;
}

function Match({ match, standIn, onViewing }: MatchProps): VNode {
  const live = useSpectating(match.id, match.watch_socket);
  const [undrawable, setUndrawable] = useState(false);
  const lost = Boolean(live?.status.failure ?? live?.status.missed);
  const present = live?.status.outcome ? "result" : "live";
  const viewing = lost ? "lost" : present;
  useEffect(() => onViewing(viewing), [viewing]);
  const billing = live?.session.billing;
  if (lost || undrawable || !billing) return standIn;
  return (
    <a href={routes.watch(match.id)} aria-label={strings.showcase.watch}>
      <FightCanvas
        billing={billing}
        momentAt={() => live.session.moment()}
        onFailure={() => setUndrawable(true)}
        silent
      />
      <b class="seal">{strings.fight.watching}</b>
    </a>
  );
}

function Tuned({ standIn }: { standIn: VNode }): VNode {
  const [{ match, turn }, setViewing] = useTuner(showcaseChannel);
  return match ? <Match key={turn} match={match} standIn={standIn} onViewing={setViewing} /> : standIn;
}

/** While no match is on, that fighter stands guard. */
export function Showcase({ model }: { model: Model | undefined }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState(false);
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    );
    const onVisibility = (): void => setHidden(document.hidden);
    if (frame.current) observer.observe(frame.current);
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, []);
  const standIn = <Poster model={model} />;
  return (
    <div class="frame showcase" ref={frame}>
      {inView && !hidden && (wantsStillness.matches ? standIn : <Tuned standIn={standIn} />)}
    </div>
  );
}
