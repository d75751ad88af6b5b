# Only tests/bindings/csharp/run and benchmarks/csharp/overhead.py build these.
foreach(source same_hash/same_hash.cpp ${PROJECT_SOURCE_DIR}/benchmarks/csharp/step_scene.cpp)
  cmake_path(GET source STEM program)
  add_executable(${program} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${program} PRIVATE sabot)
  target_compile_options(${program} PRIVATE ${SABOT_WARNINGS})
endforeach()
