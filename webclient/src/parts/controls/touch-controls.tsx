/** The stick and the seven buttons on a touch screen. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Action, actionOf, type Bindings, BUTTONS } from "../../input/actions";
import { settings } from "../../input/stored-settings";
import { followFingers, type TouchView } from "../../input/touch";
import { useWatched } from "../../site/hooks";
import { strings } from "../../strings";

/** In reading order. */
export function touchButtons(bindings: Bindings): { control: string; action: Action }[] {
  return BUTTONS.flatMap((_, index) => {
    const control = `button:${index}`;
    const action = actionOf(bindings, control);
    return action ? { control, action } : [];
  });
}

export function TouchControls(): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const [{ stick, held }, show] = useState<TouchView>({ stick: null, held: [] });
  const { touch } = useWatched(settings);
  useLayoutEffect(() => (surface.current ? followFingers(surface.current, show) : undefined), []);
  return (
    <div class="touch" ref={surface}>
      <div
        class={stick ? "stick held" : "stick"}
        style={stick ? { left: `${stick.x}px`, top: `${stick.y}px` } : {}}
      >
        <div style={stick ? { translate: `${stick.knobX}px ${stick.knobY}px` } : {}} />
      </div>
      <div class="cluster">
        {touchButtons(touch).map(({ control, action }) => (
          <div
            key={control}
            class={held.includes(control) ? "held" : ""}
            data-control={control}
            data-action={action}
          >
            {strings.controls.actions[action]}
          </div>
        ))}
      </div>
    </div>
  );
}
