#include <map>
#include <tuple>

#include "adapter/geometry.h"
#include "shapes/hull.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {
namespace {

/// Remembers values for as long as someone else holds them.
template <class Key, class Value>
class WeakCache {
public:
    template <class Make>
    std::shared_ptr<const Value> get(const Key& key, const Make& make) {
        if (auto value = entries_[key].lock()) return value;
        std::shared_ptr<const Value> value = make();
        entries_[key] = value;
        if (entries_.size() >= purge_at_) {
            std::erase_if(entries_, [](const auto& entry) { return entry.second.expired(); });
            purge_at_ = 2 * entries_.size() + 16;
        }
        return value;
    }

private:
    std::map<Key, std::weak_ptr<const Value>> entries_;
    std::size_t purge_at_ = 16;
};

/// A hull that keeps its source alive, so that the source's address stays a valid key.
template <class Source>
std::shared_ptr<const Hull> make_hull(std::span<const Vector3> points, Source source) {
    const auto holder = std::make_shared<std::pair<Hull, Source>>(Hull(points), std::move(source));
    return {holder, &holder->first};
}

Geometry mesh_geometry(std::shared_ptr<const TriangleMesh> mesh, Vector3 scale) {
    // Queries divide by the scale.
    for (int axis = 0; axis < 3; ++axis)
        scale[axis] = std::copysign(core::greater(std::abs(scale[axis]), 1e-7F), scale[axis]);
    return {ShapeType::Mesh, 0, scale, std::move(mesh)};
}

}  // namespace

struct MeshCooker::Cache {
    WeakCache<const void*, TriangleMesh> meshes;
    WeakCache<const void*, Hull> hulls;
    WeakCache<std::tuple<const Hull*, float, float, float>, Hull> scaled_hulls;
};

MeshCooker::MeshCooker() : cache_(std::make_unique<Cache>()) {}
MeshCooker::~MeshCooker() = default;

Geometry MeshCooker::hull(const Mesh& mesh, Vector3 scale) {
    Geometry geometry;
    geometry.type = ShapeType::Hull;
    const auto unscaled =
        cache_->hulls.get(mesh.vertices().data(), [&] { return make_hull(mesh.vertices(), mesh); });
    geometry.cooked = unscaled;
    if (scale == core::splat(1)) return geometry;

    geometry.cooked = cache_->scaled_hulls.get({unscaled.get(), scale.x, scale.y, scale.z}, [&] {
        std::vector<Vector3> points;
        for (const Vector3 vertex : unscaled->vertices()) points.push_back(sabot::scale(vertex, scale));
        return make_hull(points, unscaled);
    });
    return geometry;
}

Geometry MeshCooker::triangles(const Mesh& mesh, Vector3 scale) {
    return mesh_geometry(cache_->meshes.get(mesh.vertices().data(), [&] { return make_tree_mesh(mesh); }),
                         scale);
}

Geometry MeshCooker::terrain(const HeightField& field, Vector3 scale) {
    return mesh_geometry(cache_->meshes.get(field.heights().data(), [&] { return make_grid_mesh(field); }),
                         scale);
}

}  // namespace sabot::adapter
