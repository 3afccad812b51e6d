/** A fighter on guard in the landscape. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Roster } from "../api";
import { paintLandscape, posterPainter } from "../draw/poster";
import { animate } from "../draw/surface";
import type { Look } from "../engine/scene";
import { useLoaded } from "../site/hooks";
import { loadFighter } from "../site/service";

export function Poster({ look }: { look: Look | undefined }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => (canvas.current ? animate(canvas.current, posterPainter(look), reportError) : undefined),
    [look],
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
  const { value } = useLoaded(async () => (module ? loadFighter(roster, module) : undefined), [module]);
  return (
    <div class="portrait">
      <Poster look={value?.look} />
    </div>
  );
}
