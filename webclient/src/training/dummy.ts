/** Chooses the dummy's buttons. Whatever needs the rules, it asks the engine. */
import type { Scene } from "../engine/scene";
import { INPUT, INPUT_BUTTONS } from "../generated/protocol";
import type { Options } from "./options";
import { DUMMY, OCCASIONS, PLAYER, type Result, type Tools } from "./tools";

/** For how long after a stun "after the first hit" goes on guarding. */
const WARY_TICKS = 45;

export interface Mind {
  input: number;
  waryTicks: number;
  /** Whether "at random" guards the next blow. */
  lucky: boolean;
  /** The recording that is being played, and its next tick. */
  playing: { recording: readonly number[]; tick: number; mirrored: boolean } | null;
}

export function freshMind(): Mind {
  return { input: 0, waryTicks: 0, lucky: Math.random() < 0.5, playing: null };
}

export function isOnRight({ fighters }: Scene): boolean {
  const [player, dummy] = [fighters[PLAYER], fighters[DUMMY]];
  return dummy?.x === player?.x ? dummy?.facing === -1 : (dummy?.x ?? 0) > (player?.x ?? 0);
}

export function mirror(input: number): number {
  const swapped = (input & INPUT.left ? INPUT.right : 0) | (input & INPUT.right ? INPUT.left : 0);
  return (input & ~(INPUT.left | INPUT.right)) | swapped;
}

/** A recording is mirrored as a whole, by the side that it starts on, so that a cross-up comes out right. */
function playhead(mind: Mind, { recording }: Options, scene: Scene, isReady: boolean): Mind["playing"] {
  if (mind.playing?.recording === recording)
    return mind.playing.tick < recording.length ? mind.playing : null;
  return isReady && recording.length > 0 ? { recording, tick: 0, mirrored: isOnRight(scene) } : null;
}

function posture(mind: Mind, { action }: Options, scene: Scene, isReady: boolean): number {
  if (action !== "jump") return action === "crouch" ? INPUT.down : 0;
  const isRising = (scene.fighters[DUMMY]?.vy ?? 0) > 0;
  return (mind.input & INPUT.jump ? isRising : isReady) ? INPUT.jump : 0;
}

function reversal(tools: Tools, options: Options, { frame }: Result, player: number): number | null {
  const move = tools.tables.moves[DUMMY].findIndex(({ name }) => name === options.reversal);
  const occasions =
    (options.afterBlock ? OCCASIONS.block : 0) |
    (options.afterHit ? OCCASIONS.hit : 0) |
    (options.afterWaking ? OCCASIONS.waking : 0);
  return move < 0 ? null : tools.reversal(frame, player, move, occasions);
}

/** Its `input` is for the tick after `now`, on which the player holds `player`. */
export function think(tools: Tools, options: Options, last: Mind, now: Result, player: number): Mind {
  const scene = tools.engine.scene(now.frame);
  const { activity } = now.report.fighters[DUMMY];
  const isReady = activity === "free" && scene.fighters[DUMMY]?.grounded === true;
  const isStunned = activity === "hit_stun" || activity === "block_stun" || activity === "down";
  const wasStruck = now.frame.events.some(
    ({ type, to }) => to === DUMMY && (type === "hit" || type === "block"),
  );
  const waryTicks = isStunned ? WARY_TICKS : Math.max(last.waryTicks - 1, 0);
  const lucky = wasStruck ? Math.random() < 0.5 : last.lucky;

  const playing = options.action === "playback" ? playhead(last, options, scene, isReady) : null;
  if (playing) {
    const recorded = playing.recording[playing.tick] ?? 0;
    const input = playing.mirrored ? mirror(recorded) : recorded;
    return { input, waryTicks, lucky, playing: { ...playing, tick: playing.tick + 1 } };
  }
  const reversing = reversal(tools, options, now, player);
  const wanted = reversing ?? posture(last, options, scene, isReady);
  const guards = {
    never: false,
    always: true,
    after_hit: waryTicks > 0,
    random: lucky || activity === "block_stun",
  }[options.guard];
  const isAttacking = ((reversing ?? 0) & INPUT_BUTTONS) !== 0;
  const input = guards && !isAttacking ? tools.guard(now.frame, player, wanted) : wanted;
  return { input, waryTicks, lucky, playing: null };
}
