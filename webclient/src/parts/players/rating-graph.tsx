/** A player's rating, one step for each ranked match. */
import type { VNode } from "preact";
import type { RatingPoint } from "../../api";
import { strings } from "../../strings";

const GRID_STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MAX_GRID_ROWS = 4;
/** More dots than this would hide the line. */
const MAX_DOTS = 40;

/** Round ratings that enclose these, lowest first. */
function gridFor(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const step = GRID_STEPS.find((each) => (high - low) / each < MAX_GRID_ROWS) ?? high - low;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, row) => (first + row) * step);
}

export function RatingGraph({ points }: { points: readonly RatingPoint[] }): VNode {
  const text = strings.profile;
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="empty">{text.noGraph}</p>;
  const grid = gridFor(points.map(({ rating }) => rating));
  const [bottom, top] = [Math.min(...grid), Math.max(...grid)];
  const x = (index: number): number => (points.length > 1 ? (100 * index) / (points.length - 1) : 50);
  const y = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const line = points.map(({ rating }, index) => `${x(index)},${y(rating)}`).join(" ");
  return (
    <figure class="rating-graph">
      <svg role="img" aria-label={text.graphOf(first.rating, last.rating)}>
        {grid.map((rating) => (
          <g key={rating}>
            <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
            <text x="-10" y={`${y(rating)}%`}>
              {rating}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${line} ${x(points.length - 1)},100`} />
          <polyline points={line} />
        </svg>
        {points.map(({ rating, at_ms }, index) => (
          <circle
            key={index}
            class={points.length > MAX_DOTS && index < points.length - 1 ? "crowded" : undefined}
            cx={`${x(index)}%`}
            cy={`${y(rating)}%`}
            r="4"
          >
            <title>{text.point(rating, at_ms)}</title>
          </circle>
        ))}
      </svg>
      <figcaption>
        <small>{text.day(first.at_ms)}</small>
        <small>{text.day(last.at_ms)}</small>
      </figcaption>
    </figure>
  );
}
