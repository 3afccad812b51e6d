/** What a match's events add up to: each side's statistics, and the moments worth a mark on a timeline. */
import type { GameEvent, MatchSetup } from "../engine/scene";

const LEAST_COMBO_HITS = 2;
/** Later combos still count in the statistics. */
const MAX_COMBO_MARKS = 500;
/** A blow makes sense only with what led to it. */
const LEAD_IN_TICKS = { round: 0, combo: 30, ko: 60, down: 60, defeat: 60, cleared: 60 };
/** Whoever goes down this soon after a blow, as into a pit, was knocked out by it. */
const CREDIT_TICKS = 180;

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
  taken: number;
  /** Opponents that this side put down, and the times that it went down, outside a duel. */
  knockOuts: number;
  falls: number;
  coins: number;
}

/**
 * `tick` is that of the first state to show it. `seat` is the round's winner for a KO, whoever falls for a `down`,
 * and whoever beat the enemy for a `defeat`; or -1.
 */
export type Mark =
  | { kind: "round"; tick: number; round: number }
  | ({ kind: "combo"; tick: number; seat: number } & Combo)
  | { kind: "ko" | "down" | "defeat"; tick: number; seat: number }
  | { kind: "cleared"; tick: number };

type ComboMark = Extract<Mark, { kind: "combo" }>;

/** Where to watch a mark from. */
export function markStart({ kind, tick }: Mark): number {
  return Math.max(0, tick - LEAD_IN_TICKS[kind]);
}

export class Chronicle {
  readonly sides: SideStats[];
  /** Replaced whenever it changes. */
  marks: readonly Mark[];
  /** By victim. */
  private readonly lastBlows = new Map<number, GameEvent>();
  private readonly combos = new Map<number, ComboMark>();
  private rounds = 1;
  private comboMarks = 0;
  private readonly isDuel: boolean;

  constructor({ mode, seats }: MatchSetup) {
    this.isDuel = mode === "duel";
    this.marks = this.isDuel ? [{ kind: "round", tick: 0, round: 1 }] : [];
    this.sides = seats.map(() => {
      const counts = { hits: 0, blocks: 0, counterHits: 0, knockOuts: 0, falls: 0, coins: 0 };
      return { damage: 0, taken: 0, bestCombo: { hits: 0, damage: 0 }, ...counts };
    });
  }

  /** Takes each event once, in order. */
  add(event: GameEvent): void {
    const { type } = event;
    const [dealer, taker] = [this.sides[event.from], this.sides[event.to]];
    const tick = event.tick + 1;
    if (type === "round") this.marks = [...this.marks, { kind: "round", tick, round: ++this.rounds }];
    if (type === "ko" && this.isDuel) this.marks = [...this.marks, { kind: "ko", tick, seat: event.from }];
    if (type === "block" && taker) taker.blocks++;
    if (type === "cleared") this.marks = [...this.marks, { kind: "cleared", tick }];
    if (type === "down") this.addDown(event);
    if (type === "spawn") this.lastBlows.delete(event.from);
    if (type === "coin" && dealer) dealer.coins++;
    if (type !== "hit" && type !== "block" && type !== "armor") return;
    if (event.from >= 0) this.lastBlows.set(event.to, event);
    if (taker) taker.taken += event.damage;
    if (dealer) dealer.damage += event.damage;
    if (dealer && type === "hit") this.addHit(dealer, event);
  }

  /** A slot beyond the seats is an enemy's. */
  private addDown({ from: slot, tick }: GameEvent): void {
    const blow = this.lastBlows.get(slot);
    const by = blow && tick - blow.tick <= CREDIT_TICKS ? blow.from : -1;
    const [fallen, victor] = [this.sides[slot], this.sides[by]];
    if (fallen) fallen.falls++;
    if (victor) victor.knockOuts++;
    const about = fallen ? ({ kind: "down", seat: slot } as const) : ({ kind: "defeat", seat: by } as const);
    this.marks = [...this.marks, { ...about, tick: tick + 1 }];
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
