sabot_layer(components EXPOSES sabot_meshgen USES sabot_adapter)
sabot_order_folders(reflection state objects bodies colliders articulations joints events queries characters
  vehicles soft ik world snapshots catalog)
# Optimising this much instrumented code takes far longer than the tests spend in it.
if(SABOT_SANITIZE)
  target_compile_options(sabot_components PRIVATE -O0)
endif()
