/* Internet addresses and ranges of them. An IPv4 address is held as IPv6 maps it, ::ffff:A.B.C.D. */
#pragma once

#include "base/failure.h"

#include <stdint.h>

typedef struct net_ip {
    uint8_t bytes[16];
} net_ip;

typedef struct net_range {
    net_ip base; /* zero past its first `bits` */
    int bits;    /* of the 128 */
} net_range;

typedef struct net_range_text {
    char text[52];
} net_range_text;

/* Numbers only, with nothing around them. */
bool net_ip_parse(net_ip *ip, const char *text);

/* All zeros if the connection is gone. */
net_ip net_ip_of_peer(int descriptor);

/* What counts as one visitor's address: an IPv4 address, or the /64 that an IPv6 one is in. */
net_range net_ip_site(const net_ip *ip);

/* ADDRESS/BITS, or one address alone. */
bool net_range_parse(net_range *range, const char *text, failure *why);

/* An IPv6 range, even ::/0, holds no IPv4 address. */
bool net_range_holds(const net_range *range, const net_ip *ip);

/* The one spelling of a range. A single IPv4 address has no /32. */
net_range_text net_range_format(const net_range *range);
