import type { VNode } from "preact";
import { copyText } from "../site/clipboard";
import { useBriefFlag } from "../site/hooks";
import { strings } from "../strings";

const COPIED_MS = 2000;

export function CopyButton({
  link,
  label,
  primary,
}: {
  link: string;
  label: string;
  primary?: boolean;
}): VNode {
  const [copied, showCopied] = useBriefFlag(COPIED_MS);
  async function copy(): Promise<void> {
    if (await copyText(link)) showCopied();
    else window.prompt(strings.link.copyByHand, link);
  }
  return (
    <button class={primary ? "button primary" : "button"} type="button" data-link={link} onClick={copy}>
      {copied ? strings.link.copied : label}
    </button>
  );
}
