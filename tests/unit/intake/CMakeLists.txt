arena_add_unit_tests(intake USES arena_node)
# The test says when the worker is behind, and has the channel elsewhere than on a descriptor of Criterion's.
foreach(name handle_new_poll channel_receive hall_driver_is_behind net_server_adopt_from
             hall_driver_review_places exhibitions_set_wanted retention_change plugin_loader_check
             catalog_follow_atlas worker_leave)
  target_link_options(test_intake PRIVATE LINKER:--wrap=${name})
endforeach()
