sabot_test_program(core_tests)
target_include_directories(core_tests SYSTEM PRIVATE ${BULLET_SOURCE}/src)
target_link_libraries(core_tests PRIVATE sabot_pfr)
