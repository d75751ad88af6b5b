// Whatever loses its support wakes. A twin that is woken by hand shows whether the load has lost it.
#include "checks/checks.h"
#include "checks/media.h"

namespace sabot::exerciser {

namespace {

/// A Rigidbody, an ArticulationBody or a SoftBody.
struct Load {
    Component body;

    auto visit(const auto& function) const {
        if (const auto soft = body.as<SoftBody>()) return function(*soft);
        if (const auto link = body.as<ArticulationBody>()) return function(*link);
        return function(*body.as<Rigidbody>());
    }
    bool is_sleeping() const {
        return visit([](const auto& any) { return any.is_sleeping(); });
    }
    float height() const {
        return visit([](const auto& any) { return any.world_center_of_mass().y; });
    }
    void wake() const {
        visit([](const auto& any) { any.add_force({0, -1e-3F, 0}, ForceMode::Acceleration); });
    }
};

std::vector<Load> loads_in(const World& world) {
    std::vector<Load> loads;
    for (const Component& each : world.find_components<Component>()) {
        const bool is_body = each.as<Rigidbody>() || each.as<ArticulationBody>() || each.as<SoftBody>();
        if (is_body && each.game_object().name().starts_with("load")) loads.push_back({each});
    }
    return loads;
}

bool any_load_sleeps(const World& world) { return std::ranges::any_of(loads_in(world), &Load::is_sleeping); }

/// Returns its name.
std::string pass_through_a_medium(Player& player, Random& random) {
    World& world = player.world;
    switch (random.integer(0, 4)) {
        case 0:
            player.adopt(through_bytes(world));
            return "bytes";
        case 1:
            player.adopt(through_durable_part(world));
            return "a durable part";
        case 2:
            player.adopt(through_scene_file(world));
            return "a scene file";
        case 3:
            world.set_backend(world.backend() == "simd" ? "bullet" : "simd");
            return "a change of back end";
        default:
            return "nothing";
    }
}

void require_no_floating(World& world, const std::string& history) {
    constexpr int steps = 8;
    // Free fall covers 14 cm in that time.
    constexpr float drop = 0.05F;
    World twin = world.clone();
    for (const Load& load : loads_in(twin)) load.wake();
    // Whether a support stays upright once it is awake is the solver's matter.
    for (const Rigidbody& body : twin.find_components<Rigidbody>()) {
        if (body.game_object().name().starts_with("support")) body.set_freeze_rotation(true);
    }
    world.step(steps);
    twin.step(steps);
    const std::vector<Load> ours = loads_in(world);
    const std::vector<Load> woken = loads_in(twin);
    for (std::size_t i = 0; i < std::min(ours.size(), woken.size()); ++i) {
        if (ours[i].is_sleeping() && woken[i].height() < ours[i].height() - drop)
            throw Fault(ours[i].body.game_object().name() + " sleeps in the air, " + history);
    }
}

}  // namespace

void check_supports(const Trial& trial) {
    if (trial.script.empty()) return;
    Player player = trial.new_player();
    player.play(trial.script[0]);
    for (int steps = 0; steps < 150 && !any_load_sleeps(player.world); steps += 5) player.world.step(5);
    Random random(~trial.script[0].seed);
    const std::string history =
        "after falling asleep and passing through " + pass_through_a_medium(player, random);
    player.world.step(random.integer(0, 1));
    for (const Action& action : std::span(trial.script).subspan(1)) {
        if (!any_load_sleeps(player.world)) return;
        const int colliders = player.world.counts().colliders;
        player.play(action);
        // A new static collider wakes nothing, but it might push the twin down.
        if (player.world.counts().colliders > colliders) return;
        if (player.waiting.empty()) require_no_floating(player.world, history);
    }
}

}  // namespace sabot::exerciser
