#pragma once

// The functions of ufbx that Sabot calls.

#include <ufbx.h>

#ifdef __cplusplus
extern "C" {
#endif

ufbx_scene* sabot_ufbx_load(const void* bytes, size_t size, const ufbx_load_opts* options, ufbx_error* error);
void sabot_ufbx_free(ufbx_scene* scene);
ufbx_vec3 sabot_ufbx_rotation_pivot(const ufbx_node* node);
/// The local one, at time zero of the first take.
ufbx_transform sabot_ufbx_pose_at_start(const ufbx_scene* scene, const ufbx_node* node);
ufbx_vec3 sabot_ufbx_transform_point(const ufbx_transform* transform, ufbx_vec3 point);

#ifdef __cplusplus
}
#endif
