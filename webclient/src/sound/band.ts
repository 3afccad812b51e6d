/** Keeps time, and hands the arranger's notes to the mixer a little before each is due. */
import { arrange, BARS_PER_SECTION, type Intensity, type Note, STEPS_PER_BAR } from "./arranger";
import type { Mixer } from "./mixer";
import { MENU_STYLE, type Style } from "./styles";

/** Longer than a busy page keeps a timer waiting. */
const AHEAD_SECONDS = 0.3;
const BREATH_SECONDS = 0.1;
const HASTE_BY_INTENSITY = [1, 1, 1.06, 1.12];

export interface Mood {
  style: Style;
  intensity: Intensity;
}

export const MENU_MOOD: Mood = { style: MENU_STYLE, intensity: 0 };

export class Band {
  /** The next bar of each piece. One is taken up again at its next section, so that its opening does not wear thin. */
  private readonly bookmarks = new WeakMap<Style, number>();
  private style: Style | null = null;
  private resting = true;
  private notes: Note[] = [];
  private bar = 0;
  private step = 0;
  private stepSeconds = 0;
  private dueAt = 0;

  constructor(private readonly mixer: Mixer) {}

  /** Call it several times a second. Null is a rest, after which the piece goes on from the next bar. */
  play(mood: Mood | null): void {
    const now = this.mixer.context.currentTime;
    if (!this.resting && mood?.style !== this.style) {
      this.mixer.hush("music");
      this.resting = true;
    }
    if (!mood) return;
    if (mood.style !== this.style) this.turnTo(mood.style);
    if (this.resting) this.step = 0;
    // After a stall it carries on late, since catching up would play every missed note at once.
    if (this.resting || this.dueAt < now) this.dueAt = now + BREATH_SECONDS;
    this.resting = false;
    while (this.dueAt < now + AHEAD_SECONDS) this.playStep(mood);
  }

  private turnTo(style: Style): void {
    if (this.style)
      this.bookmarks.set(this.style, Math.round(this.bar / BARS_PER_SECTION) * BARS_PER_SECTION);
    this.style = style;
    this.bar = this.bookmarks.get(style) ?? 0;
  }

  private playStep({ style, intensity }: Mood): void {
    if (this.step === 0) {
      this.notes = arrange(style, this.bar++, intensity);
      this.stepSeconds = 60 / 4 / style.beatsPerMinute / (HASTE_BY_INTENSITY[intensity] ?? 1);
    }
    for (const note of this.notes) {
      if (Math.floor(note.step) !== this.step) continue;
      const seconds = note.steps && note.steps * this.stepSeconds;
      this.mixer.play("music", { ...note, seconds }, this.dueAt + (note.step - this.step) * this.stepSeconds);
    }
    this.step = (this.step + 1) % STEPS_PER_BAR;
    this.dueAt += this.stepSeconds;
  }
}
