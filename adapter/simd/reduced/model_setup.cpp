// How a group enters the model, and leaves it.

#include "links/coordinates.h"
#include "links/rules.h"
#include "simd/reduced/model.h"

namespace sabot::adapter::simd {

using namespace core;

/// A sweep gives its blow to the link alone, which then has a velocity that its joints do not account for.
bool Model::has_been_struck(Tree& tree) const {
    const State& state = step_->state;
    const std::vector<Link>& links = tree.articulation->links;
    const auto is_swept = [&](const Link& link) {
        return state.bodies[link.body].parameters.detection != Detection::Discrete;
    };
    if (state.continuous_body_count == 0 || tree.is_rigid() || std::ranges::none_of(links, is_swept))
        return false;
    tree.kinematics.update(state, *tree.articulation);
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Velocity& own = state.bodies[links[i].body].velocity;
        const Velocity& given = tree.kinematics[i].velocity;
        if (distance(own.linear, given.linear) + distance(own.angular, given.angular) > 1e-3F) return true;
    }
    return false;
}

HWY_FLATTEN bool Model::add_part(Tree& tree, std::uint32_t index) {
    const State& state = step_->state;
    Link& link = tree.articulation->links[index];
    const Body& body = state.bodies[link.body];
    const auto place = part_count_++;
    const QueuedMotion& queue = state.queue_of(link.body);
    if (!is_zero(queue.kick)) return false;
    step_->places[state.nodes[link.body].awake_index] = place;

    Part& part = parts[place];
    part.parent = part.owner = part.freedom_count = 0;
    part.freedom = FreedomTree::ground;
    part.reaction = {};
    part.link = &link;
    part.body = &body;
    part.is_link = !tree.is_rigid();
    part.tree = static_cast<std::uint32_t>(tree_count_ - 1);
    part.moments = finite_inertia(body.mass);
    part.carried_force = link.state.carried_force;
    const Velocity end = tree.is_rigid()
                             ? step_->flight_of(link.body).end
                             : link_flight(body, queue, state.settings.gravity, step_->delta_time).end;
    part.acceleration = {(end.linear - body.velocity.linear) / step_->delta_time,
                         (end.angular - body.velocity.angular) / step_->delta_time};
    const auto add_freedom = [&](float speed, float acceleration) {
        part.freedom = system.tree.add(part.freedom);
        part.owner = place;
        ++part.freedom_count;
        speeds_.push_back(speed);
        accelerations_.push_back(acceleration);
    };
    if (index == 0) {
        const Velocity& velocity = tree.articulation->root_velocity;
        const Velocity& acceleration = tree.articulation->root_acceleration;
        for (int i = 0; i < 3 && tree.floats(); ++i) add_freedom(velocity.linear[i], acceleration.linear[i]);
        for (int i = 0; i < 3 && tree.floats(); ++i)
            add_freedom(velocity.angular[i], acceleration.angular[i]);
        return true;
    }
    part.parent = tree.first_part + link.parent;
    part.freedom = parts[part.parent].freedom;
    part.owner = parts[part.parent].owner;
    const JointState& joint = link.state;
    part.first_speeds =
        link.joint.is_ball() ? speeds_per_rate(link.joint, joint.position) * joint.velocity : joint.velocity;
    const Vector3 acceleration = link.joint.is_ball()
                                     ? rates_per_speed(link.joint, joint.position) * joint.acceleration
                                     : joint.acceleration;
    for (int i = 0; i < 3; ++i) {
        if (!link.joint.axes[i].moves()) continue;
        add_freedom(joint.velocity[i], acceleration[i]);
        axes.push_back(
            {&link, place, part.freedom, i, joint.position[i], joint.position[i], joint.velocity[i]});
    }
    return true;
}

bool Model::add_tree(Tree& tree) {
    const Articulation& articulation = *tree.articulation;
    const Pose& pose = articulation.root_pose;
    if (tree_count_++ == 0) origin_ = widened(pose.position);
    tree.first_part = part_count_;
    tree.first_freedom = system.tree.size();
    tree.first_pose = pose;
    tree.first_velocity = articulation.root_velocity;
    tree.first_center =
        widened(pose.position) - origin_ +
        widened(pose.rotation * std::as_const(step_->state).bodies[articulation.links[0].body].mass.center);
    tree.shift = tree.shown_shift = tree.momentum = {};
    tree.turn = tree.shown_turn = {};
    tree.is_adrift = tree.floats() && !tree.is_rigid();
    for (std::uint32_t i = 0; i < articulation.links.size(); ++i) {
        if (!add_part(tree, i)) return false;
        const Body& body = *parts[tree.first_part + i].body;
        tree.momentum += widened(body.velocity.linear) * body.mass.mass;
    }
    return !has_been_struck(tree);
}

HWY_FLATTEN void Model::weigh() {
    bulk = {};
    energy = squared_spin_ = 0;
    Bounds centers = empty_bounds;
    float longest_arm = 0;
    double power = 0;
    for (const Part& part : std::span(parts).subspan(1)) {
        if (part.freedom == FreedomTree::ground) continue;
        const Body& body = *part.body;
        bulk.mass += body.mass.mass;
        bulk.inertia += largest(body.mass.inertia);
        centers = merged(centers, body.center);
        if (part.parent != 0)
            longest_arm =
                greater(longest_arm, sqr_magnitude(part.link->anchors[1].position - body.mass.center));
        add_energy(part, body.pose.rotation, body.velocity);
        power += body.mass.mass * dot(part.acceleration.linear, body.velocity.linear);
        if (part.is_link) squared_spin_ = greater(squared_spin_, sqr_magnitude(body.velocity.angular));
    }
    growth_ = energy > 0 ? power / energy : 0;
    if (bulk.mass > 0) bulk.inertia += bulk.mass * square(magnitude(centers.size()) + std::sqrt(longest_arm));
    // Links with no finite moment of their own still need rows that hold.
    bulk.inertia = std::max(bulk.inertia, 1e-12 * bulk.mass);
}

bool Model::list(const GroupStep& step, const Group& group) {
    /// About what the direct solver spends on a body, in multiplications.
    constexpr double budget_per_part = 16000;

    step_ = &step;
    State& state = step.state;
    if (const std::size_t count = group.articulations.size() + group.bodies.size(); trees_.size() < count)
        trees_.resize(count);
    tree_count_ = 0;
    system.tree.clear();
    std::size_t link_count = 0;
    for (const ArticulationId id : group.articulations)
        link_count += std::as_const(state).articulations[id].links.size();
    parts.resize(1 + link_count + group.bodies.size());
    part_count_ = 1;
    axes.clear();
    speeds_.assign(1, 0);
    accelerations_.assign(1, 0);
    for (const ArticulationId id : group.articulations) {
        trees_[tree_count_].articulation = &state.articulations[id];
        if (!add_tree(trees_[tree_count_])) return false;
    }
    for (const BodyId id : group.bodies) {
        const Body& body = std::as_const(state).bodies[id];
        if (body.parameters.frozen_position != 0 || smallest(body.root_inverse_inertia) == 0) return false;
        Tree& tree = trees_[tree_count_];
        tree.articulation = &tree.own;
        tree.own.links.resize(1);
        tree.own.links[0].body = id;
        tree.own.root_pose = body.pose;
        tree.own.root_velocity = body.velocity;
        if (!add_tree(tree)) return false;
    }
    weigh();

    const std::size_t size = system.tree.size();
    system.budget = budget_per_part * static_cast<double>(parts.size());
    system.inputs.assign(size, {});
    system.motions.resize(size);
    first_motions_.resize(size);
    mean_speeds_.resize(size);
    for (const Axis& axis : axes) {
        const Link& link = *axis.link;
        system.inputs[axis.freedom] = {
            {}, link.state.force[axis.index], link.joint.damping, link.joint.armature};
    }
    return true;
}

void Model::note_touch(std::uint32_t part, std::uint32_t other) {
    if (parts[part].tree == parts[other].tree) return;
    trees_[parts[part].tree].is_adrift = false;
    if (other != 0) trees_[parts[other].tree].is_adrift = false;
}

void Model::give_up() {
    for (const Axis& axis : axes) {
        axis.link->state.position[axis.index] = axis.first_position;
        axis.link->state.velocity[axis.index] = axis.first_velocity;
    }
    for (Tree& tree : trees()) {
        tree.articulation->root_pose = tree.first_pose;
        tree.articulation->root_velocity = tree.first_velocity;
    }
}

void Model::keep_course(Tree& tree) {
    Articulation& articulation = *tree.articulation;
    const State& state = step_->state;
    const std::span<const Part> own = parts_of(tree);
    Precise start_momentum;
    for (const Part& part : own) start_momentum += widened(part.body->velocity.linear) * part.body->mass.mass;
    const Momentum& free = tree.free_course;
    const Precise travel = (start_momentum + free.linear) * (step_->delta_time / (2 * free.mass));
    adapter::keep_course(articulation, tree.kinematics, free, tree.first_pose.position, travel);
    tree.kinematics.update(state, articulation);
}

HWY_FLATTEN void Model::finish(Tree& tree) {
    const State& state = step_->state;
    const float delta_time = step_->delta_time;
    Articulation& articulation = *tree.articulation;
    const std::span<const Part> own = parts_of(tree);
    const auto motion_of = [&](const Part& part) -> Motion& {
        return step_->motions[state.nodes[part.link->body].awake_index];
    };
    if (tree.is_rigid()) {
        motion_of(own[0]) = {
            articulation.root_velocity,
            {rounded(tree.shift * (1. / delta_time)), rotation_vector(tree.turn) / delta_time}};
        return;
    }

    if (drop_whole_turns(articulation)) tree.kinematics.update(state, articulation);
    Vector3 drift;
    if (tree.floats()) {
        Velocity& velocity = articulation.root_velocity;
        if (tree.is_adrift) {
            keep_course(tree);
        } else {
            const Vector3 swung =
                tree.first_pose.rotation * own[0].body->mass.center - tree.kinematics[0].center;
            articulation.root_pose.position =
                rounded(widened(tree.first_pose.position) + tree.shift + widened(swung));
            double mass = 0;
            Precise missing = tree.momentum;
            for (std::size_t i = 0; i < own.size(); ++i) {
                mass += own[i].body->mass.mass;
                missing += widened(tree.kinematics[i].velocity.linear) * -own[i].body->mass.mass;
            }
            velocity.linear += drift = rounded(missing * (1 / mass));
        }
        if (cap_root(articulation, own[0].body->parameters, tree.first_velocity, delta_time)) {
            tree.kinematics.update(state, articulation);
            drift = {};
        }
    }
    for (std::size_t i = 0; i < own.size(); ++i) {
        const Kinematics::Frame& frame = tree.kinematics[i];
        const Pose pose = tree.kinematics.world_pose(i);
        step_->link_poses[state.nodes[own[i].link->body].awake_index] = pose;
        if (own[i].freedom == FreedomTree::ground && pose == own[i].body->pose) {
            motion_of(own[i]) = {};
        } else {
            motion_of(own[i]) = {{frame.velocity.linear + drift, frame.velocity.angular},
                                 velocity_toward(*own[i].body, pose, delta_time)};
        }
        if (i == 0) continue;
        JointState& joint = own[i].link->state;
        joint.acceleration = (frame.joint_speeds - own[i].first_speeds) / delta_time;
        joint.carried_force = own[i].carried_force;
        joint.reaction = {own[i].reaction.force / delta_time, own[i].reaction.torque / delta_time};
    }
}

void Model::finish() {
    for (Tree& tree : trees()) finish(tree);
}

void Model::find_free_courses() {
    const State& state = step_->state;
    for (Tree& tree : trees()) {
        if (!tree.is_adrift) continue;
        tree.kinematics.update(state, *tree.articulation);
        tree.free_course = momentum_of(tree.kinematics, [&](std::size_t link) {
            const Part& part = parts_of(tree)[link];
            return Velocity{part.body->velocity.linear + part.acceleration.linear * step_->delta_time,
                            part.body->velocity.angular + part.acceleration.angular * step_->delta_time};
        });
    }
}

}  // namespace sabot::adapter::simd
