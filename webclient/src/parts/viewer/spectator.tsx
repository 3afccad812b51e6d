/** Watches one match, in the full viewer or bare. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepAwake } from "../../base/wake-lock";
import { causeText, strings } from "../../strings";
import { useSpectating } from "../../watch/hooks";
import type { Viewing } from "../../watch/tuner";
import { FightCanvas } from "../fight/fight-canvas";
import { Loading } from "../notice";
import { BareView } from "./bare-view";
import { LiveViewer, type Programme } from "./live-viewer";

interface Props {
  match: string;
  socket?: string;
  bare: boolean;
  programme: Programme;
  onViewing?(viewing: Viewing): void;
  /** What to show if the match cannot be. With no `failure`, it ended while we were not connected. */
  instead(failure: string | null): VNode;
}

export function Spectator({ match, socket, bare, programme, onViewing, instead }: Props): VNode {
  const live = useSpectating(match, socket);
  const [drawingFailure, setDrawingFailure] = useState<string | null>(null);
  const [rewound, setRewound] = useState(false);
  const failure = live?.status.failure ?? drawingFailure;
  const lost = Boolean(failure ?? live?.status.missed);
  const present = live?.status.outcome ? "result" : "live";
  const viewing = lost ? "lost" : rewound ? "rewound" : present;
  useEffect(() => onViewing?.(viewing), [viewing]);
  useEffect(() => (viewing === "live" ? keepAwake() : undefined), [viewing]);

  if (lost) return instead(failure);
  const billing = live?.session.billing;
  const onFailure = (cause: unknown): void => setDrawingFailure(causeText(cause));
  if (bare) {
    return (
      <BareView match={match}>
        {billing && (
          <FightCanvas billing={billing} momentAt={() => live.session.moment()} onFailure={onFailure} />
        )}
      </BareView>
    );
  }
  const recording = live?.session.record();
  if (!billing || !recording) return <Loading text={strings.fight.connecting} />;
  return (
    <LiveViewer
      {...live}
      match={match}
      billing={billing}
      recording={recording}
      programme={programme}
      onRewound={setRewound}
      onFailure={onFailure}
    />
  );
}
