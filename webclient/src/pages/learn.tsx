/** The tutorial: a few lessons against the training dummy, each passed by doing it. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Roster } from "../api";
import type { Moment } from "../engine/show";
import { lastDevice } from "../input/devices";
import { reserveForFight } from "../input/menus";
import { driveSeat } from "../input/seats";
import { type Lesson, lessonsFor } from "../learn/lessons";
import { Brand } from "../parts/brand";
import { MovePrompt, usePrompts } from "../parts/controls/key-guide";
import { Command } from "../parts/controls/move-list";
import { SoundButtons } from "../parts/controls/sound-controls";
import { TouchControls } from "../parts/controls/touch-controls";
import { FightCanvas } from "../parts/fight/fight-canvas";
import { FullScreenButton } from "../parts/fight/full-screen";
import { FirstChoice } from "../parts/fight/next-links";
import { Failure, Loading } from "../parts/notice";
import { Menu } from "../parts/training/panel";
import { routes } from "../routes";
import { useLatest, useLoaded, useWatched } from "../site/hooks";
import { causeText, strings } from "../strings";
import { loadRehearsal, type Rehearsal } from "../training/rehearsal";
import { PLAYER } from "../training/tools";

const text = strings.learn;
/** Long enough to see what was just done. */
const PRAISE_MS = 900;

function Prompt({ lesson }: { lesson: Lesson }): VNode | null {
  const source = usePrompts("all");
  if (!source) return null;
  if (lesson.commands.length === 0)
    return source.device.kind === "touch" ? <span>{text.slide}</span> : <MovePrompt source={source} />;
  return (
    <>
      {lesson.commands.map((notation, index) => [
        index > 0 && "›",
        <Command key={notation} notation={notation} source={source} />,
      ])}
    </>
  );
}

function Graduation(): VNode {
  return (
    <section class="result card">
      <h1>{text.done}</h1>
      <p>{text.doneHelp}</p>
      <div class="actions">
        <FirstChoice route={routes.play} label={strings.home.fightBot} />
        <a class="button" href={routes.fighters}>
          {strings.select.open}
        </a>
      </div>
    </section>
  );
}

function Course({ session, direct }: Rehearsal): VNode {
  const lessons = useMemo(() => lessonsFor(session.billing.cast[PLAYER] ?? { moves: [] }), [session]);
  const [step, setStep] = useState(0);
  const [passedStep, setPassedStep] = useState(-1);
  const [inMenu, showMenu] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const latestStep = useLatest(step);
  const lesson = lessons[step];
  const passed = passedStep === step;
  const isOver = !lesson || failure !== null;
  const touching = useWatched(lastDevice).kind === "touch" && !isOver;
  session.held = inMenu;
  useLayoutEffect(() => direct(lesson?.dummy), [lesson]);
  useLayoutEffect(() => (isOver ? undefined : reserveForFight(() => showMenu(true))), [isOver]);
  useLayoutEffect(
    () => (isOver || inMenu ? undefined : driveSeat("all", (input) => session.setInput(input))),
    [isOver, inMenu],
  );
  useEffect(() => {
    const timeout = passed ? setTimeout(() => setStep(step + 1), PRAISE_MS) : undefined;
    return () => clearTimeout(timeout);
  }, [passed, step]);

  function momentAt(nowMs: number): Moment {
    const moment = session.moment(nowMs);
    if (lessons[latestStep.current]?.isPassed(moment)) setPassedStep(latestStep.current);
    return moment;
  }

  function skip(): void {
    setStep(step + 1);
    showMenu(false);
  }

  if (failure) return <Failure cause={failure} />;
  const skipButton = (
    <button class="button" type="button" onClick={skip}>
      {text.skip}
    </button>
  );
  const leaveLink = (
    <a class="button" href={routes.home}>
      {strings.training.leave}
    </a>
  );
  return (
    <main class={touching ? "theatre touching" : "theatre"}>
      <div class="screen">
        <FightCanvas
          billing={session.billing}
          momentAt={momentAt}
          touching={touching}
          onFailure={(cause) => setFailure(causeText(cause))}
        />
        {lesson ? (
          <section class="lesson" data-lesson={lesson.id} data-passed={passed} aria-live="polite">
            <b class="seal">{text.step(step + 1, lessons.length)}</b>
            <h1>{passed ? text.passed : text.lessons[lesson.id]}</h1>
            {!passed && (
              <p>
                <Prompt lesson={lesson} />
              </p>
            )}
          </section>
        ) : (
          <Graduation />
        )}
      </div>
      {touching && <TouchControls />}
      <footer>
        <Brand />
        <div class="tools">
          <SoundButtons />
          <FullScreenButton />
          {lesson && skipButton}
          {leaveLink}
        </div>
      </footer>
      {inMenu && (
        <Menu close={() => showMenu(false)}>
          <div class="actions">
            <button class="button primary" type="button" onClick={() => showMenu(false)}>
              {strings.training.resume}
            </button>
            {skipButton}
            {leaveLink}
          </div>
        </Menu>
      )}
    </main>
  );
}

export function LearnPage({ roster }: { roster: Roster }): VNode {
  const { value, failure } = useLoaded(() => loadRehearsal(roster, roster.fighters[0]?.module ?? ""), []);
  if (failure) return <Failure cause={failure} />;
  return value ? <Course {...value} /> : <Loading text={strings.loading} />;
}
