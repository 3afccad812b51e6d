/** The tutorial's lessons: what each prompts for, what the dummy does, and what passes it. */
import type { Fighter, GameEvent, Move } from "../engine/scene";
import type { Moment } from "../engine/show";
import { INPUT } from "../generated/protocol";
import type { strings } from "../strings";
import type { Options } from "../training/options";
import { DUMMY, PLAYER } from "../training/tools";

const CLOSE_MM = 1100;
const hold = (input: number, ticks: number): number[] => Array(ticks).fill(input);
const WALK_UP_AND_STRIKE = [...hold(INPUT.right, 30), ...hold(INPUT.medium, 2), ...hold(0, 40)];

export interface Lesson {
  id: keyof typeof strings.learn.lessons;
  /** Commands to enter one after another, in the move list's notation. With none, it prompts for moving. */
  commands: string[];
  dummy?: Partial<Options>;
  isPassed(moment: Moment): boolean;
}

function sees(type: GameEvent["type"], test: (event: GameEvent) => boolean): Lesson["isPassed"] {
  return ({ events }) => events.some((event) => event.type === type && test(event));
}

function isClose({ current: { fighters } }: Moment): boolean {
  return Math.abs((fighters[PLAYER]?.x ?? 0) - (fighters[DUMMY]?.x ?? Infinity)) < CLOSE_MM;
}

/** Teaches the easiest way to the fighter's first move of that kind, if it has one. Any of the kind passes. */
function moveLesson(moves: readonly Move[], kind: "special" | "super"): Lesson[] {
  const ofKind = moves.filter((move) => move.kind === kind);
  const isPassed = ({ current }: Moment): boolean =>
    ofKind.some(({ name }) => name === current.fighters[PLAYER]?.move);
  return ofKind
    .slice(0, 1)
    .map((move) => ({ id: kind, commands: [move.shortcut || move.command], isPassed }));
}

export function lessonsFor({ moves }: Pick<Fighter, "moves">): Lesson[] {
  const byPlayer = ({ from }: GameEvent): boolean => from === PLAYER;
  return [
    { id: "walk", commands: [], isPassed: isClose },
    { id: "jump", commands: ["J"], isPassed: sees("jump", byPlayer) },
    { id: "strike", commands: ["L/M/H"], isPassed: sees("hit", byPlayer) },
    { id: "combo", commands: ["L", "M"], isPassed: sees("hit", (hit) => byPlayer(hit) && hit.combo > 1) },
    {
      id: "block",
      commands: ["[B"],
      dummy: { action: "playback", recording: WALK_UP_AND_STRIKE },
      isPassed: sees("block", ({ to }) => to === PLAYER),
    },
    { id: "throw", commands: ["T"], dummy: { guard: "always" }, isPassed: sees("grab", byPlayer) },
    ...moveLesson(moves, "special"),
    ...moveLesson(moves, "super"),
  ];
}
