/* The data folder: what is in it, and the locks that keep it to one arenad. */
#pragma once

#include "node/settings/options.h"

#define DATA_REDIS "redis"          /* the private server's files */
#define DATA_SPOOL "spool"          /* results that wait for Redis */
#define DATA_PLUGINS "loaded"       /* plugins' copies; not "plugins", which an operator may well watch */
#define DATA_FAULTS "faults"        /* reports of plugins' faults */
#define DATA_RULINGS "plugins.json" /* which are disabled or quarantined */

typedef struct data_folder {
    int supervisor_lock;
    int children_lock; /* every child holds this too, until it has ended */
} data_folder;

/* Makes and locks the folder, makes its path absolute, and settles the node's name. If the children of a
 * killed supervisor are still stopping, it waits for them. The locks last until the process ends. */
bool data_folder_open(data_folder *folder, node_options *options, failure *why);
