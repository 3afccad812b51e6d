/** A button that asks once more before it acts. */
import type { VNode } from "preact";
import { useBriefFlag } from "../site/hooks";
import { strings } from "../strings";

const CONFIRM_MS = 3000;

export function ConfirmButton({ label, title, act }: { label: string; title?: string; act(): void }): VNode {
  const [asked, ask, stopAsking] = useBriefFlag(CONFIRM_MS);
  function confirm(): void {
    stopAsking();
    act();
  }
  // The first label keeps its room, so that the second tap finds the button where it was.
  return (
    <button
      class={asked ? "button asking primary" : "button"}
      type="button"
      title={title}
      onClick={asked ? confirm : ask}
    >
      <span>{label}</span>
      {asked && <span>{strings.confirm}</span>}
    </button>
  );
}
