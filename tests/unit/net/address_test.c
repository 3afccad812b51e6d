#include "base/memory.h"
#include "net/listener.h"

#include <criterion/criterion.h>

Test(address, reads_back_as_it_was_written) {
    const char *written[] = {"127.0.0.1:8080", "0.0.0.0:0", "[::1]:65535", "arena.example.com:80"};
    for (size_t i = 0; i < COUNT_OF(written); i++) {
        net_address address;
        failure why;
        cr_assert(net_address_parse(&address, written[i], &why), "%s", why.text);
        net_address_text again = net_address_format(&address);
        cr_assert_str_eq(again.text, written[i]);
    }
}

Test(address, needs_both_a_host_and_a_port) {
    const char *wrong[] = {"",        "8080",     ":8080",  "host:", "host:65536",
                           "host:-1", "host:80x", "::1:80", "[]:80"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        net_address address;
        failure why;
        cr_assert_not(net_address_parse(&address, wrong[i], &why), "%s", wrong[i]);
    }
}
