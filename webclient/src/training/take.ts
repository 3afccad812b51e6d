/** A take is one tick of training with all that is shown about it. It never changes, so keeping one saves it. */
import type { InputRun } from "../replay/input-log";
import { freshMind, type Mind, think } from "./dummy";
import { EMPTY_JOURNAL, type Journal, journalAfter } from "./journal";
import { EMPTY_METER, type Meter, meterAfter } from "./meter";
import type { Options } from "./options";
import { type Edit, edited, type Script, scriptAfter } from "./script";
import { CHANGES, DUMMY, type Pair, PLAYER, type Result, type Slot, type Tools } from "./tools";

const MAX_RUNS = 16;

/** Of the last blow that landed or was blocked. */
export interface Damage {
  amount: number;
  /** In percent, or null for a block. */
  scaling: number | null;
  counter: boolean;
  comboHits: number;
  comboDamage: number;
}

export interface Take extends Result {
  /** Held on the tick that led here. */
  inputs: Pair<number>;
  /** Newest first. */
  runs: Pair<readonly InputRun[]>;
  mind: Mind;
  meter: Meter;
  damage: Damage | null;
  journal: Journal;
  script: Script;
}

export function firstTake({ frame, report }: Result, edit: Edit | null): Take {
  return {
    frame,
    report,
    inputs: [0, 0],
    runs: [[], []],
    mind: freshMind(),
    meter: EMPTY_METER,
    damage: null,
    journal: EMPTY_JOURNAL,
    script: { newest: null, end: frame, edit },
  };
}

export function refillsOf({ refillHealth, refillMeter }: Options): number {
  return (refillHealth ? CHANGES.health : 0) | (refillMeter ? CHANGES.meter : 0);
}

function runsAfter(runs: readonly InputRun[], input: number): readonly InputRun[] {
  const [newest, ...older] = runs;
  if (newest?.input === input) return [{ input, ticks: newest.ticks + 1 }, ...older];
  return [{ input, ticks: 1 }, ...runs].slice(0, MAX_RUNS);
}

function damageIn(tools: Tools, { frame }: Result): Damage | null {
  const blow = frame.events
    .filter(({ type }) => type === "hit" || type === "block" || type === "armor")
    .at(-1);
  const victim = blow && tools.engine.scene(frame).fighters[blow.to];
  if (!victim) return null;
  return {
    amount: blow.damage,
    scaling: blow.type === "hit" ? (blow.scaling ?? null) : null,
    counter: blow.counter,
    comboHits: victim.combo_hits,
    comboDamage: victim.combo_damage,
  };
}

/** With `puppet`, the dummy holds that and has no will of its own. */
export function nextTake(tools: Tools, options: Options, last: Take, player: number, puppet?: number): Take {
  const mind =
    puppet === undefined
      ? think(tools, options, last.mind, last, player)
      : { ...last.mind, input: puppet, playing: null };
  const inputs = [player, mind.input] as const;
  const { changes, ...result } = tools.step(last.frame, inputs, refillsOf(options));
  const edit = (["health", "meter", "clock"] as const).find((name) => changes & CHANGES[name]);
  return {
    ...result,
    inputs,
    runs: [runsAfter(last.runs[PLAYER], player), runsAfter(last.runs[DUMMY], mind.input)],
    mind,
    meter: meterAfter(tools, last.meter, tools.engine.scene(last.frame), result),
    damage: damageIn(tools, result) ?? last.damage,
    journal: journalAfter(last.journal, result.report, last.frame.tick),
    script: edit ? edited(last.script, edit) : scriptAfter(last.script, inputs, result.frame),
  };
}

/** `move` is -1 for a state. */
export function forcedTake(last: Take, result: Result, slot: Slot, move: number): Take {
  return {
    ...last,
    ...result,
    meter: { ...EMPTY_METER, moves: slot === PLAYER ? [move, -1] : [-1, move] },
    journal: journalAfter(last.journal, result.report, last.frame.tick),
    script: edited(last.script, "force"),
  };
}
