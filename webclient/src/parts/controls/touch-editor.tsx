/** Rebinding the touch buttons: choosing two swaps their actions. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Action, rebind } from "../../input/actions";
import { DEFAULT_TOUCH } from "../../input/defaults";
import { changeSettings, settings } from "../../input/stored-settings";
import { useWatched } from "../../site/hooks";
import { strings } from "../../strings";
import { touchButtons } from "./touch-controls";

export function TouchEditor(): VNode {
  const { controls, settings: text } = strings;
  const { touch } = useWatched(settings);
  const [moving, setMoving] = useState<Action | null>(null);

  function choose(control: string, action: Action): void {
    if (moving)
      changeSettings({ touch: rebind([touch], { map: 0, action: moving, index: 0 }, control).maps[0] });
    setMoving(moving ? null : action);
  }

  return (
    <div class="editor">
      <p role="status">{moving ? text.touchMoving(controls.actions[moving]) : text.touchHelp}</p>
      <div class="cluster">
        {touchButtons(touch).map(({ control, action }) => (
          <button
            key={control}
            type="button"
            data-action={action}
            aria-pressed={moving === action}
            onClick={() => choose(control, action)}
          >
            {controls.actions[action]}
          </button>
        ))}
      </div>
      <button class="button" type="button" onClick={() => changeSettings({ touch: DEFAULT_TOUCH })}>
        {text.reset}
      </button>
    </div>
  );
}
