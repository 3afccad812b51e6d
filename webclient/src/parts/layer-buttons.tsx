/** Switches for what a viewer can lay over the fight. */
import type { VNode } from "preact";
import { LAYERS, type Layer } from "../replay/remote";
import { strings } from "../strings";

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
          {strings.replay[layer]}
        </button>
      ))}
    </>
  );
}
