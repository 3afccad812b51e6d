/** A page that goes from match to match: the TV, a player's, or a room's. */
import type { VNode } from "preact";
import { CopyButton } from "../parts/copy-button";
import { Busy, Failure, Loading } from "../parts/notice";
import { Page } from "../parts/page";
import { BareSlate } from "../parts/viewer/bare-view";
import { Spectator } from "../parts/viewer/spectator";
import { routes, shareable } from "../routes";
import { strings } from "../strings";
import type { Channel } from "../watch/channels";
import { useTuner } from "../watch/hooks";
import type { Tuning } from "../watch/tuner";

const text = strings.watch;

interface Props {
  channel: Channel;
  bare: boolean;
}

function Interval({ channel, bare, tuning }: Props & { tuning: Tuning }): VNode {
  const { listing, trouble, gone } = tuning;
  if (bare) return <BareSlate text={trouble ?? listing?.waiting ?? ""} />;
  if (trouble && gone) return <Failure cause={trouble} />;
  if (!listing && !trouble) return <Loading text={strings.fight.connecting} />;
  const last = listing?.match;
  return (
    <Page title={listing?.title}>
      <section class="interval">
        <Busy text={listing?.waiting ?? strings.fight.connecting} />
        {trouble && <p role="alert">{trouble}</p>}
        <p class="quiet">{text.startsByItself}</p>
        <div class="actions">
          {last?.replay && (
            <a class="button" href={routes.replay(last.id)}>
              {text.lastMatch}
            </a>
          )}
          <a class="button" href={routes.live}>
            {text.allLive}
          </a>
          <CopyButton link={shareable(`${channel.route}?bare`)} label={text.copyBare} />
        </div>
      </section>
    </Page>
  );
}

export function ChannelPage({ channel, bare }: Props): VNode {
  const [tuning, setViewing] = useTuner(channel);
  const { listing, match, turn, trouble } = tuning;
  const interval = (failure: string | null): VNode => (
    <Interval channel={channel} bare={bare} tuning={{ ...tuning, trouble: trouble ?? failure }} />
  );
  if (!listing || !match) return interval(null);
  return (
    <Spectator
      key={turn}
      match={match.id}
      socket={match.watch_socket}
      bare={bare}
      programme={{ route: channel.route, title: listing.title, next: trouble ?? listing.waiting }}
      onViewing={setViewing}
      instead={interval}
    />
  );
}
