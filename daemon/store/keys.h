/* Every key and channel in Redis (docs/store.md). Scripts get these under the same names. A name that
 * ends in a colon is a prefix, and what follows it is always one of our own ids, never a user's text. */
#pragma once

#define KEY_ANY "arena:*" /* the pattern that matches them all */

#define KEY_SCHEMA "arena:schema"             /* string: the version (lua/shared/upgrades.lua) */
#define KEY_RESTORE "arena:restore"           /* string: the id of the newest restore that has not finished */
#define KEY_STAGED "arena:staged:"            /* + that id + ":" + any other key: its copy from the backup */
#define KEY_STAGED_NAMES "arena:staged:names" /* list: those copies, until a restore commits */
#define KEY_MATCH "arena:match:"              /* + match id; hash: status, tick, facts and more */
#define KEY_TV "arena:tv"                     /* sorted set: listed live matches, scored by their appeal */
#define KEY_KEPT_REPLAYS "arena:replays"      /* sorted set: people's matches that have a replay, by age */
#define KEY_EXHIBITIONS "arena:exhibitions"   /* sorted set: stored matches between bots, by age */
#define KEY_RESULTS "arena:results"           /* sorted set: stored matches with an account in them, by age */
#define KEY_GUEST_RESULTS "arena:guest_results" /* sorted set: the same for people with no account */
#define KEY_REPLAY "arena:replay:"              /* + match id; string: the replay file */
#define KEY_MODULE "arena:module:"              /* + content hash; string: a wasm module */
#define KEY_LIVE "arena:live"                   /* sorted set: listed live matches, scored by KEY_SERIAL */
#define KEY_SERIAL "arena:serial"               /* counter */
#define KEY_LEASES "arena:leases"               /* sorted set: worker ids, by when each last renewed */
#define KEY_LEASE "arena:lease:"                /* + worker id; hash: its term, and what it can run */
#define KEY_PULSE "arena:pulse"                 /* hash: when any worker last renewed */
#define KEY_WORKER "arena:worker:"           /* + worker id; hash: "TICK VIEWERS" for each of its matches */
#define KEY_INBOX "arena:inbox:"             /* + worker id; set: those of them that it has yet to collect */
#define KEY_JOURNAL "arena:journal:"         /* + worker id; list: the newest inputs of all its matches */
#define KEY_CHARTER "arena:charter:"         /* + match id; hash: what another worker needs to run it */
#define KEY_LOG "arena:log:"                 /* + match id; string: its inputs, up to its last checkpoint */
#define KEY_ORPHANS "arena:orphans"          /* sorted set: live matches with no worker, by their last try */
#define KEY_ROOM "arena:room:"               /* + code or watch id; string: JSON. Expires unless renewed */
#define KEY_QUEUE "arena:queue:"             /* + kind:mode; sorted set: player ids, by rating */
#define KEY_QUEUE_HEARD "arena:queue_heard:" /* + kind:mode; the same, by when each last answered */
#define KEY_PLAYER "arena:player:"           /* + player id; hash: an account */
#define KEY_HISTORY "arena:history:"         /* + player id; sorted set: their listed matches */
#define KEY_RATINGS "arena:ratings:"         /* + player id; list: their rating after each ranked match */
#define KEY_RECORDS "arena:records:"         /* + player id; hash: their wins, losses and draws by fighter */
#define KEY_GAUNTLET "arena:gauntlet:"      /* + player id; hash: their coins, and their best of each level */
#define KEY_STAKES "arena:stakes:"          /* + player id; hash: what each live level holds of those coins */
#define KEY_LEADERBOARD "arena:leaderboard" /* sorted set: player ids, by rating, provisional ones last */
#define KEY_WATCH "arena:watch:"            /* + watch id; string: the newest match of a room, or "" */
#define KEY_QUOTA "arena:quota:"            /* + kind; sorted set: addresses, by when each owes nothing */
#define KEY_STARTED "arena:started:"        /* + address; sorted set: its matches that may be live, by age */
#define KEY_BANS "arena:bans"               /* hash: JSON, by player id or range of addresses */
#define KEY_BAN_REVISION "arena:ban_revision" /* string: a number that rises when those change */
#define CHANNEL_MAIL "arena:mail:"            /* + worker id */

#define CHANNEL_FEED "arena:feed:"    /* + match id; its stream, for the workers that relay it */
#define CHANNEL_TUNERS "arena:tuners" /* empty; each connection that reads feeds stays subscribed to it */
