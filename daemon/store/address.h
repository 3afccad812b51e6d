/* Where a Redis is, and how to sign in to it. Plain data. */
#pragma once

#include "base/file.h"

typedef struct store_address {
    char host[256];
    int port;
    file_path socket; /* when not empty, used instead of the host and port */
    char user[128];
    char password[512];
    int database;
} store_address;

typedef struct store_address_text {
    char text[PATH_MAX + 256];
} store_address_text;

/* redis://[USER][:PASSWORD]@HOST[:PORT][/DB] or unix://[USER][:PASSWORD]@/PATH, each with an optional
 * query of db, user and password. A failure never quotes the URL, which may hold a secret. */
bool store_address_parse(store_address *address, const char *url, failure *why);

/* The URL, with stars for its password. */
store_address_text store_address_format(const store_address *address);
