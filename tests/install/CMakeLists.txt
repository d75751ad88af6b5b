# A sanitized or cross-compiled library would need the same flags in its consumer.
if(SKBUILD OR SABOT_SANITIZE OR CMAKE_CROSSCOMPILING)
  return()
endif()

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
set(consumers ${CMAKE_CURRENT_BINARY_DIR}/consumers)

add_test(NAME install_clean COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix} ${consumers})
add_test(NAME install_library
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix} --config $<CONFIG>)

set_tests_properties(install_clean PROPERTIES FIXTURES_SETUP empty_prefix)
set_tests_properties(install_library PROPERTIES FIXTURES_REQUIRED empty_prefix FIXTURES_SETUP installed)

# Builds a project against the installed library, and runs the program that is named after its folder.
function(test_consumer folder)
  cmake_path(GET folder FILENAME name)
  add_test(NAME install_${name}
    COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${folder} ${consumers}/${name}
            --build-generator ${CMAKE_GENERATOR} --build-makeprogram ${CMAKE_MAKE_PROGRAM}
            --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
            --test-command ${name} ${ARGN})
  set_tests_properties(install_${name} PROPERTIES FIXTURES_REQUIRED installed)
endfunction()

test_consumer(${CMAKE_CURRENT_SOURCE_DIR}/consumer ${PROJECT_SOURCE_DIR}/examples/unity/Assets/Scenes/Tower.unity)
test_consumer(${PROJECT_SOURCE_DIR}/examples/custom_broad_phase)
test_consumer(${PROJECT_SOURCE_DIR}/examples/bullet_objects)
