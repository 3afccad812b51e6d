#include "base/memory.h"
#include "node/settings/options.h"
#include "node/shared/request_line.h"

#include <criterion/criterion.h>
#include <string.h>

#define LONGEST_NAME "abcdefghijklmnopqrstuvwxyz-01234"

Test(request_line, every_prefix_is_undecided_or_agrees_with_the_whole) {
    static const struct {
        const char *line;
        route expected;
    } cases[] = {
        {"GET /ws HTTP/1.1", {ROUTE_LOBBY}},
        {"GET /ws?a=b HTTP/1.1", {ROUTE_LOBBY}},
        {"GET /ws/east/0/abc HTTP/1.1", {ROUTE_WORKER, 0}},
        {"GET /ws/east/63/abc HTTP/1.1", {ROUTE_WORKER, 63}},
        {"GET /ws/east/99999999999/abc HTTP/1.1", {ROUTE_ANYWHERE}},
        {"GET /ws/east//abc HTTP/1.1", {ROUTE_ANYWHERE}},
        {"GET /ws/eastern/1/abc HTTP/1.1", {ROUTE_ANYWHERE}},
        {"GET /ws/watch/abcdefghijkmnpqrstuv HTTP/1.1", {ROUTE_WATCH}},
        {"GET /ws/watcher/1/abc HTTP/1.1", {ROUTE_ANYWHERE}},
        {"GET /wsx HTTP/1.1", {ROUTE_ANYWHERE}},
        {"GET / HTTP/1.1", {ROUTE_ANYWHERE}},
        {"\x16\x03\x01", {ROUTE_ANYWHERE}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t length = strlen(cases[i].line);
        for (size_t size = 0; size <= length; size++) {
            route found = request_line_route(cases[i].line, size, "east");
            bool agrees = found.kind == cases[i].expected.kind && found.worker == cases[i].expected.worker;
            cr_assert(agrees || (found.kind == ROUTE_UNDECIDED && size < length), "%.*s", (int)size,
                      cases[i].line);
        }
    }
}

Test(request_line, one_peek_decides_for_the_longest_name) {
    static const char line[] = "GET /ws/" LONGEST_NAME "/63/abcdefghijkmnpqrstuv HTTP/1.1";
    cr_assert_eq(sizeof LONGEST_NAME, NODE_NAME_BYTES);
    cr_assert_eq(request_line_route(line, REQUEST_LINE_PEEK_BYTES, LONGEST_NAME).worker, 63);
}
