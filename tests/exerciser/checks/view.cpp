#include "checks/view.h"

#include <algorithm>

#include "actions/verbs.h"
#include "tables/members.h"

namespace sabot::exerciser {

namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

bool follows_from_shapes(std::string_view name) {
    return is_among(
        name, {"center_of_mass", "inertia_tensor", "inertia_tensor_rotation", "world_center_of_mass",
               "get_accumulated_torque", "sprung_mass", "parent_anchor_position", "parent_anchor_rotation"});
}

/// These follow waiting edits sooner in a rebuilt world, and the poses of links round in another way there.
bool is_worked_out_from_poses(std::string_view name) {
    return is_among(name, {"state_hash", "bounds", "world_center_of_mass", "angle", "position", "velocity",
                           "get_world_pose", "get_ground_hit", "is_grounded"});
}

/// Its scale changes as it turns, which its shapes follow only in a world that is built again.
bool is_under_a_stretched_parent(const Component& component) {
    for (std::optional<Transform> above = component.transform().parent(); above; above = above->parent()) {
        const Vector3 scale = above->local_scale();
        if (std::abs(scale.x) != std::abs(scale.y) || std::abs(scale.y) != std::abs(scale.z)) return true;
    }
    return false;
}

class Viewer {
public:
    Viewer(World& world, bool with_text, Scope scope) : world_(world), scope_(scope), notes_(with_text) {}

    Notes run() {
        read(world_, reflection::world_properties());
        read_filters();
        for (const GameObject& object : world_.objects(true))
            read(object, reflection::game_object_properties());
        std::vector<Component> components = world_.find_components<Component>(true);
        if (scope_ == Scope::SceneFile)
            std::ranges::stable_partition(components, ArticulationBody::includes, &Component::type);
        for (const Component& component : components) {
            read(component, reflection::component_properties(component.type()));
            if (const auto soft = component.as<SoftBody>())
                notes_ << "\n" << *soft << ": " << soft->vertices();
        }
        return notes_;
    }

private:
    bool shows_property(const World&, std::string_view name) const {
        return !is_among(name, {"threads", "broadphase", "simd_target"});
    }
    bool shows_property(const GameObject&, std::string_view) const { return true; }
    bool shows_property(const Component& component, std::string_view name) const {
        if (scope_ == Scope::Everything) return true;
        if (follows_from_shapes(name) && is_under_a_stretched_parent(component)) return false;
        const bool is_velocity = is_among(name, {"linear_velocity", "angular_velocity"});
        const std::optional<ArticulationBody> link = component.as<ArticulationBody>();
        if (link && is_velocity) return link->is_root();
        if (link && is_among(name, {"joint_position", "joint_velocity", "joint_force", "joint_acceleration",
                                    "drive_force"}))
            return !link->is_root();
        if (scope_ != Scope::SceneFile) return true;
        if (const auto body = component.as<Rigidbody>(); body && is_velocity) return !body->is_kinematic();
        if (link && link->match_anchors() && name.starts_with("parent_anchor"))
            return !link->is_root() && link->game_object().active_in_hierarchy();
        return true;
    }

    template <class Owner>
    bool shows_member(Owner& owner, std::string_view name) const {
        if (!shows_property(owner, name)) return false;
        if (scope_ == Scope::Everything) return true;
        if (scope_ == Scope::DurablePart) return !is_worked_out_from_poses(name);
        if constexpr (std::is_same_v<Owner, const Component>) {
            if (owner.template as<SoftBody>()) return name == "pins";
        }
        return is_among(name, {"path", "is_sleeping", "get_accumulated_force", "get_accumulated_torque"});
    }

    template <class Owner, class Properties>
    void read(Owner& owner, Properties properties) {
        for (const auto& property : properties) {
            if (shows_property(owner, property.name))
                (notes_ << "\n" << owner << "." << property.name << " = ").value(property.get(owner));
        }
        for (const auto& member : members_of(owner)) {
            if (member.effect == Effect::None && shows_member(owner, member.name))
                member.call(owner, dice_, notes_);
        }
    }

    void read_filters() {
        for (int layer = 0; layer < 3; ++layer) {
            notes_ << "\nlayer " << layer << ": " << world_.layer_name(layer);
            for (int other = 0; other < 3; ++other)
                notes_ << " " << world_.get_ignore_layer_collision(layer, other);
        }
        const std::vector<Collider> colliders = world_.find_components<Collider>(true);
        for (const Collider& a : colliders) {
            for (const Collider& b : colliders) {
                if (world_.get_ignore_collision(a, b)) notes_ << "\n" << a << " ignores " << b;
            }
        }
    }

    World& world_;
    Scope scope_;
    Notes notes_;
    Dice dice_{world_, 0};
};

void unless_refused(const auto& call) {
    try {
        call();
    } catch (const Error&) {
        // Some arguments are bad on purpose.
    }
}

}  // namespace

Notes view_of(World& world, bool with_text, Scope scope) { return Viewer(world, with_text, scope).run(); }

void question(World& world, std::uint64_t seed) {
    Notes answers(false);
    Turn turn{world, {world, seed}, answers, 0, {}};
    const auto ask = [&](auto& owner) {
        for (const auto& member : members_of(owner)) {
            if (member.effect == Effect::SendsEdits && turn.dice.chance(0.3))
                unless_refused([&] { member.call(owner, turn.dice, answers); });
        }
    };
    ask(world);
    for (const Component& component : world.find_components<Component>(true)) ask(component);
    unless_refused([&] { ask_queries(turn); });
    world.inspect_broadphase();
}

}  // namespace sabot::exerciser
