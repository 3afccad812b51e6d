/** The volumes and the mute: in full for the settings, and as two small buttons for the bar of a fight. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWatched } from "../../site/hooks";
import { changeVolumes, SLIDERS, volumes } from "../../sound/volumes";
import { strings } from "../../strings";

const STEP_PERCENT = 5;
const ICONS = {
  speaker: "M1 6h3l4-3.5v11L4 10H1z",
  waves: "M10 5.5q2 2.5 0 5M12.3 3.3q4 4.7 0 9.4",
  cross: "M10.5 5.8l4.4 4.4m0-4.4l-4.4 4.4",
  sliders: "M3 2v12M8 2v12M13 2v12M1 10h4M6 5h4M11 8.5h4",
};

function Sliders(): VNode {
  const current = useWatched(volumes);
  return (
    <>
      {SLIDERS.map((name) => (
        <label key={name} class="option volume">
          <span>{strings.sound.sliders[name]}</span>
          <input
            type="range"
            min={0}
            max={100}
            step={STEP_PERCENT}
            value={current[name]}
            onInput={(event) => changeVolumes({ [name]: event.currentTarget.valueAsNumber, muted: false })}
          />
          <span class="time" aria-hidden="true">
            {strings.sound.percent(current[name])}
          </span>
        </label>
      ))}
    </>
  );
}

export function SoundSettings(): VNode {
  return (
    <>
      <h2>{strings.sound.title}</h2>
      <Sliders />
      <label class="option">
        <input
          type="checkbox"
          checked={useWatched(volumes).muted}
          onChange={(event) => changeVolumes({ muted: event.currentTarget.checked })}
        />
        {strings.sound.mute}
      </label>
    </>
  );
}

export function SoundButtons(): VNode {
  const text = strings.sound;
  const { muted } = useWatched(volumes);
  const [open, setOpen] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!open) return undefined;
    const closeIfOutside = ({ target }: Event): void => {
      if (!element.current?.contains(target as Node)) setOpen(false);
    };
    window.addEventListener("pointerdown", closeIfOutside, { capture: true });
    return () => window.removeEventListener("pointerdown", closeIfOutside, { capture: true });
  }, [open]);
  return (
    <div ref={element} class="sound-control">
      <button
        class="button"
        type="button"
        aria-label={text.mute}
        title={text.mute}
        aria-pressed={muted}
        onClick={() => changeVolumes({ muted: !muted })}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={ICONS.speaker} fill="currentColor" />
          <path d={muted ? ICONS.cross : ICONS.waves} />
        </svg>
      </button>
      <button
        class="button"
        type="button"
        aria-label={text.volumes}
        title={text.volumes}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={ICONS.sliders} />
        </svg>
      </button>
      {open && (
        <div class="volumes">
          <Sliders />
        </div>
      )}
    </div>
  );
}
