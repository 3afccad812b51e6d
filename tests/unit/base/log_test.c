#include "base/log.h"
#include "base/log_sink.h"
#include "base/text.h"

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <limits.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

Test(log, a_users_text_cannot_start_a_line, .init = cr_redirect_stderr) {
    log_warning("name: %s", "a\nb\x1b");
    char line[200];
    cr_assert(fgets(line, sizeof line, cr_get_redirected_stderr()));
    cr_assert(text_ends_with(line, "Z warning arenad: name: a\\x0ab\\x1b\n"), "%s", line);
}

static void assert_line_ends(log_format format, const char *text, const char *ending) {
    static log_settings settings;
    settings.format = format;
    log_follow(&settings, NULL);
    buffer line = {0};
    log_compose(&line, LOG_LEVEL_INFO, LOG_FIELDS({"name", text}, {"tick", .number = -1}), text);
    cr_assert(text_ends_with((const char *)line.data, ending), "%s", line.data);
    buffer_free(&line);
}

Test(log, text_cannot_pass_for_a_field) {
    assert_line_ends(LOG_FORMAT_TEXT, "a\" b=c", " info arenad name=\"a\\\" b=c\" tick=-1: a\" b=c\n");
    assert_line_ends(LOG_FORMAT_JSON, "\"\\",
                     ",\"name\":\"\\\"\\\\\",\"tick\":-1,\"message\":\"\\\"\\\\\"}\n");
}

Test(log, bad_utf8_and_invisible_characters_are_spelt_out) {
    const char *bad = "\xc3\xa9\xc0\xaf\xed\xa0\x80\xe2\x80"; /* good, overlong, a surrogate, cut short */
    assert_line_ends(LOG_FORMAT_TEXT, bad, ": \xc3\xa9\\xc0\\xaf\\xed\\xa0\\x80\\xe2\\x80\n");
    assert_line_ends(LOG_FORMAT_JSON, "\xff", ":\"\\\\xff\"}\n");
    const char *invisible = "\x7f\xc2\x9b\xe2\x80\xa8\xe2\x80\x8f\xf3\xa0\x80\x81";
    assert_line_ends(LOG_FORMAT_JSON, invisible, ":\"\\u007f\\u009b\\u2028\\u200f\\udb40\\udc01\"}\n");
}

Test(log, a_line_of_escapes_fits_in_one_write_to_a_pipe) {
    static const log_settings json = {.format = LOG_FORMAT_JSON};
    log_follow(&json, NULL);
    char text[LOG_MESSAGE_BYTES + 1] = {0};
    memset(text, 1, LOG_MESSAGE_BYTES);
    buffer line = {0};
    log_compose(&line, LOG_LEVEL_INFO, NULL, text);
    cr_assert(line.size <= PIPE_BUF && text_ends_with((const char *)line.data, "\\u0001\"}\n"));
    buffer_free(&line);
}

/* Nothing reads while the lines are written, so a write that waited would never return. */
static void assert_stall_is_survived(const int ends[2]) {
    static _Atomic int64_t dropped;
    log_follow(log_current_settings(), &dropped);
    int original = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    int written = 0;
    while (dropped < 3) {
        log_info("%0900d", written++);
    }
    int kept = written - 3;
    cr_assert(kept > LOG_BACKLOG_BYTES / 1000);

    FILE *reader = fdopen(ends[0], "r");
    char line[PIPE_BUF];
    int64_t told = 0;
    for (int next = 0; next < kept;) {
        cr_assert(fgets(line, sizeof line, reader));
        const char *gap = strstr(line, "event=log_gap lines=");
        if (gap) {
            told += strtol(strrchr(gap, '=') + 1, NULL, 10);
        } else {
            cr_assert_eq(strtol(strrchr(line, ' '), NULL, 10), next++);
        }
    }
    log_info("after");
    while (fgets(line, sizeof line, reader) && strstr(line, "event=log_gap lines=")) {
        told += strtol(strrchr(line, '=') + 1, NULL, 10);
    }
    cr_assert(text_ends_with(line, ": after\n"), "%s", line);
    cr_assert_eq(told, 3);
    dup2(original, STDERR_FILENO);
    fclose(reader);
}

Test(log, a_stalled_pipe_costs_only_the_lines_past_the_backlog_and_is_told) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    assert_stall_is_survived(ends);
}

Test(log, so_does_a_stalled_socket_such_as_journalds) {
    int ends[2];
    cr_assert_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    assert_stall_is_survived(ends);
}
