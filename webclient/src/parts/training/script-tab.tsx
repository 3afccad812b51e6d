/** Exports the inputs since the last reset for `arena sim`, and says when that cannot be done. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { strings } from "../../strings";
import { SCRIPT_FILE, type Script, scriptText, simCommand } from "../../training/script";
import type { Session } from "../../training/session";
import { resetTo } from "../../training/shortcuts";
import { SLOTS } from "../../training/tools";
import { CopyButton } from "../copy-button";

const text = strings.training.script;
const PLAIN_START = { refillHealth: false, refillMeter: false, place: "centre", swapped: false } as const;

function verdict({ edit, end }: Script): string {
  if (!edit) return text.exact(end.tick);
  return end.tick > 0 ? text.partial(end.tick, text.edits[edit]) : text.impossible(text.edits[edit]);
}

/** `authored` is the id of the fighter that is being written, if any. */
export function ScriptTab({ session, authored }: { session: Session; authored?: string }): VNode {
  const { tools } = session;
  const { script } = session.take;
  const needsPluginDir = SLOTS.some((slot) => tools.fighter(slot).id === authored);
  const command = simCommand(tools, script, needsPluginDir);
  const hash = useMemo(() => tools.engine.hash(script.end), [script.end]);

  /** It pauses, so that the command on the page is the one in the file. */
  function download(): void {
    session.playing = false;
    const now = session.take.script;
    const file = new Blob([scriptText(now, simCommand(tools, now, needsPluginDir))], { type: "text/plain" });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: SCRIPT_FILE }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <>
      <p class="verdict">{verdict(script)}</p>
      {script.edit && (
        <button class="button" type="button" onClick={() => resetTo(session, PLAIN_START)}>
          {text.restart}
        </button>
      )}
      {script.end.tick > 0 && (
        <>
          <div class="actions">
            <button class="button primary" type="button" onClick={download}>
              {text.download}
            </button>
            <CopyButton link={command} label={text.copy} />
          </div>
          <code class="command">{command}</code>
          {needsPluginDir && <small>{text.pluginDir}</small>}
          <small>
            {text.hash} <code class="hash">{hash}</code>
          </small>
        </>
      )}
    </>
  );
}
