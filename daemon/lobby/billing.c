#include "lobby/billing.h"

const char *billing_kind_name(billing_kind kind) {
    static const char *const names[] = {
        [BILLING_RANKED] = "ranked", [BILLING_CASUAL] = "casual", [BILLING_ROOM] = "room",
        [BILLING_BOT] = "bot",       [BILLING_LOCAL] = "local",   [BILLING_EXHIBITION] = "exhibition",
    };
    return names[kind];
}

size_t billing_count_bots(const proto_play *wanted) {
    size_t bots = 0;
    for (size_t seat = 0; seat < wanted->seats.count; seat++) {
        bots += wanted->seats.items[seat].brain[0] != '\0';
    }
    return bots;
}

billing_kind billing_kind_of(const proto_play *wanted) {
    size_t bots = billing_count_bots(wanted);
    if (bots == 0 && wanted->seats.count != 1) {
        return BILLING_LOCAL;
    }
    return bots == wanted->seats.count ? BILLING_EXHIBITION : BILLING_BOT;
}
