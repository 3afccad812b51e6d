/* Which web pages may open a socket, by the Origin header that a browser sends and a page cannot forge. */
#pragma once

#include "base/failure.h"

/* Whether this is SCHEME://HOST[:PORT], with at most a slash after it, or a star. It is then safe in a
 * header. */
bool net_origin_check(const char *text, failure *why);

/* Whether the origin is that of the request's own Host header, by http or by https: a proxy may add the TLS.
 */
bool net_origin_is_host(const char *origin, const char *host);

/* Whether the origin is that of the URL. A star stands for every one. */
bool net_origin_is_url(const char *origin, const char *url);
