/** A canvas whose pixels follow its size on the page. */
import { strings } from "../strings";
import type { Size } from "./camera";
import { type Detail, DetailGovernor, FULL_DETAIL } from "./detail";
import type { Context } from "./paint";

/** After a longer gap between frames, animations carry on from where they were. */
const MAX_FRAME_MS = 100;

export type Painter = (
  context: Context,
  size: Size,
  nowMs: number,
  elapsedMs: number,
  detail: Detail,
) => void;

function sizeOnPage({ clientWidth, clientHeight }: HTMLCanvasElement): Size {
  return { width: clientWidth, height: clientHeight };
}

export function fit(
  canvas: HTMLCanvasElement,
  { pixelRatio } = FULL_DETAIL,
  onPage = sizeOnPage(canvas),
): Size {
  const ratio = Math.min(window.devicePixelRatio, pixelRatio);
  const width = Math.max(1, Math.round(onPage.width * ratio));
  const height = Math.max(1, Math.round(onPage.height * ratio));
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
  // A capture at 30 frames a second looks like a slow device.
  const governor =
    new URLSearchParams(location.search).get("detail") === "full" ? null : new DetailGovernor();
  // Asking for the size on every frame would make the browser work out the page's style within it.
  let onPage = sizeOnPage(canvas);
  const observer = new ResizeObserver(() => {
    onPage = sizeOnPage(canvas);
  });
  observer.observe(canvas);
  let lastMs = performance.now();
  let request = requestAnimationFrame(frame);

  function frame(): void {
    const nowMs = performance.now();
    const detail = governor?.after(nowMs - lastMs) ?? FULL_DETAIL;
    const size = fit(canvas, detail, onPage);
    try {
      if (!context) throw new Error(strings.errors.noCanvas);
      paint(context, size, nowMs, Math.min(nowMs - lastMs, MAX_FRAME_MS), detail);
      request = requestAnimationFrame(frame);
    } catch (cause) {
      onFailure(cause);
    }
    lastMs = nowMs;
  }

  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}

const published = new WeakMap<HTMLCanvasElement, Record<string, string>>();

/** Sets a canvas's data attributes. Setting one costs far more than comparing it, and most stay as they were. */
export function publish(canvas: HTMLCanvasElement, facts: Record<string, string>): void {
  let last = published.get(canvas);
  if (!last) {
    last = {};
    published.set(canvas, last);
  }
  for (const name in facts) {
    const value = facts[name] ?? "";
    if (last[name] === value) continue;
    canvas.dataset[name] = value;
    last[name] = value;
  }
}

/** A canvas off the page, for what is painted once and copied from then on. */
export function offscreen(width: number, height: number): Context {
  const size = { width: Math.max(1, Math.ceil(width)), height: Math.max(1, Math.ceil(height)) };
  const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
  if (!context) throw new Error(strings.errors.noCanvas);
  return context;
}
