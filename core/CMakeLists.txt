sabot_layer(core EXPOSES sabot_pfr USES sabot_fast_float)
sabot_everyday_code(FILES change_marks.cpp growing_vector.cpp math.cpp matrix.cpp portable_math.cpp principal_axes.cpp)
