#include "hall/workers.h"

#include "base/memory.h"
#include "base/text.h"
#include "hall/cluster.h"
#include "hall/ledger.h"
#include "hall/people.h"
#include "store/redis_fixture.h"
#include "store/spool.h"
#include "support/bundled.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    TEND_BEATS = HALL_TEND_MS * SECOND / 1000,
    ROOMY = 100,
};

typedef struct job {
    list_link link;
    uv_work_t *request;
    uv_work_cb work;
    uv_after_work_cb after;
    int64_t due;
} job;

worker workers[MAX_WORKERS];
int worker_count;
static worker *current;
static wire supervisors;
static plugin_registry *lacking;
static file_path spools[NODES];

void worker_enter(worker *self) {
    current = self;
}

int __wrap_uv_queue_work(uv_loop_t *loop, uv_work_t *request, uv_work_cb work, uv_after_work_cb after) {
    (void)loop;
    job *made = memory_new(sizeof *made);
    *made = (job){{0}, request, work, after, the.beat + roll(0, one_in(4) ? SECOND / 2 : 2)};
    made->due = made->due < current->next_job_at ? current->next_job_at : made->due;
    current->next_job_at = 0;
    list_append(&current->jobs, &made->link, made);
    return 0;
}

int __wrap_uv_timer_start(uv_timer_t *timer, uv_timer_cb on_timer, uint64_t after_ms, uint64_t repeat_ms) {
    REQUIRE(repeat_ms == 0, "only the outbox's timer is simulated");
    current->timer = timer;
    current->on_timer = on_timer;
    current->timer_at = current->timer_at ? current->timer_at : the.beat + (int64_t)after_ms * SECOND / 1000;
    return 0;
}

bool __real_spool_write(const char *folder, const spool_entry *entry, failure *why);
void __real_spool_remove(const char *folder, const spool_entry *entry);

bool __wrap_spool_write(const char *folder, const spool_entry *entry, failure *why) {
    if (!current->hall || the.beat < current->disk_fails_until) {
        return FAIL(why, "the disk is full");
    }
    return __real_spool_write(folder, entry, why);
}

void __wrap_spool_remove(const char *folder, const spool_entry *entry) {
    if (current->hall) {
        __real_spool_remove(folder, entry);
    }
}

static void do_jobs(worker *self, int64_t until) {
    for (list_link *link = self->jobs.first; link;) {
        job *next = link->owner;
        link = link->next;
        if (next->due <= until) {
            list_remove(&self->jobs, &next->link);
            next->work(next->request);
            next->after(next->request, 0);
            free(next);
            link = self->jobs.first;
        }
    }
}

static void count(void *context, hall_count which, int64_t amount) {
    ((worker *)context)->counts[which] += amount;
}

static void on_end(void *context, const match *ended, const billing *billed) {
    (void)billed;
    ledger_note_end(context, match_replay(ended)->match_id);
}

static void on_change(void *context) {
    (void)context;
}

static void on_outbox_event(void *context, outbox_event event) {
    worker *self = context;
    self->stale_results += event == OUTBOX_STALE;
    REQUIRE(event != OUTBOX_LOST || !self->hall, "%s lost a result", self->wire.id);
}

worker *worker_start(worker_plan plan) {
    REQUIRE(worker_count < MAX_WORKERS, "too many workers");
    worker *self = &workers[worker_count];
    *self = (worker){.plan = plan};
    snprintf(self->node, sizeof self->node, "%c", 'a' + plan.node);
    char id[STORE_WORKER_ID_BYTES];
    snprintf(id, sizeof id, "%s/%d/%d", self->node, plan.number, worker_count++);
    trace("%s starts", id);
    wire_open(&self->wire, self, id);
    worker_enter(self);
    store *redis = wire_store(&self->wire);
    self->outbox = outbox_new(&fixture_loop, redis, spools[plan.node].text, on_outbox_event, self);
    self->hall = hall_new(&(hall_options){
        .store = redis,
        .outbox = self->outbox,
        .registry = plan.lacks_fighter ? lacking : bundled_registry(),
        .host = &people_host,
        .engine = digest_of("engine", strlen("engine")),
        .node = self->node,
        .home = self->node,
        .worker = plan.number,
        .places = plan.places,
        .stepping = self->stepping,
        .now_ns = cluster_now_ns,
        .context = self,
        .count = count,
        .on_end = on_end,
        .on_change = on_change,
    });
    return self;
}

/* Its memory is freed, but with its wire and its disk gone, none of that is felt outside. */
static void end_process(worker *self) {
    worker_enter(self);
    people_leave(self);
    hall *freed = self->hall;
    self->hall = NULL;
    wire_close(&self->wire);
    do_jobs(self, INT64_MAX);
    outbox_stop(self->outbox);
    do_jobs(self, INT64_MAX);
    hall_free(freed);
    outbox_free(self->outbox);
    REQUIRE(self->counts[HALL_MATCHES] == 0 && self->counts[HALL_HOUSE_MATCHES] == 0,
            "%s has miscounted its matches", self->wire.id);
    ledger_excuse_forgotten();
}

void worker_crash(worker *self, const char *suspect) {
    trace("FAULT: %s crashes, stepping \"%s\"", self->wire.id, suspect ? suspect : "(nobody sees)");
    end_process(self);
    TEXT_COPY(self->suspect, suspect ? suspect : "");
    self->revoke_at = suspect ? the.beat + 1 : 0;
}

void worker_drain(worker *self, hall_drain drain, bool whole_node) {
    trace("%s is told to drain: %d", self->wire.id, drain);
    worker_enter(self);
    self->drain = drain;
    hall_set_drain(self->hall, drain, whole_node);
}

static void live_a_beat(worker *self) {
    worker_enter(self);
    do_jobs(self, the.beat);
    if (self->timer_at && the.beat >= self->timer_at) {
        self->timer_at = 0;
        self->on_timer(self->timer);
    }
    if (hall_has_matches(self->hall)) {
        for (int phase = 0; phase < HALL_PHASES; phase++) {
            hall_beat(self->hall, phase, cluster_now_ns());
        }
    }
    if (hall_is_restoring(self->hall) && one_in(2)) {
        hall_restore(self->hall);
    }
    if ((the.beat + (self - workers)) % TEND_BEATS == 0) {
        hall_tend(self->hall);
    }
    if (self->drain >= HALL_STOPPING && !hall_has_matches(self->hall) && outbox_is_idle(self->outbox)) {
        trace("%s exits", self->wire.id);
        end_process(self);
        self->revoke_at = the.beat + 1;
    }
}

static void on_revoked(void *context, store_answer answer) {
    worker *dead = context;
    dead->is_being_revoked = false;
    dead->revoke_at = answer == STORE_UNKNOWN ? the.beat + roll(SECOND, 2 * SECOND) : 0;
}

static void rest_a_beat(worker *dead) {
    if (dead->revoke_at && the.beat >= dead->revoke_at && !dead->is_being_revoked) {
        dead->is_being_revoked = true;
        store_revoke_worker(wire_store(&supervisors), dead->wire.id, dead->suspect, on_revoked, dead);
    }
    if (dead->replace_at && the.beat >= dead->replace_at) {
        dead->replace_at = 0;
        worker_start(dead->plan);
    }
}

void workers_beat(void) {
    for (worker *each = workers; each < workers + worker_count; each++) {
        if (!each->hall) {
            rest_a_beat(each);
        } else if (!wire_is_frozen(&each->wire)) {
            live_a_beat(each);
        }
    }
}

void workers_heal(void) {
    for (worker *each = workers; each < workers + worker_count; each++) {
        each->replace_at = 0;
        each->disk_fails_until = 0;
        each->wire.cut_until = each->wire.deaf_until = each->wire.frozen_until = 0;
        each->wire.doomed = SCRIPT_COUNT;
        if (each->hall && each->drain == HALL_DRAINING) {
            worker_drain(each, HALL_OPEN, false);
        }
    }
    for (int node = 0; node < NODES; node++) {
        worker_start((worker_plan){.node = node, .number = 9, .places = ROOMY});
    }
}

void workers_stop(void) {
    for (worker *each = workers; each < workers + worker_count; each++) {
        if (each->hall) {
            worker_drain(each, HALL_STOPPING, true);
        }
    }
}

bool workers_are_idle(void) {
    for (const worker *each = workers; each < workers + worker_count; each++) {
        if (each->hall && (hall_has_matches(each->hall) || !outbox_is_empty(each->outbox))) {
            return false;
        }
    }
    return wires_are_quiet() && ledger_count_dead_leases() == 0;
}

bool workers_are_gone(void) {
    for (const worker *each = workers; each < workers + worker_count; each++) {
        if (each->hall || each->revoke_at) {
            return false;
        }
    }
    return true;
}

int workers_count_spooled(void) {
    int found = 0;
    for (int node = 0; node < NODES; node++) {
        spool_entry entry = {0};
        found += (int)spool_read(spools[node].text, &entry, 1);
        buffer_free(&entry.encoded);
    }
    return found;
}

worker *worker_named(const char *id) {
    for (worker *each = workers; each < workers + worker_count; each++) {
        if (strcmp(each->wire.id, id) == 0) {
            return each;
        }
    }
    return NULL;
}

match *worker_find(const worker *self, const char *id) {
    return self && self->hall ? hall_find(self->hall, id) : NULL;
}

void workers_begin(void) {
    worker_count = 0;
    wire_open(&supervisors, NULL, "supervisors");
}

void workers_open(void) {
    const plugin *kept[PLUGIN_MAX_COUNT];
    size_t kept_count = 0;
    for (size_t i = 0; i < plugin_registry_count(bundled_registry()); i++) {
        kept[kept_count] = plugin_registry_at(bundled_registry(), i);
        kept_count += strcmp(kept[kept_count]->id, RARE_FIGHTER) != 0;
    }
    lacking = plugin_registry_new(COPY_DIR, NULL, NULL);
    plugin_registry_set(lacking, kept, kept_count);
    for (int node = 0; node < NODES; node++) {
        failure why;
        cr_assert(file_join(&spools[node], fixture_folder, (char[]){(char)('a' + node), '\0'}, &why));
        cr_assert_eq(mkdir(spools[node].text, S_IRWXU), 0);
    }
}

void workers_close(void) {
    for (worker *each = workers; each < workers + worker_count; each++) {
        if (each->hall) {
            end_process(each);
        }
    }
    plugin_registry_free(lacking);
}
