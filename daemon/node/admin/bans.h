/* The admin port's routes for bans and kicks. Each answers its request, now or later. */
#pragma once

#include "net/http.h"
#include "store/store.h"

void admin_list_bans(store *redis, net_request *request);

/* For a POST. False, and unanswered, unless its path is /kick, /ban or /unban. */
bool admin_order_ban(store *redis, net_request *request);
