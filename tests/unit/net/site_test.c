#include "net/site.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/arena-site-XXXXXX";
static net_site *site;

static void write_file(const char *path) {
    FILE *file = fopen(path, "w");
    cr_assert(file && fputs(path, file) >= 0 && fclose(file) == 0);
}

/* The files are gone again before any test looks, which shows that serving reads no disk. */
static void load_site(void) {
    cr_assert(mkdtemp(folder) && chdir(folder) == 0 && mkdir("assets", S_IRWXU) == 0);
    write_file("index.html");
    write_file(".secret");
    write_file("assets/engine-1f.wasm");
    cr_assert_eq(symlink(".secret", "link.txt"), 0);
    failure why;
    site = net_site_load(folder, &why);
    const char *made[] = {"index.html", ".secret", "link.txt", "assets/engine-1f.wasm",
                          "assets",     folder,    NULL};
    for (const char **path = made; *path; path++) {
        cr_assert_eq(remove(*path), 0);
    }
    cr_assert_not_null(site, "%s", why.text);
}

static void free_site(void) {
    net_site_free(site);
}

TestSuite(site, .init = load_site, .fini = free_site);

Test(site, the_root_is_the_index_and_is_not_cached) {
    const net_response *page = net_site_find(site, "/");
    cr_assert(page && !page->immutable);
    cr_assert_str_eq(page->body, "index.html");
}

Test(site, an_asset_has_its_type_and_is_immutable) {
    const net_response *asset = net_site_find(site, "/assets/engine-1f.wasm");
    cr_assert(asset && asset->immutable);
    cr_assert_str_eq(asset->type, "application/wasm");
}

Test(site, hidden_files_links_and_folders_are_not_served) {
    cr_assert_null(net_site_find(site, "/.secret"));
    cr_assert_null(net_site_find(site, "/link.txt"));
    cr_assert_null(net_site_find(site, "/assets"));
    cr_assert_null(net_site_find(site, "/assets/../index.html"));
}
