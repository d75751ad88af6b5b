#include "modification/foresight.h"

#include <algorithm>

#include "dynamics/flight.h"
#include "dynamics/surfaces.h"
#include "narrowphase/collide.h"
#include "threads/float_mode.h"

namespace sabot::adapter {
namespace {

/// A body that moves farther than this in a step has left any world.
constexpr float longest_travel = 1e6F;

/// A shape, and the course that it would take if nothing touched it.
struct Traveller {
    Traveller(const Backend& backend, ShapeId id, float delta_time)
        : definition(backend.shape(id)),
          placed(place(definition, backend.probe(id).pose)),
          center(backend.world_center_of_mass(definition.body)) {
        if (backend.is_sleeping(definition.body)) return;
        velocity = backend.free_velocity(definition.body, delta_time);
        // No turn takes a point farther than twice its lever.
        swing = core::lesser(magnitude(velocity.angular) * delta_time, 2) *
                lever_of(placed, placed.position - center);
    }

    Vector3 velocity_at(Vector3 point) const { return motion_at(velocity, point - center); }

    const ShapeDefinition& definition;
    PlacedShape placed;
    Vector3 center;
    Velocity velocity;
    float swing = 0;
};

float farthest_shift(const Surroundings& surroundings, float delta_time) {
    float farthest = 0;
    for (const BodyId id : surroundings.awake_bodies) {
        if (surroundings.backend.is_sleeping(id)) continue;
        const float shift = magnitude(surroundings.backend.free_velocity(id, delta_time).linear) * delta_time;
        if (shift < longest_travel) farthest = core::greater(farthest, shift);
    }
    return farthest;
}

void list_contacts(const Traveller& a, const Traveller& b, float delta_time,
                   std::vector<ForeseenContact>& contacts) {
    const Vector3 shift = (a.velocity.linear - b.velocity.linear) * delta_time;
    const float margin = a.placed.contact_offset + b.placed.contact_offset + a.swing + b.swing;
    const float reach = margin + magnitude(shift);
    if (!(reach < longest_travel) ||
        !core::overlap(core::padded(bounds_of(a.placed), reach), bounds_of(b.placed)))
        return;

    Collision collision;
    collide(a.placed, b.placed, reach, collision);
    const Surface surface = combined(a.definition.surface, b.definition.surface);
    for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
        for (const auto [offset, separation] : std::span(patch.points).first(patch.count)) {
            if (separation > margin + core::greater(dot(shift, patch.normal), 0)) continue;
            const Vector3 point = a.placed.position + offset;
            contacts.push_back({{a.definition.owner, b.definition.owner},
                                {.point = point,
                                 .normal = -patch.normal,
                                 .separation = separation,
                                 .static_friction = surface.static_friction,
                                 .dynamic_friction = surface.dynamic_friction,
                                 .bounciness = surface.bounciness},
                                dot(a.velocity_at(point) - b.velocity_at(point), patch.normal)});
        }
    }
}

}  // namespace

std::vector<ForeseenContact> foresee_contacts(const Surroundings& surroundings,
                                              std::span<const ShapeId> shapes, float delta_time) {
    const ScopedFloatMode float_mode;
    const Backend& backend = surroundings.backend;
    const auto owner_of = [&](ShapeId id) { return backend.shape(id).owner; };
    const auto rank = [&](ShapeId id) {
        return std::pair(backend.parameters(backend.shape(id).body).kinematic, owner_of(id));
    };

    std::vector<std::array<ShapeId, 2>> pairs;
    const float farthest = shapes.empty() ? 0 : farthest_shift(surroundings, delta_time);
    for (const ShapeId own : shapes) {
        const Traveller traveller(backend, own, delta_time);
        const float reach = traveller.placed.contact_offset + traveller.swing + 2 * farthest;
        if (traveller.definition.trigger || !(reach < 4 * longest_travel)) continue;
        surroundings.broad_phase.query(core::padded(bounds_of(traveller.placed), reach), [&](ShapeId other) {
            if (other != own && !backend.shape(other).trigger && surroundings.may_collide(own, other))
                pairs.push_back(rank(own) < rank(other) ? std::array{own, other} : std::array{other, own});
        });
    }
    std::ranges::sort(pairs, {},
                      [&](const auto& pair) { return std::pair(owner_of(pair[0]), owner_of(pair[1])); });
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());

    std::vector<ForeseenContact> contacts;
    for (const auto [a, b] : pairs)
        list_contacts({backend, a, delta_time}, {backend, b, delta_time}, delta_time, contacts);
    return contacts;
}

}  // namespace sabot::adapter
