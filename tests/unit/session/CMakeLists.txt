arena_add_unit_tests(session USES arena_node test_support)
# Finding a match would take a store and a lease, so the test's one match is found in their place.
target_link_options(test_session PRIVATE -Wl,--wrap=hall_seek,--wrap=watching_attach)
