#include "articulation/mechanism.h"

#include <algorithm>

#include "articulation/coordinates.h"
#include "core/rotation_vector.h"

namespace sabot::adapter {
namespace {

using namespace core;

Velocity weighted_sum(const Velocity& a, const Velocity& b, float weight) {
    return {a.linear + b.linear * weight, a.angular + b.angular * weight};
}

Velocity within_caps(const BodyParameters& parameters, const Velocity& velocity) {
    return {clamp_magnitude(velocity.linear, parameters.max_linear_velocity),
            clamp_magnitude(velocity.angular, parameters.max_angular_velocity)};
}

/// False for NaN too.
bool is_tame(Vector3 v) { return sqr_magnitude(v) < 1e24F; }

bool is_tame(const Articulation& articulation) {
    return is_tame(articulation.root_pose.position) && is_finite(articulation.root_pose.rotation) &&
           is_tame(articulation.root_velocity.linear + articulation.root_velocity.angular) &&
           std::ranges::all_of(articulation.links, [](const Link& link) {
               const JointState& state = link.state;
               return is_tame(state.position + state.velocity) && std::isfinite(state.carried_force) &&
                      is_finite(state.drive_force + state.limit_force + state.friction_force);
           });
}

}  // namespace

void Mechanism::begin_step(const State& state, Articulation& articulation, RowSystem& system) {
    state_ = &state;
    articulation_ = &articulation;
    system_ = &system;
    before_step_ = articulation;
    kinematics_.update(state, articulation);
    multibody_.configure(state, articulation);

    const std::size_t count = kinematics_.speed_count();
    first_speed_ = system.speeds.size();
    system.speeds.resize(first_speed_ + count);
    for (std::vector<double>* list : {&joint_forces_, &accelerations_, &moving_speeds_})
        list->assign(count, 0);
    kicks_.resize(articulation.links.size());
    loads_.resize(articulation.links.size());
    expected_momenta_.resize(articulation.links.size());

    mass_ = 0;
    for (std::size_t i = 0; i < articulation.links.size(); ++i) {
        const Body& body = body_of(i);
        mass_ += body.mass.mass;
        // Whatever has changed the link's velocity as if it were a body on its own has given it an impulse.
        const Velocity given = weighted_sum(body.velocity, kinematics_[i].velocity, -1);
        kicks_[i] = weighted_sum(given, state.requests[articulation.links[i].body].queue.kick, 1);
    }
}

std::span<double> Mechanism::speeds() const {
    return std::span(system_->speeds).subspan(first_speed_, kinematics_.speed_count());
}

void Mechanism::gather_loads() {
    const float rate = 1 / system_->substep;
    for (std::size_t i = 0; i < loads_.size(); ++i) {
        const Link& link = articulation_->links[i];
        const Body& body = body_of(i);
        const Kinematics::Frame& frame = kinematics_[i];
        Velocity change =
            weighted_sum(state_->requests[link.body].queue.acceleration, std::exchange(kicks_[i], {}), rate);
        change.linear += gravity_on(*state_, body);
        change.linear -= frame.velocity.linear * lesser(body.parameters.linear_damping, rate);
        change.angular -= frame.velocity.angular * lesser(body.parameters.angular_damping, rate);
        loads_[i] = inertial_load(body.mass, frame.pose.rotation, change);
        expected_momenta_[i] = frame.velocity.linear * body.mass.mass + loads_[i].force / rate;
        kinematics_.write(i, unrotate(rates_per_speed(link.joint, link.state.position), link.state.force),
                          joint_forces_);
    }
}

// Positions and speeds leapfrog, so the speeds that go with the present pose are half a substep on. Taking
// the old ones for the Coriolis forces would make a double pendulum's energy drift.
void Mechanism::begin_substep() {
    const float substep = system_->substep;
    const std::span<double> list = speeds();
    gather_loads();
    kinematics_.write_root(
        weighted_sum(articulation_->root_velocity, articulation_->root_acceleration, substep / 2), list);
    for (std::size_t i = 1; i < loads_.size(); ++i) {
        const Vector3 acceleration = articulation_->links[i].state.acceleration;
        kinematics_.write(i, kinematics_[i].joint_speeds + acceleration * (substep / 2), list);
    }
    if (!list.empty()) multibody_.accelerate(*articulation_, list, loads_, joint_forces_, accelerations_);

    kinematics_.write_root(articulation_->root_velocity, list);
    for (std::size_t i = 1; i < loads_.size(); ++i) kinematics_.write(i, kinematics_[i].joint_speeds, list);
    add_scaled(list, accelerations_, substep);
    inverse_mass_.begin(multibody_);
    joint_rows_.list(*articulation_, *system_);
}

void Mechanism::start_joint_rows() { joint_rows_.start(kinematics_, inverse_mass_, first_speed_); }

void Mechanism::add_load(const Row::Part& part, std::uint32_t link, const Load& load) const {
    kinematics_.project(link, load, system_->gradient(part));
}

void Mechanism::respond(const Row::Part& part) {
    inverse_mass_.multiply(system_->gradient(part), system_->response(part));
}

void Mechanism::take_moving_speeds() { std::ranges::copy(speeds(), moving_speeds_.begin()); }

void Mechanism::note_impulse(std::uint32_t link, Vector3 impulse) { expected_momenta_[link] += impulse; }

void Mechanism::move_root() {
    const float substep = system_->substep;
    const Body& body = body_of(0);
    const Velocity moving = within_caps(body.parameters, kinematics_.read_root(moving_speeds_));
    const Velocity velocity = within_caps(body.parameters, kinematics_.read_root(speeds()));
    const Velocity change = weighted_sum(velocity, std::exchange(articulation_->root_velocity, velocity), -1);
    articulation_->root_acceleration = weighted_sum({}, change, 1 / substep);

    Pose& pose = articulation_->root_pose;
    pose.rotation = normalized(rotation_by(moving.angular * substep) * pose.rotation);
    pose.position += moving.linear * substep + (kinematics_[0].center - pose.rotation * body.mass.center);
}

void Mechanism::move_joint(std::size_t index) {
    const float substep = system_->substep;
    const LinkJoint& joint = articulation_->links[index].joint;
    JointState& state = articulation_->links[index].state;
    const auto capped = [&](std::span<const double> list) {
        return clamped(kinematics_.read(index, list), splat(-joint.max_speed), splat(joint.max_speed));
    };
    const Vector3 joint_speeds = capped(speeds());
    state.position = advanced(joint, state.position, capped(moving_speeds_), substep);
    state.velocity = rates_per_speed(joint, state.position) * joint_speeds;
    state.acceleration = (joint_speeds - kinematics_[index].joint_speeds) / substep;
}

/// The momentum that a link and all beyond it have gained unexpectedly came through its joint.
void Mechanism::find_carried_forces() {
    for (std::size_t i = loads_.size() - 1; i > 0; --i) {
        Link& link = articulation_->links[i];
        expected_momenta_[i] -= kinematics_[i].velocity.linear * body_of(i).mass.mass;
        expected_momenta_[link.parent] += expected_momenta_[i];
        link.state.carried_force = magnitude(expected_momenta_[i]) / system_->substep;
    }
}

void Mechanism::end_substep() {
    joint_rows_.store_forces();
    if (!articulation_->immovable) move_root();
    for (std::size_t i = 1; i < loads_.size(); ++i) move_joint(i);
    kinematics_.update(*state_, *articulation_);
    find_carried_forces();
}

void Mechanism::end_step(float delta_time, std::span<Motion> motions) {
    if (!is_tame(*articulation_)) {
        *articulation_ = before_step_;
        for (std::size_t i = 0; i < loads_.size(); ++i) stop_link(*articulation_, i);
        kinematics_.update(*state_, *articulation_);
    }
    for (std::size_t i = 0; i < loads_.size(); ++i) {
        const Body& body = body_of(i);
        const Pose pose = kinematics_.world_pose(i);
        motions[state_->nodes[articulation_->links[i].body].awake_index] = {
            kinematics_[i].velocity, velocity_toward(body, pose, delta_time)};
    }
}

}  // namespace sabot::adapter
