#include "objects/mesh_filters.h"

#include "objects/plain_component.h"

namespace sabot {

SABOT_PLAIN_COMPONENT(MeshFilter, SABOT_MESH_FILTER_STORED)
SABOT_PLAIN_ACCESSORS(MeshFilter, Mesh, mesh)

constexpr reflection::ComponentClass reflection::mesh_filter_class =
    make_class<MeshFilter>(detail::plain_hooks<MeshFilter>);

}  // namespace sabot
