/** The page's one audio context. It is made when the browser will let it sound, and sleeps while muted or hidden. */
import { Band, MENU_MOOD, type Mood } from "./band";
import { bankFrom } from "./bank";
import { type Cue, Mixer } from "./mixer";
import { SAMPLES } from "./samples";
import { levelsOf, volumes } from "./volumes";

const PULSE_MS = 40;
/** Time for the fade that comes before sleep. */
const FADE_MS = 200;
const VARIED_SEMITONES = 0.7;
const VARIED_DB = 1.2;
/** Safari counts the end of a touch as a gesture, and not its start. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "click"];

class Speaker {
  private baker: Worker | null = null;
  private context: AudioContext | null = null;
  /** Null until the samples are baked. */
  private rig: { mixer: Mixer; band: Band } | null = null;
  private mood: Mood | null = MENU_MOOD;
  private key = 0;
  private allowed = false;
  private pulse: number | undefined;
  private sleep: number | undefined;

  start(baker: Worker): void {
    this.baker = baker;
    for (const type of GESTURES)
      window.addEventListener(type, () => this.noteGesture(), { capture: true, passive: true });
    document.addEventListener("visibilitychange", () => this.update());
    volumes.watch(() => this.update());
  }

  /** Some presses, such as Escape, do not count as a gesture, and starting on one would be refused with a warning. */
  noteGesture(): void {
    if (navigator.userActivation?.hasBeenActive ?? true) this.allow();
  }

  /** Starts with no gesture if the browser would play a video's sound without one, as streaming software does. */
  startIfAllowed(): void {
    if (this.allowed) return;
    // An element refuses in silence, where a context would leave a warning in the console.
    const probe = new Audio();
    probe.play().catch(({ name }: DOMException) => name === "AbortError" && this.allow());
    probe.pause();
  }

  /** Null rests the music. */
  setMood(mood: Mood | null): void {
    this.mood = mood;
    this.key = mood?.style.key ?? this.key;
  }

  /** Plays an effect now, never quite the same twice. */
  play(cue: Cue): void {
    const vary = (most: number): number => (Math.random() * 2 - 1) * most;
    const semitones = (cue.semitones ?? 0) + (SAMPLES[cue.sample].tuned ? this.key : vary(VARIED_SEMITONES));
    this.mixer?.play("effects", { ...cue, semitones, decibels: (cue.decibels ?? 0) + vary(VARIED_DB) });
  }

  duck(seconds: number): void {
    this.mixer?.duck(seconds);
  }

  hushEffects(): void {
    this.rig?.mixer.hush("effects");
  }

  /** Null unless it can be heard: sounds given to a context that has stopped would all come at once, later. */
  private get mixer(): Mixer | null {
    return this.pulse !== undefined && this.context?.state === "running" ? (this.rig?.mixer ?? null) : null;
  }

  private allow(): void {
    this.allowed = true;
    // A phone call stops a context, which only a later gesture can start again.
    if (!this.mixer) this.update();
  }

  private update(): void {
    const levels = levelsOf(volumes.value);
    const wanted = this.allowed && levels.master > 0 && !document.hidden && "AudioContext" in window;
    if (wanted && !this.context) this.open();
    const { context, rig } = this;
    if (!context) return;
    rig?.mixer.setLevels({ ...levels, master: wanted ? levels.master : 0 });
    clearTimeout(this.sleep);
    if (wanted) {
      // With no device to play on, it stays silent.
      context.resume().catch(() => {});
      this.pulse ??= setInterval(
        () => this.rig?.band.play(this.mixer && volumes.value.music > 0 ? this.mood : null),
        PULSE_MS,
      );
    } else {
      clearInterval(this.pulse);
      this.pulse = undefined;
      rig?.band.play(null);
      rig?.mixer.hush("effects");
      this.sleep = setTimeout(() => context.suspend().catch(() => {}), FADE_MS);
    }
  }

  /** Only the context is made within the gesture, where Safari needs it. The rest would hold up the press. */
  private async open(): Promise<void> {
    if (!this.baker) return;
    const context = new AudioContext();
    this.context = context;
    const bank = await bankFrom(this.baker);
    const mixer = new Mixer(context, bank, levelsOf(volumes.value));
    this.rig = { mixer, band: new Band(mixer) };
    this.update();
  }
}

export const speaker = new Speaker();
