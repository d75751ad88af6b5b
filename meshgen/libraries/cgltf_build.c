#include "cgltf_build.h"

#include <sabot_names.h>

#include "hooks.h"

// cgltf refuses a whole file for one index out of range, even a normal's, and has no hook between parsing the
// indices and resolving them. These macros put one into that call, and leave the declarations as they are.
struct cgltf_data;
static struct cgltf_data* without_dangling_indices(struct cgltf_data* data);
#define cgltf_fixup_pointers(argument) cgltf_fixup_pointers(SABOT_FIXUP_##argument)
#define SABOT_FIXUP_cgltf_data cgltf_data
#define SABOT_FIXUP_data without_dangling_indices(data)

#define CGLTF_IMPLEMENTATION
#define CGLTF_ATOF(text) sabot_hook_strtod(text, NULL)
#include <cgltf.h>

/// Until it is resolved, a pointer holds an index that counts from 1.
static int is_beyond(const void* unresolved, cgltf_size count) { return (cgltf_size)unresolved > count; }

static void mark_dangling(cgltf_attribute* attributes, cgltf_size count, cgltf_size accessors) {
    for (cgltf_size i = 0; i < count; ++i) {
        if (attributes[i].data != NULL && !is_beyond(attributes[i].data, accessors)) continue;
        attributes[i].data = CGLTF_PTRINDEX(cgltf_accessor, 0);
        attributes[i].index = sabot_cgltf_dangling;
    }
}

static cgltf_data* without_dangling_indices(cgltf_data* data) {
    for (cgltf_size i = 0; i < data->meshes_count; ++i) {
        for (cgltf_size j = 0; j < data->meshes[i].primitives_count; ++j) {
            cgltf_primitive* primitive = &data->meshes[i].primitives[j];
            if (is_beyond(primitive->material, data->materials_count)) primitive->material = NULL;
            mark_dangling(primitive->attributes, primitive->attributes_count, data->accessors_count);
            for (cgltf_size k = 0; k < primitive->targets_count; ++k) {
                const cgltf_morph_target* target = &primitive->targets[k];
                mark_dangling(target->attributes, target->attributes_count, data->accessors_count);
            }
        }
    }
    // Such an accessor is refused if it is read. A sparse one would pass for zeros.
    for (cgltf_size i = 0; i < data->accessors_count; ++i) {
        cgltf_accessor* accessor = &data->accessors[i];
        if (!accessor->is_sparse && is_beyond(accessor->buffer_view, data->buffer_views_count))
            accessor->buffer_view = NULL;
    }
    return data;
}
