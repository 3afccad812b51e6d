/** Shows the page that the URL names. */
import { render, type VNode } from "preact";
import type { Roster } from "./api";
import { startInput } from "./input/start";
import { ControlsPage } from "./pages/controls";
import { HomePage } from "./pages/home";
import { InvitePage, JoinPage, PlayPage } from "./pages/lobby";
import { MatchPage } from "./pages/match";
import { ReplayPage } from "./pages/replay";
import { VersusPage } from "./pages/versus";
import { Failure, Loading } from "./parts/notice";
import { PadHint } from "./parts/pad-hint";
import { useLoaded } from "./site/hooks";
import { parseRoute } from "./site/routes";
import { loadRoster } from "./site/service";
import { strings } from "./strings";

function WithRoster({ page }: { page: (roster: Roster) => VNode }): VNode {
  const { value, failure } = useLoaded(loadRoster, []);
  if (failure) return <Failure cause={failure} />;
  return value ? page(value) : <Loading text={strings.loading} />;
}

function Page({ hash }: { hash: string }): VNode {
  const route = parseRoute(hash);
  const id = route?.id ?? "";
  switch (route && `${route.page}${id && "/ID"}`) {
    case "":
      return <WithRoster page={(roster) => <HomePage roster={roster} />} />;
    case "play":
      return <WithRoster page={(roster) => <PlayPage roster={roster} />} />;
    case "invite":
      return <WithRoster page={(roster) => <InvitePage roster={roster} />} />;
    case "versus":
      return <WithRoster page={(roster) => <VersusPage roster={roster} />} />;
    case "controls":
    case "controls/ID":
      return <ControlsPage shared={id === "shared"} />;
    case "join/ID":
      return <WithRoster page={(roster) => <JoinPage roster={roster} code={id} />} />;
    case "fight/ID":
      return <MatchPage match={id} playing={true} />;
    case "watch/ID":
      return <MatchPage match={id} playing={false} />;
    case "replay/ID":
      return <ReplayPage match={id} />;
    default:
      return <Failure cause={strings.errors.noPage} />;
  }
}

const root = document.body.appendChild(document.createElement("div"));

function show(): void {
  // The key gives each URL a fresh page, which lets go of the last one's sockets and keys.
  render(
    <>
      <Page key={location.hash} hash={location.hash} />
      <PadHint />
    </>,
    root,
  );
}

startInput();
window.addEventListener("hashchange", show);
show();
