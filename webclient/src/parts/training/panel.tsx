/** Training's tabs: beside the running fight where there is room, or as a menu that holds it still. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Roster } from "../../api";
import { strings } from "../../strings";
import type { Options } from "../../training/options";
import type { Session } from "../../training/session";
import { options } from "../../training/stored-options";
import { PLAYER } from "../../training/tools";
import { PadHint } from "../controls/pad-hint";
import { PlayersMoves } from "../fight/fight-menu";
import { LogTab } from "./log-tab";
import { DummyTab, KeysTab, SetupTab } from "./option-tabs";
import { ScriptTab } from "./script-tab";
import { StatesTab } from "./states-tab";

const text = strings.training;
type Tab = Exclude<Options["panel"], "">;

interface Props {
  session: Session;
  roster: Roster;
  authored?: string;
}

export function Tabs({ session, roster, authored }: Props): VNode {
  const shown = options.value.panel || "dummy";
  const tabs: Record<Tab, VNode> = {
    dummy: <DummyTab session={session} />,
    setup: <SetupTab session={session} roster={roster} />,
    moves: <PlayersMoves billing={session.billing} players={[{ seat: PLAYER, controller: "all" }]} />,
    states: <StatesTab session={session} />,
    log: <LogTab journal={session.take.journal} tables={session.tools.tables} />,
    script: <ScriptTab session={session} authored={authored} />,
    keys: <KeysTab />,
  };
  return (
    <>
      <nav>
        {(Object.keys(tabs) as Tab[]).map((panel) => (
          <button
            key={panel}
            class="button"
            type="button"
            aria-pressed={panel === shown}
            onClick={() => options.change({ panel })}
          >
            {text.tabs[panel]}
          </button>
        ))}
      </nav>
      <div class="tab" key={shown}>
        {tabs[shown]}
      </div>
    </>
  );
}

export function Menu({ close, children }: { close(): void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="training-panel" aria-label={text.menu} onClose={close}>
      {children}
      <PadHint />
    </dialog>
  );
}
