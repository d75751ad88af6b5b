# The targets run under libFuzzer in the preset "fuzz", and under a small seeded mutator in the tests.
add_library(fuzz_targets STATIC $<TARGET_OBJECTS:sabot_c>)
file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
target_sources(fuzz_targets PRIVATE ${sources})
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzz_targets PUBLIC targets
  PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/bindings/c/include)
target_compile_definitions(fuzz_targets PUBLIC SABOT_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(fuzz_targets PUBLIC ${SABOT_WARNINGS} $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
target_link_libraries(fuzz_targets PUBLIC sabot)
sabot_use_internals(fuzz_targets scenes)

if(SABOT_BUILD_FUZZERS)
  # Only the library's coverage should guide the search.
  target_compile_options(fuzz_targets PUBLIC -O1 -fno-sanitize=fuzzer-no-link)
  # Tracing comparisons finds keywords for the readers, and would only slow the step down.
  foreach(target IN ITEMS sabot_adapter sabot_bullet)
    target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
  add_executable(sabot_fuzz libfuzzer.cpp)
  target_link_libraries(sabot_fuzz PRIVATE fuzz_targets)
  target_link_options(sabot_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(SABOT_BUILD_TESTS)
  add_executable(fuzz_tests seeded_test.cpp)
  target_link_libraries(fuzz_tests PRIVATE fuzz_targets GTest::gtest_main)
  add_test(NAME fuzz_tests COMMAND fuzz_tests --gtest_brief=1)
endif()
