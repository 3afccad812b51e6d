#include "cli/bench/search.h"

#include "base/clock.h"

#include <jansson.h>
#include <sodium.h>

/* As in webclient/src/net/locator.ts, which gives the reasons. */
enum {
    HURRY_MS = 6000,
    PLAYER_PAUSE_MS = 250,
    SPECTATOR_PAUSE_MS = 1000,
    LATE_PAUSE_MS = 2000,
    PATIENT_MS = 3000,
    HTTP_OK = 200,
};

/* A browser keeps its TLS connection, and has a processor of its own. Here every question is a handshake on
 * one thread, and a whole node's clients asking at once would leave none of them the time to join. */
enum {
    MAX_SECURE_QUESTIONS = 4,
    CROWDED_PAUSE_MS = 20,
};

static void on_lost(void *owner, const char *cause) {
    const bench_question *question = owner;
    question->search->handlers->unanswered(question->search->owner, 0, cause);
}

static void on_answered(void *owner, int http_status, const buffer *body) {
    const bench_question *question = owner;
    bench_search *search = question->search;
    if (question->asked_ns < search->answered_ns) {
        return; /* it may name the worker that the match has left */
    }
    json_t *answer = json_loadb((const char *)body->data, body->size, 0, NULL);
    const char *status = json_string_value(json_object_get(answer, "status"));
    if (http_status == HTTP_OK && status) {
        search->answered_ns = question->asked_ns;
        const json_t *socket = json_object_get(answer, search->is_player ? "socket" : "watch_socket");
        search->handlers->found(search->owner, status, json_string_value(socket));
    } else {
        failure why;
        failure_set(&why, "the API gave no match, with HTTP status %d", http_status);
        search->handlers->unanswered(search->owner, http_status, why.text);
    }
    json_decref(answer);
}

void bench_search_start(bench_search *search, int64_t start_ns) {
    static const bench_link_handlers handlers = {.answered = on_answered, .lost = on_lost};
    search->started_ns = search->due_ns = start_ns;
    for (int index = 0; index < BENCH_SEARCH_QUESTIONS; index++) {
        bench_question *question = &search->questions[index];
        question->search = search;
        question->link.service = search->service;
        question->link.handlers = &handlers;
        question->link.owner = question;
    }
}

/* The first waits long enough for a slow link. The others give way to each other in turn. */
static bench_question *next_question(bench_search *search, int64_t now_ns) {
    bench_question *patient = &search->questions[0];
    if (!patient->link.connection || now_ns - patient->asked_ns > PATIENT_MS * NS_PER_MS) {
        return patient;
    }
    return &search->questions[1 + search->turn++ % (BENCH_SEARCH_QUESTIONS - 1)];
}

int64_t bench_search_act(bench_search *search, int64_t now_ns) {
    if (now_ns < search->due_ns) {
        return search->due_ns;
    }
    uint32_t early_pause_ms = search->is_player ? PLAYER_PAUSE_MS : SPECTATOR_PAUSE_MS;
    uint32_t pause_ms = now_ns - search->started_ns < HURRY_MS * NS_PER_MS ? early_pause_ms : LATE_PAUSE_MS;
    search->due_ns = now_ns + (int64_t)(pause_ms - randombytes_uniform(pause_ms / 2)) * NS_PER_MS;

    bench_question *question = next_question(search, now_ns);
    bool is_crowded = search->service->secure && search->service->open_requests >= MAX_SECURE_QUESTIONS;
    if (is_crowded && !question->link.connection) {
        search->due_ns = now_ns + CROWDED_PAUSE_MS * NS_PER_MS;
        return search->due_ns;
    }
    question->asked_ns = now_ns;
    buffer path = {0};
    buffer_printf(&path, "api/v1/matches/%s", search->match);
    failure why;
    if (!bench_link_get(&question->link, (const char *)path.data, &why)) {
        on_lost(question, why.text);
    }
    buffer_free(&path);
    return search->due_ns;
}

void bench_search_stop(bench_search *search) {
    for (int index = 0; index < BENCH_SEARCH_QUESTIONS && search->questions[index].search; index++) {
        bench_link_close(&search->questions[index].link);
    }
}
