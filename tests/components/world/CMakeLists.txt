sabot_test_program(components_tests)
sabot_test_on_bullet(components_tests)
sabot_test_on_gpu(components_tests
  *Modif* *Articulation* SideEffects.*Link* SideEffects.*Refused* BadInput.EveryProperty* Reflection.NewComponents*
  SolverIterations.FollowTheWorldsUntilSet SolverIterations.OutOfRangeAreRefused)
