if(NOT SABOT_SANITIZE)
  sabot_test_program(gpu_tests ONLY_ELSEWHERE)
  # On all the device's threads, so that work items really race.
  add_test(NAME gpu_tests COMMAND gpu_tests --gtest_brief=1 --backend=gpu)
  set_tests_properties(gpu_tests PROPERTIES SKIP_RETURN_CODE 77)
endif()
