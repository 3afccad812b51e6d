/** A slider over a match's ticks, under marks for its rounds, combos, KOs and defeated enemies. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Billing } from "../../engine/show";
import { TICKS_PER_SECOND } from "../../generated/protocol";
import { clockText, distinctName, seatName } from "../../labels";
import { type Mark, markStart } from "../../replay/chronicle";
import { useLatest } from "../../site/hooks";
import { strings } from "../../strings";
import { sideStyle } from "../fight/side-style";

/** Voice control needs a button's name to hold the text that it shows. */
function nameOf(shown: string, title: string): string {
  return title.toLowerCase().includes(shown.toLowerCase()) ? title : `${shown} ${title}`;
}

const text = strings.timeline;

function markTitle(mark: Mark, billing: Billing): string {
  if (mark.kind === "round") return text.round(mark.round);
  if (mark.kind === "cleared") return text.cleared;
  if (mark.seat < 0) return mark.kind === "defeat" ? text.enemyFalls : text.doubleKo;
  const name =
    billing.setup.mode === "duel" ? seatName(billing, mark.seat) : distinctName(billing, mark.seat);
  return mark.kind === "combo" ? text.combo(name, mark.hits, mark.damage) : text[mark.kind](name);
}

function markText(mark: Mark): string {
  if (mark.kind === "combo" || mark.kind === "defeat") return "";
  if (mark.kind === "cleared") return text.shortCleared;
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
          style={{
            "--tick": mark.tick,
            "--hits": mark.kind === "combo" ? mark.hits : 0,
            ...("seat" in mark && sideStyle(billing, mark.seat)),
          }}
          data-seat={"seat" in mark ? mark.seat : undefined}
          tabIndex={mark.kind === "combo" ? -1 : 0}
          title={text.at(markTitle(mark, billing), clockText(mark.tick))}
          aria-label={nameOf(markText(mark), text.at(markTitle(mark, billing), clockText(mark.tick)))}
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
