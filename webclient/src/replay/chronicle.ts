/** What a match's events add up to: each side's statistics, and the moments worth a mark on a timeline. */
import type { GameEvent } from "../engine/scene";

const LEAST_COMBO_HITS = 2;
/** Later combos still count in the statistics. */
const MAX_COMBO_MARKS = 500;
/** A blow makes sense only with what led to it. */
const LEAD_IN_TICKS = { round: 0, combo: 30, ko: 60 };

export interface Combo {
  hits: number;
  damage: number;
}

export interface SideStats {
  /** Dealt, through blocks and armour too. */
  damage: number;
  /** The one of most hits, and then of most damage. */
  bestCombo: Combo;
  hits: number;
  /** Blows that this side blocked. */
  blocks: number;
  counterHits: number;
}

/** `tick` is that of the first state to show it. A KO's `seat` is the round's winner, or -1. */
export type Mark =
  | { kind: "round"; tick: number; round: number }
  | ({ kind: "combo"; tick: number; seat: number } & Combo)
  | { kind: "ko"; tick: number; seat: number };

type ComboMark = Extract<Mark, { kind: "combo" }>;

/** Where to watch a mark from. */
export function markStart({ kind, tick }: Mark): number {
  return Math.max(0, tick - LEAD_IN_TICKS[kind]);
}

export class Chronicle {
  readonly sides: SideStats[];
  /** Replaced whenever it changes. */
  marks: readonly Mark[] = [{ kind: "round", tick: 0, round: 1 }];
  /** By victim. */
  private readonly combos = new Map<number, ComboMark>();
  private rounds = 1;
  private comboMarks = 0;

  constructor(seatCount: number) {
    this.sides = Array.from({ length: seatCount }, () => {
      return { damage: 0, bestCombo: { hits: 0, damage: 0 }, hits: 0, blocks: 0, counterHits: 0 };
    });
  }

  /** Takes each event once, in order. */
  add(event: GameEvent): void {
    const { type } = event;
    const [dealer, taker] = [this.sides[event.from], this.sides[event.to]];
    const tick = event.tick + 1;
    if (type === "round") this.marks = [...this.marks, { kind: "round", tick, round: ++this.rounds }];
    if (type === "ko") this.marks = [...this.marks, { kind: "ko", tick, seat: event.from }];
    if (type === "block" && taker) taker.blocks++;
    if (dealer && (type === "hit" || type === "block" || type === "armor")) dealer.damage += event.damage;
    if (dealer && type === "hit") this.addHit(dealer, event);
  }

  private addHit(dealer: SideStats, event: GameEvent): void {
    dealer.hits++;
    if (event.counter) dealer.counterHits++;
    let combo = this.combos.get(event.to);
    if (!combo || event.combo <= 1 || combo.seat !== event.from) {
      combo = { kind: "combo", tick: event.tick + 1, seat: event.from, hits: 0, damage: 0 };
      this.combos.set(event.to, combo);
    }
    combo.hits++;
    combo.damage += event.damage;
    const { hits, damage } = combo;
    if ((hits - dealer.bestCombo.hits || damage - dealer.bestCombo.damage) > 0)
      dealer.bestCombo = { hits, damage };
    const isNewMark = hits === LEAST_COMBO_HITS && this.comboMarks++ < MAX_COMBO_MARKS;
    if (hits >= LEAST_COMBO_HITS) this.marks = isNewMark ? [...this.marks, combo] : [...this.marks];
  }
}
