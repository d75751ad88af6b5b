#include "soft/contacts.h"

#include <algorithm>

#include "narrowphase/gjk.h"
#include "soft/nearest_point.h"

namespace sabot::adapter {
namespace {

/// The most that a node inside a shape is pushed with, in m/s^2.
constexpr float escape_acceleration = 200;
/// A body that is carried with this acceleration is damped at the soft body's own rate, in m/s^2.
constexpr float cushion_acceleration = 3;

Velocity travel_before_substep(const StandIn& body) {
    return {body.travel().linear - body.move().linear, body.travel().angular - body.move().angular};
}

}  // namespace

void SoftContacts::begin_step(Fabric& fabric, const Rigging& rigging, const SoftBody& body,
                              std::span<const Obstacle> obstacles, float substep) {
    fabric_ = &fabric;
    rigging_ = &rigging;
    obstacles_ = obstacles;
    origin_ = body.state.origin;
    thickness_ = body.parameters.thickness;
    substep_ = substep;
    damping_ = body.parameters.damping;
    searched_positions_.clear();
}

void SoftContacts::solve() {
    if (obstacles_.empty()) return;
    if (searched_positions_.empty() || travel_since_search() > margin_) search();
    fixed_move_ = rigging_->fixed_move();
    for (Contact& contact : contacts_) solve(contact);
}

float SoftContacts::travel_since_search() const {
    float by_nodes = 0;
    for (NodeId id = 0; id < fabric_->node_count(); ++id)
        by_nodes = core::greater(by_nodes, sqr_magnitude(fabric_->position(id) - searched_positions_[id]));
    float by_obstacles = 0;
    for (std::size_t i = 0; i < obstacles_.size(); ++i) {
        const Velocity& now = obstacles_[i].body->travel();
        const Velocity& then = searched_travels_[i];
        by_obstacles =
            core::greater(by_obstacles, magnitude(now.linear - then.linear) +
                                            magnitude(now.angular - then.angular) * obstacles_[i].lever);
    }
    return std::sqrt(by_nodes) + by_obstacles;
}

/// Looks from where everything was at the start of the substep, when it was still on the right side.
void SoftContacts::search() {
    contacts_.clear();
    searched_positions_.clear();
    searched_travels_.clear();
    for (NodeId id = 0; id < fabric_->node_count(); ++id)
        searched_positions_.push_back(fabric_->last_position(id));
    for (const Obstacle& obstacle : obstacles_)
        searched_travels_.push_back(travel_before_substep(*obstacle.body));
    margin_ = core::greater(fabric_->mean_edge() / 2, 2 * travel_since_search());

    const SoftTopology& topology = fabric_->topology();
    float longest = 0;
    for (const auto [a, b] : topology.edges)
        longest = core::greater(longest, sqr_magnitude(searched_positions_[a] - searched_positions_[b]));
    // Only absurd values overflow.
    if (!(margin_ + longest < 1e12F)) return;

    for (const Obstacle& obstacle : obstacles_) {
        const PlacedShape shape = obstacle.body->carried(*obstacle.shape, origin_);
        const bool is_convex = shape.type != ShapeType::Mesh;
        search_nodes(obstacle, shape, is_convex ? margin_ + std::sqrt(longest) : margin_);
        if (!is_convex) continue;
        for (const Triangle& face : topology.faces) search_between(obstacle, shape, face);

        for (const auto [a, b] : topology.edges) search_between(obstacle, shape, {a, b, b});
    }
}

void SoftContacts::search_nodes(const Obstacle& obstacle, const PlacedShape& shape, float range) {
    const Bounds region = core::padded(bounds_of(shape), range + thickness_);
    sightings_.assign(fabric_->node_count(), {});
    PlacedShape ball;
    ball.radius = thickness_;
    for (NodeId id = 0; id < fabric_->node_count(); ++id) {
        ball.position = fabric_->last_position(id);
        if (!core::contains(region, {ball.position, ball.position})) continue;
        collide(ball, shape, range, collision_);
        for (const Patch& patch : std::span(collision_.patches).first(collision_.count)) {
            const Vector3 normal = -patch.normal;
            float separation = core::infinity;
            for (const ContactPoint& point : std::span(patch.points).first(patch.count))
                separation = core::lesser(separation, point.separation);
            sightings_[id] = {normal, separation};
            if (separation > margin_ || rigging_->is_anchored(id)) continue;
            // Undoing even a shallow overlap within one substep would launch the node.
            const float lift = separation < -1.5F * thickness_ ? 0 : core::greater(-separation, 0);
            fabric_->displace(id, normal * lift);
            add({.nodes = {id}, .obstacle = &obstacle, .normal = normal}, separation + lift);
        }
    }
}

/// Finds a corner, an edge or a small shape that would slip between the nodes.
void SoftContacts::search_between(const Obstacle& obstacle, const PlacedShape& shape, const Triangle& nodes) {
    float nearest = core::infinity;
    for (const NodeId id : nodes) {
        if (sightings_[id].separation == core::infinity) return;
        nearest = core::lesser(nearest, sightings_[id].separation);
    }
    // A convex shape can rise between two nodes only as far as its normals differ at them.
    std::array<Vector3, 3> corners;
    float bulge = 0;
    for (std::size_t i = 0; i < 3; ++i) corners[i] = fabric_->last_position(nodes[i]);
    for (std::size_t i = 0, j = 2; i < 3; j = i++) {
        const Vector3 turn = sightings_[nodes[i]].normal - sightings_[nodes[j]].normal;
        bulge = core::greater(bulge, dot(turn, corners[i] - corners[j]) / 2);
    }
    if (bulge < thickness_ / 2 || nearest - bulge > margin_) return;

    const SupportShape face({widened(corners[0]), widened(corners[1]), widened(corners[2])});
    const Gap gap = gap_between(face, {}, SupportShape(shape));
    const float separation = static_cast<float>(gap.width) - thickness_;
    if (!gap.measured || separation > margin_) return;
    const Vector3 weights = nearest_weights(rounded(gap.point - gap.normal * gap.width), corners);
    float free_weight = 0;
    for (int i = 0; i < 3; ++i) free_weight += rigging_->is_anchored(nodes[i]) ? 0 : weights[i];
    // A face leaves its rim to the edges, and an edge its ends to the nodes.
    const float least_weight =
        nodes[1] == nodes[2] ? core::lesser(weights.x, weights.y) : core::smallest(weights);
    if (!(free_weight > least_free_weight && least_weight > 1e-3F)) return;
    add({.nodes = nodes,
         .weights = weights,
         .count = 3,
         .obstacle = &obstacle,
         .normal = -rounded(gap.normal)},
        separation);
}

void SoftContacts::add(Contact contact, float separation) {
    Vector3 point;
    for (int i = 0; i < contact.count; ++i) {
        point += fabric_->last_position(contact.nodes[i]) * contact.weights[i];
        contact.yield += yield_of(contact.nodes[i]) * core::square(contact.weights[i]);
    }
    const StandIn& body = *contact.obstacle->body;
    contact.arm = point - contact.normal * (separation + thickness_) - body.center(origin_);
    contact.offset = dot(last_place(contact), contact.normal) - separation;
    contact.allowance = core::greater(-separation, 0);
    contact.buried = contact.count == 1 && separation < -thickness_;
    contacts_.push_back(contact);
}

Vector3 SoftContacts::last_place(const Contact& contact) const {
    Vector3 point;
    for (int i = 0; i < contact.count; ++i)
        point += fabric_->last_position(contact.nodes[i]) * contact.weights[i];
    return point - motion_at(travel_before_substep(*contact.obstacle->body), contact.arm);
}

void SoftContacts::solve(Contact& contact) {
    StandIn& body = *contact.obstacle->body;
    const Vector3 normal = contact.normal;
    Vector3 point;
    for (int i = 0; i < contact.count; ++i) point += fabric_->position(contact.nodes[i]) * contact.weights[i];
    contact.allowance = core::greater(contact.allowance - escape_speed * substep_, 0);
    point -= motion_at(body.travel(), contact.arm);
    const float depth = contact.offset - contact.allowance - dot(point, normal);
    if (!(depth > 0)) return contact.stuck_at.reset();
    // What is buried in a body is only nudged, and does not push back: a taut rope would launch the body.
    if (contact.buried)
        return fabric_->move(contact.nodes[0],
                             normal * core::lesser(depth, escape_acceleration * substep_ * substep_));
    const float load = depth / (contact.yield + body.yield(contact.arm, normal));
    Vector3 push = normal * load;

    if (!contact.stuck_at) contact.stuck_at = last_place(contact);
    Vector3 slip = point - *contact.stuck_at;
    slip -= normal * dot(slip, normal);
    if (const float distance = magnitude(slip); distance > 0) {
        const Vector3 direction = slip / distance;
        const float needed = distance / (contact.yield + body.yield(contact.arm, direction));
        const float most = contact.obstacle->friction * load;
        push -= direction * core::lesser(needed, most);
        if (needed > most) contact.stuck_at.reset();
    }
    for (int i = 0; i < contact.count; ++i)
        fabric_->move(contact.nodes[i], push * (yield_of(contact.nodes[i]) * contact.weights[i]));
    body.push(contact.arm, -push);
    if (fixed_move_ && body.is_dynamic()) cushion(contact, load);
}

/// Slowing the light nodes hardly slows a heavy body that bounces on them. So a soft body that is fixed to
/// something pushes harder on what sinks into it than on what rises, as in Hunt and Crossley's contact.
void SoftContacts::cushion(const Contact& contact, float load) const {
    StandIn& body = *contact.obstacle->body;
    const float give = body.yield(contact.arm, contact.normal);
    if (!(give > 0)) return;
    const float sinking = dot(motion_at(body.move(), contact.arm) - *fixed_move_, contact.normal);
    const float share = core::clamped(sinking / substep_ * damping_ / cushion_acceleration, -0.9F, 2);
    const float most = std::abs(sinking) / give / 10;
    body.push(contact.arm, contact.normal * -core::clamped(load * share, -most, most));
}

}  // namespace sabot::adapter
