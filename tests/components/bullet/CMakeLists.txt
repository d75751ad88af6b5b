sabot_test_program(bullet_tests)
target_link_libraries(bullet_tests PRIVATE sabot::bullet)
