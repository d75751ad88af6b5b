#include "sabot/world.h"

#include "bodies/interpolation.h"
#include "joints/joints.h"
#include "objects/search.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "world/records.h"
#include "world/sync.h"

namespace sabot {

using namespace detail;

World::World(const WorldOptions& options)
    : state_(std::make_shared<WorldState>(std::make_unique<WorldStorage>())) {
    state_->link->world = this;
    state_->hierarchy.tags.add("Untagged");
    apply(options);
}

World::World(World&& other) noexcept { *this = std::move(other); }

World& World::operator=(World&& other) noexcept {
    if (this == &other) return *this;
    if (state_) *state_->link = {};
    // Released last, since that frees the caller's handlers.
    const std::shared_ptr<WorldState> old = std::exchange(state_, std::move(other.state_));
    if (state_) state_->link->world = this;
    return *this;
}

World::~World() {
    if (state_) *state_->link = {};
}

WorldState& World::state() const {
    if (!state_) throw DeadHandleError("This World has been moved from.");
    return *state_;
}

GameObject World::create_object(const std::string& name, const ObjectOptions& options) {
    WorldState& world = state();
    ObjectRecord object;
    object.local = {checked(Rules<Transform>::position, options.position),
                    checked(Rules<Transform>::rotation, options.rotation)};
    object.local_scale = checked(Rules<Transform>::local_scale, options.scale);
    object.layer = static_cast<std::uint8_t>(checked(Rules<GameObject>::layer, options.layer));
    object.active = options.active;
    object.active_in_hierarchy = options.active;
    if (options.parent) {
        const Resolved parent = Access::resolve(*options.parent);
        if (&parent.state != &world)
            throw InvalidOperationError("Transform.parent must be in the same World.");
        object.parent = parent.index;
        object.body = parent.object().body;
        object.active_in_hierarchy &= parent.object().active_in_hierarchy;
    }

    const Index index = world.hierarchy.add(object, world.hierarchy.next_generation());
    world.hierarchy.names.resize(world.hierarchy.objects.end());
    world.hierarchy.names[index] = Name(name);
    return Access::game_object(world, index);
}

std::optional<GameObject> World::find(std::string_view path, bool include_inactive) const {
    const Index found = find_object(state(), path, include_inactive);
    if (found == none) return std::nullopt;
    return Access::game_object(state(), found);
}

std::optional<Collider> World::find_collider(std::uint64_t id) const {
    if (!state().colliders.holds(id)) return std::nullopt;
    return Access::collider(state(), index_in(id));
}

std::vector<GameObject> World::roots() const {
    const WorldState& world = state();
    std::vector<GameObject> found;
    world.hierarchy.walk(none, [&](Index root) {
        found.push_back(Access::game_object(world, root));
        return false;
    });
    return found;
}

std::vector<GameObject> World::objects(bool include_inactive) const {
    const WorldState& world = state();
    std::vector<GameObject> found;
    world.hierarchy.walk(none, [&](Index at) {
        if (!include_inactive && !world.hierarchy[at].active) return false;
        found.push_back(Access::game_object(world, at));
        return true;
    });
    return found;
}

ObjectCounts World::counts() const {
    return {.objects = static_cast<int>(state().hierarchy.objects.count()),
            .rigidbodies = static_cast<int>(state().bodies.count() - state().links.records.count()),
            .colliders = static_cast<int>(state().colliders.count())};
}

void World::sync_transforms() {
    send_transform_edits(state());
    send_component_edits(state());
}

void World::shift_origin(Vector3 origin) {
    constexpr Rule rule{"World", "shift_origin: origin", within(max_position)};
    constexpr Rule result_rule{"World", "shift_origin: the new position of each root", within(max_position)};
    WorldState& world = state();
    checked(rule, origin);
    world.hierarchy.catch_up();
    world.hierarchy.walk(none, [&](Index root) {
        checked(result_rule, world.hierarchy[root].local.position - origin);
        return false;
    });

    const bool was_interpolating = world.bodies.show_interpolated_poses;
    hide_interpolated_poses(world);
    world.hierarchy.walk(none, [&](Index root) {
        world.hierarchy[root].local.position -= origin;
        world.hierarchy.invalidate(root);
        return false;
    });
    world.backend->shift_origin(origin);
    shift_joints(world, origin);
    for (Index index = 0; index < world.bodies.interpolations.end(); ++index) {
        if (auto& previous = world.bodies.interpolations[index].previous) previous->position -= origin;
    }
    for (EventContact& contact : world.events.log.contacts) contact.point -= origin;
    world.events.log.shift += origin;
    if (was_interpolating) show_interpolated_poses(world);
}

double World::time() const { return state().clock.time; }
std::int64_t World::step_count() const { return state().clock.step_count; }
StepProfile World::last_step() const { return state().loop.last_step; }
std::uint64_t World::state_hash() const { return state().backend->state_hash(); }

}  // namespace sabot
