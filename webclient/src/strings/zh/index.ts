/** The interface in Simplified Chinese. A language model translated it, and no person has reviewed it. */
import { english, type Strings } from "../en";
import { fightStrings } from "./fight";
import { lobbyStrings } from "./lobby";
import { modeStrings } from "./modes";
import { playerStrings } from "./players";
import { refusals } from "./refusals";
import { siteStrings } from "./site";
import { trainingStrings } from "./training";
import { viewingStrings } from "./viewing";

export const chinese: Strings = {
  title: english.title,
  refusals,
  ...fightStrings,
  ...lobbyStrings,
  ...modeStrings,
  ...playerStrings,
  ...siteStrings,
  ...trainingStrings,
  ...viewingStrings,
};
