#include "actions/prefabs.h"

namespace sabot::exerciser {

namespace {

using Type = ComponentType;
using reflection::ComponentReference;

void add_solid(Turn& turn, const GameObject& object, Values values = {}) {
    const Type type =
        turn.dice.pick({Type::BoxCollider, Type::BoxCollider, Type::SphereCollider, Type::CapsuleCollider,
                        Type::CylinderCollider, Type::ConeCollider, Type::MeshCollider});
    if (type == Type::MeshCollider)
        values.insert(values.end(), {{"mesh", turn.dice.mesh()}, {"convex", true}});
    turn.add(object, type, values);
}

GameObject spawn_prop(Turn& turn, const std::string& name, const ObjectOptions& options) {
    Dice& dice = turn.dice;
    GameObject object = turn.create(name, options);
    add_solid(turn, object);
    Values values;
    if (dice.chance(0.2)) values.push_back({"is_kinematic", true});
    if (dice.chance(0.3)) values.push_back({"interpolation", dice.integer(1, 2)});
    if (dice.chance(0.2)) values.push_back({"collision_detection_mode", dice.integer(1, 3)});
    if (dice.chance(0.3)) values.push_back({"linear_velocity", dice.direction() * 5});
    turn.add(object, Type::Rigidbody, values);
    return object;
}

void spawn_compound(Turn& turn, Vector3 place) {
    const Transform top = spawn_prop(turn, "compound", {place, turn.dice.rotation()}).transform();
    add_solid(turn, turn.create("part", {{0.7F, 0, 0}, turn.dice.rotation(), {0.5F, 1, 0.8F}, top}));
    if (turn.dice.chance(0.5)) spawn_prop(turn, "inner", {.position = {0, 1, 0}, .parent = top});
}

void spawn_jointed_pair(Turn& turn, Vector3 place) {
    const GameObject first = spawn_prop(turn, "first", {place});
    const GameObject second = spawn_prop(turn, "second", {place + turn.dice.direction()});
    const int type =
        turn.dice.integer(static_cast<int>(Type::FixedJoint), static_cast<int>(Type::SliderJoint));
    Values values{{"connected_body", ComponentReference(first.get_component<Rigidbody>())}};
    if (turn.dice.chance(0.4)) values.push_back({"break_force", turn.dice.log_uniform(1, 100)});
    turn.add(second, static_cast<Type>(type), values);
}

void spawn_arm(Turn& turn, const std::string& name, Vector3 place, bool immovable) {
    std::optional<Transform> parent;
    for (const char* part : {"_base", "_elbow", "_hand"}) {
        const GameObject link =
            turn.create(name + part, {parent ? Vector3{0.6F, 0, 0} : place, {}, {1, 1, 1}, parent});
        turn.add(link, Type::BoxCollider, {{"size", Vector3{0.5F, 0.4F, 0.5F}}});
        turn.add(link, Type::ArticulationBody,
                 {{"immovable", immovable}, {"joint_type", turn.dice.integer(0, 3)}});
        if (parent && turn.dice.chance(0.3)) {
            const ComponentReference leader(parent->game_object().get_component<ArticulationBody>());
            turn.add(link, Type::JointCoupling, {{"connected_articulation_body", leader}});
        }
        parent = link.transform();
    }
}

void spawn_car(Turn& turn, const std::string& name, Vector3 place) {
    const GameObject car = turn.create(name, {place});
    turn.add(car, Type::BoxCollider, {{"size", Vector3{1, 0.3F, 1}}});
    turn.add(car, Type::Rigidbody, {{"mass", 900.F}});
    const GameObject axle =
        turn.create(name + "_axle", {.position = {0, 0, -0.8F}, .parent = car.transform()});
    turn.add(car, Type::WheelCollider, {{"center", Vector3{0, 0, 1}}});
    for (const float x : {-0.9F, 0.9F}) turn.add(axle, Type::WheelCollider, {{"center", Vector3{x, 0, 0}}});
}

void spawn_soft_body(Turn& turn, const std::string& name, Vector3 place, const Mesh& mesh) {
    const Values values{{"mesh", mesh}, {"solver_frequency", 200.F}};
    turn.add(turn.create(name, {place}), Type::SoftBody, values);
}

/// Its top is at a height of zero.
void spawn_support(Turn& turn) {
    const int kind = turn.dice.integer(0, 4);
    const GameObject base = turn.create("support_base", {});
    const GameObject top = turn.create("support", {.position = {0, -0.5F, 0}, .parent = base.transform()});
    if (kind == 0) {
        turn.add(top, Type::MeshCollider, {{"mesh", meshgen::box({.size = {4, 1, 4}})}});
    } else {
        turn.add(top, Type::BoxCollider, {{"size", Vector3{4, 1, 4}}});
    }
    if (kind == 1) turn.add(base, Type::Rigidbody, {{"is_kinematic", true}});
    if (kind == 2) turn.add(base, Type::ArticulationBody, {{"immovable", true}});
    if (kind == 3) {
        turn.add(base, Type::Rigidbody, {{"mass", 500.F}});
        turn.add(turn.create("support_floor", {{0, -1.5F, 0}}), Type::BoxCollider,
                 {{"size", Vector3{5, 1, 5}}});
    }
}

Component spawn_crate(Turn& turn, const std::string& name, float height) {
    const GameObject crate = turn.create(name, {{0, height, 0}});
    turn.add(crate, Type::BoxCollider);
    return turn.add(crate, Type::Rigidbody);
}

/// A prefab that was refused halfway would leave its first parts behind.
bool is_rigid_only(const Turn& turn) { return turn.world.backend() == "gpu"; }

}  // namespace

void spawn_ground(Turn& turn) {
    const int kind = turn.dice.integer(0, 3);
    const GameObject ground = turn.create("ground", {kind == 0 ? Vector3{-3, 0, -3} : Vector3{0, -0.5F, 0}});
    if (kind == 0) {
        turn.add(ground, Type::TerrainCollider,
                 {{"height_field", turn.dice.height_field()}, {"heightmap_scale", Vector3{3, 1, 3}}});
    } else if (kind == 1) {
        turn.add(ground, Type::MeshCollider, {{"mesh", meshgen::box({.size = {6, 1, 6}})}});
    } else {
        turn.add(ground, Type::BoxCollider, {{"size", Vector3{6, 1, 6}}});
    }
}

void spawn_any_prefab(Turn& turn) {
    Dice& dice = turn.dice;
    const Vector3 place = dice.place() + Vector3{0, 0.3F, 0};
    const int kind = dice.integer(0, 8);
    switch (is_rigid_only(turn) && kind >= 2 && kind <= 4 ? kind % 2 : kind) {
        case 0:
            return spawn_compound(turn, place);
        case 1:
            return spawn_jointed_pair(turn, place);
        case 2:
            return spawn_arm(turn, "arm", place, dice.chance(0.4));
        case 3:
            return spawn_car(turn, "car", place);
        case 4:
            return spawn_soft_body(turn, "soft", place, dice.mesh());
        case 5:
            return void(turn.add(turn.create("walker", {place}), Type::CharacterController));
        case 6:
            return add_solid(turn, turn.create("zone", {place, {}, {2, 2, 2}}), {{"is_trigger", true}});
        default:
            spawn_prop(turn, "prop", {place, dice.rotation()});
    }
}

void spawn_supported_load(Turn& turn) {
    spawn_support(turn);
    switch (turn.dice.integer(is_rigid_only(turn) ? 3 : 0, 4)) {
        case 0:
            return spawn_car(turn, "load", {0, 0.65F, 0});
        case 1:
            return spawn_arm(turn, "load", {-0.6F, 0.2F, 0}, false);
        case 2:
            return spawn_soft_body(turn, "load", {0, 0.01F, 0}, meshgen::plane({1, 1, 2, 2}));
        case 3: {
            const GameObject hook = turn.create("support_hook", {{0, 5, 0}});
            turn.add(hook, Type::Rigidbody, {{"is_kinematic", true}});
            const Type type = turn.dice.pick({Type::FixedJoint, Type::HingeJoint, Type::BallJoint});
            return void(
                turn.add(hook, type, {{"connected_body", ComponentReference(spawn_crate(turn, "load", 3))}}));
        }
        default:
            spawn_crate(turn, "load", 0.5F);
            spawn_crate(turn, "load_top", 1.5F);
    }
}

}  // namespace sabot::exerciser
