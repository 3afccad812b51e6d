/* Reads arenad's INI file into its options. */
#pragma once

#include "node/settings/options.h"

/* The cause begins "PATH:LINE:". A relative path in the file starts from the file's folder. */
bool config_file_read(node_options *options, const char *path, failure *why);
