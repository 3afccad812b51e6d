#include "base/memory.h"
#include "node/config_file.h"
#include "node/config_text.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static node_options options;
static failure why;

static bool read_text(const char *text) {
    char path[] = "/tmp/arena-config-XXXXXX";
    int file = mkstemp(path);
    cr_assert_eq(write(file, text, strlen(text)), (ssize_t)strlen(text));
    close(file);
    options_set_defaults(&options);
    bool read = config_file_read(&options, path, &why);
    unlink(path);
    return read;
}

Test(config_file, takes_a_byte_order_mark_crlf_indentation_and_capitals) {
    cr_assert(read_text("\xef\xbb\xbf[Server]\r\n  Workers = 3\r\n\tlisten=0.0.0.0:1 ; all\r\n"
                        "plugin_dir = /a\r\nplugin_dir = b\r\n[limits]\r\nmax_matches = 7"),
              "%s", why.text);
    cr_assert(options.workers == 3 && options.listen.port == 1 && options.max_matches == 7);
    cr_assert_str_eq(options.plugin_dirs.items[0].text, "/a");
    cr_assert_str_eq(options.plugin_dirs.items[1].text, "/tmp/b");
}

Test(config_file, a_mistake_gets_its_line_and_cause) {
    static const char *const mistakes[][2] = {
        {"[server]\n# note\nworker = 1\n", ":3: unknown key \"worker\""},
        {"workers = 1\n", ":1: \"workers\" belongs in the section [server]"},
        {"[server]\nworkers = 1\nworkers = 2\n", ":3: \"workers\" was already set on line 2"},
        {"[server]\nworkers = 12abc\n", ":2: workers: \"12abc\" is not a whole number from 1 to 64"},
        {"[server]\nnode_name = a/b\n", ":2: node_name: "},
        {"[server]\npublic_url = example.com\n", ":2: public_url: "},
        {"[server\nworkers = 1\n", ":1: expected "},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        cr_assert_not(read_text(mistakes[i][0]), "%s", mistakes[i][0]);
        cr_assert(strstr(why.text, mistakes[i][1]), "%s", why.text);
    }
}

Test(config_file, a_line_that_is_too_long_is_refused_rather_than_cut) {
    buffer text = {0};
    buffer_printf(&text, "[server]\ndata_dir = /%09000d\n", 0);
    cr_assert_not(read_text((const char *)text.data));
    cr_assert(strstr(why.text, ":2: the line is longer than"), "%s", why.text);
    buffer_free(&text);
}

Test(config_file, what_is_printed_reads_back_the_same) {
    cr_assert(read_text("[server]\npublic_url = https://example.com/arena\nredis = unix:///r.sock?db=2\n"));
    cr_assert_str_eq(options.public_url, "https://example.com/arena/");
    buffer first = {0};
    buffer second = {0};
    config_text_of(&options, &first);
    cr_assert(read_text((const char *)first.data), "%s", why.text);
    config_text_of(&options, &second);
    cr_assert_str_eq((const char *)first.data, (const char *)second.data);
    buffer_free(&first);
    buffer_free(&second);
}
