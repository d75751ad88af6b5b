sabot_test_program(c_thread_tests)
target_link_libraries(c_thread_tests PRIVATE sabot_native)
set_target_properties(c_thread_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:sabot_native>)
# The sanitizers have a pthread_mutex_lock of their own.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT SABOT_SANITIZE)
  target_compile_definitions(c_thread_tests PRIVATE SABOT_WATCH_LOCKS)
endif()
