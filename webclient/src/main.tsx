/** Shows the page that the URL names. */
import { render, type VNode } from "preact";
import { startInput } from "./input/start";
import { AccountPage } from "./pages/account";
import { brawlPages } from "./pages/brawl";
import { ControlsPage } from "./pages/controls";
import { FightersPage } from "./pages/fighters";
import { gauntletPages } from "./pages/gauntlet";
import { HomePage } from "./pages/home";
import { LeaderboardPage } from "./pages/leaderboard";
import { LearnPage } from "./pages/learn";
import { MatchPage } from "./pages/match";
import { PlayPage } from "./pages/play";
import { ProfilePage } from "./pages/profile";
import { QueuePage } from "./pages/queue";
import { replayPages } from "./pages/replay";
import { CodePage, InvitePage, RoomPage } from "./pages/room";
import { TrainingPage } from "./pages/training";
import { VersusPage } from "./pages/versus";
import { watchPages } from "./pages/watch";
import { PadHint } from "./parts/controls/pad-hint";
import { LobbyBar } from "./parts/lobby/lobby-bar";
import { Failure } from "./parts/notice";
import { WithRoster } from "./parts/with-roster";
import { type Pages, parseRoute } from "./routes";
import { startSound } from "./sound/start";
import { language, strings } from "./strings";

const pages: Pages = {
  "": () => <WithRoster page={(roster) => <HomePage roster={roster} />} />,
  play: () => <WithRoster recent page={(roster) => <PlayPage roster={roster} />} />,
  ranked: () => <WithRoster page={(roster) => <QueuePage roster={roster} ranked={true} mode="duel" />} />,
  casual: () => <WithRoster page={(roster) => <QueuePage roster={roster} ranked={false} mode="duel" />} />,
  join: () => <CodePage />,
  invite: ({ query }) => <WithRoster page={(roster) => <InvitePage roster={roster} query={query} />} />,
  versus: ({ query }) => (
    <WithRoster
      page={(roster) => <VersusPage roster={roster} level={Number(query.get("level")) || null} />}
    />
  ),
  training: ({ query }) => <TrainingPage dev={query.has("dev")} />,
  learn: () => <WithRoster page={(roster) => <LearnPage roster={roster} />} />,
  fighters: () => <WithRoster page={(roster) => <FightersPage roster={roster} />} />,
  controls: () => <ControlsPage shared={false} />,
  "controls/ID": ({ id }) => <ControlsPage shared={id === "shared"} />,
  "join/ID": ({ id }) => <WithRoster page={(roster) => <RoomPage roster={roster} code={id} />} />,
  "fight/ID": ({ id }) => <MatchPage match={id} />,
  account: () => <AccountPage />,
  leaderboard: () => <LeaderboardPage />,
  "player/ID": ({ id }) => <WithRoster page={(roster) => <ProfilePage roster={roster} id={id} />} />,
  ...brawlPages,
  ...gauntletPages,
  ...watchPages,
  ...replayPages,
};

function Page({ hash }: { hash: string }): VNode {
  const route = parseRoute(hash);
  const page = route && Object.hasOwn(pages, route.pattern) ? pages[route.pattern] : undefined;
  return route && page ? page(route) : <Failure cause={strings.errors.noPage} />;
}

document.documentElement.lang = language;
const root = document.body.appendChild(document.createElement("div"));
root.className = "site";

function show(): void {
  // The key gives each URL a fresh page, which lets go of the last one's sockets and keys.
  render(
    <>
      <LobbyBar route={parseRoute(location.hash)} />
      <Page key={location.hash} hash={location.hash} />
      <PadHint />
    </>,
    root,
  );
}

// Opening the audio device can take a while. Done after the menus see a press, that would count as holding it.
startSound();
startInput();
window.addEventListener("hashchange", () => {
  show();
  window.scrollTo(0, 0);
  // Nothing reads the browser's record of requests, which would grow with every match.
  performance.clearResourceTimings();
});
show();
