/** Decides which of a channel's matches to show, and when to ask the channel again. */
import { type MatchSummary, NotFound } from "../api";
import { causeText } from "../strings";
import type { Channel, Listing } from "./channels";

/** Shorter than a match's countdown, so that a rematch is seen from its first tick. */
const EAGER_POLL_MS = 1000;
const EAGER_POLLS = 120;
const PATIENT_POLL_MS = 3000;
/** A result stays up for at least this long. */
const RESULT_MS = 3000;

/** What the viewer of the match on show is doing. It is `lost` if it cannot be shown. */
export type Viewing = "live" | "rewound" | "result" | "lost";

export interface Tuning {
  listing: Listing | null;
  match: MatchSummary | null;
  /** Counts the matches put on show, since a lost one may be tried again. */
  turn: number;
  /** Why the last reading failed. */
  trouble: string | null;
  /** The channel is gone, and is not read again. */
  gone: boolean;
}

export const UNTUNED: Tuning = { listing: null, match: null, turn: 0, trouble: null, gone: false };

export class Tuner {
  private tuning = UNTUNED;
  private viewing: Viewing = "lost";
  private polls = 0;
  private timer: number | undefined;
  /** Changes whenever a reading that is under way stops being wanted. */
  private generation = 0;

  constructor(
    private readonly channel: Channel,
    private readonly report: (tuning: Tuning) => void,
  ) {
    void this.poll();
  }

  setViewing(viewing: Viewing): void {
    if (viewing === this.viewing) return;
    this.viewing = viewing;
    this.polls = 0;
    this.pollIn(viewing === "lost" ? EAGER_POLL_MS : RESULT_MS);
  }

  close(): void {
    this.generation++;
    clearTimeout(this.timer);
  }

  private wantsAnother(): boolean {
    const { match, gone } = this.tuning;
    if (gone || this.viewing === "rewound") return false;
    return this.viewing !== "live" || (match !== null && this.isFiller(match));
  }

  private isFiller(match: MatchSummary): boolean {
    return this.channel.isFiller?.(match) ?? false;
  }

  private takes(match: MatchSummary | null): boolean {
    if (match?.status !== "live") return false;
    if (this.viewing === "live") return !this.isFiller(match);
    // A match that has ended is called live until its result is stored.
    return this.viewing === "lost" || match.id !== this.tuning.match?.id;
  }

  private pollIn(delayMs: number): void {
    this.close();
    if (this.wantsAnother()) this.timer = setTimeout(() => void this.poll(), delayMs);
  }

  private async poll(): Promise<void> {
    const { generation } = this;
    const news = await this.channel.read().then(
      (listing): Partial<Tuning> => ({ listing, trouble: null }),
      (cause): Partial<Tuning> => ({ trouble: causeText(cause), gone: cause instanceof NotFound }),
    );
    if (generation !== this.generation) return;
    if (news.listing && this.takes(news.listing.match)) {
      Object.assign(news, { match: news.listing.match, turn: this.tuning.turn + 1 });
      this.viewing = "live";
    }
    this.tuning = { ...this.tuning, ...news };
    this.report(this.tuning);
    const eager = this.viewing !== "live" && this.polls++ < EAGER_POLLS;
    this.pollIn(eager ? EAGER_POLL_MS : PATIENT_POLL_MS);
  }
}
