/** The home page: the ways into a fight, beside a live one. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Roster } from "../api";
import { KeyGuide } from "../parts/controls/key-guide";
import { MoveList } from "../parts/controls/move-list";
import { Busy } from "../parts/notice";
import { SiteNav } from "../parts/page";
import { Picker, useChoice } from "../parts/picker";
import { TopPlayers } from "../parts/players/standings";
import { LiveList } from "../parts/viewer/live-list";
import { Showcase } from "../parts/viewer/showcase";
import { routes } from "../routes";
import { type Farewell, takeFarewell } from "../site/gone";
import { useLoaded } from "../site/hooks";
import { enterLobby } from "../site/lobby";
import { strings } from "../strings";
import { loadModel } from "../training/poster-model";

function Message({ text, replay }: Farewell): VNode {
  return (
    <aside class="message">
      <p role="alert">{text}</p>
      {replay && (
        <a class="button" href={replay}>
          {strings.result.replay}
        </a>
      )}
    </aside>
  );
}

export function HomePage({ roster }: { roster: Roster }): VNode {
  const { home } = strings;
  const [farewell] = useState(takeFarewell);
  const fighters = useChoice("fighter", roster.fighters);
  const brains = useChoice("brain", roster.brains);
  const module = fighters.chosen?.module ?? "";
  const { value: fighter, failure } = useLoaded(() => loadModel(roster, module), [module]);
  useEffect(enterLobby, []);
  return (
    <main class="home">
      <SiteNav />
      {farewell && <Message {...farewell} />}
      <header class="hero">
        <div class="signature">
          <h1>{strings.title}</h1>
          <p>{home.tagline}</p>
        </div>
        <Showcase model={fighter} />
        <div class="actions">
          <a class="button primary large" href={routes.play}>
            {home.fightBot}
          </a>
          <a class="button strong" href={routes.brawl}>
            {strings.brawl.title}
          </a>
          <a class="button strong" href={routes.nextLevel}>
            {strings.gauntlet.title}
          </a>
          <a class="aside beneath" href={routes.brawlSetup}>
            {strings.brawl.setUp}
          </a>
          <a class="aside beneath" href={routes.gauntlet}>
            {strings.gauntlet.map}
          </a>
          <a class="button strong" href={routes.ranked}>
            {home.ranked}
          </a>
          <a class="button strong" href={routes.casual}>
            {home.casual}
          </a>
          <a class="button" href={routes.invite}>
            {home.inviteFriend}
          </a>
          <a class="button" href={routes.versus}>
            {strings.shared.title}
          </a>
          <a class="button" href={routes.training}>
            {strings.training.title}
          </a>
          <a class="aside" href={routes.enterCode}>
            {home.enterCode}
          </a>
          <a class="aside invitation-to-learn" href={routes.learn}>
            {strings.learn.invitation}
          </a>
        </div>
        <div class="choices">
          <Picker legend={home.fighter} choice={fighters} />
          <Picker legend={home.level} choice={brains} />
        </div>
      </header>
      <div class="columns">
        <section>
          <h2>{fighter ? strings.moves.of(fighter.name) : strings.moves.title}</h2>
          {failure && <p role="alert">{failure}</p>}
          {!failure && !fighter && <Busy text={strings.loading} />}
          {fighter && <p>{fighter.summary}</p>}
          {fighter && <MoveList moves={fighter.moves} />}
          <a class="button onward" href={routes.fighters}>
            {strings.select.open}
          </a>
        </section>
        <section>
          <h2>{strings.watch.live}</h2>
          <LiveList roster={roster} />
          <a class="button onward" href={routes.tv}>
            {home.watchTv}
          </a>
          <h2>{home.topPlayers}</h2>
          <TopPlayers />
          <h2>{home.controls}</h2>
          <KeyGuide />
          <a class="button onward" href={routes.controls}>
            {home.changeControls}
          </a>
        </section>
      </div>
    </main>
  );
}
