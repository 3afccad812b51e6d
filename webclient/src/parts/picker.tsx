/** Choosing one of a few, and remembering it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Preference, prefer, preferred } from "../site/choices";

export interface Option {
  id: string;
  name: string;
}

export interface Choice<Chosen extends Option> {
  name: string;
  options: readonly Chosen[];
  chosen: Chosen | undefined;
  choose(id: string): void;
}

/** A choice whose owner keeps the chosen id. */
export function choiceOf(
  name: string,
  options: readonly Option[],
  id: string,
  choose: (id: string) => void,
): Choice<Option> {
  return { name, options, chosen: options.find((option) => option.id === id), choose };
}

/** The usual values, and the present one if it is not among them. */
export function numberOptions(usual: readonly number[], present: number): Option[] {
  const all = [...new Set([...usual, present])].sort((first, second) => first - second);
  return all.map((value) => ({ id: String(value), name: String(value) }));
}

export function useChoice<Chosen extends Option>(
  name: Preference,
  options: readonly Chosen[],
): Choice<Chosen> {
  const [, setChosenId] = useState("");
  function choose(id: string): void {
    prefer(name, id);
    setChosenId(id);
  }
  return { name, options, chosen: preferred(name, options), choose };
}

interface Props {
  legend: string;
  choice: Choice<Option>;
  disabled?: boolean;
  /** Shown above an option's name. */
  picture?(id: string): VNode;
}

export function Picker({ legend, choice, disabled, picture }: Props): VNode {
  return (
    <fieldset class="picker" disabled={disabled}>
      <legend>{legend}</legend>
      {choice.options.map(({ id, name }) => (
        <label key={id}>
          <input
            type="radio"
            name={choice.name}
            value={id}
            checked={id === choice.chosen?.id}
            onChange={() => choice.choose(id)}
          />
          <span>
            {picture?.(id)}
            {name}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
