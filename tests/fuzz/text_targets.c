#include "targets.h"

#include "atlas/gauntlet_files.h"
#include "atlas/stage_file.h"
#include "base/memory.h"
#include "base/text.h"
#include "node/settings/config_file.h"
#include "node/settings/config_text.h"
#include "node/settings/option_values.h"
#include "replay/script.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void expect_file_and_line(const char *text, const char *path) {
    const char *rest = text_after(text, path);
    assert(rest && rest[0] == ':' && isdigit((unsigned char)rest[1]) && rest[1] != '0');
}

static void hear_warning(void *path, const char *text) {
    expect_file_and_line(text, path);
}

/* What --check-config prints of an accepted file reads back as the same settings, secrets aside. */
void fuzz_config(const uint8_t *bytes, size_t size) {
    static node_options defaults;
    static node_options first;
    static node_options second;
    if (!defaults.workers) {
        options_set_defaults(&defaults);
    }
    first = defaults;
    failure why;
    file_path path = fuzz_file("arenad.conf", bytes, size);
    if (!config_file_read(&first, path.text, &why)) {
        expect_file_and_line(why.text, path.text);
        return;
    }
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        if (option_is_secret(option)) {
            option_copy(&first, &defaults, option);
        }
    }
    buffer text = {0};
    config_text_of(&first, &text);
    second = defaults;
    bool again = config_file_read(&second, fuzz_file("arenad.conf", text.data, text.size).text, &why);
    assert(again);
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        assert(option_is_same(&first, &second, option));
    }
    buffer_free(&text);
}

static void expect_sendable(const sim_stage *stage) {
    static sim_stage decoded;
    uint8_t encoded[SIM_DESCRIPTOR_MAX_BYTES];
    const char *cause = sim_stage_decode(&decoded, encoded, sim_stage_encode(stage, encoded));
    assert(!cause);
}

void fuzz_stage(const uint8_t *bytes, size_t size) {
    static atlas_stage read;
    failure why;
    file_path path = fuzz_file("fuzzed" STAGE_SUFFIX, bytes, size);
    if (stage_file_read(&read, path.text, &(warning_sink){hear_warning, path.text}, &why)) {
        expect_sendable(&read.stage);
    } else {
        expect_file_and_line(why.text, path.text);
    }
}

void fuzz_gauntlet(const uint8_t *bytes, size_t size) {
    static atlas_gauntlet read;
    memset(&read, 0, atlas_gauntlet_size(&read));
    failure why;
    file_path path = fuzz_file("fuzzed" GAUNTLET_SUFFIX, bytes, size);
    if (!gauntlet_files_read(&read, (const char *[]){path.text}, 1, &(warning_sink){hear_warning, path.text},
                             &why)) {
        expect_file_and_line(why.text, path.text);
        return;
    }
    for (int32_t i = 0; i < read.level_count; i++) {
        expect_sendable(&read.levels[i].stage);
    }
}

/* An accepted script, written out again, is the same script. */
void fuzz_script(const uint8_t *bytes, size_t size) {
    script first;
    script second;
    failure why;
    if (!script_parse(&first, "script", bytes, size, SIM_MAX_FIGHTERS, &why)) {
        assert(text_after(why.text, "script:"));
        return;
    }
    buffer text = {0};
    for (size_t i = 0; i < first.count; i++) {
        script_write_line(&text, &first.lines[i].change);
    }
    bool again = script_parse(&second, "script", text.data, text.size, SIM_MAX_FIGHTERS, &why);
    assert(again && first.count == second.count);
    for (size_t i = 0; i < first.count; i++) {
        const replay_change *one = &first.lines[i].change;
        const replay_change *other = &second.lines[i].change;
        assert(one->tick == other->tick && one->seat == other->seat && one->input == other->input);
    }
    buffer_free(&text);
    script_free(&first);
    script_free(&second);
}

/* As a URL, and as the start of a password, which must come out whole and never be shown. */
void fuzz_redis_url(const uint8_t *bytes, size_t size) {
    static const char *const forms[][2] = {{"redis://:", "@db:1/2"}, {"unix://me:", "@/r.sock?db=2"}};
    static store_address address;
    char *text = strndup((const char *)bytes, size);
    failure why;
    if (store_address_parse(&address, text, &why)) {
        assert(address.host[0] || address.socket.text[0]);
    }
    for (size_t i = 0; i < COUNT_OF(forms) && !strstr(text, "zq"); i++) {
        buffer url = {0};
        buffer_printf(&url, "%s%szq%s", forms[i][0], text, forms[i][1]);
        bool accepted = store_address_parse(&address, (const char *)url.data, &why);
        assert(!strstr(accepted ? store_address_format(&address).text : why.text, "zq"));
        assert(!accepted || strchr(text, '%') || strlen(address.password) == strlen(text) + 2);
        buffer_free(&url);
    }
    free(text);
}
