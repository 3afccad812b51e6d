/** One line of text and its button, with what came of it. A pad, which cannot type, gets a keypad. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lastDevice } from "../input/devices";
import { useWatched } from "../site/hooks";
import { causeText, strings } from "../strings";

const KEYS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];
/** At three bytes for each UTF-16 unit, this many always fit in a message. */
const MAX_LENGTH = 128;

interface Attempt {
  /** Runs the work, unless it is running already. It gives the words for its success. */
  run(work: () => Promise<string>): Promise<void>;
  report: VNode | null;
}

export function useAttempt(): Attempt {
  const [running, setRunning] = useState(false);
  const [outcome, setOutcome] = useState<{ text: string; failed: boolean } | null>(null);
  async function run(work: () => Promise<string>): Promise<void> {
    if (running) return;
    setRunning(true);
    setOutcome(null);
    try {
      setOutcome({ text: await work(), failed: false });
    } catch (cause) {
      setOutcome({ text: causeText(cause), failed: true });
    }
    setRunning(false);
  }
  const report = outcome?.text ? (
    <p class={outcome.failed ? "report cause" : "report"} role={outcome.failed ? "alert" : "status"}>
      {outcome.text}
    </p>
  ) : null;
  return { run, report };
}

function Keypad({ text, change }: { text: string; change(text: string): void }): VNode {
  const { keypad } = strings;
  const key = (label: string, typed: string): VNode => (
    <button key={label} class="cap" type="button" onClick={() => change(typed.slice(0, MAX_LENGTH))}>
      {label}
    </button>
  );
  return (
    <fieldset class="keypad" aria-label={keypad.label}>
      {KEYS.map((letter) => key(letter, text + letter))}
      {key(keypad.space, `${text} `)}
      {key(keypad.erase, [...text].slice(0, -1).join(""))}
    </fieldset>
  );
}

interface Props {
  label: string;
  button: string;
  /** What the field holds until it is edited. */
  value?: string;
  isCode?: boolean;
  submit(text: string): Promise<string>;
}

export function TextForm({ label, button, value = "", isCode, submit }: Props): VNode {
  const [edited, setEdited] = useState<string | null>(null);
  const [entered, setEntered] = useState(false);
  const { run, report } = useAttempt();
  const onPad = useWatched(lastDevice).kind === "pad";
  const text = edited ?? value;

  function send(event: Event): void {
    event.preventDefault();
    void run(async () => {
      const success = await submit(text);
      setEdited(null);
      return success;
    });
  }

  return (
    <form class="text-form" onSubmit={send}>
      <label>
        {label}
        <input
          class={isCode ? "code" : undefined}
          dir="auto"
          required
          maxLength={MAX_LENGTH}
          autocomplete="off"
          autocapitalize={isCode ? "characters" : undefined}
          spellcheck={false}
          value={text}
          onInput={(event) => setEdited(event.currentTarget.value)}
          onClick={() => setEntered(true)}
        />
      </label>
      <button class="button primary" type="submit">
        {button}
      </button>
      {onPad && entered && <Keypad text={text} change={setEdited} />}
      {report}
    </form>
  );
}
