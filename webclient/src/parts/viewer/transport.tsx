/** A playback's buttons: play and pause, single steps and speed, with where it has got to. */
import type { ComponentChildren, VNode } from "preact";
import { clockText } from "../../labels";
import type { Playback } from "../../replay/playback";
import { changeSpeed, type Direction, togglePlaying } from "../../replay/remote";
import { strings } from "../../strings";

const text = strings.replay;
const ICONS = {
  play: "M2 1l9 5-9 5z",
  pause: "M2 1h3v10H2zm5 0h3v10H7z",
  stepBack: "M7 2v8L1 6zm1.5 0h2v8h-2z",
  stepOn: "M5 2v8l6-4zM1.5 2h2v8h-2z",
  slower: "M2 5h8v2H2z",
  faster: "M2 5h3V2h2v3h3v2H7v3H5V7H2z",
};

function IconButton({ icon, onClick }: { icon: keyof typeof ICONS; onClick(): void }): VNode {
  const main = icon === "play" || icon === "pause";
  return (
    <button
      class={main ? "button icon primary" : "button icon"}
      type="button"
      aria-label={text[icon]}
      title={text[icon]}
      onClick={onClick}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface ButtonsProps {
  playing: boolean;
  speed: number;
  onToggle(): void;
  onStep(direction: Direction): void;
  onSpeed(direction: Direction): void;
  /** Stands between the steps and the speed. */
  children?: ComponentChildren;
}

export function TransportButtons({
  playing,
  speed,
  onToggle,
  onStep,
  onSpeed,
  children,
}: ButtonsProps): VNode {
  return (
    <div class="transport">
      <IconButton icon="stepBack" onClick={() => onStep(-1)} />
      <IconButton icon={playing ? "pause" : "play"} onClick={onToggle} />
      <IconButton icon="stepOn" onClick={() => onStep(1)} />
      {children}
      <IconButton icon="slower" onClick={() => onSpeed(-1)} />
      <output class="speed" aria-label={text.speed}>
        {text.times(speed)}
      </output>
      <IconButton icon="faster" onClick={() => onSpeed(1)} />
    </div>
  );
}

export function Transport({ playback }: { playback: Playback }): VNode {
  const { tick, ticks } = playback;
  return (
    <TransportButtons
      playing={playback.playing && !playback.outcome}
      speed={playback.speed}
      onToggle={() => togglePlaying(playback)}
      onStep={(direction) => playback.step(direction)}
      onSpeed={(direction) => changeSpeed(playback, direction)}
    >
      <span class="time">
        {clockText(tick)} / {clockText(ticks)}
        <small>{text.tick(tick)}</small>
      </span>
    </TransportButtons>
  );
}
