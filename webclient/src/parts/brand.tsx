/** The game's name, which leads home. */
import type { VNode } from "preact";
import { routes } from "../routes";
import { strings } from "../strings";

export function Brand(): VNode {
  return (
    <a class="brand" href={routes.home}>
      {strings.title}
    </a>
  );
}
