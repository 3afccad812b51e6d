/** The interface in English, which is the table that the other languages follow. */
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

export const english = {
  title: "Arena",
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

/** A translation has this type, so a word that it lacks fails the type check. */
export type Strings = typeof english;
