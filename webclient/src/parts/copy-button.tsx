/** Handing a link to somebody else. */
import type { VNode } from "preact";
import { copyText } from "../base/clipboard";
import { useBriefFlag } from "../site/hooks";
import { strings } from "../strings";

const COPIED_MS = 2000;

export function CopyButton({ link, label }: { link: string; label: string }): VNode {
  const [copied, showCopied] = useBriefFlag(COPIED_MS);
  async function copy(): Promise<void> {
    if (await copyText(link)) showCopied();
    else window.prompt(strings.link.copyByHand, link);
  }
  return (
    <button class="button" type="button" data-link={link} onClick={copy}>
      {copied ? strings.link.copied : label}
    </button>
  );
}

/** Opens the device's share sheet, or copies the link where there is none, as over plain http. */
export function ShareButton({ link }: { link: string }): VNode {
  const label = strings.result.share;
  if (!("share" in navigator)) return <CopyButton link={link} label={label} />;
  // Closing the sheet rejects, and needs no answer.
  const share = (): unknown => navigator.share({ title: strings.title, url: link }).catch(() => {});
  return (
    <button class="button" type="button" data-link={link} onClick={share}>
      {label}
    </button>
  );
}
