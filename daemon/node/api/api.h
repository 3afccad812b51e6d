/* The public port's HTTP routes (docs/http-api.md). */
#pragma once

#include "node/api/catalog.h"

void api_answer(const catalog *offer, store *redis, net_request *request);
