/** What streaming software shows: the fight alone, or one line while there is none. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { reserveForFight } from "../../input/menus";
import { speaker } from "../../sound/speaker";

export function BareView({ match, children }: { match?: string; children?: ComponentChildren }): VNode {
  // The streamer's pad may reach this page too, and must not lead it elsewhere.
  useEffect(() => reserveForFight(() => {}), []);
  useEffect(() => speaker.startIfAllowed(), []);
  return (
    <main class="theatre bare" data-match={match}>
      <div class="screen">{children}</div>
    </main>
  );
}

export function BareSlate({ text }: { text: string }): VNode {
  return (
    <BareView>
      <p role="status">{text}</p>
    </BareView>
  );
}
