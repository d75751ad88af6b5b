#include <algorithm>
#include <thread>

#include "colliders/upkeep.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "sabot/world.h"
#include "world/backend_choice.h"
#include "world/membership.h"

namespace sabot {

using namespace detail;

namespace {

void send_settings(WorldState& state) {
    adapter::Settings settings = state.backend->settings();
    settings.gravity = state.settings.gravity;
    settings.bounce_threshold = state.settings.bounce_threshold;
    settings.improved_patch_friction = state.settings.improved_patch_friction;
    settings.solver_iterations = state.settings.default_solver_iterations;
    settings.substeps = state.settings.substeps;
    state.backend->set_settings(settings);
}

std::vector<std::string> owned(const std::vector<std::string_view>& names) {
    return {names.begin(), names.end()};
}

int checked_layer(const char* argument, int layer) {
    return checked({"World", argument, Rules<GameObject>::layer.range}, layer);
}

Index own_collider(const WorldState& world, const Collider& handle) {
    const auto [state, index] = Access::resolve(handle);
    if (&state != &world)
        throw InvalidOperationError("The colliders of ignore_collision must be in that World.");
    return index;
}

}  // namespace

void World::apply(const WorldOptions& given) {
    std::string backend = chosen_backend(given.backend);
    if (given.backend.empty()) backend = backend_with_solver(given.solver, backend);
    const std::string solver = chosen(Rules<World>::solver, given.solver, solver_names(backend));
    state().backend = adapter::make_backend(backend);
    state().backend_name = backend;

    WorldSettings& stored = state().settings;
    using Checks = Rules<World>;
    SABOT_WORLD_STORED(SABOT_STORE_FIELD)
    send_settings(state());
    set_default_material(given.default_material);
    set_threads(given.threads);
    set_broadphase(given.broadphase);
    set_solver(solver);
    set_simd_target(given.simd_target);
    set_reported_events(given.reported_events);
}

#define SABOT_WORLD_ACCESSORS(Type, name, ...)                                                 \
    Type World::name() const { return state().settings.name; }                                 \
    void World::set_##name(const Type& value) {                                                \
        if (std::exchange(state().settings.name, checked(Rules<World>::name, value)) != value) \
            send_settings(state());                                                            \
    }
SABOT_WORLD_STORED(SABOT_WORLD_ACCESSORS)

std::optional<PhysicsMaterial> World::default_material() const {
    return state().materials[MaterialTable::default_entry].material;
}

void World::set_default_material(const std::optional<PhysicsMaterial>& value) {
    state().materials.set_default(value);
}

int World::threads() const { return state().machine.threads; }

void World::set_threads(const int& value) {
    int count = checked(Rules<World>::threads, value);
    if (count == 0) {
        count = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1,
                           static_cast<int>(Rules<World>::threads.range.max));
    }
    state().backend->set_thread_count(count);
    state().machine.threads = count;
}

std::string World::broadphase() const { return state().machine.broadphase; }

void World::set_broadphase(const std::string& value) {
    WorldState& world = state();
    const std::string name =
        value.empty() ? std::string(adapter::default_broad_phase(world.backend_name)) : value;
    if (name == world.machine.broadphase) return;

    world.backend->set_broad_phase(name);
    if (!has_room_for_colliders(world, 0)) {
        world.backend->set_broad_phase(world.machine.broadphase);
        throw InvalidOperationError("The broad phase '" + name + "' cannot hold this world's " +
                                    std::to_string(world.colliders.count()) + " colliders.");
    }
    world.machine.broadphase = name;
}

std::string World::solver() const { return state().settings.solver; }

std::string World::backend() const { return state().backend_name; }

std::string World::simd_target() const { return state().machine.simd_target; }

void World::set_simd_target(const std::string& value) {
    const std::string name = chosen(Rules<World>::simd_target, value, simd_target_names());
    state().backend->set_simd_target(name);
    state().machine.simd_target = name;
}

std::vector<std::string> World::backend_names() { return owned(adapter::backend_names()); }
std::vector<std::string> World::broadphase_names() { return owned(adapter::broad_phase_names()); }
std::vector<std::string> World::solver_names(const std::string& backend) {
    if (!backend.empty()) return owned(adapter::solver_names(chosen_backend(backend)));
    std::vector<std::string> names;
    for (const std::string_view each : adapter::backend_names()) {
        for (const std::string_view name : adapter::solver_names(each)) {
            if (std::ranges::count(names, name) == 0) names.emplace_back(name);
        }
    }
    return names;
}
std::vector<std::string> World::simd_target_names() { return owned(adapter::simd_target_names()); }

std::string World::layer_name(int layer) const {
    return state().settings.layer_names[checked_layer("layer_name: layer", layer)];
}

void World::set_layer_name(int layer, std::string name) {
    state().settings.layer_names[checked_layer("set_layer_name: layer", layer)] = std::move(name);
}

std::optional<int> World::name_to_layer(std::string_view name) const {
    const auto& names = state().settings.layer_names;
    const auto found = std::find(names.begin(), names.end(), name);
    if (name.empty() || found == names.end()) return std::nullopt;
    return static_cast<int>(found - names.begin());
}

LayerMask World::layer_mask(const std::vector<std::string>& names) const {
    LayerMask mask;
    for (const std::string& name : names) {
        const std::optional<int> layer = name_to_layer(name);
        if (!layer) reject({"World", "layer_mask: name"}, "the name of a layer", "'" + name + "'");
        mask |= LayerMask::of({*layer});
    }
    return mask;
}

void World::ignore_layer_collision(int layer_a, int layer_b, bool ignore) {
    checked_layer("ignore_layer_collision: layer", layer_a);
    checked_layer("ignore_layer_collision: layer", layer_b);
    if (get_ignore_layer_collision(layer_a, layer_b) == ignore) return;

    adapter::Settings settings = state().backend->settings();
    settings.ignored_layers[layer_a] ^= 1U << layer_b;
    if (layer_a != layer_b) settings.ignored_layers[layer_b] ^= 1U << layer_a;
    state().backend->set_settings(settings);
}

bool World::get_ignore_layer_collision(int layer_a, int layer_b) const {
    checked_layer("get_ignore_layer_collision: layer", layer_a);
    checked_layer("get_ignore_layer_collision: layer", layer_b);
    return (state().backend->settings().ignored_layers[layer_a] >> layer_b & 1) != 0;
}

void World::ignore_collision(const Collider& a, const Collider& b, bool ignore) {
    WorldState& world = state();
    if (get_ignore_collision(a, b) == ignore) return;
    world.backend->ignore_collision(a.id(), b.id(), ignore);
    const adapter::ShapeId shape = world.colliders[own_collider(world, a)].simulated;
    if (shape != none) world.backend->refilter(shape);
}

bool World::get_ignore_collision(const Collider& a, const Collider& b) const {
    own_collider(state(), a);
    own_collider(state(), b);
    return state().backend->ignores_collision(a.id(), b.id());
}

}  // namespace sabot
