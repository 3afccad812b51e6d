/* Writes config files from the table of options. */
#pragma once

#include "node/settings/options.h"

/* Appends a file that gives these settings, but for any secret. */
void config_text_of(const node_options *options, buffer *text);

/* Appends config/arenad.conf, which explains every setting and changes none. */
void config_text_sample(buffer *text);
