sabot_test_program(solver_tests)
sabot_use_internals(solver_tests adapter)
# Only its tests of articulations hold for any solver.
add_test(NAME solver_tests_on_bullet
  COMMAND solver_tests --gtest_brief=1 --backend=bullet --gtest_filter=DrivenLinks.*:*Articulations.*:Grippers.*)
sabot_test_on_gpu(solver_tests DrivenLinks.* *Articulations.* Grippers.* MixedGroups.* Riders.InABrakedCar* Newton* BlockMatrix*)
