#include "node/settings/trust.h"

#include "net/origin.h"

bool trust_check_proxy(const char *word, failure *why) {
    return net_range_parse(&(net_range){0}, word, why);
}

bool trust_is_proxy(const void *options, const net_ip *address) {
    const option_list *proxies = &((const node_options *)options)->trusted_proxies;
    for (int i = 0; i < proxies->count; i++) {
        net_range range;
        failure ignored;
        if (net_range_parse(&range, proxies->items[i], &ignored) && net_range_holds(&range, address)) {
            return true;
        }
    }
    return false;
}

bool trust_allows_origin(const node_options *options, const char *origin) {
    for (int i = 0; i < options->allowed_origins.count; i++) {
        if (net_origin_is_url(origin, options->allowed_origins.items[i])) {
            return true;
        }
    }
    return net_origin_is_url(origin, options->public_url);
}

void trust_list_origins(const node_options *options, buffer *text) {
    for (int i = 0; i < options->allowed_origins.count; i++) {
        buffer_printf(text, " %s", options->allowed_origins.items[i]);
    }
}
