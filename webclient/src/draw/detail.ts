/** How much is drawn, which falls by itself on a device that misses frames, and rises again when it can. */

export interface Detail {
  /** The most pixels of the canvas for one of the page's. */
  pixelRatio: number;
  /** The share of drops, dust and drifting things that is drawn. */
  particles: number;
  /** The most layers of a backdrop. */
  layers: number;
}

export const FULL_DETAIL: Detail = { pixelRatio: 2, particles: 1, layers: 5 };
const LEVELS: readonly Detail[] = [
  FULL_DETAIL,
  { pixelRatio: 1.5, particles: 0.5, layers: 3 },
  { pixelRatio: 1, particles: 0, layers: 1 },
];
/** Frames are judged this long at a time. */
const WINDOW_MS = 1000;
const LATE_MS = 24;
/** One long gap is a hidden tab or a download, so late frames are counted, and there must be several. */
const LEAST_FRAMES = 5;
const LATE_SHARE = 0.3;
/** With more than this late, one level down would not be enough. */
const HOPELESS_SHARE = 0.9;
const FIRST_PATIENCE = 8;
const MAX_PATIENCE = 256;

export class DetailGovernor {
  private level = 0;
  private window = { ms: 0, frames: 0, late: 0 };
  private smoothWindows = 0;
  /** Smooth windows before a rise. It doubles with each, so that a device on the edge settles. */
  private patience = FIRST_PATIENCE;

  /** The detail for a frame that comes this long after the last. */
  after(gapMs: number): Detail {
    const { window } = this;
    window.ms += gapMs;
    window.frames++;
    window.late += Number(gapMs > LATE_MS);
    if (window.ms >= WINDOW_MS && window.frames >= LEAST_FRAMES) {
      this.judge(window.late / window.frames);
      this.window = { ms: 0, frames: 0, late: 0 };
    }
    return LEVELS[this.level] ?? FULL_DETAIL;
  }

  private judge(lateShare: number): void {
    this.smoothWindows = lateShare < LATE_SHARE / 4 ? this.smoothWindows + 1 : 0;
    if (lateShare > LATE_SHARE) {
      this.level = Math.min(this.level + (lateShare > HOPELESS_SHARE ? 2 : 1), LEVELS.length - 1);
    } else if (this.level > 0 && this.smoothWindows >= this.patience) {
      this.level--;
      this.smoothWindows = 0;
      this.patience = Math.min(2 * this.patience, MAX_PATIENCE);
    }
  }
}
