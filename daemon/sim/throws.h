/* Grabs, the holding of a victim, and throw breaks. Holder and victim name each other as `partner`. */
#pragma once

#include "sim/contacts.h"

/* After the tick's strikes have been applied. */
void throws_resolve_grabs(const contact_list *contacts);

/* Ends each hold that one side has left. */
void throws_let_go(sim_world *world);

/* Puts each victim where its holder's move says, unless it breaks the throw. */
void throws_carry(sim_world *world);
