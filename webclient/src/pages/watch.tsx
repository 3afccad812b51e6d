/** The spectators' pages. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Failure, Loading } from "../parts/notice";
import { Page } from "../parts/page";
import { BareSlate } from "../parts/viewer/bare-view";
import { LiveList } from "../parts/viewer/live-list";
import { Spectator } from "../parts/viewer/spectator";
import { WithRoster } from "../parts/with-roster";
import { type Pages, redirect, routes } from "../routes";
import { leaveGoneMatch } from "../site/gone";
import { useLoaded } from "../site/hooks";
import { api } from "../site/service";
import { strings } from "../strings";
import { playerChannel, roomChannel, tvChannel } from "../watch/channels";
import { ChannelPage } from "./channel";

const text = strings.watch;

/** Leads to the replay, or else home with word of the result. */
function EndedMatch({ match }: { match: string }): VNode {
  const { value, failure } = useLoaded(() => api.match(match), [match]);
  useEffect(() => {
    // It is called live until it is stored, which the replay's page waits for.
    if (value?.status === "live" || (value?.status === "finished" && value.replay))
      redirect(routes.replay(match));
    else if (value) leaveGoneMatch(value);
  }, [value]);
  return failure ? <Failure cause={failure} /> : <Loading text={strings.loading} />;
}

function WatchPage({ match, bare }: { match: string; bare: boolean }): VNode {
  function instead(failure: string | null): VNode {
    if (bare) return <BareSlate text={failure ?? text.over} />;
    return failure ? <Failure cause={failure} /> : <EndedMatch match={match} />;
  }
  return <Spectator match={match} bare={bare} programme={{ route: routes.watch(match) }} instead={instead} />;
}

function LivePage({ cursor }: { cursor: string | null }): VNode {
  return (
    <WithRoster
      page={(roster) => (
        <Page title={text.live}>
          <LiveList roster={roster} cursor={cursor} />
        </Page>
      )}
    />
  );
}

export const watchPages: Pages = {
  live: ({ query }) => <LivePage cursor={query.get("cursor")} />,
  "watch/ID": ({ id, query }) => <WatchPage match={id} bare={query.has("bare")} />,
  tv: ({ query }) => <ChannelPage channel={tvChannel} bare={query.has("bare")} />,
  "follow/ID": ({ id, query }) => <ChannelPage channel={playerChannel(id)} bare={query.has("bare")} />,
  "watch-room/ID": ({ id, query }) => <ChannelPage channel={roomChannel(id)} bare={query.has("bare")} />,
};
