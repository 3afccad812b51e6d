/** Keeps a training session in step with the chosen fighters, and with `arena plugin dev`'s builds. */
import { useEffect, useState } from "preact/hooks";
import type { Roster } from "../api";
import { chosenFighter } from "../site/choices";
import { useWatched } from "../site/hooks";
import { loadRoster } from "../site/roster";
import { api, library } from "../site/service";
import { causeText, strings } from "../strings";
import { Session } from "./session";
import { options } from "./stored-options";
import { Tools } from "./tools";

const POLL_MS = 200;
const RETRY_MS = 1000;

export interface Build {
  build: number;
  state: "building" | "ready" | "failed";
  id: string;
  kind: "fighter" | "brain" | "";
  module: string | null;
  output: string;
}

export interface Dev {
  /** The last that was heard of. */
  build?: Build;
  failure?: string;
}

/** The author's fighter becomes the player's when it first appears. */
export function useDev(enabled: boolean): Dev {
  const [dev, setDev] = useState<Dev>({});
  useEffect(() => {
    let timer: number | undefined;
    let wanted = enabled;
    let last: Dev = {};
    async function poll(): Promise<void> {
      const next = await api.json<Build>("dev", strings.training.dev.absent).then(
        (build): Dev => ({ build }),
        (cause): Dev => ({ build: last.build, failure: causeText(cause) }),
      );
      if (!wanted) return;
      const { build } = next;
      if (build?.kind === "fighter" && build.id !== last.build?.id) options.change({ player: build.id });
      if (JSON.stringify(next) !== JSON.stringify(last)) setDev(next);
      last = next;
      timer = setTimeout(poll, next.failure ? RETRY_MS : POLL_MS);
    }
    if (enabled) poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [enabled]);
  return dev;
}

interface Ready {
  roster: Roster;
  session: Session;
  /** The hashes of the fighters in play. */
  modules: string[];
}

export interface Training {
  /** It stays while the next loads, or fails to. */
  ready?: Ready;
  failure?: string;
}

async function load(old: Ready | undefined): Promise<Ready> {
  const roster = await loadRoster();
  const { player, dummy, stage } = options.value;
  const moduleOf = (id: string): string | undefined => roster.fighters.find((each) => each.id === id)?.module;
  const own = moduleOf(player) ?? moduleOf(chosenFighter(roster)) ?? "";
  const modules = [...new Set([own, moduleOf(dummy) ?? roster.fighters[0]?.module ?? ""])];
  const place = roster.stages.find(({ id }) => id === stage) ?? roster.stages[0];
  const tools = new Tools(await library.createEngine(roster.engine, modules), place?.data ?? "");
  // Another engine's states mean nothing to this one.
  const session = new Session(tools, options, old?.roster.engine === roster.engine ? old.session : undefined);
  return { roster, modules, session };
}

export function useTraining(build: Build | undefined): Training {
  const { player, dummy, stage } = useWatched(options);
  const [training, setTraining] = useState<Training>({});
  useEffect(() => {
    let wanted = true;
    load(training.ready).then(
      (ready) => wanted && setTraining({ ready }),
      (cause) => wanted && setTraining({ ready: training.ready, failure: causeText(cause) }),
    );
    return () => {
      wanted = false;
    };
  }, [player, dummy, stage, build?.module]);
  return training;
}
