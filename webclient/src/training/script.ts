/** The inputs since the last reset, as a script for `arena sim`. It ends where an edit changed the state. */
import type { Frame } from "../engine/engine";
import { INPUT } from "../generated/protocol";
import { DUMMY, type Pair, PLAYER, SLOTS, type Tools } from "./tools";

export const SCRIPT_FILE = "training.txt";
const LETTERS = { light: "L", medium: "M", heavy: "H", special: "S", jump: "J", block: "B", throw: "T" };

export type Edit = "health" | "meter" | "clock" | "place" | "force" | "reload";

/** Linked from the newest, so that every tick's script shares its past with the one before. */
interface Change {
  tick: number;
  inputs: Pair<number>;
  earlier: Change | null;
}

/** The engine's clock is an edit, which bounds this to the ticks of one longest round. */
export interface Script {
  newest: Change | null;
  /** The state that it leads to. */
  end: Frame;
  edit: Edit | null;
}

export function edited(script: Script, edit: Edit): Script {
  return script.edit ? script : { ...script, edit };
}

export function scriptAfter(script: Script, inputs: Pair<number>, end: Frame): Script {
  if (script.edit) return script;
  const { newest } = script;
  const isSame = SLOTS.every((slot) => inputs[slot] === (newest?.inputs[slot] ?? 0));
  return { newest: isSame ? newest : { tick: script.end.tick, inputs, earlier: newest }, end, edit: null };
}

function inputText(input: number): string {
  const held = (name: keyof typeof INPUT): number => Number((input & INPUT[name]) !== 0);
  const direction =
    (held("up") && held("down")) || (held("left") && held("right"))
      ? `${5 + 3 * held("up") - held("left")}+${5 - 3 * held("down") + held("right")}`
      : 5 + 3 * (held("up") - held("down")) + held("right") - held("left");
  const buttons = (Object.keys(LETTERS) as (keyof typeof LETTERS)[])
    .filter(held)
    .map((name) => LETTERS[name]);
  return `${direction} ${buttons.join("")}`.trim();
}

/** Ids are letters, digits, '-' and '_', so nothing needs quoting. */
export function simCommand(tools: Tools, script: Script, needsPluginDir: boolean): string {
  return [
    `arena sim --seat ${tools.fighter(PLAYER).id} --seat ${tools.fighter(DUMMY).id}`,
    `--stage ${tools.setup.stage.id} --round-seconds ${tools.setup.round_seconds}`,
    `${needsPluginDir ? "--plugin-dir . " : ""}--inputs ${SCRIPT_FILE} --ticks ${script.end.tick}`,
  ].join(" ");
}

export function scriptText(script: Script, command: string): string {
  const lines: string[] = [];
  for (let change = script.newest; change; change = change.earlier) {
    for (const slot of [DUMMY, PLAYER] as const) {
      const input = change.inputs[slot];
      if (input !== (change.earlier?.inputs[slot] ?? 0))
        lines.push(`${change.tick} ${slot} ${inputText(input)}`);
    }
  }
  return [`# ${command}`, "# TICK SEAT DIRECTION [BUTTONS]", ...lines.reverse(), ""].join("\n");
}
