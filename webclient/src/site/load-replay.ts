/** Gets a replay ready to play, on the engine and fighters that it names. */

import { MAX_FILE_BYTES, type Replay, readReplay } from "../replay/format";
import { Playback } from "../replay/playback";
import { strings } from "../strings";
import { api, library } from "./service";

/** A replay is stored a moment after its match ends, and a quick click can come first. */
const STORING_POLL_MS = 250;
const STORING_POLLS = 40;

/** It has been checked to its end, so its marks and statistics are complete. */
export interface LoadedReplay {
  file: ArrayBuffer;
  replay: Replay;
  playback: Playback;
}

async function load(file: ArrayBuffer): Promise<LoadedReplay> {
  const replay = readReplay(new Uint8Array(file));
  const playback = new Playback(await library.createEngine(replay.engine, replay.modules), replay);
  await playback.survey.finish();
  return { file, replay, playback };
}

export async function loadStored(match: string): Promise<LoadedReplay> {
  let summary = await api.match(match);
  for (let poll = 0; summary.status === "live"; poll++) {
    if (poll === STORING_POLLS) throw new Error(strings.errors.stillLive);
    await new Promise((wake) => setTimeout(wake, STORING_POLL_MS));
    summary = await api.match(match);
  }
  if (!summary.replay) throw new Error(strings.replay.notKept);
  return load(await api.replay(match));
}

export async function loadFile(file: File): Promise<LoadedReplay> {
  if (file.size > MAX_FILE_BYTES) throw new Error(strings.errors.replayTooLarge);
  return load(await file.arrayBuffer());
}
