pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

# Makes the calling folder's sources into the Criterion program test_NAME. Give all its suites one timeout:
# Criterion 2.4 leaks when they differ, and the leak fails the run.
function(arena_add_unit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 TESTS "" "" "USES;NEEDS")
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE PkgConfig::CRITERION ${TESTS_USES})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit)
  target_compile_definitions(test_${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             BUILD_DIR="${PROJECT_BINARY_DIR}" PLUGIN_DIR="${ARENA_PLUGIN_DIR}")
  # Criterion's Test() defines functions that have no prototype.
  target_compile_options(test_${name} PRIVATE -Wno-missing-prototypes)
  # Optimising the sanitized assertions takes longer than running them. The code under test stays optimised.
  if(ARENA_SANITIZE)
    target_compile_options(test_${name} PRIVATE -O0)
  endif()
  if(TESTS_NEEDS)
    add_dependencies(test_${name} ${TESTS_NEEDS})
  endif()
  add_test(NAME ${name} COMMAND test_${name})
  # Left alone, Criterion passes a leak, a sanitizer's report and a run of no tests.
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "ASAN_OPTIONS=abort_on_error=1;UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1"
    FAIL_REGULAR_EXPRESSION "Tested: 0 ;ERROR: LeakSanitizer"
    TIMEOUT 300)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
