#include "base/memory.h"
#include "node/crew/request_head.h"
#include "node/settings/trust.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

Test(request_head, is_partial_until_its_empty_line) {
    const char *requests[] = {"GET / HTTP/1.1\r\nHost: a\r\n\r\n", "GET / HTTP/1.0\n\n"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        size_t size = strlen(requests[i]);
        for (size_t part = 0; part < size; part++) {
            cr_assert_eq(request_head_scan(requests[i], part).state, HEAD_PARTIAL);
        }
        request_head head = request_head_scan(requests[i], size + 1);
        cr_assert(head.state == HEAD_WHOLE && head.size == size);
    }
}

Test(request_head, is_refused_as_soon_as_it_cannot_be_http) {
    const char *wrong[] = {"\x16", " ", "get ", "SSH-2.0", "GET /\x01", "ABCDEFGHIJKLMNOPQ"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        cr_assert_eq(request_head_scan(wrong[i], strlen(wrong[i])).state, HEAD_MALFORMED, "%zu", i);
    }
}

Test(request_head, names_the_last_sender_that_a_proxy_vouches_for) {
    static const node_options options = {.trusted_proxies = {{"10.0.0.0/8"}, 1}};
    const char *cases[][3] = {
        {"192.0.2.9", "X-Forwarded-For: 192.0.2.1\r\n\r\n", "192.0.2.9"},
        {"10.0.0.1", "\r\nX-Forwarded-For: 192.0.2.1\r\n", "10.0.0.1"},
        {"10.0.0.1", "Not-X-Forwarded-For: 192.0.2.1\r\n\r\n", "10.0.0.1"},
        {"10.0.0.1", "x-forwarded-for:192.0.2.1,192.0.2.2:80 , 10.0.0.2\r\n\r\n", "192.0.2.2"},
        {"10.0.0.1", "X-Forwarded-For: 192.0.2.1\r\nA: b\r\nX-Forwarded-For: 192.0.2.2\r\n\r\n", "192.0.2.2"},
        {"10.0.0.1", "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-For: 10.0.0.2\r\n\r\n", "192.0.2.1"},
        {"10.0.0.1", "X-Forwarded-For: 192.0.2.1, unknown\r\n\r\n", "10.0.0.1"},
        {"10.0.0.1", "X-Forwarded-For: [2001:db8::7]:80\r\n\r\n", "2001:db8::/64"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char request[256];
        snprintf(request, sizeof request, "GET / HTTP/1.1\r\n%s", cases[i][1]);
        request_head head = request_head_scan(request, strlen(request));
        net_ip peer;
        cr_assert(head.state == HEAD_WHOLE && net_ip_parse(&peer, cases[i][0]));
        net_ip sender = request_head_sender(&head, peer, trust_is_proxy, &options);
        net_range site = net_ip_site(&sender);
        net_range_text named = net_range_format(&site);
        cr_assert_str_eq(named.text, cases[i][2], "case %zu gave %s", i, named.text);
    }
}
