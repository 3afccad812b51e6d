/* One setting's value, from text and back to text, by the kind that its row of the table gives. */
#pragma once

#include "node/settings/options.h"

/* The cause names neither the option nor a secret. An option that repeats adds to its list, or empties it
 * for "". */
bool option_set(node_options *options, const node_option *option, const char *value, failure *why);

/* Appends its lines of a config file, with stars for any secret. */
void option_print(const node_options *options, const node_option *option, buffer *text);

bool option_repeats(const node_option *option);
bool option_is_secret(const node_option *option);

bool option_is_same(const node_options *one, const node_options *other, const node_option *option);
void option_copy(node_options *target, const node_options *source, const node_option *option);
