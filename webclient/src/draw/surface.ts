/** A canvas whose pixels follow its size on the page. */
import { strings } from "../strings";
import type { Size } from "./camera";
import type { Context } from "./paint";

/** Sharper than this costs more than it shows. */
const MAX_PIXEL_RATIO = 2;
/** After a longer gap between frames, animations carry on from where they were. */
const MAX_FRAME_MS = 100;

export type Painter = (context: Context, size: Size, nowMs: number, elapsedMs: number) => void;

export function fit(canvas: HTMLCanvasElement): Size {
  const ratio = Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
  const width = Math.max(1, Math.round(canvas.clientWidth * ratio));
  const height = Math.max(1, Math.round(canvas.clientHeight * ratio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return { width, height };
}

/** Paints on every display frame. Returns a function that stops it. */
export function animate(
  canvas: HTMLCanvasElement,
  paint: Painter,
  onFailure: (cause: unknown) => void,
): () => void {
  const context = canvas.getContext("2d", { alpha: false });
  let lastMs = performance.now();
  let request = requestAnimationFrame(frame);

  function frame(): void {
    const nowMs = performance.now();
    const size = fit(canvas);
    try {
      if (!context) throw new Error(strings.errors.noCanvas);
      paint(context, size, nowMs, Math.min(nowMs - lastMs, MAX_FRAME_MS));
      request = requestAnimationFrame(frame);
    } catch (cause) {
      onFailure(cause);
    }
    lastMs = nowMs;
  }

  return () => cancelAnimationFrame(request);
}
