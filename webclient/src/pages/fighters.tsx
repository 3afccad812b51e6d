/** The fighter select: each fighter's portrait, and the chosen one's moves, shown in action. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Roster } from "../api";
import { MoveList } from "../parts/controls/move-list";
import { Busy } from "../parts/notice";
import { Page } from "../parts/page";
import { Picker, useChoice } from "../parts/picker";
import { Portrait } from "../parts/poster";
import { type Asked, Demonstration } from "../parts/training/demonstration";
import { routes } from "../routes";
import { useLoaded } from "../site/hooks";
import { strings } from "../strings";
import { loadRehearsal } from "../training/rehearsal";

const text = strings.select;

function Dossier({ roster, module }: { roster: Roster; module: string }): VNode {
  const { value, failure } = useLoaded(() => loadRehearsal(roster, module), []);
  const [asked, ask] = useState<Asked | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const fighter = value?.session.billing.cast[0];
  if (failure) return <p role="alert">{failure}</p>;
  if (!value || !fighter)
    return (
      <div class="dossier">
        <Busy text={strings.loading} />
      </div>
    );
  function show(move: string): void {
    ask({ move });
    frame.current?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div class="dossier">
      <section>
        <div class="frame" ref={frame}>
          <Demonstration session={value.session} asked={asked} />
        </div>
        <p>{fighter.summary}</p>
      </section>
      <section>
        <h2>{strings.moves.of(fighter.name)}</h2>
        <p>{text.hint}</p>
        <MoveList moves={fighter.moves} onChoose={show} />
      </section>
    </div>
  );
}

export function FightersPage({ roster }: { roster: Roster }): VNode {
  const choice = useChoice("fighter", roster.fighters);
  const module = choice.chosen?.module ?? "";
  return (
    <Page>
      <header class="page-head">
        <h1>{text.title}</h1>
        <a class="button primary large" href={routes.play}>
          {text.fightAs(choice.chosen?.name ?? "")}
        </a>
      </header>
      <div class="line-up">
        <Picker
          legend={strings.home.fighter}
          choice={choice}
          picture={(id) => <Portrait roster={roster} fighter={id} />}
        />
      </div>
      <Dossier key={module} roster={roster} module={module} />
    </Page>
  );
}
