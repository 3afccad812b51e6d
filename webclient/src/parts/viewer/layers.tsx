/** What a viewer can lay over the fight: boxes, inputs, statistics and the keys, and their switches. */
import type { ComponentChildren, VNode } from "preact";
import { distinctName } from "../../labels";
import { recentRuns } from "../../replay/input-log";
import type { Playback } from "../../replay/playback";
import { LAYER_KEYS, LAYERS, type Layer, SHORTCUTS } from "../../replay/remote";
import { strings } from "../../strings";
import { BoxLegend } from "../fight/box-legend";
import { INPUT_DISPLAY_RUNS, InputDisplay } from "../fight/input-display";
import { StatsTable } from "../fight/match-stats";

const text = strings.replay;

function KeyList(): VNode {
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

function SeatInputs({ playback: { billing, recording, tick } }: { playback: Playback }): VNode {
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

interface LayersProps {
  shown: readonly Layer[];
  playback: Playback;
  /** False while some of the match is missing, which the statistics would be short of. */
  isWhole?: boolean;
  /** Lies over the inputs, and under the panels. */
  children: ComponentChildren;
}

export function Layers({ shown, playback, isWhole = true, children }: LayersProps): VNode {
  const { billing, outcome } = playback;
  const resultHasStats = outcome && !outcome.level;
  return (
    <>
      {shown.includes("inputs") && <SeatInputs playback={playback} />}
      {shown.includes("boxes") && <BoxLegend />}
      {children}
      <div class="panels">
        {shown.includes("stats") && !resultHasStats && (
          <StatsTable billing={billing} playback={isWhole ? playback : undefined} />
        )}
        {shown.includes("keys") && <KeyList />}
      </div>
    </>
  );
}

export function LayerButtons({
  shown,
  toggle,
}: {
  shown: readonly Layer[];
  toggle(layer: Layer): void;
}): VNode {
  return (
    <>
      {LAYERS.map((layer) => (
        <button
          key={layer}
          class="button"
          type="button"
          data-layer={layer}
          aria-pressed={shown.includes(layer)}
          onClick={() => toggle(layer)}
        >
          {text[layer]}
        </button>
      ))}
    </>
  );
}
