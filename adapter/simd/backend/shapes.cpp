#include <string>

#include "adapter/simulation.h"
#include "sabot/error.h"
#include "simd/graph/edits.h"
#include "simd/graph/filter.h"
#include "simd/graph/islands.h"
#include "simd/graph/pairs.h"
#include "simd/motion/motion.h"

namespace sabot::adapter {
namespace {

auto links_in_body(State& state) {
    return [&state](ShapeId id) -> Links& { return state.mounts[id].in_body; };
}

/// Derives what a step reads of the shape from its definition. True if its roomy bounds were renewed.
bool mount(State& state, ShapeId id) {
    const ShapeDefinition& definition = state.shapes[id].definition;
    const Body& body = state.bodies[definition.body];
    const PlacedShape& placed = state.placed_shapes[id] = place(definition, definition.pose);

    Mount& mount = state.mounts[id];
    mount.pose = definition.pose;
    // Turning about its own centre changes nothing about a sphere.
    const float reach = placed.type == ShapeType::Sphere ? 0 : bounding_radius(placed);
    mount.lever = magnitude(definition.pose.position - body.mass.center) + reach;
    return carry_shape(state, id, body);
}

void attach(Scene& scene, ShapeId id) {
    State& state = scene.state;
    const BodyId body = state.shapes[id].definition.body;
    push_front(state.bodies[body].first_shape, id, links_in_body(state));
    state.mounts[id].roomy_bounds = core::empty_bounds;
    state.shape_travel[id] = 0;
    mount(state, id);
    state.search_due[id] = state.search_count;
    scene.broad_phase->insert(id, state.mounts[id].roomy_bounds, body == static_body);
}

void detach(Scene& scene, ShapeId id) {
    State& state = scene.state;
    for_pairs_of_shape(state, id, [&](PairId pair) {
        wake_if_touching(state, pair);
        destroy_pair(state, pair, Phase::Removed);
    });
    unlink(state.bodies[state.shapes[id].definition.body].first_shape, id, links_in_body(state));
    scene.broad_phase->remove(id);
}

}  // namespace

void replace_shape(Scene& scene, ShapeId id) {
    State& state = scene.state;
    if (mount(state, id)) scene.announce_bounds(id);
    for_pairs_of_shape(state, id, [&](PairId pair) { invalidate_pair(state, pair); });
}

void refilter_shape(Scene& scene, ShapeId id) {
    State& state = scene.state;
    for_pairs_of_shape(state, id, [&](PairId pair) {
        const auto [a, b] = state.pairs[pair].shapes;
        if (may_collide(state, a, b) && state.pairs[pair].trigger == involves_trigger(state, a, b)) return;
        wake_if_touching(state, pair);
        destroy_pair(state, pair);
    });
    scene.announce_bounds(id);
}

ShapeId Simulation::create_shape(const ShapeDefinition& definition) {
    if (room_for_shapes() == 0) {
        throw InvalidOperationError("this broad phase holds at most " +
                                    std::to_string(scene_->broad_phase->capacity()) +
                                    " colliders; choose another one");
    }
    State& state = scene_->state;
    const ShapeId id = state.shapes.allocate();
    state.mounts.resize(state.shapes.extent());
    state.placed_shapes.resize(state.shapes.extent());
    state.shape_travel.resize(state.shapes.extent());
    state.search_due.resize(state.shapes.extent());
    state.shape_reports.resize(state.shapes.extent());
    state.shapes[id].definition = definition;
    state.shapes[id].alive = true;
    state.edited_shapes.push_back(id);
    attach(*scene_, id);
    if (definition.body != static_body && !state.is_awake(definition.body)) wake(state, definition.body);
    return id;
}

std::size_t Simulation::room_for_shapes() const {
    return scene_->broad_phase->capacity() - scene_->state.shapes.count();
}

void Simulation::update_shape(ShapeId id, const ShapeDefinition& definition) {
    State& state = scene_->state;
    Shape& shape = state.shapes[id];
    if (definition == shape.definition) return;
    const ShapeDefinition old = shape.definition;

    if (definition.body != old.body) {
        detach(*scene_, id);
        shape.definition = definition;
        attach(*scene_, id);
    } else {
        shape.definition = definition;
        for_pairs_of_shape(state, id, [&](PairId pair) { wake_if_touching(state, pair); });
        if (definition.geometry != old.geometry) state.mounts[id].roomy_bounds = core::empty_bounds;
        replace_shape(*scene_, id);
        if (definition.layer != old.layer || definition.trigger != old.trigger ||
            definition.overrides != old.overrides || definition.geometry.type != old.geometry.type) {
            refilter_shape(*scene_, id);
        }
    }

    if (!shape.established) return;
    if (definition.body != static_body) {
        wake(state, definition.body);
    } else if (!std::exchange(shape.displaced, true)) {
        state.edited_shapes.push_back(id);
    }
}

void Simulation::destroy_shape(ShapeId id) {
    detach(*scene_, id);
    set_reports(id, 0);
    scene_->state.shapes.release(id);
    scene_->state.placed_shapes[id] = {};
}

void Simulation::set_reports(ShapeId id, std::uint8_t reports) {
    State& state = scene_->state;
    if ((std::exchange(state.shape_reports[id], reports) & ReportCollisionStay) != 0)
        --state.stay_listener_count;
    if ((reports & ReportCollisionStay) != 0) ++state.stay_listener_count;
}

void Simulation::ignore_collision(Owner a, Owner b, bool ignore) {
    auto& ignored = scene_->state.ignored_pairs;
    for (const auto& pair : {std::pair(a, b), std::pair(b, a)}) {
        if (ignore) {
            ignored.insert(pair);
        } else {
            ignored.erase(pair);
        }
    }
}

bool Simulation::ignores_collision(Owner a, Owner b) const {
    return scene_->state.ignored_pairs.contains({a, b});
}

std::vector<std::array<Owner, 2>> Simulation::ignored_pairs() const {
    std::vector<std::array<Owner, 2>> pairs;
    for (const auto& [a, b] : scene_->state.ignored_pairs) {
        if (a <= b) pairs.push_back({a, b});
    }
    return pairs;
}

void Simulation::forget(Owner owner) {
    const auto& ignored = scene_->state.ignored_pairs;
    for (auto pair = ignored.lower_bound({owner, 0}); pair != ignored.end() && pair->first == owner;
         pair = ignored.lower_bound({owner, 0})) {
        ignore_collision(owner, pair->second, false);
    }
}

void Simulation::refilter(ShapeId id) { refilter_shape(*scene_, id); }

const ShapeDefinition& Simulation::shape(ShapeId id) const { return scene_->state.shapes[id].definition; }

}  // namespace sabot::adapter
