/** The canvas that shows a match. Its data attributes say what it shows, for scripts and tests. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Renderer } from "../../draw/renderer";
import { animate, type Painter, publish } from "../../draw/surface";
import type { Billing, Moment } from "../../engine/show";
import { useLatest } from "../../site/hooks";
import { FightSound } from "../../sound/fight-sound";
import { speaker } from "../../sound/speaker";
import { strings } from "../../strings";

interface Props {
  billing: Billing;
  /** Called once for each display frame. */
  momentAt(nowMs: number): Moment | null;
  onFailure(cause: unknown): void;
  /** Shows the hit, hurt and push boxes. */
  boxes?: boolean;
  silent?: boolean;
  /** The touch controls are shown, which on a wide screen lie over the picture. */
  touching?: boolean;
}

/** The width of the touch buttons, with their margin. */
const THUMB_PIXELS = 200;
const landscape = matchMedia("(orientation: landscape)");

function describe(canvas: HTMLCanvasElement, { current, settled }: Moment, last: Moment | null): void {
  publish(canvas, { shownHealth: current.fighters.map(({ health }) => health).join() });
  if (settled === last?.settled) return;
  publish(canvas, {
    tick: String(settled.tick),
    phase: settled.phase,
    health: settled.fighters.map(({ health }) => health).join(),
    x: settled.fighters.map(({ x }) => x).join(),
    y: settled.fighters.map(({ y }) => y).join(),
    slots: settled.fighters.map(({ slot }) => slot).join(),
    lives: settled.seats.map(({ lives }) => lives).join(),
    states: settled.fighters.map(({ state }) => state).join(),
    moves: JSON.stringify(settled.fighters.map(({ move }) => move)),
  });
}

export function FightCanvas(props: Props): VNode {
  const { billing, momentAt, onFailure, boxes = false, silent = false, touching = false } = props;
  const isTouched = useLatest(touching);
  const showsBoxes = useLatest(boxes);
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const renderer = new Renderer(billing);
    const sound = silent ? null : new FightSound(billing, speaker);
    let described: Moment | null = null;
    const paint: Painter = (context, size, nowMs, elapsedMs, detail) => {
      const moment = momentAt(nowMs);
      if (!moment) return;
      renderer.showsBoxes = showsBoxes.current;
      renderer.thumbShare = isTouched.current && landscape.matches ? THUMB_PIXELS / innerWidth : 0;
      const shown = renderer.draw(context, size, moment, elapsedMs, detail);
      sound?.hear(shown, nowMs, (x) => renderer.across(x));
      describe(canvas, moment, described);
      described = moment;
    };
    const stop = animate(canvas, paint, onFailure);
    return () => {
      stop();
      sound?.close();
    };
  }, [billing]);
  return <canvas ref={element} role="img" aria-label={strings.fight.canvas} />;
}
