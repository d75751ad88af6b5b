#include "soft/stand_in.h"

namespace sabot::adapter {
namespace {

/// A body that is this much farther from its last stand-in than its speed explains was teleported, in metres.
constexpr float teleport_distance = 0.5F;
/// What contacts and joints do is learned and caught up with over this many seconds. Any faster, and a heavy
/// soft body would answer with a load that moves the real body farther still.
constexpr float learning_time = 0.2F;
/// A crash is over at once, so no more of a surprise than this is expected to last, in m/s^2.
constexpr float max_surprise = 30;
/// Another dynamic body is a support if it pushes this nearly upward.
constexpr float least_support_cosine = 0.5F;
constexpr int support_passes = 3;
/// A change of load that wakes a body, in m/s^2 and in rad/s^2.
constexpr float waking_acceleration = 0.3F;
constexpr float waking_angular_acceleration = 2;

Velocity operator+(const Velocity& a, const Velocity& b) {
    return {a.linear + b.linear, a.angular + b.angular};
}
Velocity operator-(const Velocity& a, const Velocity& b) {
    return {a.linear - b.linear, a.angular - b.angular};
}
Velocity operator*(const Velocity& a, float factor) { return {a.linear * factor, a.angular * factor}; }

Velocity capped(const Velocity& a, std::array<float, 2> limits) {
    return {clamp_magnitude(a.linear, limits[0]), clamp_magnitude(a.angular, limits[1])};
}

bool is_enough_to_wake(const Velocity& acceleration) {
    return magnitude(acceleration.linear) > waking_acceleration ||
           magnitude(acceleration.angular) > waking_angular_acceleration;
}

/// Whether anything but gravity and forces decides how it moves.
bool is_bound(const RigidWorld& world, BodyId body) {
    return world.is_dynamic(body) && (world.has_bonds(body) || world.is_link(body));
}

bool is_about(const RigidWorld& world, const SoftCoupling& coupling) {
    return world.is_alive(coupling.body) && world.backend().body_owner(coupling.body) == coupling.owner;
}

}  // namespace

StandIn::StandIn(const RigidWorld& world, BodyId body, const SoftCoupling* last,
                 std::vector<Support>& supports, float delta_time)
    : dynamic_(world.is_dynamic(body)) {
    const Backend& real = world.backend();
    start_ = {real.world_center_of_mass(body), real.pose(body).rotation};
    local_center_ = real.mass_properties(body).center;
    memory_ = {body, real.body_owner(body), start_, {}, {}, {}};
    if (body == static_body) {
        still_ = true;
        return;
    }
    const float explained = teleport_distance + magnitude(real.velocity(body).linear) * delta_time;
    if (last != nullptr && is_about(world, *last) &&
        magnitude(last->pose.position - start_.position) < explained) {
        memory_ = *last;
        catch_up_from(last->pose, is_bound(world, body) ? delta_time + learning_time : delta_time);
    }
    if (!dynamic_) {
        velocity_ = world.flight(body, delta_time).end;
        still_ = velocity_.linear == Vector3{} && velocity_.angular == Vector3{};
        return;
    }
    response_ = {real.mass_properties(body), real.parameters(body), start_.rotation};
    still_ = real.is_sleeping(body);
    find_supports(world, supports);
    anticipate(world, delta_time);
}

void StandIn::catch_up_from(const core::Pose& pose, float duration) {
    shift_ = travel_.linear = pose.position - start_.position;
    turn_ = normalized(pose.rotation * inverse(start_.rotation));
    const Vector3 angle = Vector3{turn_.x, turn_.y, turn_.z} * (turn_.w < 0 ? -2.F : 2.F);
    catch_up_ = Velocity{shift_, angle} * (-1 / duration);
}

void StandIn::find_supports(const RigidWorld& world, std::vector<Support>& supports) {
    supports_ = &supports;
    first_support_ = supports.size();
    const Backend& real = world.backend();
    const Vector3 up = -normalized(real.settings().gravity);
    // What a crushed body's contacts bear cancels only among all of them, and would fling it.
    const float own_load =
        real.mass_properties(body()).mass *
        (magnitude(real.settings().gravity) + magnitude(real.soft_load(body()).value_or(Velocity{}).linear));
    world.for_contacts(body(), [&](const RigidContact& contact) {
        const auto& [other, point, origin, normal, separation, impulse, friction, force] = contact;
        if (world.is_dynamic(other) && dot(normal, up) < least_support_cosine) return;
        const Vector3 arm = point + (origin - start_.position);
        const Vector3 other_arm = point + (origin - real.world_center_of_mass(other));
        const float gap = impulse > 0 ? 0 : core::greater(separation, 0);
        supports.push_back({arm, normal, motion_at(real.velocity(other), other_arm), gap, friction,
                            core::lesser(force, own_load)});
    });
    support_count_ = supports.size() - first_support_;
}

std::span<Support> StandIn::supports() const {
    return support_count_ > 0 ? std::span(*supports_).subspan(first_support_, support_count_)
                              : std::span<Support>();
}

void StandIn::anticipate(const RigidWorld& world, float delta_time) {
    const FreeFlight flight = world.flight(body(), delta_time);
    const Velocity free_acceleration = (flight.end - flight.start) * (1 / delta_time);
    Velocity& disturbance = memory_.disturbance;
    if (!is_bound(world, body()) || support_count_ > 0) {
        disturbance = {};
    } else if (!memory_.expected) {
        // Whatever it is bound to is taken to carry it.
        disturbance = free_acceleration * -1;
    } else if (!still_) {
        const Velocity surprise = (world.backend().velocity(body()) - *memory_.expected) * (1 / delta_time);
        disturbance = disturbance + capped(surprise, {max_surprise, max_surprise}) *
                                        (delta_time / (learning_time + delta_time));
    }
    start_velocity_ = velocity_ = flight.start;
    acceleration_ = free_acceleration + disturbance;
}

void StandIn::begin_substep(float length) {
    if (elapsed_ == 0) {
        for (Support& support : supports()) support.load = support.force * length * length;
    }
    velocity_ = velocity_ + acceleration_ * length;
    move_ = (velocity_ + catch_up_) * length;
    travel_ = travel_ + move_;
    own_travel_ = own_travel_ + velocity_ * length;
    elapsed_ += length;
    for (const Support& support : supports())
        displace(response_.velocity_change(support.arm, support.normal * support.load + support.grip));
    pushed_ = {};
}

void StandIn::displace(const Velocity& by) {
    move_ = move_ + by;
    travel_ = travel_ + by;
    own_travel_ = own_travel_ + by;
    corrected_ = corrected_ + by;
}

void StandIn::push(Vector3 arm, Vector3 amount) {
    if (!dynamic_) return;
    const Velocity more = response_.velocity_change(arm, amount);
    displace(more);
    pushed_ = pushed_ + more;
}

void StandIn::rest_on(Support& support, float length) {
    auto& [arm, normal, velocity, gap, friction, force, load, grip] = support;
    const float give = yield(arm, normal);
    if (!(give > 0)) return;
    const float depth = dot(velocity * elapsed_ - motion_at(own_travel_, arm), normal) - gap;
    const float more = core::greater(depth / give, -load);
    load += more;
    displace(response_.velocity_change(arm, normal * more));

    Vector3 slip = motion_at(move_ - catch_up_ * length, arm) - velocity * length;
    slip -= normal * dot(slip, normal);
    const float slide = yield(arm, normalized(slip));
    if (!(slide > 0)) return;
    const Vector3 old_grip = grip;
    grip = clamp_magnitude(grip - slip / slide, friction * load);
    displace(response_.velocity_change(arm, grip - old_grip));
}

void StandIn::end_substep(float length) {
    for (int pass = 0; pass < support_passes; ++pass) {
        for (Support& support : supports()) rest_on(support, length);
    }
    velocity_ = velocity_ + std::exchange(corrected_, {}) * (1 / length);
    gained_ = gained_ + pushed_ * (1 / length);
    shaken_[0] += magnitude(pushed_.linear) / length;
    shaken_[1] += magnitude(pushed_.angular) / length;
    shift_ = travel_.linear;
    const Vector3 half = move_.angular / 2;
    turn_ = normalized(Quaternion{half.x, half.y, half.z, 1} * turn_);
}

PlacedShape StandIn::carried(const PlacedShape& real, Vector3 origin) const {
    PlacedShape shape = real;
    shape.position = center(origin) + turn_ * (shape.position - start_.position);
    shape.rotation = turn_ * shape.rotation;
    return shape;
}

SoftCoupling StandIn::commit(RigidWorld& world, float delta_time) {
    const Velocity load = gained_ * (1 / delta_time);
    // Only absurd values overflow, but they must not reach the real body.
    if (!std::isfinite(sqr_magnitude(load.linear) + sqr_magnitude(load.angular) + sqr_magnitude(shift_)) ||
        !core::is_finite(turn_))
        return {body(), memory_.owner, start_, {}, {}, {}};
    memory_.pose = {start_.position + shift_, normalized(turn_ * start_.rotation)};
    if (!dynamic_) return memory_;

    memory_.expected = still_ ? Velocity{} : velocity_;
    if (still_) {
        if (!is_enough_to_wake(load - memory_.load)) return memory_;
        world.backend().wake_up(body());
    }
    memory_.load = load;

    // The real body moves at the stand-in's mean velocity and only then takes its last one. If it arrived
    // elsewhere, a stiff soft body would shake it harder in every step. A faint touch changes as little, and
    // a body on supports gets the bare load.
    if (support_count_ > 0 || world.is_link(body())) shaken_ = {};
    afterwards_ = capped(velocity_ - own_travel_ * (1 / delta_time), shaken_);
    const Velocity at_once = capped(velocity_ - start_velocity_, shaken_);
    const QueuedMotion& queue = world.backend().queued_motion(body());
    world.set_queued_motion(
        body(), {queue.acceleration + load - at_once * (1 / delta_time), queue.kick + at_once - afterwards_});
    return memory_;
}

void StandIn::finish(RigidWorld& world) const {
    if (dynamic_) world.add_velocity(body(), afterwards_);
}

void release_coupling(RigidWorld& world, const SoftCoupling& coupling) {
    if (is_about(world, coupling) && is_enough_to_wake(coupling.load)) world.backend().wake_up(coupling.body);
}

}  // namespace sabot::adapter
