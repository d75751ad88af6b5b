#include "sabot/broad_phase_scenario.h"
#include "sabot/load.h"
#include "values.h"

using namespace sabot;
using namespace sabot::c;

namespace {

WorldOptions world_options(const sabot_setting* settings, int32_t count) {
    return reflection::make_world_options(
        read_settings(class_named("World"), nullptr, SABOT_ITEMS(settings, count)));
}

std::vector<std::string> names_of(int32_t kind) {
    switch (kind) {
        case SABOT_WORLD_BROAD_PHASES:
            return World::broadphase_names();
        case SABOT_SOLVERS:
            return World::solver_names();
        case SABOT_SIMD_TARGETS:
            return World::simd_target_names();
        case SABOT_BROAD_PHASE_ALGORITHMS:
            return BroadPhase::names();
        case SABOT_BROAD_PHASE_SCENARIOS:
            return BroadPhaseScenario::names();
        case SABOT_BACKENDS:
            return World::backend_names();
        default:
            reject_choice("kind", kind);
    }
}

HostedWorld hosted(LoadedScene scene) {
    HostedWorld host(std::move(scene.world));
    for (const LoadWarning& warning : scene.warnings) add_line(host.warnings, warning.message());
    host.losses = {scene.summary.lost_colliders, scene.summary.instances_that_may_hide_colliders};
    return host;
}

}  // namespace

sabot_status sabot_list_names(int32_t kind, char* text, int32_t capacity, int32_t* count) {
    return guarded([&] {
        std::string lines;
        for (const std::string& name : names_of(kind)) add_line(lines, name);
        Output(text, capacity, count).copy(lines);
    });
}

sabot_status sabot_world_create(const sabot_setting* settings, int32_t count, sabot_handle* world) {
    return create(world, [&] { return HostedWorld(World(world_options(settings, count))); });
}

sabot_status sabot_world_load(const char* path, const sabot_setting* settings, int32_t count,
                              sabot_handle* world) {
    return create(world, [&] { return hosted(load(path_of(path), world_options(settings, count))); });
}

sabot_status sabot_world_load_together(const char** paths, int32_t path_count, const sabot_setting* settings,
                                       int32_t count, sabot_handle* world) {
    return create(world, [&] {
        std::vector<std::filesystem::path> files;
        for (int32_t i = 0; i < path_count; ++i) files.push_back(path_of((&SABOT_REQUIRED(paths))[i]));
        return hosted(load_together(files, world_options(settings, count)));
    });
}

sabot_status sabot_world_load_level(const char* path, const sabot_setting* settings, int32_t count,
                                    sabot_handle* world) {
    return create(world, [&] { return hosted(load_level(path_of(path), world_options(settings, count))); });
}

sabot_status sabot_world_warnings(sabot_handle world, char* text, int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) { Output(text, capacity, count).copy(host.warnings); });
}

sabot_status sabot_world_losses(sabot_handle world, sabot_losses* losses) {
    return with_world(world, [&](HostedWorld& host) { SABOT_REQUIRED(losses) = host.losses; });
}

sabot_status sabot_world_save(sabot_handle world, const char* path) {
    return with_world(world, [&](HostedWorld& host) { host.world.save(path_of(path)); });
}

sabot_status sabot_world_sync_transforms(sabot_handle world) {
    return with_world(world, [&](HostedWorld& host) { host.world.sync_transforms(); });
}

sabot_status sabot_world_shift_origin(sabot_handle world, const sabot_vector3* origin) {
    return with_world(world, [&](HostedWorld& host) { host.world.shift_origin(SABOT_IN(origin)); });
}

sabot_status sabot_world_clock(sabot_handle world, sabot_clock* clock) {
    return with_world(world, [&](HostedWorld& host) {
        const UpdateHelper frames = host.world.update_helper();
        SABOT_REQUIRED(clock) = {host.world.time(), host.world.step_count(), frames.delta_time(),
                                 frames.step_fraction()};
    });
}

sabot_status sabot_world_profile(sabot_handle world, sabot_profile* profile) {
    return with_world(world, [&](HostedWorld& host) {
        const StepProfile step = host.world.last_step();
        const ObjectCounts counts = host.world.counts();
        SABOT_REQUIRED(profile) = {step.sync,          step.broad_phase, step.narrow_phase, step.islands,
                                   step.solver,        step.integration, step.write_back,   step.total,
                                   step.awake_bodies,  step.pairs,       step.contacts,     counts.objects,
                                   counts.rigidbodies, counts.colliders};
    });
}

sabot_status sabot_world_state_hash(sabot_handle world, uint64_t* hash) {
    return with_world(world, [&](HostedWorld& host) { SABOT_REQUIRED(hash) = host.world.state_hash(); });
}

sabot_status sabot_get_layer_name(sabot_handle world, int32_t layer, char* text, int32_t capacity,
                                  int32_t* count) {
    return with_world(
        world, [&](HostedWorld& host) { Output(text, capacity, count).copy(host.world.layer_name(layer)); });
}

sabot_status sabot_set_layer_name(sabot_handle world, int32_t layer, const char* name) {
    return with_world(world, [&](HostedWorld& host) {
        host.world.set_layer_name(layer, std::string(text_of(name, "name")));
    });
}

sabot_status sabot_ignore_layer_collision(sabot_handle world, int32_t a, int32_t b, int32_t ignore) {
    return with_world(world,
                      [&](HostedWorld& host) { host.world.ignore_layer_collision(a, b, ignore != 0); });
}

sabot_status sabot_get_ignore_layer_collision(sabot_handle world, int32_t a, int32_t b, int32_t* ignore) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_REQUIRED(ignore) = host.world.get_ignore_layer_collision(a, b);
    });
}

sabot_status sabot_ignore_collision(sabot_handle world, sabot_id a, sabot_id b, int32_t ignore) {
    return with_world(world, [&](HostedWorld& host) {
        host.world.ignore_collision(SABOT_COMPONENT(Collider, host, a), SABOT_COMPONENT(Collider, host, b),
                                    ignore != 0);
    });
}

sabot_status sabot_get_ignore_collision(sabot_handle world, sabot_id a, sabot_id b, int32_t* ignore) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_REQUIRED(ignore) = host.world.get_ignore_collision(SABOT_COMPONENT(Collider, host, a),
                                                                 SABOT_COMPONENT(Collider, host, b));
    });
}
