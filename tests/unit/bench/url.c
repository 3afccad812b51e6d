#include "base/memory.h"
#include "cli/bench/link.h"

#include <criterion/criterion.h>

static void expect_parts(const char *url, const char *host, int port, const char *prefix) {
    bench_service service;
    failure why;
    cr_assert(bench_service_parse(&service, url, &why), "%s: %s", url, why.text);
    cr_expect_str_eq(service.host, host);
    cr_expect_eq(service.port, port);
    cr_expect_str_eq(service.prefix, prefix);
}

Test(url, a_url_gives_its_host_its_port_and_a_prefix_that_ends_with_a_slash) {
    expect_parts("http://127.0.0.1:8080", "127.0.0.1", 8080, "/");
    expect_parts("ws://localhost/", "localhost", 80, "/");
    expect_parts("HTTPS://arena.example/games/arena", "arena.example", 443, "/games/arena/");
    expect_parts("http://[::1]:81/a/", "::1", 81, "/a/");
}

Test(url, a_url_that_names_no_service_is_refused) {
    static const char *const urls[] = {
        "",          "ftp://h",     "http://",        "http://:80",  "http://[::1",
        "http://h:", "http://h:8x", "http://h:65536", "http://h/?a", "http://u@h"};
    for (size_t index = 0; index < COUNT_OF(urls); index++) {
        bench_service service;
        failure why;
        cr_expect_not(bench_service_parse(&service, urls[index], &why), "%s", urls[index]);
    }
}
