/* Setting up one particular course of events. Each test still has all of the ledger's and the audit's checks.
 */
#pragma once

#include "hall/cluster.h"
#include "hall/people.h"
#include "hall/server.h"

/* For a suite's .init. */
void scene_open(void);

/* Waits until it takes matches. */
worker *scene_worker(int node, bool lacks_fighter);

/* A ranked duel of this length with the rare fighter, a second into its fight. */
tracked *scene_match(worker *asked, int32_t seconds);

/* Where it is running and belongs, or NULL. */
worker *runner_of(const tracked *known);

int32_t tick_on(const worker *runner, const tracked *known);

/* Ends the run too. */
void expect_outcome(const tracked *known, const char *status);
