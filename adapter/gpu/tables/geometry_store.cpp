#include "gpu/tables/geometry_store.h"

#include "broadphase/algorithms/curve_sort.h"
#include "shapes/hull.h"
#include "shapes/triangle_mesh.h"
#include "threads/thread_pool.h"

namespace sabot::adapter::gpu {
namespace {

Bounds bounds_of(const TriangleMesh::Corners& corners) {
    return core::merged(core::merged(Bounds{corners[0], corners[0]}, corners[1]), corners[2]);
}

/// Along a Hilbert curve, so that runs of them are compact.
std::vector<std::uint32_t> triangles_in_order(const TriangleMesh& mesh) {
    std::vector<std::uint32_t> all;
    mesh.for_triangles_in(mesh.bounds(), [&](std::uint32_t triangle) { all.push_back(triangle); });
    std::ranges::sort(all);
    ThreadPool one_thread;
    CurveSorter sorter;
    sorter.sort(Curve::Hilbert, all.size(), Workers(one_thread),
                [&](std::size_t i) { return bounds_of(mesh.corners(all[i])).center(); });
    std::vector<std::uint32_t> sorted(all.size());
    for (std::size_t place = 0; place < all.size(); ++place) sorted[place] = all[sorter.index(place)];
    return sorted;
}

}  // namespace

void GeometryStore::locate(const Geometry& geometry, cl::Shape& shape) {
    const std::shared_ptr<const void>& key = geometry.cooked;
    if (!key) return;
    auto known = places_.find(key);
    if (known == places_.end())
        known = places_.emplace(key, geometry.hull() ? add(*geometry.hull()) : add(*geometry.mesh())).first;
    const Place& place = known->second;
    shape.first_item = place.first_item;
    shape.item_count = place.item_count;
    shape.first_node = place.first_node;
    shape.node_count = place.node_count;
}

GeometryStore::Place GeometryStore::add(const Hull& hull) {
    const Place place{corners_.size(), static_cast<std::uint32_t>(hull.vertices().size()), faces_.size(),
                      static_cast<std::uint32_t>(hull.faces().size())};
    corners_.unsent.insert(corners_.unsent.end(), hull.vertices().begin(), hull.vertices().end());
    for (const Hull::Face& face : hull.faces()) {
        faces_.unsent.push_back({{face.normal, face.offset}, corners_.size(), face.corner_count});
        corners_.unsent.insert(corners_.unsent.end(), hull.corners(face).begin(), hull.corners(face).end());
    }
    return place;
}

GeometryStore::Place GeometryStore::add(const TriangleMesh& mesh) {
    const std::vector<std::uint32_t> order = triangles_in_order(mesh);
    const auto count = static_cast<std::uint32_t>(order.size());
    const Place place{triangles_.size(), count, trees_.size(), first_leaf_for(count)};
    std::vector<std::uint32_t> places(order.empty() ? 0 : std::ranges::max(order) + 1, cl::NONE);
    for (std::uint32_t i = 0; i < count; ++i) places[order[i]] = i;

    std::vector<cl::Box> leaves;
    leaves.reserve(count);
    for (const std::uint32_t index : order) {
        const TriangleMesh::Corners corners = mesh.corners(index);
        cl::Triangle& triangle = triangles_.unsent.emplace_back();
        triangle.index = index;
        for (std::uint32_t i = 0; i < 3; ++i) {
            for (int axis = 0; axis < 3; ++axis) triangle.corners[3 * i + axis] = corners[i][axis];
            const TriangleMesh::Edge twin = mesh.twin(3 * index + i);
            const bool has_twin = twin / 3 < places.size() && places[twin / 3] != cl::NONE;
            triangle.twins[i] = has_twin ? 3 * places[twin / 3] + twin % 3 : cl::NONE;
        }
        const Bounds bounds = bounds_of(corners);
        leaves.push_back({bounds.min, bounds.max});
    }
    add_tree(leaves);
    return place;
}

void GeometryStore::add_tree(std::span<const cl::Box> leaves) {
    constexpr float most = std::numeric_limits<float>::max();

    const std::uint32_t first_leaf = first_leaf_for(static_cast<std::uint32_t>(leaves.size()));
    const std::size_t root = trees_.unsent.size();
    trees_.unsent.resize(root + first_leaf + leaves.size() + cl::BRANCHES,
                         {core::splat(most), core::splat(-most)});
    const std::span<cl::Box> nodes = std::span(trees_.unsent).subspan(root);
    std::ranges::copy(leaves, nodes.begin() + first_leaf);
    for (std::size_t node = first_leaf + leaves.size(); node-- > 1;) {
        cl::Box& parent = nodes[(node - 1) / cl::BRANCHES];
        parent = {core::lesser(Vector3(parent.low), nodes[node].low),
                  core::greater(Vector3(parent.high), nodes[node].high)};
    }
}

void GeometryStore::send_edits(Channel& channel) const {
    const auto send = [&]<class Item>(Array<Item> array, const Shelf<Item>& shelf) {
        channel.reserve(array, shelf.size(), shelf.sent);
        channel.write<Item>(array, shelf.sent, shelf.unsent);
    };
    send(arrays::corners, corners_);
    send(arrays::faces, faces_);
    send(arrays::triangles, triangles_);
    send(arrays::mesh_trees, trees_);
}

void GeometryStore::note_sent() {
    const auto note = [&]<class Item>(Shelf<Item>& shelf) {
        bytes_ += shelf.unsent.size() * sizeof(Item);
        shelf = {shelf.size(), {}};
    };
    note(corners_);
    note(faces_);
    note(triangles_);
    note(trees_);
    if (first_filling_ == 0) first_filling_ = bytes_;
}

}  // namespace sabot::adapter::gpu
