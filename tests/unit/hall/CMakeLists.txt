arena_add_unit_tests(hall USES arena_hall test_support)
target_sources(test_hall PRIVATE ../store/redis_fixture.c)
target_compile_definitions(test_hall PRIVATE COPY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
# Every way by which a hall or an outbox meets the network, a clock, a thread or chance.
foreach(name store_run store_is_ready store_connection_number store_worker_id token_make clock_unix_ms
             uv_queue_work uv_timer_start spool_write spool_remove log_write)
  target_link_options(test_hall PRIVATE LINKER:--wrap=${name})
endforeach()
