#include "soft/fabric.h"

#include <algorithm>
#include <cstring>

#include "soft/air.h"

namespace sabot::adapter {
namespace {

/// Gas is taken to fill at least this part of its volume at rest.
constexpr float least_volume_share = 0.05F;
constexpr float max_node_speed = 1000;

/// The spin that has a given angular momentum. A straight rope has none about itself.
Vector3 spin_of(core::Matrix3 inertia, Vector3 momentum) {
    const float trace = inertia.x.x + inertia.y.y + inertia.z.z;
    if (!(trace > 1e-20F)) return {};
    inertia = inertia * (1 / trace) + core::diagonal(core::splat(1e-5F));
    const core::Matrix3 cofactors{cross(inertia.y, inertia.z), cross(inertia.z, inertia.x),
                                  cross(inertia.x, inertia.y)};
    return unrotate(cofactors, momentum) / (dot(inertia.x, cofactors.x) * trace);
}

}  // namespace

Fabric::Fabric(const SoftTopology& topology, Vector3 scale)
    : topology_(topology),
      scale_(scale),
      extents_(topology.extents(scale)),
      mass_shares_(topology.mass_shares(scale)) {
    // Appending nodes would also build a tree of them, which nothing here asks.
    btSoftBody::Node blank;
    std::memset(static_cast<void*>(&blank), 0, sizeof blank);
    blank.m_material = bullet_.appendMaterial();
    for (const Vector3 position : topology.rest_positions) {
        blank.m_x = to_bullet(rest_.emplace_back(sabot::scale(position, scale)));
        bullet_.m_nodes.push_back(blank);
    }
    for (const auto* links : {&topology.spans, &topology.springs}) {
        for (const auto [a, b] : *links) bullet_.appendLink(&node(a), &node(b));
    }
    for (const auto& [a, b, c] : topology.faces)
        bullet_.appendFace(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c));
    Elasticity::append_tetrahedra(bullet_, topology.tetrahedra);
    for (const auto [a, b] : topology.edges)
        mean_edge_ += rest_distance(a, b) / static_cast<float>(topology.edges.size());
    if (topology.is_closed()) rest_volume_ = bullet_.getVolume();
    remember_shape();
    flown_.resize(rest_.size(), {0, 0, 0});
}

void Fabric::remember_shape() {
    Vector3 center;
    for (NodeId id = 0; id < node_count(); ++id) center += rest_[id] * mass_shares_[id];
    for (NodeId id = 0; id < node_count(); ++id)
        spread_ += sqr_magnitude(rest_[id] - center) * mass_shares_[id];
    if (rest_volume_ == 0) return;
    // Bullet's tolerances are absolute, so it is given a shape that makes its sums about one.
    bullet_.m_pose.m_bframe = true;
    bullet_.m_pose.m_aqq.setIdentity();
    for (NodeId id = 0; id < node_count(); ++id) {
        bullet_.m_pose.m_wgh.push_back(mass_shares_[id]);
        bullet_.m_pose.m_pos.push_back(to_bullet((rest_[id] - center) / spread_));
    }
}

void Fabric::show(const SoftBody& body, const SoftState& state) {
    for (NodeId id = 0; id < node_count(); ++id) {
        node(id).m_x = node(id).m_q = to_bullet(state.origin + state.positions[id]);
        node(id).m_v = to_bullet(state.velocities[id]);
        node(id).m_im = 1 / (body.parameters.mass * mass_shares_[id]);
    }
    for (const SoftAnchor& anchor : body.anchors) {
        if (anchor.body == static_body) node(anchor.node).m_im = 0;
    }
    bullet_.getCollisionShape()->setMargin(body.parameters.thickness);
    bullet_.forceActivationState(state.asleep ? ISLAND_SLEEPING : ACTIVE_TAG);
    bullet_.updateNormals();
    bullet_.updateBounds();
    // The next ray builds this tree of the faces again.
    bullet_.m_fdbvt.clear();
}

void Fabric::begin_step(SoftBody& body, Vector3 gravity, float delta_time, float substep) {
    parameters_ = body.parameters;
    substep_ = substep;
    SoftState& state = body.state;
    const Vector3 kick = std::exchange(state.kick, {});
    for (NodeId id = 0; id < node_count(); ++id) {
        node(id).m_x = to_bullet(state.positions[id]);
        node(id).m_v = to_bullet(state.velocities[id] + kick);
        node(id).m_im = 1 / (parameters_.mass * mass_shares_[id]);
    }
    const Vector3 acceleration = std::exchange(state.acceleration, {});
    weight_ = parameters_.use_gravity ? gravity + acceleration : acceleration;
    accelerations_.assign(node_count(), weight_);
    time_ = state.age;

    // A pinned node flies straight to its place.
    for (const SoftAnchor& anchor : body.anchors) {
        if (anchor.body != static_body) continue;
        node(anchor.node).m_im = 0;
        node(anchor.node).m_v = to_bullet((anchor.point - state.origin - position(anchor.node)) / delta_time);
        accelerations_[anchor.node] = {};
    }
    tune_links();
    elasticity_.begin_step(bullet_, parameters_, substep);
    plan_air(delta_time);
}

/// Ripples travel with the air. If it crossed a whole edge between two looks, they would grow into crumples.
void Fabric::plan_air(float delta_time) {
    float fastest = 0;
    for (NodeId id = 0; id < node_count(); ++id)
        fastest = core::greater(fastest, sqr_magnitude(parameters_.wind - from_bullet(node(id).m_v)));
    const float travel = std::sqrt(fastest) * delta_time;
    const float interval = travel > mean_edge_ / 2 ? delta_time * mean_edge_ / (2 * travel) : delta_time;
    substeps_per_air_ =
        std::max(static_cast<int>(std::round(interval / substep_)), delta_time > 1.5F * substep_ ? 2 : 1);
    substeps_taken_ = 0;
}

/// Bullet divides a link's error by `m_c0`. Adding the compliance to that makes each link a spring of a given
/// rate, however long the substep is.
void Fabric::tune_links() {
    const auto span_count = static_cast<int>(topology_.spans.size());
    for (int i = 0; i < bullet_.m_links.size(); ++i) {
        btSoftBody::Link& link = bullet_.m_links[i];
        const float stiffness = i < span_count ? parameters_.bend_stiffness : parameters_.stretch_stiffness;
        const float softness = topology_.is_rope() ? link.m_rl : 1;
        const float grip = stiffness * substep_ * substep_;
        link.m_c0 = grip > 0 ? link.m_n[0]->m_im + link.m_n[1]->m_im + softness / grip : 0;
        link.m_c1 = link.m_rl * link.m_rl;
    }
}

void Fabric::feel_air() {
    const float duration = static_cast<float>(substeps_per_air_) * substep_;
    const bool is_rope = topology_.is_rope();
    if (is_rope) {
        directions_.assign(node_count(), {});
        for (const auto [a, b] : topology_.edges) {
            for (const NodeId id : {a, b}) directions_[id] += position(b) - position(a);
        }
    } else {
        bullet_.updateNormals();
    }
    // Only the windward half of a closed body is struck.
    const float exposure = is_rope ? 2 * parameters_.thickness : topology_.is_closed() ? 0.5F : 1;
    const Air air(parameters_, 2 * std::sqrt(spread_), time_, duration);
    for (NodeId id = 0; id < node_count(); ++id) {
        if (node(id).m_im == 0) continue;
        const Vector3 present = air.wind_at(position(id)) - from_bullet(node(id).m_v);
        const Vector3 flow = present - weight_ * duration;
        const Vector3 axis = is_rope ? normalized(directions_[id]) : from_bullet(node(id).m_n);
        const Vector3 along = axis * dot(flow, axis);
        accelerations_[id] = weight_ + air.drag(flow, is_rope ? flow - along : along, magnitude(present),
                                                exposure * extents_[id] * node(id).m_im);
    }
}

void Fabric::begin_substep() {
    if (parameters_.drag > 0 && substeps_taken_++ % substeps_per_air_ == 0) feel_air();
    time_ += substep_;
    for (NodeId id = 0; id < node_count(); ++id) {
        btSoftBody::Node& moved = node(id);
        moved.m_q = moved.m_x;
        moved.m_v += to_bullet(accelerations_[id] * substep_);
        flown_[id] = moved.m_x += moved.m_v * substep_;
    }
    if (rest_volume_ != 0 && parameters_.shape_stiffness > 0) match_shape();
    if (rest_volume_ != 0 && (parameters_.pressure > 0 || parameters_.volume_stiffness > 0)) inflate();
    elasticity_.solve(bullet_);
    btSoftBody::PSolve_Links(&bullet_, 1, 0);
}

void Fabric::match_shape() {
    bullet_.updatePose();
    const btSoftBody::Pose& pose = bullet_.m_pose;
    // A body that is crushed flat or inside out has no rotation to speak of.
    if (!(std::abs(pose.m_rot.determinant() - 1) < 0.01F)) return;
    const float grip = parameters_.shape_stiffness / parameters_.mass * substep_ * substep_;
    const float share = grip / (1 + grip);
    const auto error_of = [&](NodeId id) {
        return pose.m_rot * pose.m_pos[static_cast<int>(id)] * spread_ + (pose.m_com - node(id).m_x);
    };
    // Rounding in the centre would otherwise push the whole body along.
    btVector3 mean_error{0, 0, 0};
    for (NodeId id = 0; id < node_count(); ++id) mean_error += error_of(id) * mass_shares_[id];
    for (NodeId id = 0; id < node_count(); ++id) {
        if (node(id).m_im > 0) node(id).m_x += (error_of(id) - mean_error) * share;
    }
}

/// The gas follows Boyle's law and the solid Hooke's. Both are taken at the volume that the push leads to.
void Fabric::inflate() {
    const float outward = rest_volume_ > 0 ? 1 : -1;
    directions_.assign(node_count(), {});
    for (const auto& [a, b, c] : topology_.faces) {
        const Vector3 area = cross(position(b) - position(a), position(c) - position(a)) * (outward / 6);
        for (const NodeId id : {a, b, c}) directions_[id] += area;
    }
    float volume = 0;
    float swelling = 0;
    for (NodeId id = 0; id < node_count(); ++id) {
        volume += dot(position(id) - position(0), directions_[id]) / 3;
        swelling += sqr_magnitude(directions_[id]) * inverse_mass(id);
    }
    const float rest = std::abs(rest_volume_);
    const float room = core::greater(volume, rest * least_volume_share);
    const float gas = parameters_.pressure * rest / room;
    const float pressure = gas + parameters_.volume_stiffness * (1 - volume / rest);
    const float drop_per_volume = gas / room + parameters_.volume_stiffness / rest;
    const float push = pressure / (1 / (substep_ * substep_) + drop_per_volume * swelling);
    for (NodeId id = 0; id < node_count(); ++id) move(id, directions_[id] * (push * inverse_mass(id)));
}

void Fabric::end_substep() {
    const float rate = 1 / substep_;
    for (NodeId id = 0; id < node_count(); ++id) node(id).m_v += (node(id).m_x - flown_[id]) * rate;
}

void Fabric::end_step(SoftState& state, float delta_time) {
    Vector3 center;
    float total = 0;
    float farthest = 0;
    for (NodeId id = 0; id < node_count(); ++id) {
        center += position(id) * mass_shares_[id];
        total += node(id).m_x.length2() + node(id).m_v.length2();
        farthest = core::greater(farthest, sqr_magnitude(position(id) - state.positions[id]));
    }
    state.age += delta_time;
    // Only absurd values overflow, and then the body stops where it was.
    if (!std::isfinite(total)) {
        std::ranges::fill(state.velocities, Vector3{});
        return;
    }

    const bool strayed = sqr_magnitude(center) > core::greater(spread_, 0.25F);
    const Vector3 origin = strayed ? state.origin + center : state.origin;
    const Vector3 shift = origin - state.origin;
    state.origin = origin;
    for (NodeId id = 0; id < node_count(); ++id) {
        state.positions[id] = position(id) - shift;
        state.velocities[id] = clamp_magnitude(from_bullet(node(id).m_v), max_node_speed);
    }
    damp(state, delta_time);
    const bool calm = farthest / 2 < parameters_.sleep_threshold * delta_time * delta_time;
    state.calm_time = calm ? state.calm_time + delta_time : 0;
}

/// Damping slows only the motion that a rigid body could not have, so the body falls and rolls freely.
void Fabric::damp(SoftState& state, float delta_time) const {
    Vector3 center;
    Vector3 drift;
    for (NodeId id = 0; id < node_count(); ++id) {
        center += state.positions[id] * mass_shares_[id];
        drift += state.velocities[id] * mass_shares_[id];
    }
    core::Matrix3 inertia = core::diagonal({});
    Vector3 momentum;
    for (NodeId id = 0; id < node_count(); ++id) {
        const Vector3 arm = state.positions[id] - center;
        inertia = inertia + (core::diagonal(core::splat(sqr_magnitude(arm))) - core::outer(arm, arm)) *
                                mass_shares_[id];
        momentum += cross(arm, state.velocities[id] - drift) * mass_shares_[id];
    }
    const Vector3 spin = spin_of(inertia, momentum);
    const float lost = 1 - 1 / (1 + parameters_.damping * delta_time);
    const float kept = core::greater(1 - parameters_.linear_damping * delta_time, 0);
    for (NodeId id = 0; id < node_count(); ++id) {
        Vector3& velocity = state.velocities[id];
        velocity = (velocity + (drift + cross(spin, state.positions[id] - center) - velocity) * lost) * kept;
    }
}

}  // namespace sabot::adapter
