/** The spectators' pages. */
import type { Pages } from "../site/routes";
import { MatchPage } from "./match";

export const watchPages: Pages = {
  "watch/ID": ({ id }) => <MatchPage match={id} playing={false} />,
};
