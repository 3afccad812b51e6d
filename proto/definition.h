/* The one definition of the wire protocol (docs/protocol.md). The C structs, both codecs' tables and the
 * TypeScript types are all made from these lists. Add a field only at the end of its list.
 *
 *   kind, name, ...                    in C
 *   BOOLEAN, name                      bool
 *   INTEGER, name                      int32_t
 *   UNSIGNED, name                     uint32_t
 *   TEXT, name, bytes                  char[bytes + 1]
 *   BINARY, name, bytes                proto_binary
 *   RECORD, name, record               that record's struct
 *   INTEGERS, name, most               {count, items}, of int64_t
 *   TEXTS, name, most, bytes           {count, items}, of char[bytes + 1]
 *   RECORDS, name, most, record        {count, items}, of that record's struct
 */
#pragma once

/* clang-format off */

/* Each is PROTO_NAME in C, and NAME in TypeScript. */
#define PROTO_CONSTANTS(CONSTANT)                                                                            \
    CONSTANT(PROTOCOL_VERSION, 1)                                                                            \
    CONSTANT(TICKS_PER_SECOND, 60)                                                                           \
    CONSTANT(BATCH_TICKS, 6)              /* between updates, when there is no news */                       \
    CONSTANT(PREDICTION_LIMIT_TICKS, 40)  /* how far a client may run past its last confirmed tick */        \
    CONSTANT(INPUT_LEAD_LIMIT_TICKS, 60)  /* an input for further ahead than this is ignored */              \
    CONSTANT(RESEND_MS, 250)              /* an unchanged input is sent again after this long */             \
    CONSTANT(SILENCE_MS, 1000)            /* then a seat goes neutral, and a client reconnects */            \
    CONSTANT(COUNTDOWN_MS, 2000)          /* from the last person's joining to tick 0 */                     \
    CONSTANT(RESUME_COUNTDOWN_MS, 1000) /* the same when a match has moved to another worker */ \
    CONSTANT(SHORT_COUNTDOWN_MS, 750)     /* the same in a solo level, and after a pause */                  \
    CONSTANT(PAUSE_MS, 300000)            /* the longest pause */                                            \
    CONSTANT(QUEUE_FILL_MS, 10000)        /* then bots take the empty seats of a queued brawl */             \
    CONSTANT(FORFEIT_MS, 20000)           /* how long a seat may be away */                                  \
    CONSTANT(MAX_CLIENT_MESSAGE_BYTES, 1024)                                                                 \
    CONSTANT(MAX_SERVER_MESSAGE_BYTES, 65536)                                                                \
    CONSTANT(MAX_SEATS, 4)                                                                                   \
    CONSTANT(MAX_MODULES, 8)                                                                                 \
    CONSTANT(MAX_STATE_WORDS, 1024)                                                                          \
    CONSTANT(MAX_CHANGE_NUMBERS, 2048)    /* a pair for every word */                                        \
    CONSTANT(MAX_INPUT_NUMBERS, 72)       /* a triple for every seat on every tick of a batch */             \
    CONSTANT(MAX_WORD_BYTES, 31)          /* an id, a code, a status */                                      \
    CONSTANT(MAX_MATCH_ID_BYTES, 47)                                                                         \
    CONSTANT(MAX_FIELD_NAME_BYTES, 47)                                                                       \
    CONSTANT(MAX_TOKEN_BYTES, 64)                                                                            \
    CONSTANT(MAX_HASH_BYTES, 64)                                                                             \
    CONSTANT(MAX_NAME_BYTES, 95)                                                                             \
    CONSTANT(MAX_URL_BYTES, 255)                                                                             \
    CONSTANT(MAX_SENTENCE_BYTES, 399)                                                                        \
    CONSTANT(MAX_DESCRIPTOR_BYTES, 8192)                                                                     \
    CONSTANT(MAX_ROOM_SPECTATORS, 16)                                                                        \
    CONSTANT(MAX_HISTORY_BYTES, 16384)

/* A record comes after those that it holds. */
#define PROTO_RECORDS(RECORD)                                                                                \
    RECORD(settings)                                                                                         \
    RECORD(seat_request)                                                                                     \
    RECORD(room_seat)                                                                                        \
    RECORD(room_spectator)                                                                                   \
    RECORD(ticket)                                                                                           \
    RECORD(match_seat)                                                                                       \
    RECORD(own_seat)                                                                                         \
    RECORD(ack)                                                                                              \
    RECORD(seat_presence)

#define PROTO_CLIENT_MESSAGES(MESSAGE)                                                                       \
    MESSAGE(1, HELLO, hello)                                                                                 \
    MESSAGE(3, PLAY, play)                                                                                   \
    MESSAGE(4, OPEN_ROOM, open_room)                                                                         \
    MESSAGE(5, JOIN_ROOM, join_room)                                                                         \
    MESSAGE(6, LEAVE_ROOM, leave_room)                                                                       \
    MESSAGE(9, SET_ROOM, set_room)                                                                           \
    MESSAGE(10, CHOOSE, choose)                                                                              \
    MESSAGE(12, ECHO, echo)                                                                                  \
    MESSAGE(13, REMOVE_MEMBER, remove_member)                                                                \
    MESSAGE(16, JOIN, join)                                                                                  \
    MESSAGE(17, INPUT, input)                                                                                \
    MESSAGE(18, PING, ping)                                                                                  \
    MESSAGE(19, DISAGREE, disagree)                                                                          \
    MESSAGE(20, FORFEIT, forfeit)                                                                            \
    MESSAGE(21, RECALL, recall)                                                                              \
    MESSAGE(22, PAUSE, pause)                                                                                \
    MESSAGE(48, SIGN_UP, sign_up)                                                                            \
    MESSAGE(49, SIGN_IN, sign_in)                                                                            \
    MESSAGE(50, RECOVER, recover)                                                                            \
    MESSAGE(51, RENAME, rename)                                                                              \
    MESSAGE(52, NEW_RECOVERY_CODE, new_recovery_code)                                                        \
    MESSAGE(53, DELETE_ACCOUNT, delete_account)                                                              \
    MESSAGE(56, ENQUEUE, enqueue)                                                                            \
    MESSAGE(57, DEQUEUE, dequeue)

#define PROTO_SERVER_MESSAGES(MESSAGE)                                                                       \
    MESSAGE(0, ERROR, error)                                                                                 \
    MESSAGE(2, GREETING, greeting)                                                                           \
    MESSAGE(7, ROOM, room)                                                                                   \
    MESSAGE(8, SEATED, seated)                                                                               \
    MESSAGE(11, PROBE, probe)                                                                                \
    MESSAGE(32, WELCOME, welcome)                                                                            \
    MESSAGE(33, SNAPSHOT, snapshot)                                                                          \
    MESSAGE(34, EPOCH, epoch)                                                                                \
    MESSAGE(35, UPDATE, update)                                                                              \
    MESSAGE(36, PONG, pong)                                                                                  \
    MESSAGE(37, PRESENCE, presence)                                                                          \
    MESSAGE(38, END, end)                                                                                    \
    MESSAGE(39, HISTORY, history)                                                                            \
    MESSAGE(54, ACCOUNT, account)                                                                            \
    MESSAGE(58, QUEUED, queued)

/* Records */

#define PROTO_FIELDS_settings(FIELD, OWNER)                                                                  \
    FIELD(OWNER, TEXT, mode, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, TEXT, stage, PROTO_MAX_WORD_BYTES)                                                          \
    FIELD(OWNER, INTEGER, rounds)                                                                            \
    FIELD(OWNER, INTEGER, round_seconds)                                                                     \
    FIELD(OWNER, INTEGER, level)

#define PROTO_FIELDS_seat_request(FIELD, OWNER)                                                              \
    FIELD(OWNER, TEXT, fighter, PROTO_MAX_WORD_BYTES)                                                        \
    FIELD(OWNER, TEXT, brain, PROTO_MAX_WORD_BYTES)

#define PROTO_FIELDS_room_seat(FIELD, OWNER)                                                                 \
    FIELD(OWNER, BOOLEAN, taken)                                                                             \
    FIELD(OWNER, TEXT, fighter, PROTO_MAX_WORD_BYTES)                                                        \
    FIELD(OWNER, TEXT, brain, PROTO_MAX_WORD_BYTES)                                                          \
    FIELD(OWNER, TEXT, player, PROTO_MAX_WORD_BYTES)                                                         \
    FIELD(OWNER, TEXT, name, PROTO_MAX_NAME_BYTES)                                                           \
    FIELD(OWNER, INTEGER, rating)                                                                            \
    FIELD(OWNER, BOOLEAN, ready)                                                                             \
    FIELD(OWNER, INTEGER, ping_ms)                                                                           \
    FIELD(OWNER, INTEGER, wins)                                                                              \
    FIELD(OWNER, BOOLEAN, away)

#define PROTO_FIELDS_room_spectator(FIELD, OWNER)                                                            \
    FIELD(OWNER, TEXT, player, PROTO_MAX_WORD_BYTES)                                                         \
    FIELD(OWNER, TEXT, name, PROTO_MAX_NAME_BYTES)

#define PROTO_FIELDS_ticket(FIELD, OWNER)                                                                    \
    FIELD(OWNER, INTEGER, seat)                                                                              \
    FIELD(OWNER, TEXT, token, PROTO_MAX_TOKEN_BYTES)

#define PROTO_FIELDS_match_seat(FIELD, OWNER)                                                                \
    FIELD(OWNER, TEXT, name, PROTO_MAX_NAME_BYTES)                                                           \
    FIELD(OWNER, TEXT, fighter, PROTO_MAX_WORD_BYTES)                                                        \
    FIELD(OWNER, TEXT, brain, PROTO_MAX_WORD_BYTES)                                                          \
    FIELD(OWNER, TEXT, player, PROTO_MAX_WORD_BYTES)                                                         \
    FIELD(OWNER, INTEGER, rating)

#define PROTO_FIELDS_own_seat(FIELD, OWNER)                                                                  \
    FIELD(OWNER, INTEGER, seat)                                                                              \
    FIELD(OWNER, UNSIGNED, sequence)

#define PROTO_FIELDS_ack(FIELD, OWNER)                                                                       \
    FIELD(OWNER, INTEGER, seat)                                                                              \
    FIELD(OWNER, UNSIGNED, sequence)                                                                         \
    FIELD(OWNER, INTEGER, margin_ticks)                                                                      \
    FIELD(OWNER, INTEGER, margin_us)

#define PROTO_FIELDS_seat_presence(FIELD, OWNER)                                                             \
    FIELD(OWNER, BOOLEAN, connected)                                                                         \
    FIELD(OWNER, INTEGER, forfeit_in_ms)                                                                     \
    FIELD(OWNER, BOOLEAN, out)

/* On either socket */

#define PROTO_FIELDS_error(FIELD, OWNER)                                                                     \
    FIELD(OWNER, TEXT, code, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, TEXT, text, PROTO_MAX_SENTENCE_BYTES)                                                       \
    FIELD(OWNER, BOOLEAN, fatal)

/* The lobby */

#define PROTO_FIELDS_hello(FIELD, OWNER)                                                                     \
    FIELD(OWNER, INTEGER, version)

#define PROTO_FIELDS_greeting(FIELD, OWNER)                                                                  \
    FIELD(OWNER, INTEGER, version)

#define PROTO_FIELDS_play(FIELD, OWNER)                                                                      \
    FIELD(OWNER, RECORD, settings, settings)                                                                 \
    FIELD(OWNER, RECORDS, seats, PROTO_MAX_SEATS, seat_request)                                              \
    FIELD(OWNER, BOOLEAN, listed)

#define PROTO_FIELDS_open_room(FIELD, OWNER)                                                                 \
    FIELD(OWNER, RECORD, settings, settings)                                                                 \
    FIELD(OWNER, TEXT, fighter, PROTO_MAX_WORD_BYTES)

#define PROTO_FIELDS_join_room(FIELD, OWNER)                                                                 \
    FIELD(OWNER, TEXT, code, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, TEXT, fighter, PROTO_MAX_WORD_BYTES)                                                        \
    FIELD(OWNER, BOOLEAN, spectate)

#define PROTO_FIELDS_leave_room(FIELD, OWNER)

#define PROTO_FIELDS_room(FIELD, OWNER)                                                                      \
    FIELD(OWNER, TEXT, code, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, INTEGER, seat)                                                                              \
    FIELD(OWNER, RECORDS, seats, PROTO_MAX_SEATS, room_seat)                                                 \
    FIELD(OWNER, TEXT, kind, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, RECORD, settings, settings)                                                                 \
    FIELD(OWNER, TEXT, host, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, RECORDS, spectators, PROTO_MAX_ROOM_SPECTATORS, room_spectator)                             \
    FIELD(OWNER, TEXT, watch, PROTO_MAX_WORD_BYTES)                                                          \
    FIELD(OWNER, TEXT, match, PROTO_MAX_MATCH_ID_BYTES)                                                      \
    FIELD(OWNER, BOOLEAN, playing)                                                                           \
    FIELD(OWNER, BOOLEAN, no_rematch) \
    FIELD(OWNER, BOOLEAN, asked)

#define PROTO_FIELDS_seated(FIELD, OWNER)                                                                    \
    FIELD(OWNER, TEXT, match, PROTO_MAX_MATCH_ID_BYTES)                                                      \
    FIELD(OWNER, TEXT, socket, PROTO_MAX_URL_BYTES)                                                          \
    FIELD(OWNER, RECORDS, tickets, PROTO_MAX_SEATS, ticket)                                                  \
    FIELD(OWNER, TEXT, kind, PROTO_MAX_WORD_BYTES)

#define PROTO_FIELDS_set_room(FIELD, OWNER)                                                                  \
    FIELD(OWNER, RECORD, settings, settings)                                                                 \
    FIELD(OWNER, RECORDS, seats, PROTO_MAX_SEATS, seat_request)

#define PROTO_FIELDS_choose(FIELD, OWNER)                                                                    \
    FIELD(OWNER, TEXT, fighter, PROTO_MAX_WORD_BYTES)                                                        \
    FIELD(OWNER, BOOLEAN, ready)                                                                             \
    FIELD(OWNER, BOOLEAN, spectate)

#define PROTO_FIELDS_remove_member(FIELD, OWNER)                                                             \
    FIELD(OWNER, TEXT, member, PROTO_MAX_WORD_BYTES)

#define PROTO_FIELDS_probe(FIELD, OWNER)                                                                     \
    FIELD(OWNER, UNSIGNED, stamp)

#define PROTO_FIELDS_echo(FIELD, OWNER)                                                                      \
    FIELD(OWNER, UNSIGNED, stamp)

/* Accounts */

#define PROTO_FIELDS_sign_up(FIELD, OWNER)                                                                   \
    FIELD(OWNER, TEXT, name, PROTO_MAX_SENTENCE_BYTES)

#define PROTO_FIELDS_sign_in(FIELD, OWNER)                                                                   \
    FIELD(OWNER, TEXT, token, PROTO_MAX_TOKEN_BYTES)

#define PROTO_FIELDS_recover(FIELD, OWNER)                                                                   \
    FIELD(OWNER, TEXT, code, PROTO_MAX_SENTENCE_BYTES)

#define PROTO_FIELDS_rename(FIELD, OWNER)                                                                    \
    FIELD(OWNER, TEXT, name, PROTO_MAX_SENTENCE_BYTES)

#define PROTO_FIELDS_new_recovery_code(FIELD, OWNER)

#define PROTO_FIELDS_delete_account(FIELD, OWNER)

#define PROTO_FIELDS_account(FIELD, OWNER)                                                                   \
    FIELD(OWNER, TEXT, player, PROTO_MAX_WORD_BYTES)                                                         \
    FIELD(OWNER, TEXT, name, PROTO_MAX_NAME_BYTES)                                                           \
    FIELD(OWNER, TEXT, token, PROTO_MAX_TOKEN_BYTES)                                                         \
    FIELD(OWNER, TEXT, recovery_code, PROTO_MAX_TOKEN_BYTES)                                                 \
    FIELD(OWNER, BOOLEAN, recoverable)

/* The queues */

#define PROTO_FIELDS_enqueue(FIELD, OWNER)                                                                   \
    FIELD(OWNER, BOOLEAN, ranked)                                                                            \
    FIELD(OWNER, TEXT, mode, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, TEXT, fighter, PROTO_MAX_WORD_BYTES)

#define PROTO_FIELDS_dequeue(FIELD, OWNER)

#define PROTO_FIELDS_queued(FIELD, OWNER)                                                                    \
    FIELD(OWNER, BOOLEAN, waiting)                                                                           \
    FIELD(OWNER, BOOLEAN, ranked)                                                                            \
    FIELD(OWNER, TEXT, mode, PROTO_MAX_WORD_BYTES)                                                           \
    FIELD(OWNER, INTEGER, waited_ms)                                                                         \
    FIELD(OWNER, INTEGER, window)                                                                            \
    FIELD(OWNER, INTEGER, players)                                                                           \
    FIELD(OWNER, BOOLEAN, server_full)                                                                       \
    FIELD(OWNER, INTEGER, penalty_ms)

/* A match */

#define PROTO_FIELDS_join(FIELD, OWNER)                                                                      \
    FIELD(OWNER, INTEGER, version)                                                                           \
    FIELD(OWNER, TEXTS, tokens, PROTO_MAX_SEATS, PROTO_MAX_TOKEN_BYTES)                                      \
    FIELD(OWNER, BOOLEAN, every_tick)

#define PROTO_FIELDS_input(FIELD, OWNER)                                                                     \
    FIELD(OWNER, INTEGER, seat)                                                                              \
    FIELD(OWNER, UNSIGNED, sequence)                                                                         \
    FIELD(OWNER, INTEGER, tick)                                                                              \
    FIELD(OWNER, UNSIGNED, buttons)

#define PROTO_FIELDS_ping(FIELD, OWNER)                                                                      \
    FIELD(OWNER, UNSIGNED, stamp)

#define PROTO_FIELDS_disagree(FIELD, OWNER)                                                                  \
    FIELD(OWNER, INTEGER, tick)

#define PROTO_FIELDS_forfeit(FIELD, OWNER)

#define PROTO_FIELDS_recall(FIELD, OWNER)                                                                    \
    FIELD(OWNER, INTEGER, offset)

#define PROTO_FIELDS_pause(FIELD, OWNER)                                                                     \
    FIELD(OWNER, BOOLEAN, paused)

#define PROTO_FIELDS_welcome(FIELD, OWNER)                                                                   \
    FIELD(OWNER, INTEGER, version)                                                                           \
    FIELD(OWNER, TEXT, match, PROTO_MAX_MATCH_ID_BYTES)                                                      \
    FIELD(OWNER, TEXT, engine, PROTO_MAX_HASH_BYTES)                                                         \
    FIELD(OWNER, TEXTS, modules, PROTO_MAX_MODULES, PROTO_MAX_HASH_BYTES)                                    \
    FIELD(OWNER, BINARY, descriptor, PROTO_MAX_DESCRIPTOR_BYTES)                                             \
    FIELD(OWNER, RECORDS, seats, PROTO_MAX_SEATS, match_seat)                                                \
    FIELD(OWNER, RECORDS, own, PROTO_MAX_SEATS, own_seat)                                                    \
    FIELD(OWNER, TEXTS, fields, PROTO_MAX_STATE_WORDS, PROTO_MAX_FIELD_NAME_BYTES)                           \
    FIELD(OWNER, TEXT, kind, PROTO_MAX_WORD_BYTES)

#define PROTO_FIELDS_snapshot(FIELD, OWNER)                                                                  \
    FIELD(OWNER, INTEGER, tick)                                                                              \
    FIELD(OWNER, INTEGERS, held, PROTO_MAX_SEATS)                                                            \
    FIELD(OWNER, INTEGERS, changes, PROTO_MAX_CHANGE_NUMBERS)

#define PROTO_FIELDS_epoch(FIELD, OWNER)                                                                     \
    FIELD(OWNER, INTEGER, number)                                                                            \
    FIELD(OWNER, BOOLEAN, running)                                                                           \
    FIELD(OWNER, INTEGER, tick)                                                                              \
    FIELD(OWNER, INTEGER, starts_in_ms)

#define PROTO_FIELDS_update(FIELD, OWNER)                                                                    \
    FIELD(OWNER, INTEGER, tick)                                                                              \
    FIELD(OWNER, INTEGERS, inputs, PROTO_MAX_INPUT_NUMBERS)                                                  \
    FIELD(OWNER, INTEGERS, changes, PROTO_MAX_CHANGE_NUMBERS)                                                \
    FIELD(OWNER, RECORDS, acks, PROTO_MAX_SEATS, ack)

#define PROTO_FIELDS_pong(FIELD, OWNER)                                                                      \
    FIELD(OWNER, UNSIGNED, stamp)                                                                            \
    FIELD(OWNER, INTEGER, tick)                                                                              \
    FIELD(OWNER, INTEGER, starts_in_us)

#define PROTO_FIELDS_presence(FIELD, OWNER)                                                                  \
    FIELD(OWNER, RECORDS, seats, PROTO_MAX_SEATS, seat_presence)                                             \
    FIELD(OWNER, INTEGER, viewers)                                                                           \
    FIELD(OWNER, INTEGER, pause_left_ms)

#define PROTO_FIELDS_end(FIELD, OWNER)                                                                       \
    FIELD(OWNER, TEXT, status, PROTO_MAX_WORD_BYTES)                                                         \
    FIELD(OWNER, INTEGER, winner)                                                                            \
    FIELD(OWNER, TEXT, ending, PROTO_MAX_WORD_BYTES)                                                         \
    FIELD(OWNER, INTEGER, tick)                                                                              \
    FIELD(OWNER, TEXT, hash, PROTO_MAX_HASH_BYTES)                                                           \
    FIELD(OWNER, TEXT, reason, PROTO_MAX_SENTENCE_BYTES)

#define PROTO_FIELDS_history(FIELD, OWNER)                                                                   \
    FIELD(OWNER, INTEGER, offset)                                                                            \
    FIELD(OWNER, INTEGER, size)                                                                              \
    FIELD(OWNER, INTEGER, tick)                                                                              \
    FIELD(OWNER, BINARY, inputs, PROTO_MAX_HISTORY_BYTES)

/* clang-format on */
