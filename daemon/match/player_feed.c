#include "match/player_feed.h"

#include "base/memory.h"
#include "match/prefetch.h"
#include "match/presence.h"
#include "match/viewer.h"

#include <stdlib.h>

static void send_snapshot(match_viewer *player) {
    const timeline *line = &player->match->timeline;
    *player->sent = line->state;
    player->recipient.tick = line->state.tick;
    buffer *message = viewer_draft(player);
    timeline_encode_snapshot(line, player->sent, message);
    viewer_send(player, message);
}

static void move_acks(match_viewer *player, proto_update *update) {
    match *live = player->match;
    for (int32_t number = 0; number < live->seat_count; number++) {
        input_receipt *receipt = &live->seats[number].unacknowledged;
        if ((player->seats & seat_bit(number)) && receipt->any) {
            update->acks.items[update->acks.count++] = (proto_ack){
                .seat = number,
                .sequence = receipt->sequence,
                .margin_ticks = receipt->margin_ticks,
                .margin_us = receipt->margin_us,
            };
            receipt->any = false;
        }
    }
}

static void send_update(match_viewer *player) {
    proto_update update; /* not zeroed: it is large, and this runs for every message */
    timeline_catch_up(&player->match->timeline, player->sent, &update);
    player->recipient.tick = update.tick;
    move_acks(player, &update);
    buffer *message = viewer_draft(player);
    proto_encode_update(&update, message);
    viewer_send(player, message);
}

static void bring_to_present(match_viewer *player) {
    if (player->skipped) {
        player->skipped = false;
        player->match->host->counters->resyncs++;
        send_snapshot(player);
    } else if (player->recipient.tick < player->match->timeline.state.tick) {
        send_update(player);
    }
}

void player_feed_open(match_viewer *player) {
    player->sent = memory_new(sizeof *player->sent);
    viewer_move(player, &player->match->players);
    send_snapshot(player);
}

void player_feed_close(match_viewer *player) {
    viewer_move(player, NULL);
    free(player->sent);
    player->sent = NULL;
}

static bool is_due(const match_viewer *player, tick_news news) {
    int32_t behind_ticks = player->match->timeline.state.tick - player->recipient.tick;
    bool has_news = (news.to_others & ~player->seats) || (news.to_holder & player->seats);
    return has_news || player->skipped ||
           behind_ticks >= (player->recipient.every_tick ? 1 : PROTO_BATCH_TICKS);
}

void player_feeds_beat(match *live, tick_news news, int64_t now_ns) {
    for (int32_t index = 0; index < live->players.count; index++) {
        match_viewer *player = live->players.items[index];
        if (is_due(player, news)) {
            player_prefetch_feed(player);
            if (viewer_is_backed_up(player)) {
                player->skipped = true;
                live->host->counters->skipped_updates++;
            } else {
                bring_to_present(player);
            }
        }
        presence_refresh(player, now_ns);
    }
}

void player_feeds_flush(match *live) {
    for (int32_t index = 0; index < live->players.count; index++) {
        bring_to_present(live->players.items[index]);
    }
}
