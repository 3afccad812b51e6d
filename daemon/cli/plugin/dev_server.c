#include "cli/plugin/dev_server.h"

#include "base/dev_status.h"
#include "base/json_text.h"
#include "base/text.h"
#include "cli/common/admin_client.h"
#include "plugin/library.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define ANY_PORT "127.0.0.1:0"

enum {
    CHUNK_BYTES = 4096,
    MAX_LINE_BYTES = 16384,
};

static const char *choose_address(uv_loop_t *loop) {
    net_address usual;
    failure ignored;
    net_listener *probe = net_address_parse(&usual, DEV_SERVER_DEFAULT_ADDRESS, &ignored)
                              ? net_listener_open(loop, &usual, &ignored)
                              : NULL;
    if (!probe) {
        return ANY_PORT;
    }
    net_listener_close(probe);
    return DEV_SERVER_DEFAULT_ADDRESS;
}

/* Variables that are meant for a real server would have this one join its Redis. */
static void forget_settings(void) {
    for (size_t i = 0; environ[i];) {
        char *name = strndup(environ[i], strcspn(environ[i], "="));
        bool is_gone = name && text_after(name, "ARENA_") && getenv(name) && unsetenv(name) == 0;
        i += !is_gone;
        free(name);
    }
}

bool dev_server_start(dev_server *self, uv_loop_t *loop, const char *scratch, const char *status_path,
                      const char *address, failure *why) {
    file_path program;
    file_path data_dir;
    int ends[2];
    if (!file_find_bundled(&program, "bin/arenad", why) || !file_join(&data_dir, scratch, "data", why) ||
        !file_join(&self->plugin_dir, scratch, "plugins", why)) {
        return false;
    }
    forget_settings();
    if (mkdir(self->plugin_dir.text, S_IRWXU) != 0 || setenv(DEV_STATUS_VARIABLE, status_path, true) != 0 ||
        pipe2(ends, O_CLOEXEC) != 0) {
        return FAIL(why, "cannot prepare to run arenad: %s", strerror(errno));
    }
    /* clang-format off */
    const char *const arguments[] = {
        program.text,
        "--listen", address ? address : choose_address(loop),
        "--admin-listen", ANY_PORT,
        "--data-dir", data_dir.text,
        "--plugin-dir", self->plugin_dir.text,
        "--workers", "1",
        "--exhibitions", "0",
        "--log-format", "text",
        "--log-matches", "debug",
        NULL,
    };
    /* clang-format on */
    child_plan plan = {program.text, arguments, .output = ends[1], .orphan_signal = SIGTERM};
    bool started = child_start(&self->process, &plan, why);
    close(ends[1]);
    self->output = ends[0];
    return started;
}

/* The author hears of the plugin's own files through the reviews, and has no use for routine news. */
static void take_line(dev_server *self, const char *line) {
    if (sscanf(line, "Arena is ready at http://%271[^/]/ (admin: http://%271[^/]", self->address.text,
               self->admin_address.text) == 2) {
        return;
    }
    bool is_routine = strstr(line, "Z info ") || strstr(line, self->plugin_dir.text) ||
                      text_after(line, "Only this machine") || text_after(line, "Data is in");
    if (!is_routine) {
        fprintf(stderr, "%s\n", line);
    }
}

bool dev_server_read(dev_server *self) {
    char chunk[CHUNK_BYTES];
    ssize_t size = read(self->output, chunk, sizeof chunk);
    for (ssize_t i = 0; i < size; i++) {
        if (chunk[i] != '\n' && self->unread.size < MAX_LINE_BYTES) {
            buffer_append(&self->unread, &chunk[i], 1);
        } else if (chunk[i] == '\n' && self->unread.size > 0) {
            take_line(self, (const char *)self->unread.data);
            buffer_free(&self->unread);
        }
    }
    return size > 0 || (size < 0 && (errno == EINTR || errno == EAGAIN));
}

bool dev_server_is_ready(const dev_server *self) {
    return self->admin_address.text[0];
}

/* Each build gets a name of its own, so no verdict on an earlier one can be taken for its. */
bool dev_server_offer(dev_server *self, const char *path, int number, failure *why) {
    char name[32];
    snprintf(name, sizeof name, "build-%d.so", number);
    buffer file = {0};
    bool offered = file_join(&self->offered, self->plugin_dir.text, name, why) &&
                   file_read(path, LIBRARY_MAX_BYTES, &file, why) &&
                   file_write(self->offered.text, file.data, file.size, why);
    buffer_free(&file);
    return offered;
}

static const json_t *find_entry(const json_t *reply, const char *list, const char *key, const char *ending) {
    size_t index = 0;
    const json_t *entry = NULL;
    json_array_foreach(json_object_get(reply, list), index, entry) {
        if (text_ends_with(json_text_at(entry, key), ending)) {
            return entry;
        }
    }
    return NULL;
}

static const json_t *find_file(const json_t *reply, const char *list, const file_path *copy) {
    return copy->text[0] ? find_entry(reply, list, "file", strrchr(copy->text, '/')) : NULL;
}

/* By way of the players' own roster, so that whoever hears of the module can fetch it. */
static dev_verdict describe(const dev_server *self, const json_t *entry, dev_plugin *served) {
    dev_plugin found = {0};
    TEXT_COPY(found.id, json_text_at(entry, "id"));
    TEXT_COPY(found.kind, json_text_at(entry, "kind"));
    failure ignored;
    json_t *roster = admin_ask(self->address.text, "GET", "/api/v1/roster", &ignored);
    const char *list = strcmp(found.kind, "fighter") == 0 ? "fighters" : "brains";
    const json_t *listed = find_entry(roster, list, "version", json_text_at(entry, "version"));
    dev_verdict verdict = listed ? DEV_IN_PLAY : DEV_PENDING;
    if (listed) {
        TEXT_COPY(found.module, json_text_at(listed, "module"));
        *served = found;
    }
    json_decref(roster);
    return verdict;
}

static dev_verdict judge(dev_server *self, const json_t *reply, dev_plugin *served, failure *why) {
    const json_t *refusal = find_file(reply, "refused", &self->offered);
    const json_t *entry = find_file(reply, "plugins", &self->offered);
    bool is_new = strcmp(self->offered.text, self->serving.text) != 0;
    if (refusal || strcmp(json_text_at(entry, "state"), "quarantined") == 0) {
        failure_set(why, "%s: %s",
                    refusal ? "the server refused it" : "it is out of play until you change it",
                    json_text_at(refusal ? refusal : entry, "cause"));
        if (is_new) {
            unlink(self->offered.text);
        }
        return DEV_REFUSED;
    }
    if (entry && is_new) {
        /* Only now, so that the id is never out of the roster. */
        unlink(self->serving.text);
        self->serving = self->offered;
    }
    bool is_in_play = strcmp(json_text_at(entry, "state"), "in_play") == 0 &&
                      json_is_true(json_object_get(reply, "settled"));
    return is_in_play ? describe(self, entry, served) : DEV_PENDING;
}

dev_verdict dev_server_review(dev_server *self, dev_plugin *served, failure *why) {
    if (!dev_server_is_ready(self)) {
        return DEV_PENDING;
    }
    json_t *reply = admin_ask(self->admin_address.text, "GET", "/plugins", why);
    dev_verdict verdict = reply ? judge(self, reply, served, why) : DEV_PENDING;
    json_decref(reply);
    return verdict;
}

void dev_server_stop(dev_server *self) {
    child_signal(&self->process, SIGTERM);
    if (self->output > 0) {
        /* The pipe ends when its workers have gone too. */
        fcntl(self->output, F_SETFL, 0);
        while (dev_server_read(self)) {
        }
        close(self->output);
    }
    if (self->process.pid > 0) {
        waitpid(self->process.pid, NULL, 0);
    }
    buffer_free(&self->unread);
}
