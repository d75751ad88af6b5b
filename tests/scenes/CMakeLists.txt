sabot_test_program(scene_tests)
sabot_use_internals(scene_tests scenes)
target_compile_definitions(scene_tests PRIVATE SABOT_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
sabot_test_on_bullet(scene_tests)
