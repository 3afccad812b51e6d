#include "net/ip.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

enum {
    IPV6_BITS = 128,
    IPV4_BITS = 32,
    SITE_BITS = 64,
    MAPPED_BITS = IPV6_BITS - IPV4_BITS,
    MAPPED_BYTES = MAPPED_BITS / 8,
};

static const net_ip mapped = {{[10] = 0xff, [11] = 0xff}};

static bool is_ipv4(const net_ip *ip) {
    return memcmp(ip->bytes, mapped.bytes, MAPPED_BYTES) == 0;
}

static net_range range_around(const net_ip *ip, int bits) {
    net_range range = {.bits = bits};
    memcpy(range.base.bytes, ip->bytes, (size_t)bits / 8);
    if (bits % 8 != 0) {
        range.base.bytes[bits / 8] = (uint8_t)(ip->bytes[bits / 8] & (0xff00 >> bits % 8));
    }
    return range;
}

bool net_ip_parse(net_ip *ip, const char *text) {
    *ip = mapped;
    return inet_pton(AF_INET, text, ip->bytes + MAPPED_BYTES) == 1 ||
           inet_pton(AF_INET6, text, ip->bytes) == 1;
}

net_ip net_ip_of_peer(int descriptor) {
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } peer = {.ipv6 = {0}};
    socklen_t size = sizeof peer;
    getpeername(descriptor, &peer.any, &size);
    net_ip ip = mapped;
    if (peer.any.sa_family == AF_INET) {
        memcpy(ip.bytes + MAPPED_BYTES, &peer.ipv4.sin_addr, sizeof peer.ipv4.sin_addr);
    } else {
        memcpy(ip.bytes, &peer.ipv6.sin6_addr, sizeof ip.bytes);
    }
    return ip;
}

net_range net_ip_site(const net_ip *ip) {
    return range_around(ip, is_ipv4(ip) ? IPV6_BITS : SITE_BITS);
}

bool net_range_parse(net_range *range, const char *text, failure *why) {
    size_t length = strcspn(text, "/");
    char address[INET6_ADDRSTRLEN] = "";
    memcpy(address, text, length < sizeof address ? length : 0);
    net_ip ip;
    if (!net_ip_parse(&ip, address)) {
        return FAIL(
            why, "\"%s\" is not an address or a range, such as 192.0.2.7, 10.0.0.0/8 or 2001:db8::/32", text);
    }
    int most = strchr(address, ':') ? IPV6_BITS : IPV4_BITS;
    int64_t bits = most;
    if (text[length] && !text_to_number(text + length + 1, 0, most, &bits)) {
        return FAIL(why, "\"%s\" needs a number from 0 to %d after its slash", text, most);
    }
    *range = range_around(&ip, (int)bits + IPV6_BITS - most);
    return true;
}

bool net_range_holds(const net_range *range, const net_ip *ip) {
    net_range around = range_around(ip, range->bits);
    return is_ipv4(ip) == is_ipv4(&range->base) && memcmp(&around.base, &range->base, sizeof(net_ip)) == 0;
}

net_range_text net_range_format(const net_range *range) {
    bool is_short = is_ipv4(&range->base);
    net_range_text formatted;
    inet_ntop(is_short ? AF_INET : AF_INET6, range->base.bytes + (is_short ? MAPPED_BYTES : 0),
              formatted.text, sizeof formatted.text);
    if (!is_short || range->bits < IPV6_BITS) {
        size_t length = strlen(formatted.text);
        snprintf(formatted.text + length, sizeof formatted.text - length, "/%d",
                 range->bits - (is_short ? MAPPED_BITS : 0));
    }
    return formatted;
}
