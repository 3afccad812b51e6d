#include "base/memory.h"
#include "store/address.h"

#include <criterion/criterion.h>
#include <string.h>

Test(address, each_form_gives_its_parts_and_prints_no_password) {
    static const struct {
        const char *url;
        const char *password;
        const char *shown;
    } forms[] = {
        {"redis://db", "", "redis://db:6379/0"},
        {"redis://[::1]:7000/", "", "redis://[::1]:7000/0"},
        {"redis://word@db/2", "word", "redis://:***@db:6379/2"},
        {"redis://game:a%40b%zz@db:1/15", "a@b%zz", "redis://game:***@db:1/15"},
        {"redis://:a@b:c/d?e#f@db", "a@b:c/d?e#f", "redis://:***@db:6379/0"},
        {"redis://db?db=3&password=a@b", "a@b", "redis://:***@db:6379/3"},
        {"unix:///run/redis@1/redis.sock", "", "unix:///run/redis@1/redis.sock?db=0"},
        {"unix://game:a@b@/run/r.sock?db=7", "a@b", "unix://game:***@/run/r.sock?db=7"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        store_address address;
        failure why;
        cr_assert(store_address_parse(&address, forms[i].url, &why), "%s: %s", forms[i].url, why.text);
        cr_assert_str_eq(address.password, forms[i].password);
        store_address_text shown = store_address_format(&address);
        cr_assert_str_eq(shown.text, forms[i].shown);
    }
}

Test(address, a_refusal_names_the_part_and_not_the_secret) {
    static const char *const refusals[][2] = {
        {"secret@db", "redis://"},
        {"rediss://:secret@db", "TLS"},
        {"redis://:secret@", "host"},
        {"redis://:secret", "port"},
        {"redis://:secret@db:0", "port"},
        {"redis://:secret@db/x", "database"},
        {"redis://db?secret", "query"},
        {"unix://secret.sock", "absolute"},
        {"unix://:a@/secret@/r.sock", "%40"},
        {"redis://:a@secret?password=b@db", "%40"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        store_address address;
        failure why;
        cr_assert_not(store_address_parse(&address, refusals[i][0], &why), "%s", refusals[i][0]);
        cr_assert(strstr(why.text, refusals[i][1]) && !strstr(why.text, "secret"), "%s", why.text);
    }
}
