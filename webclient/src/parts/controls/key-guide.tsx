/** The controls, as the action map has them for the device in use. */
import type { VNode } from "preact";
import { BUTTONS, DIRECTIONS, MAX_CONTROLS_PER_ACTION } from "../../input/actions";
import { type Controller, type Source, sourcesOf } from "../../input/controllers";
import { bindingsOf, lastDevice, pads } from "../../input/devices";
import { layout } from "../../input/layout";
import { actionLabels } from "../../input/prompts";
import { settings } from "../../input/stored-settings";
import { useWatched } from "../../site/hooks";
import { strings } from "../../strings";

/** The device to prompt for: the controller's own, or the one last used. None for a pad that is unplugged. */
export function usePrompts(controller: Controller): Source | undefined {
  const current = useWatched(settings);
  const device = useWatched(lastDevice);
  useWatched(layout);
  useWatched(pads);
  return controller === "all"
    ? { device, bindings: bindingsOf(current, device) }
    : sourcesOf(current, controller)[0];
}

function Entry({ name, choices }: { name: string; choices: string[][] }): VNode {
  return (
    <li>
      <span class="caps">
        {choices.map((labels, index) => [
          index > 0 && <small>{strings.controls.or}</small>,
          labels.map((label) => <kbd key={label}>{label}</kbd>),
        ])}
      </span>
      <span>{name}</span>
    </li>
  );
}

/** Each full set of four directions. A whole stick or D-pad goes by its name. */
function movement(source: Source): string[][] {
  const { stick, dpad } = strings.controls;
  const count = Math.min(...DIRECTIONS.map((way) => source.bindings[way]?.length ?? 0));
  return Array.from({ length: count }, (_, choice) => {
    const isWhole = (part: string): boolean =>
      DIRECTIONS.every((way) => source.bindings[way]?.[choice] === `${part}:${way}`);
    if (isWhole("stick")) return [stick];
    return isWhole("dpad") ? [dpad] : DIRECTIONS.map((way) => actionLabels(source, way)[choice] ?? "");
  });
}

export function MovePrompt({ source }: { source: Source }): VNode {
  return (
    <span class="caps">
      {movement(source)[0]?.map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}

interface Props {
  controller?: Controller;
  /** Only each action's main control. */
  brief?: boolean;
}

export function KeyGuide({ controller = "all", brief = false }: Props): VNode | null {
  const { controls } = strings;
  const source = usePrompts(controller);
  if (!source) return null;
  if (source.device.kind === "touch") return <p class="touch-guide">{controls.touchGuide}</p>;
  const most = brief ? 1 : MAX_CONTROLS_PER_ACTION;
  return (
    <ul class="keys" aria-label={strings.home.controls}>
      <Entry name={controls.move} choices={movement(source).slice(0, most)} />
      {[...BUTTONS, "menu" as const]
        .filter((action) => source.bindings[action])
        .map((action) => (
          <Entry
            key={action}
            name={controls.actions[action]}
            choices={actionLabels(source, action)
              .slice(0, most)
              .map((label) => [label])}
          />
        ))}
    </ul>
  );
}
