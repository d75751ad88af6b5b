#include "watching/watcher.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "colliders/material_table.h"

namespace sabot::python::watching {
namespace {

using detail::Access;
using detail::Index;
using detail::none;

template <class Record>
std::span<const std::byte> bytes_of_record(const Record& record) {
    return std::as_bytes(std::span(&record, 1));
}

/// Rounding moves the stretch of a turning child a little in every step.
bool is_nearly(const core::Matrix3& a, const core::Matrix3& b) {
    for (int column = 0; column < 3; ++column) {
        if (magnitude(a[column] - b[column]) > 1e-5F * magnitude(a[column])) return false;
    }
    return true;
}

Motion motion_of(const detail::WorldState& state, const detail::ObjectRecord& object,
                 const core::Pose& pose) {
    Motion motion{.position = pose.position,
                  .rotation = pose.rotation,
                  .local_position = object.local.position,
                  .local_rotation = object.local.rotation};
    if (!object.active_in_hierarchy) return motion;
    motion.state = static_cast<float>(MotionState::Static);
    if (object.body == none) return motion;

    const detail::BodyRecord& body = std::as_const(state.bodies)[object.body];
    if (body.simulated == none) return motion;
    motion.state = static_cast<float>(body.settings.is_kinematic                   ? MotionState::Kinematic
                                      : state.backend->is_sleeping(body.simulated) ? MotionState::Asleep
                                                                                   : MotionState::Awake);
    if (object.has_body) {
        const adapter::Velocity velocity = state.backend->velocity(body.simulated);
        motion.linear_velocity = velocity.linear;
        motion.angular_velocity = velocity.angular;
    }
    return motion;
}

bool is_in_motion(ComponentType type, std::string_view property) {
    return (type == ComponentType::Rigidbody || type == ComponentType::ArticulationBody) &&
           (property == "position" || property == "rotation" || property == "linear_velocity" ||
            property == "angular_velocity");
}

}  // namespace

Changes Watcher::look(detail::WorldState& state) {
    ++round_;
    changes_ = {};
    objects_.resize(std::max<std::size_t>(objects_.size(), state.hierarchy.objects.end()));
    state.hierarchy.walk(none, [&](Index index) {
        // Asking a link may move its Transform, so components go first.
        look_at_components(state, index);
        look_at_object(state, index);
        return true;
    });
    forget_the_unseen();
    return std::move(changes_);
}

void Watcher::look_at_object(detail::WorldState& state, Index index) {
    const detail::Frame frame = state.hierarchy.frame(index);
    const detail::Hierarchy& hierarchy = state.hierarchy;
    const detail::ObjectRecord& object = hierarchy[index];
    SeenObject& seen = objects_[index];
    const Description& known = seen.description;
    const bool is_new = seen.id != hierarchy.objects.id(index);
    if (is_new && seen.id != 0) changes_.lost_objects.push_back(known.object);
    seen.id = hierarchy.objects.id(index);
    seen.round = round_;

    const detail::Id parent = object.parent == none ? 0 : hierarchy.objects.id(object.parent);
    if (is_new || known.parent.id() != parent || known.name != hierarchy.names[index].text() ||
        known.tag != hierarchy.tags[object.tag] || known.layer != object.layer ||
        known.active != object.active || !is_nearly(known.stretch, frame.stretch)) {
        seen.description = {Access::game_object(state, index),
                            parent == 0 ? GameObject() : Access::game_object(state, object.parent),
                            std::string(hierarchy.names[index].text()),
                            hierarchy.tags[object.tag],
                            object.layer,
                            object.active,
                            frame.stretch};
        changes_.objects.push_back(seen.description);
    }

    const Motion motion = motion_of(state, object, frame.pose);
    if (is_new || motion != seen.motion) {
        seen.motion = motion;
        changes_.moved.push_back(index);
        changes_.motions.push_back(motion);
    }
}

void Watcher::look_at_components(detail::WorldState& state, Index index) {
    // Through const, so that no snapshot pays for the visit.
    const detail::ObjectRecord& object = std::as_const(state.hierarchy)[index];
    const detail::Bodies& bodies = state.bodies;
    const detail::Colliders& colliders = state.colliders;
    const detail::Id id = state.hierarchy.objects.id(index);

    if (object.has_body && bodies[object.body].link == none)
        look_at_component(Access::rigidbody(state, object.body), id, bytes_of_record(bodies[object.body]));
    object.colliders.for_each(colliders, [&](Index at) {
        const detail::ColliderRecord& collider = colliders[at];
        // Most of a wheel is in another record.
        const bool is_wheel = collider.type() == ComponentType::WheelCollider;
        const auto& material = state.materials[collider.material].material;
        const bool has_material = material && collider.material != detail::MaterialTable::default_entry;
        look_at_component(Access::collider(state, at), id,
                          is_wheel ? std::span<const std::byte>() : bytes_of_record(collider),
                          has_material ? detail::MaterialTable::identity_of(*material) : nullptr);
        if (has_material) look_at_material(*material);
    });
    object.attachments.for_each(state.attachments,
                                [&](Index at) { look_at_component(Access::attachment(state, at), id, {}); });
}

void Watcher::look_at_component(const Component& component, detail::Id object,
                                std::span<const std::byte> record, const void* material) {
    SeenComponent& seen = components_[component.id()];
    // After a restore, an id may be given to something else.
    const bool is_new = seen.object != object || seen.handle.type() != component.type();
    if (is_new) {
        if (seen.object != 0) changes_.lost_components.push_back(seen.handle);
        seen = {component, object, 0, {}, nullptr, {}};
    }
    seen.round = round_;
    if (!record.empty() && material == seen.material && std::ranges::equal(record, seen.record)) return;

    std::vector<Setting> settings = read_changes(seen);
    seen.record.assign(record.begin(), record.end());
    seen.material = material;
    if (is_new || !settings.empty()) changes_.components.push_back({component, std::move(settings)});
}

std::vector<Setting> Watcher::read_changes(SeenComponent& seen) {
    const ComponentType type = seen.handle.type();
    const auto properties = reflection::component_properties(type);
    const auto [entry, is_first] = first_of_class_.try_emplace(type, properties.size());
    std::vector<reflection::Value>& first = entry->second;

    std::vector<Setting> settings;
    for (std::size_t i = 0; i < properties.size(); ++i) {
        if (is_in_motion(type, properties[i].name)) continue;
        const reflection::Value value = properties[i].get(seen.handle);
        const auto own = seen.values.find(i);
        if (!is_first && value == (own == seen.values.end() ? first[i] : own->second)) continue;
        (is_first ? first[i] : seen.values[i]) = value;
        settings.push_back({&properties[i], value});
    }
    return settings;
}

void Watcher::look_at_material(const PhysicsMaterial& material) {
    const void* identity = detail::MaterialTable::identity_of(material);
    SeenMaterial& seen = materials_.try_emplace(identity, SeenMaterial{material, 0, {}}).first->second;
    if (std::exchange(seen.round, round_) == round_) return;

    Edit<PhysicsMaterial> edit{material, {}};
    std::vector<reflection::Value> values;
    for (const auto& property : reflection::material_properties())
        edit.settings.push_back({&property, values.emplace_back(property.get(material))});
    if (values == seen.values) return;
    seen.values = std::move(values);
    changes_.materials.push_back(std::move(edit));
}

void Watcher::forget_the_unseen() {
    for (SeenObject& seen : objects_) {
        if (seen.id == 0 || seen.round == round_) continue;
        changes_.lost_objects.push_back(seen.description.object);
        seen = SeenObject();
    }
    const auto forget = [&](auto& seen_by_key, auto& lost) {
        std::erase_if(seen_by_key, [&](const auto& entry) {
            if (entry.second.round != round_) lost.push_back(entry.second.handle);
            return entry.second.round != round_;
        });
    };
    forget(components_, changes_.lost_components);
    forget(materials_, changes_.lost_materials);
}

}  // namespace sabot::python::watching
