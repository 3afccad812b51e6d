/** The words of the pages that lead to a fight. */
export const lobbyStrings = {
  home: {
    tagline: "A fighting game in your browser. No sign-up.",
    fightBot: "Fight a bot",
    inviteFriend: "Challenge a friend",
    fighter: "Your fighter",
    level: "Bot's level",
    controls: "Controls",
    changeControls: "Change controls",
  },

  lobby: {
    starting: "Starting the match…",
    inviteTitle: "Challenge a friend",
    inviteHelp: "Send this link. The fight starts when your friend joins, so keep this page open.",
    inviteLink: "Link for your friend",
    waiting: "Waiting for your friend…",
    loopback:
      "This address works only on this computer. For a friend elsewhere, open the game by its address on your network.",
    challenged: "You have been challenged",
    join: "Join the fight",
    cancel: "Cancel",
  },
};
