#include "actions/verbs.h"

#include "actions/prefabs.h"
#include "tables/members.h"

namespace sabot::exerciser {

namespace {

template <class Owner>
void set_any_property(Turn& turn, Owner& owner, std::span<const reflection::Property<Owner>> properties) {
    const auto& property = turn.dice.one_of(properties);
    // Targets are drawn by name.
    if (std::is_same_v<Owner, GameObject> && property.name == std::string_view("name")) return;
    const reflection::Value value = turn.dice.value(property);
    (turn.notes << "\n" << owner << "." << property.name << " = ").value(value);
    property.set(owner, value);
}

template <class Owner>
void call_any_member(Turn& turn, Owner& owner) {
    const auto& members = members_of(owner);
    const auto* member = &turn.dice.one_of(members);
    for (int tries = 0; tries < 4 && member->effect != Effect::Edits; ++tries)
        member = &turn.dice.one_of(members);
    // It rounds in a way that a scene file does not keep.
    if (member->name == std::string_view("shift_origin") && turn.world.step_count() == 0) return;
    member->call(owner, turn.dice, turn.notes);
}

template <class Class>
Component target(Turn& turn) {
    return turn.dice.component(Class::includes, turn.aim);
}

int freedom_count(const ArticulationBody& link) {
    const std::vector<ArticulationBody> links = link.links();
    int count = links[0].immovable() ? 0 : 6;
    for (const ArticulationBody& each : links) count += each.dof_count();
    return count;
}

template <class Class>
void set_on_component(Turn& turn) {
    Component component = target<Class>(turn);
    if (component.alive())
        set_any_property(turn, component, reflection::component_properties(component.type()));
}

template <class Class>
void call_on_component(Turn& turn) {
    const Component component = target<Class>(turn);
    if (const auto link = component.as<ArticulationBody>()) turn.dice.list_length = freedom_count(*link);
    if (component.alive()) call_any_member(turn, component);
}

void set_on_object(Turn& turn) {
    GameObject object = turn.dice.object(turn.aim);
    set_any_property(turn, object, reflection::game_object_properties());
}

void call_on_object(Turn& turn) {
    const GameObject object = turn.dice.object(turn.aim);
    call_any_member(turn, object);
}

void set_on_world(Turn& turn) { set_any_property(turn, turn.world, reflection::world_properties()); }

void call_on_world(Turn& turn) { call_any_member(turn, turn.world); }

void set_on_material(Turn& turn) {
    for (const Collider& collider : turn.world.find_components<Collider>(true)) {
        if (std::optional<PhysicsMaterial> material = collider.material(); material && turn.dice.chance(0.7))
            return set_any_property(turn, *material, reflection::material_properties());
    }
}

void toggle_active(Turn& turn) {
    GameObject object = turn.dice.object(turn.aim);
    for (const GameObject& each : turn.world.objects(true)) {
        if (!each.active() && turn.dice.chance(0.5)) object = each;
    }
    const bool active = !object.active();
    turn.notes << "\n" << object << ".active = " << active;
    object.set_active(active);
}

void reparent(Turn& turn) {
    const Transform child = *target<Transform>(turn).as<Transform>();
    const auto parent = turn.dice.argument<std::optional<Transform>>();
    const bool stays = turn.dice.chance(0.6);
    (turn.notes << "\n" << child << ".set_parent").tuple(parent, stays);
    child.set_parent(parent, stays);
}

void create_object(Turn& turn) {
    Dice& dice = turn.dice;
    turn.create("object", {dice.argument<Vector3>(),
                           dice.argument<Quaternion>(),
                           {1, dice.uniform(-1, 2), 1},
                           dice.argument<std::optional<Transform>>(),
                           0,
                           dice.chance(0.9)});
}

void add_any_component(Turn& turn) {
    using enum reflection::ValueType;
    Dice& dice = turn.dice;
    const auto type = static_cast<ComponentType>(dice.integer(0, reflection::component_type_count() - 1));
    const std::span properties = reflection::component_properties(type);
    Values values;
    for (const auto& property : properties) {
        const bool is_needed = property.type == Mesh || property.type == HeightField ||
                               property.name == std::string_view("solver_frequency");
        const double odds =
            property.type == Reference ? 0.4 : 2.0 / static_cast<double>(properties.size() + 2);
        if (is_needed || dice.chance(odds)) values.push_back({property.name, dice.value(property)});
    }
    turn.add(dice.object(turn.aim), type, values);
}

void hold_vertices(Turn& turn) {
    const std::optional<SoftBody> soft = target<SoftBody>(turn).as<SoftBody>();
    if (!soft) return;
    const std::vector vertices{turn.dice.argument<int>(), turn.dice.argument<int>()};
    const auto attach = [&](const auto& body) {
        (turn.notes << ".attach").tuple(vertices, body);
        soft->attach(vertices, body);
    };
    turn.notes << "\n" << *soft;
    const int way = turn.dice.integer(0, 4);
    if (way <= 1) return attach(turn.dice.argument<Rigidbody>());
    if (way == 2) return attach(turn.dice.argument<ArticulationBody>());
    (turn.notes << (way == 3 ? ".pin" : ".unpin")).tuple(vertices);
    way == 3 ? soft->pin(vertices) : soft->unpin(vertices);
}

void reach(Turn& turn) {
    const Transform tip = *target<Transform>(turn).as<Transform>();
    const auto goal = turn.dice.argument<Vector3>();
    const auto apply = static_cast<IkApply>(turn.dice.integer(0, 3));
    (turn.notes << "\nIkChain(" << tip << ").solve").tuple(goal, apply);
    const IkResult result = IkChain(tip).solve({.position = goal, .restarts = 0}, apply);
    turn.notes << " -> " << result.joint_positions;
}

void clamp_to_ground(Turn& turn) {
    const std::vector transforms{*target<Transform>(turn).as<Transform>(), turn.dice.argument<Transform>()};
    (turn.notes << "\nworld.clamp_to_ground").tuple(transforms);
    turn.world.clamp_to_ground(transforms);
}

void throw_mishap(Turn& turn) {
    turn.notes << "\nraise Mishap";
    throw Mishap();
}

struct Odds {
    int weight;
    Verb verb;
};

constexpr Odds aimed_edits[] = {{14, set_on_component<Component>},
                                {6, set_on_component<Rigidbody>},
                                {4, set_on_component<Collider>},
                                {4, set_on_component<Joint>},
                                {10, call_on_component<Component>},
                                {6, call_on_component<Rigidbody>},
                                {3, call_on_component<ArticulationBody>},
                                {3, call_on_component<CharacterController>},
                                {3, set_on_object},
                                {2, call_on_object},
                                {5, call_on_world},
                                {5, toggle_active},
                                {6, reparent},
                                {8, add_any_component}};

constexpr Odds other_edits[] = {{8, spawn_any_prefab}, {2, create_object}, {6, set_on_world},
                                {1, set_on_material},  {3, hold_vertices}, {1, reach},
                                {1, clamp_to_ground},  {2, ask_queries},   {1, throw_mishap}};

Verb draw_verb(Random& random, std::span<const Odds> table) {
    int total = 0;
    for (const Odds& odds : table) total += odds.weight;
    const Odds* drawn = table.data();
    for (int lot = random.integer(0, total - 1); lot >= drawn->weight; ++drawn) lot -= drawn->weight;
    return drawn->verb;
}

}  // namespace

Verb draw_aimed_edit(Random& random) { return draw_verb(random, aimed_edits); }

Verb draw_edit(Random& random) {
    return random.chance(0.75) ? draw_aimed_edit(random) : draw_verb(random, other_edits);
}

void take_steps(Turn& turn) {
    Dice& dice = turn.dice;
    const std::int64_t steps_before = turn.world.step_count();
    if (dice.chance(0.3)) {
        const float seconds = dice.uniform(-0.002F, 0.05F);
        turn.notes << "\nworld.advance(" << seconds << ")";
        turn.world.advance(seconds);
    } else if (dice.chance(0.1)) {
        const float seconds = dice.uniform(-0.002F, 0.03F);
        turn.notes << "\nworld.simulate(" << seconds << ")";
        turn.world.simulate(seconds);
    } else {
        // Now and then long enough to fall asleep.
        const int count = dice.chance(0.06) ? 25 : dice.integer(1, 2);
        turn.notes << "\nworld.step(" << count << ")";
        turn.world.step(count);
    }
    // A restore leaves none.
    if (turn.world.step_count() == steps_before) return;
    for (const PairEvent& event : turn.world.events().pairs) {
        (turn.notes << "\n  # reported ")
            .tuple(event.kind, turn.world.find_collider(event.colliders[0]), event.impulse);
    }
}

void sync_transforms(Turn& turn) {
    turn.notes << "\nworld.sync_transforms()";
    turn.world.sync_transforms();
}

void ask_queries(Turn& turn) {
    const World& world = turn.world;
    const auto from = turn.dice.argument<Vector3>();
    const Vector3 direction = turn.dice.direction();
    (turn.notes << "\nqueries").tuple(from, direction);
    const auto hits = world.raycast_all(from, direction);
    (turn.notes << " -> ")
        .tuple(hits, world.sphere_cast(from, 0.3F, direction), world.overlap_box(from, {1, 0.5F, 1}));
}

}  // namespace sabot::exerciser
