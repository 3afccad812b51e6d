/** What the colours of the hit, hurt and push boxes mean. */
import type { VNode } from "preact";
import { BOX_COLORS } from "../../draw/boxes";
import { css } from "../../draw/paint";
import { strings } from "../../strings";

/** What the colours of the boxes mean. */
export function BoxLegend(): VNode {
  return (
    <ul class="box-legend">
      {(["hit", "hurt", "push"] as const).map((kind) => (
        <li key={kind} style={{ "--box": css(BOX_COLORS[kind]) }}>
          {strings.replay.boxKinds[kind]}
        </li>
      ))}
    </ul>
  );
}
