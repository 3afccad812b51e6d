#include "match/join.h"

#include "match/match.h"

bool join_is_acceptable(const proto_join *join, bool watches_only, int32_t viewers, const char **code,
                        failure *why) {
    if (join->version != PROTO_PROTOCOL_VERSION) {
        *code = "unsupported_version";
        return FAIL(why, "this server speaks protocol %d, not %d", PROTO_PROTOCOL_VERSION, join->version);
    }
    if (join->tokens.count > 0 && watches_only) {
        *code = "out_of_place";
        return FAIL(why, "join: this URL is only for watching; take a seat at the match's \"socket\"");
    }
    if (join->tokens.count == 0 && viewers >= MATCH_MAX_VIEWERS) {
        *code = "too_many_viewers";
        return FAIL(why, "this match already has its limit of %d viewers", MATCH_MAX_VIEWERS);
    }
    return true;
}
