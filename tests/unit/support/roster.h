/* Every bundled fighter, for tests that must hold for all of them. */
#pragma once

#include "plugin/sparring.h"
#include "support/bundled.h"

/* NULL past the last. With ARENA_FIGHTER set in the environment, there is only that one. */
const sim_kit *roster_at(int index);

#define FOR_EACH_FIGHTER(kit)                                        \
    for (int kit##_index = 0; roster_at(kit##_index); kit##_index++) \
        for (const sim_kit *(kit) = roster_at(kit##_index); (kit); (kit) = NULL)
