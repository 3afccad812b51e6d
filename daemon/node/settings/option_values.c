#include "node/settings/option_values.h"

#include "base/ini_file.h"
#include "base/memory.h"
#include "base/text.h"
#include "hall/record.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define STARS "***"
#define LIST_SEPARATORS ", \t"

static bool set_name(char *name, const char *value, failure *why) {
    if (strcmp(value, MATCH_WATCH_NAME) == 0) {
        return FAIL(why,
                    "\"%s\" is taken by the spectators' URLs, " MATCH_WATCH_PATH "MATCH; choose another name",
                    value);
    }
    if (value[0] && !options_is_node_name(value)) {
        return FAIL(why, "\"%s\" is not up to %d letters, digits, - and _", value, NODE_NAME_BYTES - 1);
    }
    return text_copy(name, NODE_NAME_BYTES, value);
}

static bool set_url(char *url, const char *value, failure *why) {
    const char *scheme = strncasecmp(value, "https:", strlen("https:")) == 0 ? "https://" : "http://";
    const char *host = strncasecmp(value, scheme, strlen(scheme)) == 0 ? value + strlen(scheme) : NULL;
    if (value[0] && (!host || !host[0] || host[0] == '/' || strpbrk(host, " \t\r\n?#@"))) {
        return FAIL(why, "it must look like https://HOST/ or https://HOST/PATH/");
    }
    const char *slash = !value[0] || text_ends_with(value, "/") ? "" : "/";
    return snprintf(url, NODE_URL_BYTES, "%s%s", value, slash) < NODE_URL_BYTES ||
           FAIL(why, "it is longer than %d bytes", NODE_URL_BYTES - 1);
}

static bool set_path(file_path *path, const char *value, failure *why) {
    const char *below_home = text_after(value, "~/");
    const char *home = getenv("HOME");
    if (below_home && home && home[0] == '/') {
        return file_join(path, home, below_home, why);
    }
    if (value[0] == '~' || value[0] == '$') {
        return FAIL(why, "\"%.100s\" needs a shell to expand it; write the path in full", value);
    }
    return (value[0] && TEXT_COPY(path->text, value)) || FAIL(why, "the path is empty or too long");
}

static bool add_path(option_paths *paths, const char *value, failure *why) {
    if (!value[0]) {
        paths->count = 0;
        return true;
    }
    if (paths->count == NODE_MAX_FOLDERS) {
        return FAIL(why, "it may be given at most %d times", NODE_MAX_FOLDERS);
    }
    return set_path(&paths->items[paths->count++], value, why);
}

static bool check_not_stars(const char *secret, failure *why) {
    return strcmp(secret, STARS) != 0 ||
           FAIL(why, "these are the stars that --check-config prints; put the secret itself here");
}

static bool set_redis(store_address *address, const char *value, failure *why) {
    return !value[0] || (store_address_parse(address, value, why) && check_not_stars(address->password, why));
}

static bool set_switch(bool *on, const char *value, failure *why) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(value, words[i]) == 0) {
            *on = i % 2;
            return true;
        }
    }
    return FAIL(why, "\"%.100s\" is neither on nor off", value);
}

static bool set_choice(int64_t *index, const node_option *option, const char *value, failure *why) {
    buffer all = {0};
    bool found = false;
    for (int64_t i = 0; option->choices[i] && !found; i++) {
        found = strcasecmp(value, option->choices[i]) == 0;
        *index = found ? i : *index;
        buffer_printf(&all, "%s%s", i == 0 ? "" : ", ", option->choices[i]);
    }
    if (!found) {
        failure_set(why, "\"%.100s\" is not one of %s", value, (const char *)all.data);
    }
    buffer_free(&all);
    return found;
}

static bool set_secret(char *secret, const node_option *option, const char *value, failure *why) {
    if (!check_not_stars(value, why)) {
        return false;
    }
    if ((value[0] && (int64_t)strlen(value) < option->minimum) || !text_copy(secret, option->size, value)) {
        return FAIL(why, "it must be from %" PRId64 " to %zu bytes long", option->minimum, option->size - 1);
    }
    return !value[0] || !option->check || option->check(value, why);
}

static bool add_words(option_list *list, const node_option *option, const char *value, failure *why) {
    for (value += strspn(value, LIST_SEPARATORS); *value; value += strspn(value, LIST_SEPARATORS)) {
        size_t length = strcspn(value, LIST_SEPARATORS);
        if (list->count == NODE_MAX_WORDS || length >= NODE_WORD_BYTES) {
            return FAIL(why, "it holds at most %d items of %d bytes", NODE_MAX_WORDS, NODE_WORD_BYTES - 1);
        }
        char *word = memcpy(list->items[list->count++], value, length);
        if (option->check && !option->check(word, why)) {
            return false;
        }
        value += length;
    }
    return true;
}

bool option_repeats(const node_option *option) {
    return option->kind == OPTION_PATHS || option->kind == OPTION_LIST;
}

bool option_is_secret(const node_option *option) {
    return option->kind == OPTION_SECRET || option->kind == OPTION_REDIS;
}

bool option_set(node_options *options, const node_option *option, const char *value, failure *why) {
    if (!option_is_secret(option) && text_may_hold_password(value)) {
        return FAIL(why, "the value looks like a URL with a password, which only \"redis\" takes");
    }
    void *field = (char *)options + option->offset;
    if (!option_repeats(option) || !value[0]) {
        memset(field, 0, option->size); /* so that equal values have equal bytes */
    }
    switch (option->kind) {
    case OPTION_ADDRESS:
        return net_address_parse(field, value, why);
    case OPTION_URL:
        return set_url(field, value, why);
    case OPTION_NAME:
        return set_name(field, value, why);
    case OPTION_PATH:
        return set_path(field, value, why);
    case OPTION_PATHS:
        return add_path(field, value, why);
    case OPTION_REDIS:
        return set_redis(field, value, why);
    case OPTION_SWITCH:
        return set_switch(field, value, why);
    case OPTION_CHOICE:
        return set_choice(field, option, value, why);
    case OPTION_SECRET:
        return set_secret(field, option, value, why);
    case OPTION_LIST:
        return add_words(field, option, value, why);
    default:
        return quantity_parse(value, (quantity_range){option->unit, option->minimum, option->maximum}, field,
                              why);
    }
}

static void print_paths(buffer *text, const char *key, const option_paths *paths) {
    for (int i = 0; i == 0 || i < paths->count; i++) {
        ini_print_entry(text, key, paths->items[i].text);
    }
}

static void print_words(buffer *text, const char *key, const option_list *list) {
    for (int i = 0; i == 0 || i < list->count; i++) {
        ini_print_entry(text, key, list->items[i]);
    }
}

void option_print(const node_options *options, const node_option *option, buffer *text) {
    const void *field = (const char *)options + option->offset;
    const char *key = option->key;
    switch (option->kind) {
    case OPTION_ADDRESS:
        ini_print_entry(text, key, net_address_format(field).text);
        break;
    case OPTION_PATHS:
        print_paths(text, key, field);
        break;
    case OPTION_LIST:
        print_words(text, key, field);
        break;
    case OPTION_REDIS:
        ini_print_entry(text, key,
                        options_want_private_redis(options) ? "" : store_address_format(field).text);
        break;
    case OPTION_NUMBER:
        buffer_printf(text, "%s = %" PRId64 "\n", key, *(const int64_t *)field);
        break;
    case OPTION_SWITCH:
        ini_print_entry(text, key, *(const bool *)field ? "on" : "off");
        break;
    case OPTION_CHOICE:
        ini_print_entry(text, key, option->choices[*(const int64_t *)field]);
        break;
    case OPTION_SECRET:
        ini_print_entry(text, key, *(const char *)field ? STARS : "");
        break;
    default:
        ini_print_entry(text, key, field);
    }
}

bool option_is_same(const node_options *one, const node_options *other, const node_option *option) {
    return memcmp((const char *)one + option->offset, (const char *)other + option->offset, option->size) ==
           0;
}

void option_copy(node_options *target, const node_options *source, const node_option *option) {
    memcpy((char *)target + option->offset, (const char *)source + option->offset, option->size);
}
