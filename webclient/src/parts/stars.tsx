/** A level's rank. */
import type { VNode } from "preact";
import { strings } from "../strings";

export const MAX_STARS = 3;

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={strings.gauntlet.stars(count, MAX_STARS)}>
      {Array.from({ length: MAX_STARS }, (_, star) => (
        <i key={star} data-won={star < count} />
      ))}
    </span>
  );
}
