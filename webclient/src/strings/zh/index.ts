/** The interface in Simplified Chinese. A language model translated it, and no person has reviewed it. */
import { english, type Strings } from "../en";
import { controlStrings } from "./controls";
import { errorStrings } from "./errors";
import { fightStrings } from "./fight";
import { learnStrings } from "./learn";
import { lobbyStrings } from "./lobby";
import { modeStrings } from "./modes";
import { playerStrings } from "./players";
import { replayStrings } from "./replay";
import { siteStrings } from "./site";
import { soundStrings } from "./sound";
import { trainingStrings } from "./training";
import { watchStrings } from "./watch";

export const chinese: Strings = {
  title: english.title,
  ...controlStrings,
  ...errorStrings,
  ...fightStrings,
  ...learnStrings,
  ...lobbyStrings,
  ...modeStrings,
  ...playerStrings,
  ...replayStrings,
  ...siteStrings,
  ...soundStrings,
  ...trainingStrings,
  ...watchStrings,
};
