// The hierarchy, and the components in it.

#include "sabot/error.h"
#include "values.h"

using namespace sabot;
using namespace sabot::c;

namespace {

std::optional<Transform> optional_transform(const HostedWorld& host, sabot_id id) {
    return id == 0 ? std::nullopt : std::optional(SABOT_COMPONENT(Transform, host, id));
}

ObjectOptions object_options(const HostedWorld& host, const sabot_placement* placement) {
    const sabot_placement& given = SABOT_REQUIRED(placement);
    return {from_c(given.pose.position),
            from_c(given.pose.rotation),
            from_c(given.scale),
            optional_transform(host, given.parent),
            given.layer,
            given.active != 0};
}

std::vector<Component> components_in_scope(const HostedWorld& host, sabot_id object, int32_t scope) {
    if (scope == SABOT_ON_OBJECT) return object_of(host, object).get_components<Component>();
    if (scope != SABOT_ON_AND_BELOW_ACTIVE && scope != SABOT_ON_AND_BELOW_ALL) reject_choice("scope", scope);
    const bool include_inactive = scope == SABOT_ON_AND_BELOW_ALL;
    if (object == 0) return host.world.find_components<Component>(include_inactive);
    return object_of(host, object).get_components_in_children<Component>(include_inactive);
}

Vector3 at_point(const HostedWorld& host, sabot_id id, int32_t function, Vector3 point) {
    switch (function) {
        case SABOT_TRANSFORM_POINT:
            return SABOT_COMPONENT(Transform, host, id).transform_point(point);
        case SABOT_INVERSE_TRANSFORM_POINT:
            return SABOT_COMPONENT(Transform, host, id).inverse_transform_point(point);
        case SABOT_POINT_VELOCITY:
            return visit_body(host, id, [&](const auto& body) { return body.get_point_velocity(point); });
        case SABOT_RELATIVE_POINT_VELOCITY:
            return visit_body(host, id,
                              [&](const auto& body) { return body.get_relative_point_velocity(point); });
        case SABOT_CLOSEST_POINT:
            if (const auto link = find_component(host, id).value_or(Component()).as<ArticulationBody>())
                return link->get_closest_point(point);
            return SABOT_COMPONENT(Collider, host, id).closest_point(point);
        case SABOT_CLOSEST_POINT_ON_BOUNDS:
            return SABOT_COMPONENT(CollisionObject, host, id).closest_point_on_bounds(point);
        default:
            reject_choice("function", function);
    }
}

}  // namespace

sabot_status sabot_object_create(sabot_handle world, const char* name, const sabot_placement* placement,
                                 sabot_id* object) {
    return with_world(world, [&](HostedWorld& host) {
        sabot_id& result = SABOT_REQUIRED(object);
        result = host.world.create_object(std::string(text_of(name, "name")), object_options(host, placement))
                     .id();
    });
}

sabot_status sabot_primitive_create(sabot_handle world, int32_t type, const sabot_placement* placement,
                                    sabot_id* object) {
    return with_world(world, [&](HostedWorld& host) {
        sabot_id& result = SABOT_REQUIRED(object);
        result =
            host.world.create_primitive(enum_of<PrimitiveType>(type, "type"), object_options(host, placement))
                .id();
    });
}

sabot_status sabot_component_add(sabot_handle world, sabot_id object, const char* class_name,
                                 const sabot_setting* settings, int32_t count, sabot_id* component) {
    return with_world(world, [&](HostedWorld& host) {
        sabot_id& result = SABOT_REQUIRED(component);
        const ClassEntry& added = class_named(text_of(class_name, "class_name"));
        if (!added.type)
            throw InvalidValueError(std::string(added.name) + " is not a component that can be added.");
        result = reflection::add_component(object_of(host, object), *added.type,
                                           read_settings(added, &host, SABOT_ITEMS(settings, count)))
                     .id();
    });
}

sabot_status sabot_destroy(sabot_handle world, sabot_id id) {
    return with_world(world, [&](HostedWorld& host) {
        const Component target = component_of(host, id, Component::includes, "object or component");
        if (target.type() == ComponentType::Transform) {
            target.game_object().destroy();
        } else {
            target.destroy();
        }
    });
}

sabot_status sabot_class_of(sabot_handle world, sabot_id id, const char** class_name) {
    return with_world(world, [&](HostedWorld& host) {
        const std::optional<Component> found = find_component(host, id);
        const char*& name = SABOT_REQUIRED(class_name);
        name = nullptr;
        if (found)
            name = found->type() == ComponentType::Transform ? "GameObject"
                                                             : reflection::type_name(found->type());
    });
}

sabot_status sabot_set_parent(sabot_handle world, sabot_id object, sabot_id parent,
                              int32_t world_position_stays) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_COMPONENT(Transform, host, object)
            .set_parent(optional_transform(host, parent), world_position_stays != 0);
    });
}

sabot_status sabot_find(sabot_handle world, sabot_id below, const char* path, int32_t include_inactive,
                        sabot_id* object) {
    return with_world(world, [&](HostedWorld& host) {
        const std::string_view names = text_of(path, "path");
        SABOT_REQUIRED(object) = below == 0 ? id_of(host.world.find(names, include_inactive != 0))
                                            : id_of(SABOT_COMPONENT(Transform, host, below).find(names));
    });
}

sabot_status sabot_children(sabot_handle world, sabot_id object, sabot_id* ids, int32_t capacity,
                            int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const Output output(ids, capacity, count);
        if (object == 0) return output.convert(host.world.roots(), to_id);
        output.convert(SABOT_COMPONENT(Transform, host, object).children(), to_id);
    });
}

sabot_status sabot_components(sabot_handle world, sabot_id object, const char* class_name, int32_t scope,
                              sabot_id* ids, int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const ClassEntry& wanted = class_named(text_of(class_name, "class_name"));
        if (wanted.owner != OwnerKind::Component)
            throw InvalidValueError(std::string(wanted.name) + " is not a class of component.");
        std::vector<Component> found = components_in_scope(host, object, scope);
        std::erase_if(found, [&](const Component& component) { return !wanted.includes(component.type()); });
        Output(ids, capacity, count).convert(found, to_id);
    });
}

sabot_status sabot_at_point(sabot_handle world, sabot_id id, int32_t function, const sabot_vector3* point,
                            sabot_vector3* result) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_REQUIRED(result) = to_c(at_point(host, id, function, SABOT_IN(point)));
    });
}
