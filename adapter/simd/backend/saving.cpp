#include "adapter/saved_state.h"

#include "adapter/simulation.h"
#include "core/archive.h"

#include "shapes/hull.h"
#include "shapes/triangle_mesh.h"
#include "simd/backend/simd_backend.h"
#include "simd/state/audit.h"

namespace sabot::adapter {

/// A hull is stored as it was cooked, so that it does not change if cooking does.
void transfer(core::Archive& archive, std::shared_ptr<const Hull>& hull) {
    archive.shared(hull, hull.get(), [&] {
        Hull copy = hull ? *hull : Hull();
        archive.item(copy);
        if (!archive.reading()) return;
        audit_hull(copy);
        hull = std::make_shared<Hull>(std::move(copy));
    });
}

void transfer(core::Archive& archive, std::shared_ptr<const TriangleMesh>& mesh) {
    archive.shared(mesh, mesh.get(), [&] {
        TriangleMesh::Source source = mesh ? mesh->source() : Mesh();
        archive.item(source);
        if (!archive.reading()) return;
        const Mesh* triangles = std::get_if<Mesh>(&source);
        if (triangles ? triangles->triangles().empty() : std::get<HeightField>(source).empty())
            core::Archive::refuse();
        archive.allow_for(triangles ? triangles->triangles().size_bytes()
                                    : std::get<HeightField>(source).heights().size_bytes());
        if (triangles) audit_mesh(*triangles);
        mesh = triangles ? make_tree_mesh(*triangles) : make_grid_mesh(std::get<HeightField>(source));
    });
}

/// The rest follows from the shape's definition.
void transfer(core::Archive& archive, PlacedShape& shape) { archive(shape.position, shape.rotation); }

SavedState::SavedState() : state_(std::make_unique<State>()) {}
SavedState::~SavedState() = default;

void SavedState::transfer(core::Archive& archive) {
    archive.item(*state_);
    if (archive.reading()) audit_and_complete(*state_);
}

Inventory SavedState::inventory() const {
    const State& state = *state_;
    const auto list = []<class Entry>(const auto& pool, std::vector<std::optional<Entry>>& entries,
                                      const auto& describe) {
        entries.resize(pool.extent());
        for (std::uint32_t id = 0; id < pool.extent(); ++id) {
            if (pool[id].alive) entries[id] = describe(pool[id]);
        }
    };
    Inventory all;
    list(state.bodies, all.bodies,
         [](const Body& body) { return Inventory::Body{body.owner, body.parameters.kinematic}; });
    list(state.shapes, all.shapes,
         [](const Shape& shape) { return Inventory::Shape{shape.definition.owner, shape.definition.body}; });
    list(state.joints, all.joints, [](const Joint& joint) {
        return Inventory::Joint{joint.definition.owner, joint.definition.bodies};
    });
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id)
        all.articulations.push_back(state.articulations[id]);
    for (const auto& [owner, other] : state.ignored_pairs) all.ignoring_owners.push_back(owner);
    return all;
}

void Simulation::save(SavedState& saved) const { *saved.state_ = scene_->state; }

void Simulation::restore(const SavedState& saved) {
    State& now = scene_->state;
    const State& then = *saved.state_;
    BroadPhase& broad_phase = *scene_->broad_phase;
    const auto is_static = [](const State& state, ShapeId id) {
        return state.placed_shapes[id].body == static_body;
    };
    const auto lives_in = [](const State& state, ShapeId id) {
        return id < state.shapes.extent() && state.shapes[id].alive;
    };
    const auto stays = [&](ShapeId id) {
        return lives_in(now, id) && lives_in(then, id) && is_static(now, id) == is_static(then, id);
    };

    // The broad phase hears only of what differs, and of what had yet to look for pairs. Looking again is
    // harmless.
    for (ShapeId id = 0; id < now.shapes.extent(); ++id) {
        if (now.shapes[id].alive && !stays(id)) broad_phase.remove(id);
    }
    for (ShapeId id = 0; id < then.shapes.extent(); ++id) {
        if (!then.shapes[id].alive) continue;
        const Bounds& bounds = then.mounts[id].roomy_bounds;
        if (!stays(id)) {
            broad_phase.insert(id, bounds, is_static(then, id));
        } else if (bounds != now.mounts[id].roomy_bounds || then.search_due[id] == then.search_count) {
            broad_phase.move(id, bounds);
        }
    }

    now = then;
    now.graph_changed = true;
    now.joint_graph_changed = true;
    world_->forget_last_step();
}

}  // namespace sabot::adapter
