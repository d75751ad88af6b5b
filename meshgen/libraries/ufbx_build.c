// With its functions static, the compiler drops most of ufbx, and a program may link a copy of its own.

#include <math.h>

#include "hooks.h"

#define UFBX_STATIC
#define UFBX_MINIMAL
#define UFBX_NO_STDIO
#define sin sabot_hook_sin
#define cos sabot_hook_cos
#define asin sabot_hook_asin
#define acos sabot_hook_acos
#define atan2 sabot_hook_atan2
#define pow sabot_hook_pow
#include <ufbx.c>

#include "ufbx_build.h"

ufbx_scene* sabot_ufbx_load(const void* bytes, size_t size, const ufbx_load_opts* options,
                            ufbx_error* error) {
    return ufbx_load_memory(bytes, size, options, error);
}

void sabot_ufbx_free(ufbx_scene* scene) { ufbx_free_scene(scene); }

ufbx_vec3 sabot_ufbx_rotation_pivot(const ufbx_node* node) {
    return ufbx_find_vec3(&node->props, "RotationPivot", ufbx_zero_vec3);
}

ufbx_transform sabot_ufbx_pose_at_start(const ufbx_scene* scene, const ufbx_node* node) {
    return ufbx_evaluate_transform(scene->anim, node, 0);
}

ufbx_vec3 sabot_ufbx_transform_point(const ufbx_transform* transform, ufbx_vec3 point) {
    const ufbx_matrix matrix = ufbx_transform_to_matrix(transform);
    return ufbx_transform_position(&matrix, point);
}
