sabot_layer(adapter EXPOSES sabot_meshgen USES sabot_bullet sabot_highway sabot_opencl_headers)
sabot_order_folders(
  # What any back end may use.
  convert lanes threads opencl containers dynamics events broadphase broadphase/algorithms broadphase/standalone shapes narrowphase
  queries tunnelling modification joints links soft characters vehicles common
  simd/state simd/motion simd/graph simd/contacts simd/events simd/continuous simd/joints simd/links simd/direct
  simd/reduced simd/solver simd/soft simd/backend
  bullet/shapes bullet/state bullet/graph bullet/joints bullet/links bullet/soft bullet/contacts bullet/solvers
  bullet/guests bullet/step bullet/backend
  gpu/kernels gpu/state gpu/device gpu/tables gpu/step gpu/backend
  registry)
sabot_everyday_code(
  FOLDERS threads events broadphase shapes narrowphase queries tunnelling modification joints characters vehicles
    simd/motion simd/graph simd/contacts simd/events simd/continuous simd/joints simd/links simd/solver simd/backend
    registry
  EXCEPT shapes/drawing.cpp shapes/saving.cpp simd/backend/handover.cpp simd/backend/saving.cpp
    simd/backend/whole_state.cpp
  FILES broadphase/algorithms/registry.cpp soft/soft_solver.cpp)
# Each includes itself once per instruction set.
set_source_files_properties(broadphase/wide_walks.cpp shapes/pack_walks.cpp simd/solver/kernels.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The library carries the source of the gpu back end's kernels, for the driver to compile.
file(GLOB kernels CONFIGURE_DEPENDS gpu/kernels/*.cl gpu/kernels/records.h)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedKernels.cmake)
add_custom_command(OUTPUT kernel_sources.cpp DEPENDS ${kernels} ${embed}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${kernels}" -DOUTPUT=kernel_sources.cpp -P ${embed} VERBATIM)
target_sources(sabot_adapter PRIVATE kernel_sources.cpp)
