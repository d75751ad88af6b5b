add_library(determinism_scene STATIC scene/busy_scene.cpp)
target_include_directories(determinism_scene PUBLIC scene)
target_compile_options(determinism_scene PRIVATE ${SABOT_WARNINGS})
target_link_libraries(determinism_scene PUBLIC sabot)

# For scripts/check-determinism and scripts/release, which build it with other compilers and for other machines.
add_executable(determinism_hash scene/main.cpp)
target_link_libraries(determinism_hash PRIVATE determinism_scene)

if(NOT SABOT_SANITIZE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hashes.txt)
  file(READ hashes.txt stored_hashes)
  add_test(NAME stored_hashes COMMAND determinism_hash)
  set_tests_properties(stored_hashes PROPERTIES PASS_REGULAR_EXPRESSION "^${stored_hashes}$")
endif()
