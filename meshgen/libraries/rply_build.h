#pragma once

// clang-format off
#include <sabot_names.h>
#include <stdio.h>
#include <rply.h>
#include <rplyfile.h>
// clang-format on

#ifdef __cplusplus
extern "C" {
#endif

/// As ply_read, but in text a property that is no list takes any word, and is NaN unless that is a number.
int sabot_ply_read_leniently(p_ply ply);
/// How many bytes the library has taken from its source and not used.
size_t sabot_ply_read_ahead(p_ply ply);

#ifdef __cplusplus
}
#endif
