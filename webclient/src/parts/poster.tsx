/** A fighter on guard in the landscape. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Roster } from "../api";
import { wantsStillness } from "../base/motion";
import { type Model, paintLandscape, posterPainter } from "../draw/poster";
import { animate, type Painter } from "../draw/surface";
import { useLoaded } from "../site/hooks";
import { loadModel } from "../training/poster-model";

const FRAME_MS = 45;

/** A page may hold several posters, so each is painted less often, or once if it is to be still. */
function sparing(paint: Painter): Painter {
  let painted = "";
  let owedMs = 0;
  return (context, size, nowMs, elapsedMs, detail) => {
    const frame = wantsStillness.matches ? 0 : Math.floor(nowMs / FRAME_MS);
    const wanted = [size.width, size.height, frame].join();
    owedMs = Math.min(owedMs + elapsedMs, 2 * FRAME_MS);
    if (wanted === painted) return;
    paint(context, size, nowMs, owedMs, detail);
    painted = wanted;
    owedMs = 0;
  };
}

export function Poster({ model }: { model: Model | undefined }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => (canvas.current ? animate(canvas.current, sparing(posterPainter(model)), reportError) : undefined),
    [model],
  );
  return <canvas ref={canvas} />;
}

/** A theme's backdrop, which is painted only when its size changes. */
export function Landscape({ theme }: { theme: string }): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const observer = new ResizeObserver(() => paintLandscape(canvas, theme));
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [theme]);
  return <canvas ref={element} />;
}

/** Only the landscape, for a fighter that the roster lacks. */
export function Portrait({ roster, fighter }: { roster: Roster; fighter: string }): VNode {
  const module = roster.fighters.find(({ id }) => id === fighter)?.module;
  const { value } = useLoaded(async () => (module ? loadModel(roster, module) : undefined), [module]);
  return (
    <div class="portrait">
      <Poster model={value} />
    </div>
  );
}
