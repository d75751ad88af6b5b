#include <sabot_names.h>

#include "hooks.h"

#define CGLTF_IMPLEMENTATION
#define CGLTF_ATOF(text) sabot_hook_strtod(text, NULL)
#include <cgltf.h>
