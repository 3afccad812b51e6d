#include "net/site.h"

#include "base/file.h"
#include "base/list.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/gzip.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct site_file {
    list_link link;
    buffer path;
    buffer contents;
    buffer gzipped;
    net_response response;
} site_file;

struct net_site {
    list files;
    size_t root_length;
    size_t total_bytes;
};

static const struct {
    const char *ending;
    const char *type;
} media_types[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".map", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".wasm", "application/wasm"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".webp", "image/webp"},
    {".ico", "image/x-icon"},
    {".woff2", "font/woff2"},
    {".ogg", "audio/ogg"},
    {".wav", "audio/wav"},
};

static const char *media_type(const char *path) {
    for (size_t i = 0; i < COUNT_OF(media_types); i++) {
        if (text_ends_with(path, media_types[i].ending)) {
            return media_types[i].type;
        }
    }
    return "application/octet-stream";
}

static bool load_file(net_site *site, const char *disk_path, failure *why) {
    const char *path = disk_path + site->root_length;
    site_file *file = memory_new(sizeof *file);
    list_append(&site->files, &file->link, file);
    buffer_printf(&file->path, "%s", path);
    if (!file_read(disk_path, NET_SITE_MAX_BYTES - site->total_bytes, &file->contents, why)) {
        return false;
    }
    site->total_bytes += file->contents.size;
    gzip_pack(&file->gzipped, file->contents.data, file->contents.size);
    file->response = (net_response){
        .status = HTTP_OK,
        .type = media_type(path),
        .immutable = text_after(path, "/assets/") != NULL,
        .body = file->contents.data,
        .size = file->contents.size,
        .body_outlives_server = true,
        .gzipped = &file->gzipped,
    };
    return true;
}

static bool load_folder(net_site *site, const char *folder, failure *why) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return errno == ENOENT || FAIL(why, "cannot read %s: %s", folder, strerror(errno));
    }
    bool loaded = true;
    for (struct dirent *entry = readdir(entries); entry && loaded; entry = readdir(entries)) {
        file_path path;
        struct stat facts;
        loaded = file_join(&path, folder, entry->d_name, why);
        if (!loaded || entry->d_name[0] == '.' || lstat(path.text, &facts) != 0) {
            continue;
        }
        if (S_ISDIR(facts.st_mode)) {
            loaded = load_folder(site, path.text, why);
        } else if (S_ISREG(facts.st_mode)) {
            loaded = load_file(site, path.text, why);
        }
    }
    closedir(entries);
    return loaded;
}

net_site *net_site_load(const char *folder, failure *why) {
    net_site *site = memory_new(sizeof *site);
    site->root_length = strlen(folder);
    if (!load_folder(site, folder, why)) {
        net_site_free(site);
        return NULL;
    }
    return site;
}

void net_site_free(net_site *site) {
    while (site->files.first) {
        site_file *file = list_take_first(&site->files);
        buffer_free(&file->path);
        buffer_free(&file->contents);
        buffer_free(&file->gzipped);
        free(file);
    }
    free(site);
}

const net_response *net_site_find(const net_site *site, const char *path) {
    const char *wanted = strcmp(path, "/") == 0 ? "/index.html" : path;
    LIST_EACH(link, &site->files) {
        const site_file *file = link->owner;
        if (strcmp((const char *)file->path.data, wanted) == 0) {
            return &file->response;
        }
    }
    return NULL;
}
