/** A slider over a match's ticks, under marks for its rounds, combos and KOs. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Billing } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { seatName } from "../labels";
import { type Mark, markStart } from "../replay/chronicle";
import { useLatest } from "../site/hooks";
import { strings } from "../strings";

const text = strings.timeline;

export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function markTitle(mark: Mark, billing: Billing): string {
  if (mark.kind === "round") return text.round(mark.round);
  if (mark.seat < 0) return text.doubleKo;
  const name = seatName(billing, mark.seat);
  return mark.kind === "ko" ? text.ko(name) : text.combo(name, mark.hits, mark.damage);
}

function markText(mark: Mark): string {
  if (mark.kind === "combo") return "";
  return mark.kind === "round" ? text.shortRound(mark.round) : text.shortKo;
}

interface Props {
  billing: Billing;
  marks: readonly Mark[];
  tick: number;
  ticks: number;
  onSeek(tick: number): void;
}

export function Timeline({ billing, marks, tick, ticks, onSeek }: Props): VNode {
  const seek = useLatest(onSeek);
  const buttons = useMemo(
    () =>
      marks.map((mark) => (
        <button
          key={`${mark.kind} ${mark.tick} ${"seat" in mark && mark.seat}`}
          type="button"
          class={`mark ${mark.kind}`}
          style={{ "--tick": mark.tick, "--hits": mark.kind === "combo" ? mark.hits : 0 }}
          data-seat={"seat" in mark ? mark.seat : undefined}
          tabIndex={mark.kind === "combo" ? -1 : 0}
          title={text.at(markTitle(mark, billing), clockText(mark.tick))}
          aria-label={text.at(markTitle(mark, billing), clockText(mark.tick))}
          onClick={() => seek.current(markStart(mark))}
        >
          {markText(mark)}
        </button>
      )),
    [marks, billing],
  );
  return (
    <div class="timeline">
      <div class="marks" style={{ "--ticks": Math.max(ticks, 1) }}>
        {buttons}
      </div>
      <input
        type="range"
        min={0}
        max={ticks}
        value={tick}
        style={{ "--played": tick / Math.max(ticks, 1) }}
        data-pad-steps={TICKS_PER_SECOND}
        aria-label={text.position}
        aria-valuetext={clockText(tick)}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
