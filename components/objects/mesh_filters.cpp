#include "objects/plain_component.h"
#include "sabot/mesh_filter.h"

namespace sabot {

SABOT_PLAIN_COMPONENT(MeshFilter, SABOT_MESH_FILTER_STORED)
SABOT_PLAIN_ACCESSORS(MeshFilter, Mesh, mesh)

}  // namespace sabot
