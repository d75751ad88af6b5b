add_library(sabot_test_main OBJECT main.cpp)
target_link_libraries(sabot_test_main PRIVATE sabot GTest::gtest)
sabot_use_internals(sabot_test_main adapter)

# Builds every source file in the calling folder into one GoogleTest program, and unless it is run
# ONLY_ELSEWHERE, runs it on the default back end.
function(sabot_test_program name)
  add_executable(${name})
  sabot_add_sources(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_options(${name} PRIVATE ${SABOT_WARNINGS})
  # Optimising GoogleTest's macros would take longer than all the tests run.
  target_compile_options(${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
  target_link_libraries(${name} PRIVATE sabot GTest::gtest sabot_test_main)
  if(NOT ARGN STREQUAL ONLY_ELSEWHERE)
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  endif()
endfunction()

# Runs a test program once more, with another default back end. It leaves out the tests that are given, and those
# that the page names in the first column of a table, so that users can read where the back end differs.
function(sabot_test_on backend page name)
  set(page ${PROJECT_SOURCE_DIR}/docs/${page})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  file(READ ${page} text)
  string(REGEX MATCHALL "\n\\| `[A-Z][^|]*" cells "${text}")
  string(REGEX MATCHALL "[A-Za-z]+\\.[A-Za-z0-9*]+" left_out "${cells}")
  list(APPEND left_out ${ARGN})
  list(JOIN left_out : filter)
  add_test(NAME ${name}_on_${backend} COMMAND ${name} --gtest_brief=1 --backend=${backend} --gtest_filter=-${filter})
endfunction()

function(sabot_test_on_bullet name)
  sabot_test_on(bullet backends.md ${name})
endfunction()

# PoCL's simplest driver runs kernels on the calling thread, which is far quicker for small scenes.
function(sabot_use_small_device test)
  set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT POCL_DEVICES=basic)
endfunction()

# The tests that are given need what that back end refuses. A sanitizer would judge OpenCL's driver too.
function(sabot_test_on_gpu name)
  if(NOT SABOT_SANITIZE)
    sabot_test_on(gpu gpu.md ${name} ${ARGN})
    sabot_use_small_device(${name}_on_gpu)
  endif()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX /install/consumer/)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
