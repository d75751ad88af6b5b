#include "objects/mesh_filters.h"

#include "objects/attachments.h"
#include "reflection/property_table.h"

namespace sabot {

namespace detail {

SABOT_RULES(MeshFilter, SABOT_MESH_FILTER_STORED(SABOT_RULE));

namespace {

void refresh_mesh_filter(WorldState&, Index) {}
void release_mesh_filter(WorldState& state, Index index) { state.mesh_filters.remove(index); }

Mesh& mesh_of(const MeshFilter& handle) {
    const Resolved self = Access::resolve(handle);
    return self.state.mesh_filters[self.attachment().record];
}

}  // namespace
}  // namespace detail

namespace reflection {

SABOT_TABLE(MeshFilter, Component, SABOT_MESH_FILTER_STORED);
constexpr ComponentClass mesh_filter_class =
    make_class<MeshFilter>({refresh_mesh_filter, release_mesh_filter});

}  // namespace reflection

using namespace detail;

MeshFilter MeshFilter::add_to(const GameObject& object, const Properties& given) {
    const auto [state, index] = Access::resolve(object);
    const Index record = state.mesh_filters.add(checked(Rules<MeshFilter>::mesh, given.mesh));
    return *attach(state, index, ComponentType::MeshFilter, record).as<MeshFilter>();
}

Mesh MeshFilter::mesh() const { return mesh_of(*this); }
void MeshFilter::set_mesh(const Mesh& value) const {
    mesh_of(*this) = checked(Rules<MeshFilter>::mesh, value);
}

}  // namespace sabot
