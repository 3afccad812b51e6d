#include "base/memory.h"
#include "node/settings/config_file.h"
#include "node/settings/config_text.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>
#include <unistd.h>

static node_options options;
static failure why;

static bool read_bytes(const char *bytes, size_t size) {
    char path[] = "/tmp/arena-config-XXXXXX";
    int file = mkstemp(path);
    cr_assert_eq(write(file, bytes, size), (ssize_t)size);
    close(file);
    options_set_defaults(&options);
    bool read = config_file_read(&options, path, &why);
    unlink(path);
    return read;
}

static bool read_text(const char *text) {
    return read_bytes(text, strlen(text));
}

static void expect_printed(const char *line) {
    buffer text = {0};
    config_text_of(&options, &text);
    cr_expect(strstr((const char *)text.data, line), "no \"%s\" in:\n%s", line, (const char *)text.data);
    buffer_free(&text);
}

Test(config_file, takes_utf16_from_notepad) {
    static const char16_t text[] = u"\xfeff[server]\r\ndata_dir = /données\r\n";
    cr_assert(read_bytes((const char *)text, sizeof text - sizeof text[0]), "%s", why.text);
    cr_assert_str_eq(options.data_dir.text, "/données");
}

Test(config_file, an_untidy_line_means_what_the_tidy_one_does) {
    static const char *const lines[][2] = {
        {"workers: '3'", "workers = 3\n"},
        {"workers = “3” # cores", "workers = 3\n"},
        {"workers = 3 #cores", "workers = 3\n"},
        {"workers = \"3\"; cores", "workers = 3\n"},
        {"Drain-Seconds = 30S", "drain_seconds = 30\n"},
        {"drain_seconds = 1.5 hours", "drain_seconds = 5400\n"},
        {"drain_seconds = 2,000", "drain_seconds = 2000\n"},
        {"drain_seconds = 2000ms", "drain_seconds = 2\n"},
        {"[ retention ] # old ones\nkeep_replays_days = 2w", "keep_replays_days = 14\n"},
        {"data_dir = /disk #1", "data_dir = /disk #1\n"},
        {"data_dir = '/a ; b # c'", "data_dir = \"/a ; b # c\"\n"},
        {"data_dir = ~/arena", "data_dir = /home/me/arena\n"},
        {"redis = REDIS://db", "redis = redis://db:6379/0\n"},
    };
    setenv("HOME", "/home/me", true);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char text[256];
        snprintf(text, sizeof text, "[server]\n%s\n", lines[i][0]);
        cr_assert(read_text(text), "%s", why.text);
        expect_printed(lines[i][1]);
    }
}

Test(config_file, a_password_stays_whole) {
    cr_assert(read_text("[server]\nredis = redis://:p@s#s;w@db # the store\n"), "%s", why.text);
    cr_assert_str_eq(options.redis.password, "p@s#s;w");
    cr_assert(read_text("[server]\nredis = \"redis://:p # s ;w@db\" ; the store\n"), "%s", why.text);
    cr_assert_str_eq(options.redis.password, "p # s ;w");
}

Test(config_file, no_slip_prints_a_secret) {
    static const char *const slips[] = {
        "redis redis://:hunter2@db",
        "redis://:hunter2@db",
        "admin_token hunter2hunter2hunter2=",
        "hunter2hunter2hunter2==",
        "admin_token = hunter2",
        "listen = redis://:hunter2@db",
        "data_dir = redis://db?password=hunter2",
        "redis = \"redis://:hunter2@db",
        "redis = redis://:hunter2 #x@db",
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        char text[256];
        snprintf(text, sizeof text, "[server]\n%s\n", slips[i]);
        cr_assert_not(read_text(text), "%s", slips[i]);
        cr_assert(strstr(why.text, ":2: ") && !strstr(why.text, "hunter2"), "%s", why.text);
    }
}

Test(config_file, a_size_takes_a_unit) {
    int64_t bytes = 0;
    quantity_range any = {UNIT_BYTES, 0, INT64_MAX};
    cr_assert(quantity_parse("64MB", any, &bytes, &why) && bytes == 64 << 20);
    cr_assert(quantity_parse("0.5 KiB", any, &bytes, &why) && bytes == 512);
    cr_assert_not(quantity_parse("9999999999999G", any, &bytes, &why));
    cr_assert_not(quantity_parse("64s", any, &bytes, &why));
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
        {"[server]\n# note\nworker = 1\n", ":3: unknown key \"worker\"; did you mean \"workers\"?"},
        {"[server]\ncolour = red\n", ":2: unknown key \"colour\"; a line is"},
        {"[server] workers = 1\n", ":1: a [section] needs a line of its own"},
        {"[server]\ndata_dir = \"/a\n", ":2: the quote that opens this value is never closed"},
        {"[server]\ndata_dir = $HOME/a\n", ":2: data_dir: \"$HOME/a\" needs a shell"},
        {"[server]\ndrain_seconds = 1500ms\n",
         ":2: drain_seconds: \"1500ms\" is not a whole number of seconds"},
        {"[server]\ndrain_seconds = 1.000\n", ":2: drain_seconds: "},
        {"[server]\ndrain_seconds = 1,000 min\n", ":2: drain_seconds: "},
        {"[server]\nredis = redis://:***@db\n", ":2: redis: these are the stars"},
        {"[log]\nlog_format = xml\n", ":2: log_format: \"xml\" is not one of text, json"},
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
