// What a stored world must still be when it is opened.
#include "checks/checks.h"
#include "checks/media.h"
#include "checks/view.h"

namespace sabot::exerciser {

namespace {

void require_alike(World& world, World& copy, const Trial& trial, Scope scope, const Action& action) {
    view_of(world, trial.with_text, scope)
        .require_same(view_of(copy, trial.with_text, scope),
                      "The copy differs after action " + std::to_string(action.number));
}

/// Such values are saved at the end of their range.
bool has_left_the_ranges(const World& world) {
    const auto is_far = [](const Vector3& v) { return !(magnitude(v) < 1e9F); };
    return std::ranges::any_of(world.find_components<Component>(true), [&](const Component& each) {
        if (const auto link = each.as<ArticulationBody>(); link && magnitude(link->joint_position()) > 1e6F)
            return true;
        const std::optional<Rigidbody> body = each.as<Rigidbody>();
        return is_far(each.transform().position()) || is_far(each.transform().local_position()) ||
               (body && (is_far(body->position()) || is_far(body->linear_velocity())));
    });
}

/// No local pose says where they are.
bool has_flattened_links(const World& world) {
    return std::ranges::any_of(world.find_components<ArticulationBody>(), [](const ArticulationBody& link) {
        for (std::optional<Transform> above = link.transform().parent(); above; above = above->parent()) {
            const Vector3 scale = above->local_scale();
            if (scale.x * scale.y * scale.z == 0) return true;
        }
        return false;
    });
}

void require_same_start(World original, World& loaded, const Trial& trial, const Action& action) {
    for (World* world : {&original, &loaded}) world->step(5);
    require_alike(original, loaded, trial, Scope::SceneFile, action);
    if (original.state_hash() != loaded.state_hash()) throw Fault("The loaded world runs to other bits");
}

}  // namespace

void check_durable_part(const Trial& trial) {
    Player player = trial.new_player();
    trial.replay(player, [&](const Action& action, std::size_t) {
        if (Random(~action.seed).chance(0.95)) return;
        World copy = through_durable_part(player.world);
        require_alike(player.world, copy, trial, Scope::DurablePart, action);
        copy.step();
    });
}

void check_scene_files(const Trial& trial) {
    Player player = trial.new_player();
    trial.replay(player, [&](const Action& action, std::size_t) {
        if (action.verb != sync_transforms) return;
        World loaded = through_scene_file(player.world);
        if (has_left_the_ranges(player.world) || has_flattened_links(player.world)) return;
        require_alike(player.world, loaded, trial, Scope::SceneFile, action);
        if (player.world.step_count() == 0) require_same_start(player.world.clone(), loaded, trial, action);
    });
}

}  // namespace sabot::exerciser
