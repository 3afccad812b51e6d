// The row of large figures.
import type { ComponentChildren, JSX } from "preact";
import type { Spread, Status } from "./api";
import { bound, count, percentile } from "./format";

interface TileProps {
  title: string;
  figure: string;
  note: string;
  isBad?: boolean;
  children?: ComponentChildren;
}

function Tile({ title, figure, note, isBad, children }: TileProps): JSX.Element {
  return (
    <section class={isBad ? "tile bad" : "tile"} aria-label={title}>
      <h2>{title}</h2>
      <strong>{figure}</strong>
      <p>{note}</p>
      {children}
    </section>
  );
}

const BAR_WIDTH = 10;
const BARS_HEIGHT = 20;

/** Heights go by the square root, so that a thin tail still shows. Bars past `slowUs` are marked. */
function Bars({ spread, slowUs }: { spread: Spread; slowUs: number }): JSX.Element {
  const most = Math.max(1, ...spread.buckets.map((bucket) => bucket.count));
  const box = `0 0 ${spread.buckets.length * BAR_WIDTH} ${BARS_HEIGHT}`;
  return (
    <svg viewBox={box} preserveAspectRatio="none" role="img" aria-label="From fast to slow">
      {spread.buckets.map((bucket, index) => {
        const height = 1 + (BARS_HEIGHT - 1) * Math.sqrt(bucket.count / most);
        const tone = (bucket.up_to_us ?? Number.POSITIVE_INFINITY) > slowUs ? "slow" : "fast";
        return (
          <rect
            key={bucket.up_to_us}
            class={bucket.count > 0 ? tone : "empty"}
            x={index * BAR_WIDTH}
            y={BARS_HEIGHT - height}
            width={BAR_WIDTH - 2}
            height={height}
          >
            <title>{`${bound(bucket.up_to_us)}: ${count(bucket.count)}`}</title>
          </rect>
        );
      })}
    </svg>
  );
}

function spreadNote(spread: Spread): string {
  return spread.count === 0 ? "none in the last minute" : `for 99%; median ${percentile(spread, "p50_us")}`;
}

export function Tiles({ status }: { status: Status }): JSX.Element {
  const { tick_lateness, tick_duration, redis_latency, inputs, late_inputs } = status.last_minute;
  const has = (...codes: string[]) => status.problems.some(({ code }) => codes.includes(code));
  const played = status.matches - status.exhibitions;
  const atWork = status.workers.filter((worker) => worker.responsive).length;
  const { connected } = status.redis;
  return (
    <div class="tiles">
      <Tile
        title="Matches"
        figure={count(played)}
        note={`of ${count(status.max_matches)}, plus ${status.exhibitions}\u00a0exhibitions`}
        isBad={has("server_full")}
      >
        <progress value={played} max={status.max_matches} aria-label="Places in use" />
      </Tile>
      <Tile
        title="Connections"
        figure={count(status.connections)}
        note={`of ${count(status.max_connections)}`}
        isBad={has("connections_full")}
      >
        <progress value={status.connections} max={status.max_connections} aria-label="Connections in use" />
      </Tile>
      <Tile
        title="Workers"
        figure={String(atWork)}
        note={`of ${status.configured_workers} at work`}
        isBad={has("worker_missing", "worker_died")}
      />
      <Tile
        title="Spool"
        figure={count(status.spool.waiting)}
        note={`waiting for Redis${status.spool.damaged ? `; ${status.spool.damaged} damaged` : ""}`}
        isBad={has("spool_waiting", "spool_damaged")}
      />
      <Tile
        title="Tick lateness"
        figure={percentile(tick_lateness, "p99_us")}
        note={spreadNote(tick_lateness)}
        isBad={has("ticks_late")}
      >
        <Bars spread={tick_lateness} slowUs={8000} />
      </Tile>
      <Tile title="Tick time" figure={percentile(tick_duration, "p99_us")} note={spreadNote(tick_duration)}>
        <Bars spread={tick_duration} slowUs={8000} />
      </Tile>
      <Tile
        title="Redis"
        figure={connected ? percentile(redis_latency, "p99_us") : "Away"}
        note={connected ? spreadNote(redis_latency) : "not connected"}
        isBad={!connected || has("redis_slow")}
      >
        <Bars spread={redis_latency} slowUs={50_000} />
      </Tile>
      <Tile
        title="Late inputs"
        figure={inputs ? `${((100 * late_inputs) / inputs).toFixed(1)}%` : "–"}
        note={`of ${count(inputs)} in the last minute`}
      />
    </div>
  );
}
