#include "modification/foresight.h"

#include <algorithm>

#include "dynamics/flight.h"
#include "dynamics/surfaces.h"
#include "narrowphase/collide.h"
#include "queries/shape_queries.h"
#include "threads/float_mode.h"

namespace sabot::adapter {
namespace {

/// A body that moves farther than this in a step has left any world.
constexpr float longest_travel = 1e6F;
/// In metres. A listed shape looks far enough to find whatever moves less than this.
constexpr float short_travel = 0.1F;

/// A shape, and the course that it would take if nothing touched it.
struct Traveller {
    Traveller(const Backend& backend, ShapeId id, float delta_time)
        : definition(backend.shape(id)),
          placed(place(definition, backend.probe(id).pose)),
          center(backend.world_center_of_mass(definition.body)),
          mass(backend.mass_properties(definition.body).mass) {
        if (backend.is_sleeping(definition.body)) return;
        velocity = backend.free_velocity(definition.body, delta_time);
        // No turn takes a point farther than twice its lever.
        swing = core::lesser(magnitude(velocity.angular) * delta_time, 2) *
                lever_of(placed, placed.position - center);
        travel = magnitude(velocity.linear) * delta_time + swing;
    }

    Vector3 velocity_at(Vector3 point) const { return motion_at(velocity, point - center); }

    const ShapeDefinition& definition;
    PlacedShape placed;
    Vector3 center;
    float mass;
    Velocity velocity;
    /// How far its surface can move by turning, and in all.
    float swing = 0;
    float travel = 0;
};

void list_contacts(const Traveller& a, const Traveller& b, float delta_time,
                   std::vector<ForeseenContact>& contacts) {
    const Vector3 shift = (a.velocity.linear - b.velocity.linear) * delta_time;
    const float margin = a.placed.contact_offset + b.placed.contact_offset + a.swing + b.swing;
    const float reach = margin + magnitude(shift);
    if (!(reach < longest_travel) ||
        !core::overlap(core::padded(bounds_of(a.placed), reach), bounds_of(b.placed)))
        return;

    const Surface surface = combined(a.definition.surface, b.definition.surface);
    const auto add = [&](Vector3 point, Vector3 normal, float separation) {
        contacts.push_back({{a.definition.owner, b.definition.owner},
                            {.point = point,
                             .normal = normal,
                             .separation = separation,
                             .static_friction = surface.static_friction,
                             .dynamic_friction = surface.dynamic_friction,
                             .bounciness = surface.bounciness},
                            dot(b.velocity_at(point) - a.velocity_at(point), normal),
                            a.mass});
    };
    const std::size_t count_before = contacts.size();
    Collision collision;
    collide(a.placed, b.placed, reach, collision);
    for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
        for (const auto [offset, separation] : std::span(patch.points).first(patch.count)) {
            if (separation <= margin + core::greater(dot(shift, patch.normal), 0))
                add(a.placed.position + offset, -patch.normal, separation);
        }
    }

    // A shape that is more than half way through a mesh has no contact with it, but a sweep would catch the
    // rest.
    if (contacts.size() > count_before || b.placed.type != ShapeType::Mesh || normalized(shift) == Vector3{})
        return;
    if (const auto hit =
            sweep(a.placed, {.direction = normalized(shift), .distance = magnitude(shift)}, b.placed))
        add(hit->point, hit->normal, hit->distance * core::greater(-dot(normalized(shift), hit->normal), 0));
}

/// Those with a listed shape that may meet, in the order of their owners.
std::vector<std::array<ShapeId, 2>> find_pairs(const Surroundings& surroundings, std::vector<ShapeId> listed,
                                               float delta_time) {
    const Backend& backend = surroundings.backend;
    const auto owner_of = [&](ShapeId id) { return backend.shape(id).owner; };
    const auto rank = [&](ShapeId id) {
        return std::pair(backend.parameters(backend.shape(id).body).kinematic, owner_of(id));
    };
    std::ranges::sort(listed);
    const auto is_listed = [&](ShapeId id) { return std::ranges::binary_search(listed, id); };

    // Of two shapes that meet, the faster goes at least half the way.
    std::vector<std::array<ShapeId, 2>> pairs;
    const auto look_around = [&](ShapeId own, bool takes_any) {
        const Traveller traveller(backend, own, delta_time);
        if (traveller.definition.trigger || !(traveller.travel < longest_travel) ||
            (!takes_any && traveller.travel <= short_travel))
            return;
        const float reach =
            traveller.placed.contact_offset + 2 * core::greater(traveller.travel, short_travel);
        surroundings.broad_phase.query(core::padded(bounds_of(traveller.placed), reach), [&](ShapeId other) {
            if (other != own && (takes_any || is_listed(other)) && !backend.shape(other).trigger &&
                surroundings.may_collide(own, other))
                pairs.push_back(rank(own) < rank(other) ? std::array{own, other} : std::array{other, own});
        });
    };
    for (const ShapeId id : listed) look_around(id, true);
    for (const ShapeId id : surroundings.awake_shapes) {
        if (!is_listed(id)) look_around(id, false);
    }
    std::ranges::sort(pairs, {},
                      [&](const auto& pair) { return std::pair(owner_of(pair[0]), owner_of(pair[1])); });
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

}  // namespace

std::vector<ForeseenContact> foresee_contacts(const Surroundings& surroundings,
                                              std::span<const ShapeId> shapes, float delta_time) {
    const ScopedFloatMode float_mode;
    const Backend& backend = surroundings.backend;
    std::vector<ForeseenContact> contacts;
    for (const auto [a, b] : find_pairs(surroundings, {shapes.begin(), shapes.end()}, delta_time))
        list_contacts({backend, a, delta_time}, {backend, b, delta_time}, delta_time, contacts);
    return contacts;
}

}  // namespace sabot::adapter
