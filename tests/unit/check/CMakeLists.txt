# The broken plugins of tests/service/plugin-check.test.mjs. A source is broken in one way for each name.
function(add_broken kind source)
  foreach(fault ${ARGN})
    string(TOLOWER broken_${fault} fixture)
    cmake_language(CALL arena_add_${kind} ${fixture} fixtures/${source})
    target_compile_definitions(${fixture} PRIVATE ${fault})
    # A sanitizer would end the process at a fault, before the guard could see it.
    target_compile_options(${fixture} PRIVATE -fno-sanitize=all)
    target_link_options(${fixture} PRIVATE -fno-sanitize=all)
    if(fault MATCHES "^STRIPPED")
      target_link_options(${fixture} PRIVATE -s)
    endif()
  endforeach()
endfunction()

add_broken(fighter tables.c VALUES POINTERS WASM_TABLES LINKED_LOOP MOTION_LOOP CHARGE_LOOP)
add_broken(fighter hooks.c STATICS STRIPPED_ARRAY STRIPPED_BYTE UNSET_LOCAL SLOT_BIAS SIDE_BIAS SLOW_TICK
           SLOW_SUPER CRASH_IN_SUPER HANG WASM_HOOK WASM_IMPORT FLOATS)
add_broken(brain brains.c PROFILES BRAIN_STATIC RIGHTWARD SLOW_BRAIN BRAIN_CRASH OVERRUN)

arena_add_unit_tests(check USES test_support NEEDS engine_wasm)
