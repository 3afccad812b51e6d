#include "cli/bench/player.h"

#include "base/clock.h"
#include "cli/bench/tactics.h"

#include <sodium.h>
#include <stdlib.h>

enum {
    PING_INTERVAL_MS = 1000,
    NUMBERS_PER_INPUT = 3,
};

static int64_t change_interval_ns(const bench_player *player) {
    return NS_PER_SECOND / player->run->options.inputs_per_second;
}

void bench_player_init(bench_player *player, bench_run *run, int32_t seat) {
    *player = (bench_player){.run = run, .seat = seat, .presses.totals = &run->totals.presses};
    randombytes_buf(player->random, sizeof player->random);
}

static void observe_welcome(bench_player *player, const proto_welcome *welcome, int64_t now_ns) {
    for (size_t index = 0; index < welcome->own.count; index++) {
        if (welcome->own.items[index].seat == player->seat) {
            player->sequence = welcome->own.items[index].sequence;
        }
    }
    player->has_moved = player->sequence == 0 && player->has_been_acknowledged;
    if (!player->has_moved) {
        bench_presses_rejoined(&player->presses, player->sequence);
    }
    player->clock.running = false;
    player->has_forfeited = false;
    player->next_ping_ns = now_ns;
    /* The server may have missed the last change, and a press must start from a known release. */
    player->held = 0;
    player->next_resend_ns = now_ns;
    player->next_change_ns = now_ns + 1 + nrand48(player->random) % change_interval_ns(player);
}

static void observe_update(bench_player *player, const proto_update *update) {
    for (size_t index = 0; index + NUMBERS_PER_INPUT <= update->inputs.count; index += NUMBERS_PER_INPUT) {
        const int64_t *change = &update->inputs.items[index];
        if (change[1] == player->seat) {
            bench_presses_shown(&player->presses, (int32_t)(update->tick - change[0]),
                                (arena_input)change[2]);
        }
    }
    for (size_t index = 0; index < update->acks.count; index++) {
        if (update->acks.items[index].seat == player->seat) {
            player->has_been_acknowledged = true;
            bench_presses_acknowledged(&player->presses, update->acks.items[index].sequence);
        }
    }
}

void bench_player_observe(bench_player *player, const proto_server_message *message, int64_t now_ns) {
    switch (message->type) {
    case PROTO_WELCOME:
        observe_welcome(player, &message->welcome, now_ns);
        break;
    case PROTO_SNAPSHOT:
        if ((size_t)player->seat < message->snapshot.held.count) {
            bench_presses_snapshot(&player->presses, (arena_input)message->snapshot.held.items[player->seat]);
        }
        break;
    case PROTO_EPOCH:
        bench_clock_epoch(&player->clock, &message->epoch, now_ns);
        if (player->has_moved) {
            bench_presses_moved(&player->presses, message->epoch.tick);
            player->has_moved = false;
        }
        break;
    case PROTO_PONG:
        player->run->totals.round_trips_ns += bench_clock_pong(&player->clock, &message->pong, now_ns);
        player->run->totals.pongs++;
        break;
    case PROTO_UPDATE:
        observe_update(player, &message->update);
        break;
    case PROTO_END:
        bench_presses_ended(&player->presses, message->end.tick);
        break;
    default:
        break;
    }
}

static void send_input(bench_player *player, bench_link *link, int32_t tick, arena_input buttons) {
    proto_input input = {
        .seat = player->seat, .sequence = ++player->sequence, .tick = tick, .buttons = buttons};
    arena_input pressed = buttons & ~player->held & ARENA_BUTTONS;
    if (pressed) {
        bench_presses_sent(&player->presses,
                           (bench_press){.sequence = input.sequence, .tick = tick, .button = pressed});
    }
    player->held = buttons;
    buffer message = {0};
    proto_encode_input(&input, &message);
    bench_link_send(link, &message);
}

static void play(bench_player *player, bench_link *link, const sim_state *state, int64_t now_ns) {
    bool change_is_due = now_ns >= player->next_change_ns;
    bool resend_is_due = now_ns >= player->next_resend_ns;
    if (change_is_due) {
        /* From half to one and a half intervals, so that players do not fall into step with the ticks. */
        int64_t interval_ns = change_interval_ns(player);
        int64_t from_ns = now_ns - player->next_change_ns < interval_ns ? player->next_change_ns : now_ns;
        player->next_change_ns = from_ns + interval_ns / 2 + nrand48(player->random) % interval_ns;
    }
    if (!change_is_due && !resend_is_due) {
        return;
    }
    player->next_resend_ns = now_ns + PROTO_RESEND_MS * NS_PER_MS;
    /* Until an update shows that the countdown is over, a press might be taken for idle mashing. */
    if (!player->clock.running || state->tick <= player->clock.first_tick) {
        return;
    }
    int32_t tick = bench_clock_aim(&player->clock, now_ns);
    if (resend_is_due) {
        send_input(player, link, tick, player->held);
    }
    if (change_is_due) {
        uint32_t roll = (uint32_t)nrand48(player->random);
        send_input(player, link, tick, bench_tactics_next(state, player->seat, player->held, roll));
    }
}

static int64_t earlier(int64_t first_ns, int64_t second_ns) {
    return first_ns < second_ns ? first_ns : second_ns;
}

int64_t bench_player_act(bench_player *player, bench_link *link, const sim_state *state, int64_t now_ns) {
    buffer message = {0};
    if (now_ns >= player->next_ping_ns) {
        player->next_ping_ns = now_ns + PING_INTERVAL_MS * NS_PER_MS;
        proto_encode_ping(&(proto_ping){.stamp = bench_clock_stamp(now_ns)}, &message);
        bench_link_send(link, &message);
    }
    if (player->run->stopping && player->seat == 0 && player->clock.running && !player->has_forfeited) {
        player->has_forfeited = true;
        proto_encode_forfeit(&(proto_forfeit){0}, &message);
        bench_link_send(link, &message);
    }
    play(player, link, state, now_ns);
    return earlier(player->next_ping_ns, earlier(player->next_change_ns, player->next_resend_ns));
}
