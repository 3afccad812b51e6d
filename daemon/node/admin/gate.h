/* Who may use the admin port (docs/monitoring.md): nobody without the token, if there is one, and never a
 * page of another site. No credential is one that a browser would send by itself. */
#pragma once

#include "net/http.h"
#include "node/shared/board.h"

/* Nothing may frame an answer, or embed it in another site's page. */
#define ADMIN_POLICY_HEADERS                                                                            \
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "                \
    "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " \
    "require-trusted-types-for 'script'\r\n"                                                            \
    "X-Frame-Options: DENY\r\n"                                                                         \
    "Cross-Origin-Resource-Policy: same-origin\r\n"                                                     \
    "Referrer-Policy: no-referrer\r\n"

typedef enum admin_access {
    ADMIN_PAGE,  /* the status page's own files, which hold no data: a link may lead to them */
    ADMIN_PROBE, /* needs no token */
    ADMIN_PRIVATE,
} admin_access;

/* When it says no, it has answered the request and counted the refusal. */
bool admin_gate_admits(board *shared, net_request *request, admin_access access);
