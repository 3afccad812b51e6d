/* Asks the API where a match is, again and again until it is stopped, at the browser's pace. Questions
 * overlap, since a proxy may have sent one to a frozen node. */
#pragma once

#include "cli/bench/link.h"

enum {
    BENCH_SEARCH_QUESTIONS = 3
};

typedef struct bench_search bench_search;

/* The texts last for the call. A handler may stop the search. */
typedef struct bench_search_handlers {
    void (*found)(void *owner, const char *status, const char *socket);  /* the socket may be NULL */
    void (*unanswered)(void *owner, int http_status, const char *cause); /* 0: nothing came */
} bench_search_handlers;

typedef struct bench_question {
    bench_search *search;
    bench_link link;
    int64_t asked_ns;
} bench_question;

/* Set the first five members and zero the rest. It must not move, and must be stopped before it is released.
 */
struct bench_search {
    bench_service *service;
    const bench_search_handlers *handlers;
    void *owner;
    const char *match;
    bool is_player;

    int64_t started_ns;
    int64_t due_ns;
    int64_t answered_ns; /* when the newest question that has an answer was asked */
    unsigned turn;
    bench_question questions[BENCH_SEARCH_QUESTIONS];
};

/* The first question is due at `start_ns`. */
void bench_search_start(bench_search *search, int64_t start_ns);

/* Asks if that is due, and returns when to call it next. */
int64_t bench_search_act(bench_search *search, int64_t now_ns);

void bench_search_stop(bench_search *search);
