/** Replay files coming into the page, and going out of it. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../../site/hooks";
import type { LoadedReplay } from "../../site/load-replay";
import { strings } from "../../strings";

type OnFile = (file: File) => void;

/** Takes a file that is dropped anywhere on the page. Returns whether one is being dragged over it. */
export function useDroppedFile(onFile: OnFile): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useLatest(onFile);
  useEffect(() => {
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) take.current(file);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}

export function OpenButton({
  label,
  primary,
  onFile,
}: {
  label: string;
  primary?: boolean;
  onFile: OnFile;
}): VNode {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <>
      <button
        class={primary ? "button primary" : "button"}
        type="button"
        onClick={() => picker.current?.click()}
      >
        {label}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

/** The very bytes that are being played. */
export function DownloadLink({ loaded: { file, replay } }: { loaded: LoadedReplay }): VNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return (
    <a class="button" href={url} download={`${replay.match || "match"}.replay`}>
      {strings.replay.download}
    </a>
  );
}
