// With its functions static, the compiler drops most of ufbx, and a program may link a copy of its own.

#include <math.h>

#include "hooks.h"

#define UFBX_STATIC
#define UFBX_MINIMAL
#define UFBX_NO_STDIO
#define sin sabot_hook_sin
#define cos sabot_hook_cos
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
