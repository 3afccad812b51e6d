/* How scripts' replies about matches are read. Only this folder includes this. */
#pragma once

#include "store/matches.h"
#include "store/scripts.h"

/* Points into the record, which is what read_match.lua returns. */
store_match store_match_of(const redisReply *record);

/* Runs a script that returns {cursor, records}. A cursor below 0 says that what was asked about is unknown.
 */
void store_read_page(store *self, store_script script, store_command arguments, store_page_handler *on_page,
                     void *context);
