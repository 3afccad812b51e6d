/** How `arena plugin dev`'s last build went. */
import type { VNode } from "preact";
import { routes } from "../../routes";
import { prefer } from "../../site/choices";
import { strings } from "../../strings";
import type { Build } from "../../training/hooks";

const text = strings.training.dev;

export function BuildStatus({ build: { build, state, id, kind, output } }: { build: Build }): VNode {
  const failed = id ? text.failedKept : text.failed;
  return (
    <section class="build" data-state={state} data-build={build}>
      <p role={state === "failed" ? "alert" : "status"}>
        {{ building: text.building, ready: text.ready(id, build), failed }[state]}
      </p>
      {kind === "brain" && (
        <a class="button primary" href={routes.play} onClick={() => prefer("brain", id)}>
          {text.fightBrain(id)}
        </a>
      )}
      {output && state === "failed" && <pre>{output}</pre>}
      {output && state === "ready" && (
        <details>
          <summary>{text.warnings}</summary>
          <pre>{output}</pre>
        </details>
      )}
    </section>
  );
}
