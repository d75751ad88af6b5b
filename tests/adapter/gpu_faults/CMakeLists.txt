if(SABOT_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

# An OpenCL layer, which the loader puts between Sabot and the driver.
add_library(opencl_spy SHARED spy.cpp)
target_link_libraries(opencl_spy PRIVATE sabot_opencl_headers)
set_target_properties(opencl_spy PROPERTIES CXX_VISIBILITY_PRESET default)
target_include_directories(opencl_spy PRIVATE ${PROJECT_SOURCE_DIR}/tests)

add_executable(gpu_fault_tests fault_test.cpp)
target_include_directories(gpu_fault_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(gpu_fault_tests PRIVATE ${SABOT_WARNINGS} -O0)
target_link_libraries(gpu_fault_tests PRIVATE sabot GTest::gtest sabot_test_main opencl_spy)
add_test(NAME gpu_fault_tests COMMAND gpu_fault_tests --gtest_brief=1 --backend=gpu)
set_tests_properties(gpu_fault_tests PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT OPENCL_LAYERS=$<TARGET_FILE:opencl_spy>)
