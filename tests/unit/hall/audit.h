/* What must hold of the cluster as a whole. The ledger has what must hold of each call. */
#pragma once

void audit_beat(void);

/* Once every fault has healed and every match has ended. */
void audit_rest(void);

/* Once every worker has gone too. */
void audit_remains(void);
