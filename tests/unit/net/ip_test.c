#include "base/memory.h"
#include "net/ip.h"

#include <criterion/criterion.h>

static bool holds(const char *range_text, const char *address) {
    net_range range;
    net_ip ip;
    failure why;
    cr_assert(net_range_parse(&range, range_text, &why), "%s", why.text);
    cr_assert(net_ip_parse(&ip, address));
    return net_range_holds(&range, &ip);
}

Test(range, has_one_spelling) {
    const char *spellings[][2] = {
        {"192.0.2.7/32", "192.0.2.7"},        {"192.0.2.255/25", "192.0.2.128/25"},
        {"::ffff:192.0.2.7", "192.0.2.7"},    {"9.9.9.9/0", "0.0.0.0/0"},
        {"2001:DB8:0::1", "2001:db8::1/128"}, {"2001:db8:ffff::/33", "2001:db8:8000::/33"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        net_range range;
        failure why;
        cr_assert(net_range_parse(&range, spellings[i][0], &why), "%s", why.text);
        net_range_text spelt = net_range_format(&range);
        cr_assert_str_eq(spelt.text, spellings[i][1]);
    }
}

Test(range, refuses_names_and_bad_lengths) {
    const char *wrong[] = {"",       "/8",    "localhost", "10.0.0/8", "10.0.0.0/", "10.0.0.0/33",
                           "::/129", "::/-1", "10.0.0.1 "};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        net_range range;
        failure why;
        cr_assert_not(net_range_parse(&range, wrong[i], &why), "%s", wrong[i]);
    }
}

Test(range, holds_up_to_its_last_address_and_only_its_own_family) {
    cr_assert(holds("172.16.0.0/12", "172.31.255.255"));
    cr_assert_not(holds("172.16.0.0/12", "172.32.0.0"));
    cr_assert(holds("127.0.0.1", "::ffff:127.0.0.1"));
    cr_assert(holds("::/0", "2001:db8::1"));
    cr_assert_not(holds("::/0", "192.0.2.7"));
    cr_assert_not(holds("0.0.0.0/0", "2001:db8::1"));
}
