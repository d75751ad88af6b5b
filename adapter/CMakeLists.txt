sabot_layer(adapter EXPOSES sabot_meshgen USES sabot_bullet sabot_highway sabot_opencl_headers)
sabot_order_folders(
  # What any back end may use.
  bullet lanes threads containers dynamics broadphase broadphase/algorithms broadphase/standalone shapes narrowphase
  queries links soft characters vehicles
  simd/state simd/motion simd/graph simd/contacts simd/events simd/continuous simd/joints simd/links simd/direct
  simd/solver simd/sequential_impulse simd/soft simd/backend
  registry)
# It includes itself once per instruction set.
set_source_files_properties(simd/solver/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
