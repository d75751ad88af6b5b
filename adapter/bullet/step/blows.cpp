#include "bullet/step/blows.h"

#include "dynamics/surfaces.h"

namespace sabot::adapter::bullet {
namespace {

constexpr int sweeps_in_wave = 16;
/// Balls that rattle between each other could go on for ever.
constexpr int most_waves = 256;

}  // namespace

Vector3 Blows::Point::relative_velocity() const {
    return motion_at(*sides[0].velocity, sides[0].arm) - motion_at(*sides[1].velocity, sides[1].arm);
}

float Blows::Point::yield(Vector3 direction) const {
    return core::greater(
        sides[0].response.yield(sides[0].arm, direction) + sides[1].response.yield(sides[1].arm, direction),
        1e-12F);
}

void Blows::Point::apply(Vector3 on_second) const {
    add_to(*sides[0].velocity, sides[0].response.velocity_change(sides[0].arm, -on_second));
    add_to(*sides[1].velocity, sides[1].response.velocity_change(sides[1].arm, on_second));
}

void Blows::list_points(const Islands::Island& island) {
    State& state = simulation_.state;
    points_.clear();
    for (const PairId id : island.pairs) {
        Pair& pair = state.pairs[id];
        const ShapeDefinition& first = state.shapes[pair.shapes[0]].definition;
        const ShapeDefinition& second = state.shapes[pair.shapes[1]].definition;
        const Surface materials = combined(first.surface, second.surface);
        const std::vector<EditedPatch>& edited = simulation_.pairs[id].edited_patches;
        if ((!(materials.bounciness > 0) && edited.empty()) || !state.is_dynamic(second.body)) continue;
        // A link does not answer a blow as a free body would.
        if (simulation_.bodies[first.body]->is_link() || simulation_.bodies[second.body]->is_link()) continue;
        const auto side = [&](BodyId body_id, Vector3 position) {
            const Body& body = state.bodies[body_id];
            velocities_[body_id] = simulation_.bodies[body_id]->flight.start;
            return Side{&velocities_[body_id],
                        {body.mass, body.parameters, body.pose.rotation},
                        simulation_.shapes[pair.shapes[0]].placed.position - body.center + position};
        };
        for (std::size_t index = 0; index < pair.contacts.size(); ++index) {
            Contact& contact = pair.contacts[index];
            const Surface& surface = edited.empty() ? materials : edited[index].surface;
            if (!(surface.bounciness > 0)) continue;
            for (LoadedPoint& point : std::span(contact.points).first(contact.count)) {
                points_.push_back({&point,
                                   contact.normal,
                                   {side(first.body, point.position), side(second.body, point.position)},
                                   surface.bounciness,
                                   surface.dynamic_friction});
            }
        }
    }
}

bool Blows::run_wave(float delta_time) {
    due_.clear();
    for (Point& point : points_) {
        const float closing = dot(point.relative_velocity(), point.normal);
        const bool bounces = closing > core::greater(simulation_.state.settings.bounce_threshold, 1e-3F) &&
                             closing * delta_time > point.loaded->separation;
        if (!bounces) continue;
        point.closing_speed = closing;
        point.impulse = 0;
        due_.push_back(&point);
    }
    for (int sweep = 0; sweep < sweeps_in_wave; ++sweep) {
        for (Point* point : due_) {
            const float shortfall =
                point->closing_speed * point->bounciness + dot(point->relative_velocity(), point->normal);
            const float change = core::greater(shortfall / point->yield(point->normal), -point->impulse);
            point->impulse += change;
            point->apply(point->normal * change);
        }
    }
    for (Point* point : due_) {
        const Vector3 slip = project_on_plane(point->relative_velocity(), point->normal);
        const Vector3 direction = normalized(slip);
        point->apply(direction * core::lesser(magnitude(slip) / point->yield(direction),
                                              point->friction * point->impulse));
        point->total += point->impulse;
    }
    return !due_.empty();
}

void Blows::pass_on(const Islands& islands, float delta_time) {
    velocities_.resize(simulation_.state.bodies.extent());
    for (std::size_t i = 0; i < islands.count(); ++i) {
        if (islands[i].bodies.size() < 3) continue;
        list_points(islands[i]);
        int waves = 0;
        while (waves < most_waves && run_wave(delta_time)) ++waves;
        if (waves < 2) continue;
        for (const Point& point : points_) {
            point.loaded->blow = point.total;
            for (const Side& side : point.sides) {
                FreeFlight& flight = simulation_.bodies[side.velocity - velocities_.data()]->flight;
                add_to(flight.end, {side.velocity->linear - flight.start.linear,
                                    side.velocity->angular - flight.start.angular});
                flight.start = *side.velocity;
            }
        }
    }
}

}  // namespace sabot::adapter::bullet
