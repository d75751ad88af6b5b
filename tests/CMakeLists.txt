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

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX /install/consumer/)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
