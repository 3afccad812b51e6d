/** A stored match's replay, and one from a file. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Watched } from "../base/watched";
import { Busy, Failure, Loading } from "../parts/notice";
import { Page } from "../parts/page";
import { OpenButton, useDroppedFile } from "../parts/viewer/replay-files";
import { ReplayViewer } from "../parts/viewer/replay-viewer";
import { type Pages, routes } from "../routes";
import { useLoaded, useWatched } from "../site/hooks";
import { type LoadedReplay, loadFile, loadStored } from "../site/load-replay";
import { strings } from "../strings";

const text = strings.replay;

/** It outlives a page, since a file can be opened from a stored replay's. */
const opened = new Watched<File | null>(null);

function openFile(file: File): void {
  opened.set(file);
  location.hash = routes.replayFile;
}

/** A link to a moment waits there. */
async function loadAt(match: string, tick: string | null): Promise<LoadedReplay> {
  if (tick !== null && !/^\d{1,9}$/.test(tick)) throw new Error(strings.errors.badSetting("t", tick));
  const loaded = await loadStored(match);
  loaded.playback.playing = tick === null;
  loaded.playback.seek(Number(tick));
  return loaded;
}

function StoredPage({ match, tick }: { match: string; tick: string | null }): VNode {
  const { value, failure } = useLoaded(() => loadAt(match, tick), [match, tick]);
  useDroppedFile(openFile);
  if (failure) return <Failure cause={failure} />;
  return value ? (
    <ReplayViewer loaded={value} match={match} onFile={openFile} />
  ) : (
    <Loading text={text.loading} />
  );
}

function ChosenFile({ file, dragging }: { file: File | null; dragging: boolean }): VNode {
  const { value, failure } = useLoaded(async () => file && loadFile(file), [file]);
  if (value) return <ReplayViewer loaded={value} onFile={openFile} />;
  return (
    <Page title={text.openTitle}>
      <section class="drop-zone" data-dragging={dragging}>
        <p>{text.openHint}</p>
        <OpenButton label={text.choose} primary onFile={openFile} />
        {file && !failure && <Busy text={text.loading} />}
        {file && failure && (
          <p role="alert">
            <bdi>{file.name}</bdi>
            {failure}
          </p>
        )}
      </section>
    </Page>
  );
}

function FilePage(): VNode {
  const file = useWatched(opened);
  const dragging = useDroppedFile(openFile);
  useEffect(() => () => opened.set(null), []);
  // The key gives each file a fresh viewer.
  return <ChosenFile key={file} file={file} dragging={dragging} />;
}

export const replayPages: Pages = {
  replay: () => <FilePage />,
  "replay/ID": ({ id, query }) => <StoredPage match={id} tick={query.get("t")} />,
};
