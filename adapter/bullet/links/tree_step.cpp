#include "bullet/links/tree_step.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "links/coordinates.h"
#include "links/rules.h"

namespace sabot::adapter::bullet {
namespace {

Velocity root_part(std::span<const float> speeds) {
    return {{speeds[3], speeds[4], speeds[5]}, {speeds[0], speeds[1], speeds[2]}};
}

Vector3 joint_part(const LinkJoint& joint, const float* speeds) {
    Vector3 part;
    for (int axis = 0; axis < 3; ++axis) part[axis] = has_speed(joint, axis) ? *speeds++ : 0;
    return part;
}

/// Such a ball moves on a straight line through its coordinates, which keeps its locks and limits exactly.
/// Any other turns about a steady axis.
bool keeps_its_rates(const LinkJoint& joint) {
    return joint.is_ball() && std::ranges::any_of(joint.axes, [](const LinkAxis& axis) {
               return axis.freedom != Freedom::Free;
           });
}

Vector3 rates_for(const LinkJoint& joint, Vector3 position, Vector3 speeds) {
    Vector3 rates = rates_per_speed(joint, position) * speeds;
    for (int axis = 0; axis < 3; ++axis) rates[axis] = joint.axes[axis].moves() ? rates[axis] : 0;
    return rates;
}

void advance_joint(const LinkJoint& joint, JointState& state, Vector3 mean, Vector3 last, float time) {
    if (!keeps_its_rates(joint)) {
        if (mean != Vector3{}) state.position = advanced(joint, state.position, mean, time);
        state.velocity = rates_for(joint, state.position, last);
        return;
    }
    state.velocity = rates_for(joint, state.position, last);
    state.position += rates_for(joint, state.position, mean) * time;
    if (magnitude(state.position) <= std::numbers::pi_v<float>) return;
    const Vector3 speeds = speeds_per_rate(joint, state.position) * state.velocity;
    state.position = advanced(joint, state.position, {}, 0);
    state.velocity = rates_for(joint, state.position, speeds);
}

bool is_turning(const LinkJoint& joint) { return !joint.slides && joint.freedom_count() > 0; }

/// The inertia that the joint's armature, damping and weakest drive are worth within one substep.
float hold_of_drives(const LinkJoint& joint, float delta_time) {
    float least = core::infinity;
    for (const LinkAxis& axis : joint.axes) {
        if (!axis.moves() || (axis.is_driven() && axis.mode >= DriveMode::Target)) continue;
        const bool is_spring = axis.is_driven() && axis.mode == DriveMode::Force;
        const float damping = joint.damping + (is_spring ? axis.damping + axis.stiffness * delta_time : 0);
        least = core::lesser(least, joint.armature + damping * delta_time);
    }
    return least;
}

double twice_energy(const Kinematics::Frame& frame, const Velocity& a, const Velocity& b) {
    const Load momentum = inertial_load(*frame.mass, frame.pose.rotation, a);
    return dot(widened(momentum.force), widened(b.linear)) +
           dot(widened(momentum.torque), widened(b.angular));
}

}  // namespace

void TreeStep::begin(Simulation& simulation, ArticulationId id, float delta_time) {
    simulation_ = &simulation;
    articulation_ = &simulation.state.articulations[id];
    multibody_ = &multibody_of(simulation, id);
    delta_time_ = delta_time;
    first_ = *articulation_;
    multibody_->show(simulation.state, *articulation_);
    multibody_->clearConstraintForces();
    first_frames_ = multibody_->kinematics();

    const auto count = static_cast<std::size_t>(multibody_->speed_count());
    first_speeds_.assign(multibody_->getVelocityVector(), multibody_->getVelocityVector() + count);
    for (std::vector<float>* list : {&free_speeds_, &last_speeds_, &pushes_, &mean_speeds_})
        list->assign(count, 0);

    find_steadying_moments();
    // In some poses, slender links that carry much are lost in the rounding until they get more inertia.
    for (const float least_share : {0.F, 2e-5F, 2e-4F, 2e-3F}) {
        load_links(least_share);
        multibody_->accelerate(/*speeds=*/pushes_, free_speeds_);
        if (multibody_->responds_truly()) break;
    }
    find_coriolis(first_speeds_, coriolis_);
    for (std::size_t i = 0; i < count; ++i)
        free_speeds_[i] = first_speeds_[i] + free_speeds_[i] * delta_time + coriolis_[i];

    multibody_->set_speeds(free_speeds_);

    const float time_left = delta_time * static_cast<float>(simulation.substeps_left);
    for (JointConstraint& constraint : multibody_->constraints())
        constraint.prepare(first_, delta_time, time_left);
}

// A load that pulls on a link's far end turns it like a spring. A light link under a heavy load would swing
// faster than the step can follow, so it needs the moments that keep it slow enough.
void TreeStep::find_steadying_moments() {
    const std::vector<Link>& links = first_.links;
    by_link_.assign(links.size(), {});
    const auto pull_on = [&](std::size_t link, Vector3 point, float force) {
        while (link != 0 && !is_turning(links[link].joint)) link = links[link].parent;
        const Kinematics::Frame& frame = first_frames_[link];
        const Vector3 lever = inverse(frame.pose.rotation * frame.mass->inertia_rotation) *
                              (point - (link == 0 ? frame.center : frame.pivot));
        for (int axis = 0; axis < 3; ++axis) {
            const float stiffness = force * magnitude(cross(lever, core::unit_axis(axis)));
            by_link_[link][axis] = core::greater(by_link_[link][axis], stiffness);
        }
    };
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (links[i].joint.freedom_count() > 0)
            pull_on(links[i].parent, first_frames_[i].pivot, links[i].state.carried_force);
        for (const JointId id : simulation_->bodies[links[i].body]->joints) {
            const Joint& joint = simulation_->state.joints[id];
            const core::Pose& anchor =
                joint.definition.frames[joint.definition.bodies[0] == links[i].body ? 0 : 1];
            pull_on(i, first_frames_[i].pose * anchor.position, magnitude(joint.load.force));
        }
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
        const float held = i > 0              ? hold_of_drives(links[i].joint, delta_time_)
                           : first_.immovable ? core::infinity
                                              : 0;
        by_link_[i] = by_link_[i] * (delta_time_ * delta_time_ / 2) - core::splat(held);
    }
}

void TreeStep::load_links(float least_share) {
    const State& state = simulation_->state;
    for (std::size_t i = 0; i < first_.links.size(); ++i) {
        const Link& link = first_.links[i];
        const Body& body = state.bodies[link.body];
        FreeFlight& flight = simulation_->bodies[link.body]->flight;
        flight = link_flight(body, body.queue, state.settings.gravity, delta_time_);
        const Velocity acceleration{(flight.end.linear - body.velocity.linear) / delta_time_,
                                    (flight.end.angular - body.velocity.angular) / delta_time_};
        if (i == 0 && first_.immovable) flight = {};

        // What is added starts each substep at rest, so that it brings no energy with it.
        const Vector3 added = multibody_->raise_inertia(
            i, core::greater(by_link_[i], core::splat(least_share * multibody_->carried_moment(i))));
        const Quaternion axes = inertia_axes(body);
        Load load = inertial_load(body.mass, body.pose.rotation, acceleration);
        load.torque -= axes * scale(added, inverse(axes) * first_frames_[i].velocity.angular) / delta_time_;
        multibody_->add_load(i, load);

        const Vector3 force = unrotate(rates_per_speed(link.joint, link.state.position), link.state.force);
        for (int axis = 0, speed = 0; axis < 3; ++axis) {
            if (has_speed(link.joint, axis)) multibody_->add_joint_force(i, speed++, force[axis]);
        }
    }
}

void TreeStep::find_coriolis(std::span<const float> speeds, std::vector<float>& change) {
    change.resize(speeds.size());
    last_speeds_.assign(speeds.begin(), speeds.end());
    // A steady drift of the whole changes nothing but the rounding.
    std::fill_n(last_speeds_.begin() + 3, 3, 0.F);
    // A force that turns by more than this within the substep is nothing like its mean.
    constexpr float widest_turn = 0.7F;
    const auto restrain = [&](int first, int count) {
        const std::span spin = std::span(last_speeds_).subspan(first, count);
        const float turn =
            std::sqrt(std::inner_product(spin.begin(), spin.end(), spin.begin(), 0.F)) * delta_time_;
        for (float& speed : spin) speed *= core::lesser(widest_turn / turn, 1);
    };
    restrain(0, 3);
    for (std::size_t i = 1; i < first_.links.size(); ++i) {
        const LinkJoint& joint = first_.links[i].joint;
        if (is_turning(joint)) restrain(multibody_->first_speed(i), joint.is_ball() ? 3 : 1);
    }
    multibody_->accelerate(last_speeds_, change);
    for (std::size_t i = 1; i < first_.links.size(); ++i) {
        const Link& link = first_.links[i];
        if (!keeps_its_rates(link.joint)) continue;
        const int first = multibody_->first_speed(i);
        const Vector3 rates =
            rates_for(link.joint, link.state.position, joint_part(link.joint, &last_speeds_[first]));
        const Vector3 drift = drift_of_speeds(link.joint, link.state.position, rates);
        for (int axis = 0; axis < 3; ++axis) change[first + axis] -= drift[axis];
    }
    for (float& speed : change) speed *= delta_time_;

    // Links that turn by radians in one substep would have more change than motion.
    const double motion = product(last_speeds_, last_speeds_);
    const double excess = product(change, change);
    if (excess <= motion) return;
    const auto share = static_cast<float>(std::sqrt(motion / excess));
    for (float& speed : change) speed = share > 0 ? speed * share : 0;
}

bool TreeStep::refine(std::span<float> changes) {
    /// In m/s or rad/s.
    constexpr float negligible = 1e-6F;

    for (std::size_t i = 0; i < changes.size(); ++i)
        mean_speeds_[i] = (first_speeds_[i] + free_speeds_[i] + changes[i]) / 2;
    find_coriolis(mean_speeds_, other_speeds_);
    float largest = 0;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const float difference = other_speeds_[i] - std::exchange(coriolis_[i], other_speeds_[i]);
        changes[i] += difference;
        largest = core::greater(largest, std::abs(difference));
    }
    return largest > negligible;
}

void TreeStep::find_velocities(std::span<const float> a, std::span<const float> b) {
    velocities_.resize(first_.links.size());
    velocities_[0] = {root_part(a), root_part(b)};
    for (std::size_t i = 1; i < first_.links.size(); ++i) {
        const Link& link = first_.links[i];
        for (const int side : {0, 1}) {
            const float* speeds = (side == 0 ? a : b).data() + multibody_->first_speed(i);
            velocities_[i][side] =
                first_frames_.velocity_of(i, velocities_[link.parent][side], joint_part(link.joint, speeds));
        }
    }
}

double TreeStep::product(std::span<const float> a, std::span<const float> b) {
    find_velocities(a, b);
    double sum = 0;
    for (std::size_t i = 0; i < velocities_.size(); ++i)
        sum += twice_energy(first_frames_[i], velocities_[i][0], velocities_[i][1]);
    return sum;
}

void TreeStep::advance(Articulation& to, std::span<const float> mean, std::span<const float> last,
                       float time) const {
    to = first_;
    for (std::size_t i = 1; i < to.links.size(); ++i) {
        Link& link = to.links[i];
        const int first = multibody_->first_speed(i);
        advance_joint(link.joint, link.state, joint_part(link.joint, mean.data() + first),
                      joint_part(link.joint, last.data() + first), time);
    }
    if (to.immovable) return;
    const auto [linear, angular] = root_part(mean);
    core::Pose& pose = to.root_pose;
    if (angular != Vector3{}) pose.rotation = normalized(core::rotation_by(angular * time) * pose.rotation);
    pose.position +=
        linear * time + (first_frames_[0].center - pose.rotation * first_frames_[0].mass->center);
    to.root_velocity = root_part(last);
}

void TreeStep::find_branches() {
    /// In m/s or rad/s.
    constexpr float still = 1e-3F;

    const std::vector<Link>& links = first_.links;
    branches_.assign(links.size(), {});
    tops_.assign(links.size(), 0);
    for (std::size_t i = 1; i < links.size() && first_.immovable; ++i) {
        const auto moves = [&](const std::vector<float>& speeds) {
            return magnitude(joint_part(links[i].joint, speeds.data() + multibody_->first_speed(i))) > still;
        };
        tops_[i] = tops_[links[i].parent];
        if (tops_[i] == 0 && (moves(first_speeds_) || moves(last_speeds_))) tops_[i] = i;
    }
}

void TreeStep::add_energies(std::span<const float> speeds, float time, double Branch::* sum) {
    advance(trial_, speeds, speeds, time);
    trial_frames_.update(simulation_->state, trial_);
    for (std::size_t i = 0; i < trial_frames_.size(); ++i) {
        const Kinematics::Frame& frame = trial_frames_[i];
        branches_[tops_[i]].*sum += twice_energy(frame, frame.velocity, frame.velocity) / 2;
    }
}

// Speeds belong to the middle of a move. From one middle to the next, the energy may grow by the work of the
// forces and the solver, and no more.
void TreeStep::shed_gained_energy() {
    const auto is_held = [](const Link& link) { return hold_of_drives(link.joint, 1) == core::infinity; };
    if (first_.immovable && std::ranges::all_of(first_.links, is_held)) return;

    find_branches();
    for (std::size_t i = 0; i < last_speeds_.size(); ++i) {
        mean_speeds_[i] = (first_speeds_[i] + last_speeds_[i]) / 2;
        other_speeds_[i] = last_speeds_[i] - first_speeds_[i] - coriolis_[i];
    }
    add_energies(first_speeds_, -delta_time_ / 2, &Branch::allowed);
    add_energies(last_speeds_, delta_time_, &Branch::energy_at_end);
    add_energies(last_speeds_, delta_time_ / 2, &Branch::energy);
    find_velocities(mean_speeds_, other_speeds_);
    for (std::size_t i = 0; i < tops_.size(); ++i) {
        Branch& branch = branches_[tops_[i]];
        const Kinematics::Frame& frame = trial_frames_[i];
        branch.allowed += twice_energy(first_frames_[i], velocities_[i][0], velocities_[i][1]);
        branch.mass += frame.mass->mass;
        branch.momentum += widened(frame.velocity.linear) * double{frame.mass->mass};
    }
    for (std::size_t i = first_.immovable ? 1 : 0; i < tops_.size(); ++i) {
        if (tops_[i] == i) {
            slow_top(i);
        } else {
            Vector3& velocity = articulation_->links[i].state.velocity;
            velocity = velocity * branches_[tops_[i]].kept;
        }
    }
}

void TreeStep::slow_top(std::size_t top) {
    Branch& branch = branches_[top];
    // In the crack of a whip, the same speeds can mean far more by the end of the move.
    const double energy = std::max(branch.energy, branch.energy_at_end / 1.1);
    const double gain = energy - branch.allowed;
    if (!(gain > 1e-6 * energy)) return;

    // The centre of mass keeps its velocity if it can, wherever the branch is free to shift.
    Link& link = articulation_->links[top];
    Vector3 drift = rounded(branch.momentum * (1 / branch.mass));
    if (top != 0) {
        drift = unrotate(trial_frames_[top].axes, drift);
        for (int axis = 0; axis < 3; ++axis) {
            if (!link.joint.slides || !link.joint.axes[axis].moves()) drift[axis] = 0;
        }
    }
    const double drift_energy = branch.mass * sqr_magnitude(drift) / 2;
    const double inner_energy = energy - drift_energy;
    branch.kept = inner_energy > gain ? static_cast<float>(std::sqrt(1 - gain / inner_energy)) : 0;
    const float drift_kept =
        inner_energy < gain
            ? static_cast<float>(std::sqrt(std::max(branch.allowed, 0.) / std::max(drift_energy, 1e-30)))
            : 1;
    Velocity& root = articulation_->root_velocity;
    Vector3& velocity = top == 0 ? root.linear : link.state.velocity;
    velocity = drift * drift_kept + (velocity - drift) * branch.kept;
    if (top == 0) root.angular = root.angular * branch.kept;
}

void TreeStep::finish(std::span<const float> changes, bool is_held) {
    const State& state = simulation_->state;
    Articulation& articulation = *articulation_;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        last_speeds_[i] = free_speeds_[i] + changes[i];
        mean_speeds_[i] = last_speeds_[i] + pushes_[i];
    }
    advance(articulation, mean_speeds_, last_speeds_, delta_time_);
    shed_gained_energy();
    if (!articulation.immovable) {
        if (!is_held) {
            const Momentum free = momentum_of(first_frames_, [&](std::size_t link) {
                return simulation_->bodies[first_.links[link].body]->flight.end;
            });
            trial_frames_.update(state, articulation);
            keep_course(articulation, trial_frames_, free, first_.root_pose.position,
                        free.linear * (delta_time_ / free.mass));
        }
        cap_root(articulation, state.bodies[first_.links[0].body].parameters, first_.root_velocity,
                 delta_time_);
    }
    drop_whole_turns(articulation);
    multibody_->show(state, articulation);
    record_links();

    // An articulation whose numbers have overflowed stops where it was.
    if (!is_tame(articulation)) {
        articulation = first_;
        for (std::size_t i = 0; i < articulation.links.size(); ++i) {
            stop_link(articulation, i);
            articulation.links[i].state.forget_last_substep();
        }
        multibody_->show(state, articulation);
    }
    const Kinematics& frames = multibody_->kinematics();
    for (std::size_t i = 0; i < articulation.links.size(); ++i) {
        const BodyId body = articulation.links[i].body;
        simulation_->bodies[body]->motion = {
            frames[i].velocity, velocity_toward(state.bodies[body], frames.world_pose(i), delta_time_)};
    }
}

void TreeStep::record_links() {
    std::vector<Link>& links = articulation_->links;
    for (JointConstraint& constraint : multibody_->constraints()) constraint.record(*articulation_);

    // A joint carries whatever the links beyond it needed, and nothing else gave them.
    const Kinematics& frames = multibody_->kinematics();
    needs_.assign(links.size(), {});
    for (std::size_t i = links.size(); i-- > 1;) {
        Link& link = links[i];
        const Kinematics::Frame& first = first_frames_[i];
        const btMultibodyLink& solved = multibody_->getLink(static_cast<int>(i) - 1);
        const Load last = inertial_load(*first.mass, frames[i].pose.rotation, frames[i].velocity);
        const Load free =
            inertial_load(*first.mass, first.pose.rotation, simulation_->bodies[link.body]->flight.end);
        Load& need = needs_[i];
        need.force += (last.force - free.force) / delta_time_ - from_bullet(solved.m_appliedConstraintForce);
        need.torque +=
            (last.torque - free.torque) / delta_time_ - from_bullet(solved.m_appliedConstraintTorque);
        const auto torque_about = [&](Vector3 point) {
            return need.torque + cross(first.center - point, need.force);
        };
        needs_[link.parent].force += need.force;
        needs_[link.parent].torque += torque_about(first_frames_[link.parent].center);
        link.state.reaction = {need.force, torque_about(first.pivot)};

        Vector3 carried = unrotate(first.axes, need.force);
        for (int axis = 0; axis < 3; ++axis) {
            if (link.joint.slides && link.joint.axes[axis].moves()) carried[axis] = 0;
        }
        link.state.carried_force = std::isfinite(sqr_magnitude(carried)) ? magnitude(carried) : 0;
        link.state.acceleration = (frames[i].joint_speeds - first_frames_[i].joint_speeds) / delta_time_;
    }
}

}  // namespace sabot::adapter::bullet
