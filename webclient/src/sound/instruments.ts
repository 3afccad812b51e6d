/** The instruments, each as the modes in which its body rings and the noise of striking it. */
import { type Layer, noise, pipe, tone } from "./synth";

/** One stroke. Times are in seconds. */
interface Stroke {
  hz: number;
  decay: number;
  at?: number;
  gain?: number;
}

/** Its pitch, strength and length, as shares of the stroke's. */
type Mode = [pitch: number, gain: number, decay: number];

/** `sharp` is how far above its pitch a mode starts. */
function ring(modes: Mode[], { hz, decay, at, gain = 1 }: Stroke, sharp = 1): Layer[] {
  return modes.map(([pitch, share, length]) =>
    tone({ hz: hz * pitch * sharp, toHz: hz * pitch, gain: gain * share, decay: decay * length, at }),
  );
}

/** The modes of a round skin, which is tighter for the moment that the stick stretches it. */
export function taiko(stroke: Stroke): Layer[] {
  const { hz, at, gain = 1 } = stroke;
  const skin: Mode[] = [
    [1, 1, 1],
    [1.59, 0.6, 0.6],
    [2.14, 0.45, 0.5],
    [2.65, 0.35, 0.35],
    [3.6, 0.25, 0.25],
  ];
  return [
    ...ring(skin, stroke, 1.35),
    noise({ hz: hz * 5, toHz: hz * 3, decay: stroke.decay / 4, gain: gain * 0.45, at }),
    noise({ hz: 1800, decay: 0.03, gain: gain * 0.3, at }),
  ];
}

export function woodBlock(stroke: Stroke): Layer[] {
  const { hz, at, gain = 1 } = stroke;
  return [
    ...ring(
      [
        [1, 1, 1],
        [1.58, 0.4, 0.6],
        [2.71, 0.25, 0.35],
      ],
      stroke,
    ),
    noise({ hz: hz * 2.5, decay: 0.018, gain: gain * 0.5, at }),
  ];
}

/** A small bronze bell. Its two lowest modes beat against each other. */
export function bell(stroke: Stroke): Layer[] {
  const modes: Mode[] = [
    [1, 1, 1],
    [1.004, 0.45, 0.9],
    [2.76, 0.35, 0.45],
    [5.4, 0.12, 0.2],
  ];
  return ring(
    modes.filter(([pitch]) => pitch * stroke.hz < 10_000),
    stroke,
  );
}

/** The higher modes bloom after the stroke. `bend` is where the pitch ends: an opera gong's slides. */
export function gong({ hz, decay, at, gain = 1 }: Stroke, bend = 0.99): Layer[] {
  const pitches = [1, 1.012, 1.5, 2, 2.02, 2.47, 2.98, 3.43, 4.11, 4.76, 5.52, 6.37, 7.45, 8.7, 10.3, 12.1];
  return [
    ...pitches.map((pitch, mode) =>
      tone({
        hz: hz * pitch,
        toHz: hz * pitch * bend,
        glide: 0.2,
        gain: (gain * (mode === 1 || mode === 4 ? 0.4 : 1)) / pitch ** 0.75,
        attack: 0.003 + (mode % 3) * mode * decay * 0.002,
        decay: decay / pitch ** 0.3,
        at,
      }),
    ),
    noise({ hz: hz * 14, q: 1.5, attack: decay / 25, decay: decay / 2, gain: gain * 0.12, at }),
    noise({ hz: hz * 3, decay: 0.06, gain: gain * 0.6, at }),
  ];
}

/** A zither's string, plucked near the bridge. Its high harmonics are a little sharp, and die first. */
export function string(stroke: Stroke): Layer[] {
  const { hz, at, gain = 1 } = stroke;
  const harmonics = Array.from({ length: Math.min(16, Math.floor(6000 / hz)) }, (_, index): Mode => {
    const order = index + 1;
    const strength = Math.sin(order * Math.PI * 0.14) / order ** 1.25;
    return [order * (1 + 0.00008 * order * order), strength * 1.6, 1 / order ** 0.6];
  });
  return [
    ...ring([...harmonics, [1.002, 0.2, 1]], stroke, 1.006),
    noise({ hz: 2600, decay: 0.02, gain: gain * 0.2, at }),
  ];
}

/** A bamboo flute, with the breath across its edge. `decay` is the note's length. */
export function flute({ hz, decay, at = 0, gain = 1 }: Stroke): Layer[] {
  return [
    pipe(hz, decay, at, gain),
    noise({ hz: hz * 2, q: 6, attack: 0.04, decay: decay * 2, gain: gain * 0.1, at }),
    noise({ hz: 2400, q: 1.2, attack: 0.025, decay: 0.3, gain: gain * 0.13, at }),
  ];
}

/** A sleeve through the air, rising to `hz` in `seconds` and falling away. */
export function whoosh(hz: number, seconds: number, gain = 1, at = 0): Layer[] {
  return [
    noise({ hz: hz * 0.45, toHz: hz * 1.2, q: 2, attack: seconds, decay: seconds * 1.2, gain, at }),
    noise({
      hz,
      toHz: hz * 0.4,
      q: 1.6,
      attack: seconds * 0.4,
      decay: seconds * 2.4,
      gain: gain * 0.7,
      at: at + seconds * 0.7,
    }),
  ];
}

/** A body being struck: the crack on the skin, and the thud beneath it. */
export function blow({ hz, decay, at, gain = 1 }: Stroke): Layer[] {
  return [
    tone({ hz: hz * 2.4, toHz: hz, glide: 0.014, decay, gain, at }),
    noise({ hz: hz * 6, toHz: hz * 2.5, q: 1.2, decay: decay * 0.7, gain: gain * 0.7, at }),
    noise({ hz: 1400 + hz * 8, toHz: 1200, q: 0.8, decay: decay * 0.35, gain: gain * 0.7, at }),
  ];
}
