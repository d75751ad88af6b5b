# Not a GoogleTest program, and so optimised like the library: it measures every body after every step.
add_executable(generated_scenes)
sabot_add_sources(generated_scenes)
target_include_directories(generated_scenes PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(generated_scenes PRIVATE ${SABOT_WARNINGS})
target_link_libraries(generated_scenes PRIVATE sabot)

if(SABOT_SANITIZE MATCHES address)
  set(seeds 200)
elseif(SABOT_SANITIZE)
  set(seeds 20)
else()
  set(seeds 500)
endif()
foreach(family IN ITEMS mechanisms piles riders articulations)
  add_test(NAME generated_${family} COMMAND generated_scenes --family ${family} --count ${seeds} --out failures)
endforeach()
# Its substeps overflow, and the direct solver must not start from their impulses.
add_test(NAME generated_overflow COMMAND generated_scenes --family mechanisms --first 204944 --count 1 --out failures)
