/** The connection's figures, over the fight. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchSession } from "../../net/session";
import { strings } from "../../strings";

const REFRESH_MS = 250;

export function NetOverlay({ session }: { session: MatchSession }): VNode {
  const text = strings.overlay;
  const [figures, setFigures] = useState(() => session.statistics());
  useEffect(() => {
    const timer = setInterval(() => setFigures(session.statistics()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [session]);
  const rows = [
    [text.ping, figures && text.milliseconds(figures.pingMs)],
    [text.jitter, figures && text.milliseconds(figures.jitterMs)],
    [text.rollback, figures && text.ticks(figures.rollbackTicks)],
    [text.inputDelay, figures && text.ticks(figures.inputDelayTicks)],
  ];
  return (
    <dl class="net-overlay">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value ?? text.unknown}</dd>
        </div>
      ))}
    </dl>
  );
}
