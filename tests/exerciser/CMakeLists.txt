add_executable(exerciser)
sabot_add_sources(exerciser)
target_include_directories(exerciser PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
# More would take longer to compile than it saves.
target_compile_options(exerciser PRIVATE ${SABOT_WARNINGS} $<$<NOT:$<BOOL:${MSVC}>>:-Og>)
target_link_libraries(exerciser PRIVATE sabot)
sabot_use_internals(exerciser components)

if(SABOT_SANITIZE)
  set(seeds 10)
else()
  set(seeds 100)
endif()
add_test(NAME exerciser COMMAND exerciser --count ${seeds})
