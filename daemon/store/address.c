#include "store/address.h"

#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_PORT = 6379,
    MAX_DATABASE = 65535,
};

/* Ends `text` at `separator`, and returns what came after it. NULL for no separator. */
static char *cut_at(char *separator) {
    if (!separator) {
        return NULL;
    }
    *separator = 0;
    return separator + 1;
}

/* Undoes %XX. Any other percent sign stands for itself. */
static bool decode(char *target, size_t target_bytes, const char *text, const char *what, failure *why) {
    size_t length = 0;
    for (; *text; text++) {
        if (length + 1 == target_bytes) {
            return FAIL(why, "the %s is longer than %zu bytes", what, length);
        }
        target[length] = *text;
        if (text[0] == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            target[length] = (char)strtol((char[]){text[1], text[2], 0}, NULL, 16);
            text += 2;
        }
        length++;
    }
    target[length] = 0;
    return true;
}

static bool read_part(store_address *address, const char *name, const char *value, failure *why) {
    if (strcmp(name, "user") == 0) {
        return decode(address->user, sizeof address->user, value, name, why);
    }
    if (strcmp(name, "password") == 0) {
        return decode(address->password, sizeof address->password, value, name, why);
    }
    if (strcmp(name, "db") != 0) {
        return FAIL(why, "the query may hold only db, user and password");
    }
    int64_t database = 0;
    if (!text_to_number(value, 0, MAX_DATABASE, &database)) {
        return FAIL(why, "the database must be a number from 0 to %d", MAX_DATABASE);
    }
    address->database = (int)database;
    return true;
}

static bool read_query(store_address *address, char *query, failure *why) {
    while (query) {
        char *rest = cut_at(strchr(query, '&'));
        const char *value = cut_at(strchr(query, '='));
        if (!read_part(address, query, value ? value : "", why)) {
            return false;
        }
        query = rest;
    }
    return true;
}

/* A lone word before the @ is the password, as redis-cli takes it. */
static bool read_credentials(store_address *address, char *credentials, failure *why) {
    const char *password = cut_at(strchr(credentials, ':'));
    return read_part(address, "user", password ? credentials : "", why) &&
           read_part(address, "password", password ? password : credentials, why);
}

static bool read_host(store_address *address, char *host, failure *why) {
    const char *database = cut_at(strchr(host, '/'));
    char *bracket = host[0] == '[' ? strchr(host, ']') : NULL;
    const char *port_text = cut_at(strchr(bracket ? bracket : host, ':'));
    cut_at(bracket);
    int64_t port = DEFAULT_PORT;
    if (port_text && !text_to_number(port_text, 1, UINT16_MAX, &port)) {
        return FAIL(why, "the port must be a number from 1 to %d", UINT16_MAX);
    }
    address->port = (int)port;
    if (!TEXT_COPY(address->host, bracket ? host + 1 : host) || !address->host[0]) {
        return FAIL(why, "the host is missing or too long");
    }
    return !database || !database[0] || read_part(address, "db", database, why);
}

static bool read_socket(store_address *address, const char *path, failure *why) {
    if (path[0] != '/') {
        return FAIL(why, "the socket's path must be absolute, as in unix:///run/redis.sock");
    }
    return decode(address->socket.text, sizeof address->socket.text, path, "path", why);
}

/* The @ that ends the credentials: the last, since a password may hold others, but not one in a socket's
 * path or in a query's password. Where it could be either of two, a guess might print half a password. */
static bool find_credentials_end(char *text, bool is_socket, char **end, failure *why) {
    const char *rival = NULL;
    if (is_socket) {
        *end = text[0] == '/' ? NULL : strstr(text, "@/");
        rival = *end ? strstr(*end + 1, "@/") : NULL;
    } else {
        const char *query_password = strstr(text, "password=");
        bool in_query = query_password && query_password > text && strchr("?&", query_password[-1]);
        *end = memrchr(text, '@', in_query ? (size_t)(query_password - text) : strlen(text));
        rival = *end && in_query ? strchr(query_password, '@') : NULL;
    }
    return !rival || FAIL(why, "it is unclear where the password ends; write %%40 for each @ in it");
}

static const char *after_scheme(const char *url, const char *scheme) {
    return strncasecmp(url, scheme, strlen(scheme)) == 0 ? url + strlen(scheme) : NULL;
}

bool store_address_parse(store_address *address, const char *url, failure *why) {
    *address = (store_address){0};
    if (after_scheme(url, "rediss://")) {
        return FAIL(why, "TLS to Redis is not supported; use a tunnel or a Unix socket");
    }
    const char *after_unix = after_scheme(url, "unix://");
    const char *rest = after_unix ? after_unix : after_scheme(url, "redis://");
    if (!rest) {
        return FAIL(why, "the URL must start with redis:// or unix://");
    }
    store_address_text copy;
    if (!TEXT_COPY(copy.text, rest)) {
        return FAIL(why, "the URL is too long");
    }
    char *place = NULL;
    if (!find_credentials_end(copy.text, after_unix != NULL, &place, why)) {
        return false;
    }
    place = cut_at(place);
    if (place && !read_credentials(address, copy.text, why)) {
        return false;
    }
    place = place ? place : copy.text;
    return read_query(address, cut_at(strchr(place, '?')), why) &&
           (after_unix ? read_socket(address, place, why) : read_host(address, place, why));
}

store_address_text store_address_format(const store_address *address) {
    char credentials[sizeof address->user + 8] = "";
    if (address->user[0] || address->password[0]) {
        snprintf(credentials, sizeof credentials, "%s:%s@", address->user, address->password[0] ? "***" : "");
    }
    store_address_text url;
    if (address->socket.text[0]) {
        snprintf(url.text, sizeof url.text, "unix://%s%s?db=%d", credentials, address->socket.text,
                 address->database);
    } else {
        snprintf(url.text, sizeof url.text,
                 strchr(address->host, ':') ? "redis://%s[%s]:%d/%d" : "redis://%s%s:%d/%d", credentials,
                 address->host, address->port, address->database);
    }
    return url;
}
