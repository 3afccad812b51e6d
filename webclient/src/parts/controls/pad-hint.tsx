/** How a pad drives the menus, shown while one is in use. */
import type { VNode } from "preact";
import { lastDevice } from "../../input/devices";
import { BACK, CHOOSE } from "../../input/menus";
import { controlLabel } from "../../input/prompts";
import { useWatched } from "../../site/hooks";
import { strings } from "../../strings";

export function PadHint(): VNode | null {
  const device = useWatched(lastDevice);
  if (device.kind !== "pad") return null;
  return (
    <p class="pad-hint">
      <kbd>{controlLabel(device, CHOOSE)}</kbd> {strings.controls.choose}{" "}
      <kbd>{controlLabel(device, BACK)}</kbd> {strings.controls.back}
    </p>
  );
}
