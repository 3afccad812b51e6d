/* Viewers coming and going: the answer to `join`, and every way of leaving. */
#pragma once

#include "match/internal.h"

/* Seats and welcomes the viewer, or refuses it. */
void admission_join(match_viewer *viewer, const proto_join *join, int64_t now_ns);

/* Sends a fatal error, and dismisses the viewer. */
void admission_refuse(match_viewer *viewer, int64_t now_ns, const char *code, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* The same with the error `moved`, which is no refusal. */
void admission_send_on(match_viewer *viewer, int64_t now_ns);

/* Frees the viewer, and has the host close its connection. */
void admission_dismiss(match_viewer *viewer, const char *code, int64_t now_ns);

/* Refuses those that have taken too long to send `join`. */
void admission_expire_arrivals(match *live, int64_t now_ns);
