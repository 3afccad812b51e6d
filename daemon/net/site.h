/* A folder of static files, read into memory and compressed once. Serving never touches the disk, so it
 * cannot block, and no path can name anything outside the folder. */
#pragma once

#include "net/http.h"

typedef struct net_site net_site;

enum {
    NET_SITE_MAX_BYTES = 64 << 20
};

/* A folder that does not exist makes an empty site. Hidden files and symbolic links are left out. */
net_site *net_site_load(const char *folder, failure *why);
void net_site_free(net_site *site);

/* "/" is index.html. Files below /assets/ have their content's hash in their name, and are immutable. */
const net_response *net_site_find(const net_site *site, const char *path);
