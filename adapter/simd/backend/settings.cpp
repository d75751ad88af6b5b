// The settings of a Simulation, and its step. Its bodies and shapes are in body_edits.cpp and
// shape_edits.cpp.

#include "adapter/simulation.h"

#include <string>

#include "core/hash.h"
#include "sabot/error.h"
#include "simd/backend/simd_backend.h"
#include "simd/graph/edits.h"
#include "simd/solver/kernels.h"

namespace sabot::adapter {
namespace {

constexpr std::array<std::string_view, 2> solvers{"substep", "sequential_impulse"};

std::size_t index_of(std::span<const std::string_view> names, std::string_view name,
                     const std::string& what) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return i;
    }
    throw InvalidValueError("there is no " + what + " named '" + std::string(name) + "'");
}

}  // namespace

std::vector<std::string_view> solver_names() { return {solvers.begin(), solvers.end()}; }

std::vector<std::string_view> simd_target_names() {
    std::vector<std::string_view> names;
    for (const Kernels& kernels : supported_kernels()) names.push_back(kernels.name);
    return names;
}

Simulation::Simulation()
    : scene_(std::make_unique<Scene>()), world_(std::make_unique<DynamicsWorld>(*scene_)) {
    State& state = scene_->state;
    state.bodies[allocate_body(state)].parameters.kinematic = true;
    state.awake_bodies.push_back(static_body);
    state.manifolds.allocate();
}

Simulation::~Simulation() = default;

const Settings& Simulation::settings() const { return scene_->state.settings; }

void Simulation::set_settings(const Settings& settings) {
    State& state = scene_->state;
    const Settings old = std::exchange(state.settings, settings);
    for (BodyId id = 1; settings.gravity != old.gravity && id < state.bodies.extent(); ++id) {
        if (state.is_dynamic(id) && state.bodies[id].parameters.use_gravity &&
            !state.bodies[id].parameters.gravity && !state.bodies[id].asked_to_sleep)
            wake(state, id);
    }
    if (settings.ignored_layers == old.ignored_layers) return;
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        const Shape& shape = state.shapes[id];
        const int layer = shape.definition.layer;
        if (shape.alive && settings.ignored_layers[layer] != old.ignored_layers[layer])
            refilter_shape(*scene_, id);
    }
}

void Simulation::set_thread_count(int count) { scene_->threads.resize(count); }

void Simulation::set_broad_phase(std::string_view name) {
    auto broad_phase = make_broad_phase(name);
    const State& state = scene_->state;
    if (state.shapes.count() > broad_phase->capacity()) {
        throw InvalidOperationError("the broad phase '" + std::string(name) + "' holds at most " +
                                    std::to_string(broad_phase->capacity()) +
                                    " colliders, and this world has " + std::to_string(state.shapes.count()));
    }
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        const Shape& shape = state.shapes[id];
        if (shape.alive)
            broad_phase->insert(id, state.mounts[id].roomy_bounds, shape.definition.body == static_body);
    }
    scene_->broad_phase = std::move(broad_phase);
}

void Simulation::set_solver(std::string_view name) {
    world_->set_solver(index_of(solvers, name, "solver") == 0 ? make_substep_solver()
                                                              : make_sequential_impulse_solver());
}

void Simulation::set_simd_target(std::string_view name) {
    scene_->kernels = &supported_kernels()[index_of(simd_target_names(), name, "usable SIMD target")];
}

void Simulation::shift_origin(Vector3 origin) {
    State& state = scene_->state;
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        Body& body = state.bodies[id];
        if (!body.alive) continue;
        body.pose.position -= origin;
        body.center -= origin;
        if (body.has_target) state.requests[id].target.position -= origin;
    }
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id)
        state.articulations[id].root_pose.position -= origin;
    for (JointId id = 0; id < state.joints.extent(); ++id) {
        JointDefinition& joint = state.joints[id].definition;
        if (state.joints[id].alive && joint.bodies[0] == static_body) joint.frames[0].position -= origin;
        if (state.joints[id].alive && joint.bodies[1] == static_body) joint.frames[1].position -= origin;
    }
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (!state.shapes[id].alive) continue;
        ShapeDefinition& definition = state.shapes[id].definition;
        Mount& mount = state.mounts[id];
        if (definition.body == static_body) mount.pose.position = definition.pose.position -= origin;
        mount.roomy_bounds = {mount.roomy_bounds.min - origin, mount.roomy_bounds.max - origin};
        carry_shape(state, id, state.bodies[definition.body]);
        scene_->announce_bounds(id);
    }
}

void Simulation::step(float delta_time) { world_->stepSimulation(delta_time, settings().substeps); }
std::span<const BrokenJoint> Simulation::broken_joints() const { return world_->broken_joints(); }
Events Simulation::events() const { return world_->events(); }
std::span<const MovedBody> Simulation::moved_bodies() const { return world_->moved_bodies(); }
const StepProfile& Simulation::profile() const { return world_->profile(); }

std::uint64_t Simulation::state_hash() const {
    const State& state = scene_->state;
    core::Hash hash;
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        const Body& body = state.bodies[id];
        if (!body.alive) continue;
        const auto [x, y, z, w] = body.pose.rotation;
        for (const Vector3 v :
             {body.pose.position, Vector3{x, y, z}, body.velocity.linear, body.velocity.angular})
            hash.add(v);
        hash.add(w);
        hash.add(is_sleeping(id) ? 1U : 0U);
        // A pose does not tell how often a joint has turned.
        if (const auto [articulation, link] = state.link_place(id); articulation != none)
            hash.add(state.articulations[articulation].links[link].state.position);
    }
    return hash.value();
}

}  // namespace sabot::adapter
