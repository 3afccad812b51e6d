/** A training session on the page: the fight, its readouts, the panel and the bar. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Roster } from "../../api";
import { keepAwake } from "../../base/wake-lock";
import { Watched } from "../../base/watched";
import type { Moment } from "../../engine/show";
import { lastDevice } from "../../input/devices";
import { reserveForFight } from "../../input/menus";
import { driveSeat, feelHits } from "../../input/seats";
import { settings } from "../../input/stored-settings";
import { routes } from "../../routes";
import { useWatched } from "../../site/hooks";
import { causeText, strings } from "../../strings";
import type { Build } from "../../training/hooks";
import type { Session } from "../../training/session";
import { listenForShortcuts } from "../../training/shortcuts";
import { options } from "../../training/stored-options";
import { DUMMY, PLAYER } from "../../training/tools";
import { Brand } from "../brand";
import { KeyGuide } from "../controls/key-guide";
import { SoundButtons } from "../controls/sound-controls";
import { TouchControls } from "../controls/touch-controls";
import { FightCanvas } from "../fight/fight-canvas";
import { Failure } from "../notice";
import { TransportButtons } from "../viewer/transport";
import { BuildStatus } from "./dev-status";
import { FrameMeter } from "./frame-meter";
import { HookLines } from "./log-tab";
import { Overlays } from "./overlays";
import { Menu, Tabs } from "./panel";

const text = strings.training;
const HOOK_LINES_OVER_FIGHT = 4;

const wideScreen = matchMedia("(min-width: 1000px) and (min-height: 500px)");
const hasRoomForPanel = new Watched(wideScreen.matches);
wideScreen.addEventListener("change", () => hasRoomForPanel.set(wideScreen.matches));

function Playing({ session }: { session: Session }): VNode {
  return (
    <TransportButtons
      playing={session.playing}
      speed={session.speed}
      onToggle={() => session.togglePlaying()}
      onStep={(direction) => session.step(direction)}
      onSpeed={(direction) => session.changeSpeed(direction)}
    />
  );
}

function Actions({ session, then }: { session: Session; then?(): void }): VNode {
  const action = (label: string, run: () => void, state: object = {}): VNode => (
    <button
      class="button"
      type="button"
      {...state}
      onClick={() => {
        run();
        then?.();
      }}
    >
      {label}
    </button>
  );
  const isRecording = session.recording !== null;
  return (
    <>
      {action(text.reset, () => session.reset())}
      {action(text.save, () => session.save())}
      {action(text.restore, () => session.restore(), { disabled: !session.saved })}
      {action(isRecording ? text.stopRecording : text.record, () => session.toggleRecording(), {
        "aria-pressed": isRecording,
      })}
    </>
  );
}

interface Props {
  session: Session;
  roster: Roster;
  modules: string[];
  build?: Build;
  /** Something that went wrong and left the session as it was. */
  problem?: string;
}

export function Gym({ session, roster, modules, build, problem }: Props): VNode {
  const shown = useWatched(options);
  const touching = useWatched(lastDevice).kind === "touch";
  const hasRoom = useWatched(hasRoomForPanel) && !touching;
  const [inMenu, showMenu] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [, setTake] = useState(session.take);
  const [, setFlags] = useState("");
  session.held = inMenu;
  session.inputDelayTicks = useWatched(settings).inputDelayTicks;
  useEffect(keepAwake, []);
  useLayoutEffect(() => reserveForFight(() => showMenu(true)), []);
  useLayoutEffect(() => listenForShortcuts(session), [session]);
  useLayoutEffect(
    () => (inMenu ? undefined : driveSeat("all", (input) => session.setInput(input))),
    [session, inMenu],
  );

  function momentAt(nowMs: number): Moment {
    const moment = session.moment(nowMs);
    feelHits("all", session.recording ? DUMMY : PLAYER, moment.events);
    setTake(session.take);
    setFlags([session.playing, session.speed, session.fault, !session.saved, !session.recording].join());
    return moment;
  }

  if (failure) return <Failure cause={failure} />;
  const { journal, meter } = session.take;
  const close = (): void => showMenu(false);
  const tabs = <Tabs session={session} roster={roster} authored={build?.id} />;
  const showsPanel = hasRoom && shown.panel !== "";
  const togglePanel = (): void => options.change({ panel: showsPanel ? "" : "dummy" });
  return (
    <main
      class={touching ? "theatre training touching" : "theatre training"}
      data-lineup={session.lineup}
      data-modules={modules.join()}
    >
      <div class="screen">
        <FightCanvas
          billing={session.billing}
          momentAt={momentAt}
          touching={touching}
          boxes={shown.boxes}
          onFailure={(cause) => setFailure(causeText(cause))}
        />
        <Overlays session={session} shown={shown} />
        <div class="notices">
          {problem && <p role="alert">{problem}</p>}
          {session.fault && <p role="alert">{session.fault}</p>}
          {build && <BuildStatus build={build} />}
          {build && !(showsPanel && shown.panel === "log") && (
            <HookLines logs={journal.logs.slice(0, HOOK_LINES_OVER_FIGHT)} />
          )}
        </div>
      </div>
      {shown.meter && <FrameMeter meter={meter} tables={session.tools.tables} />}
      {touching && <TouchControls />}
      {showsPanel && <aside class="training-panel">{!inMenu && tabs}</aside>}
      <footer>
        <Brand />
        <Playing session={session} />
        {hasRoom && (
          <div class="guides">
            <KeyGuide brief />
          </div>
        )}
        <div class="tools">
          <SoundButtons />
          <Actions session={session} />
          <button
            class="button"
            type="button"
            aria-pressed={showsPanel}
            onClick={hasRoom ? togglePanel : () => showMenu(true)}
          >
            {text.menu}
          </button>
        </div>
      </footer>
      {inMenu && (
        <Menu close={close}>
          <div class="actions">
            <button class="button primary" type="button" onClick={close}>
              {text.resume}
            </button>
            <Actions session={session} then={close} />
            <Playing session={session} />
            <a class="button" href={routes.home}>
              {text.leave}
            </a>
          </div>
          {tabs}
        </Menu>
      )}
    </main>
  );
}
