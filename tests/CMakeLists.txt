add_library(sabot_test_main OBJECT main.cpp)
target_link_libraries(sabot_test_main PRIVATE sabot GTest::gtest)
sabot_use_internals(sabot_test_main adapter)

# Builds every source file in the calling folder into one GoogleTest program.
function(sabot_test_program name)
  add_executable(${name})
  sabot_add_sources(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_options(${name} PRIVATE ${SABOT_WARNINGS})
  # Optimising GoogleTest's macros would take longer than all the tests run.
  target_compile_options(${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
  target_link_libraries(${name} PRIVATE sabot GTest::gtest sabot_test_main)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

# Runs a test program once more, with Bullet as the default back end. The tests that docs/backends.md names in
# the first column of a table are left out, so that it stays the only list of them.
function(sabot_test_on_bullet name)
  set(page ${PROJECT_SOURCE_DIR}/docs/backends.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  file(READ ${page} text)
  string(REGEX MATCHALL "\n\\| `[A-Z][^|]*" cells "${text}")
  string(REGEX MATCHALL "[A-Za-z]+\\.[A-Za-z0-9*]+" left_out "${cells}")
  list(JOIN left_out : filter)
  add_test(NAME ${name}_on_bullet COMMAND ${name} --gtest_brief=1 --backend=bullet --gtest_filter=-${filter})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX /install/consumer/)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
