sabot_layer(adapter EXPOSES sabot_meshgen USES sabot_bullet sabot_highway sabot_opencl_headers)
# It includes itself once per instruction set.
set_source_files_properties(simd/solver/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
