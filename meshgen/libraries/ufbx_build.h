#pragma once

// The functions of ufbx that Sabot calls.

#include <ufbx.h>

#ifdef __cplusplus
extern "C" {
#endif

ufbx_scene* sabot_ufbx_load(const void* bytes, size_t size, const ufbx_load_opts* options, ufbx_error* error);
void sabot_ufbx_free(ufbx_scene* scene);
ufbx_vec3 sabot_ufbx_rotation_pivot(const ufbx_node* node);

#ifdef __cplusplus
}
#endif
