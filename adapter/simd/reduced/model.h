#pragma once

#include "links/momentum.h"
#include "simd/direct/group.h"
#include "simd/direct/laws.h"
#include "simd/reduced/reduced_system.h"

namespace sabot::adapter::simd {

/// A group in joint coordinates: where it is, how it moves, and what that makes of its `ReducedSystem`. A
/// rigid body is a floating tree of one link.
///
/// It poses the state's own articulations, so every step must end in `finish` or `give_up`.
class Model {
public:
    /// A link or a rigid body. The first stands for all that is not dynamic.
    struct Part {
        Link* link = nullptr;
        const Body* body = nullptr;
        bool is_link = false;
        std::uint32_t tree = none;
        std::uint32_t parent = 0;
        /// The nearest part, from this one inward, that has freedoms of its own.
        std::uint32_t owner = 0;
        /// The one that it rides on, and how many of those that end there are its own.
        std::uint32_t freedom = FreedomTree::ground;
        std::uint32_t freedom_count = 0;
        /// What forces give it while it is free.
        Velocity acceleration;
        Vector3 moments;
        /// Of its joint, as the step began.
        Vector3 first_speeds;
        float carried_force = 0;
        /// Impulses from its parent, over the step so far.
        JointLoad reaction;

        /// These are of the middle of the substep.
        Precise center;
        Quaternion rotation;
        Precise pivot;
        SpatialInertia inertia;
        Vector6 outside_load;
        /// Its acceleration while no speed changes, and the load which that takes.
        Vector6 swerve;
        Vector6 swerving_load;
        /// The impulse that it needed in the substep, beyond that of the outside load.
        Vector6 need;
    };

    /// A freedom of a joint.
    struct Axis {
        Link* link = nullptr;
        std::uint32_t part = 0;
        std::uint32_t freedom = 0;
        int index = 0;
        float position = 0;
        float first_position = 0;
        float first_velocity = 0;
    };

    /// Of the kinetic energy over a substep.
    struct Balance {
        /// What it has gained beyond the work that was done.
        double error = 0;
        /// The work of drives, contacts and the user's forces, whichever way.
        double turnover = 0;
    };

    ReducedSystem system;
    std::vector<Part> parts;
    std::vector<Axis> axes;
    Bulk bulk;
    /// Kinetic.
    double energy = 0;

    /// False if the group has something that only the direct solver takes.
    bool list(const GroupStep& step, const Group& group);
    std::uint32_t part_of(BodyId id) const {
        return step_->state.is_dynamic(id) ? step_->places[step_->state.nodes[id].awake_index] : 0;
    }
    /// In the world. All else is relative to it.
    Precise origin() const { return origin_; }
    /// One that touches anything else does not keep its angular momentum.
    void note_touch(std::uint32_t part, std::uint32_t other);
    /// After those, and before the first substep.
    void find_free_courses();

    /// Fills in the system for a substep, in the pose that the present speeds reach after `lead_time`.
    void build(float lead_time);
    /// After that, for `swing_rate`. The model knows of the weights, and of its own joints.
    void pull_on(std::uint32_t part, Precise point, double force);
    /// Once the system has its rows.
    void begin_solving();
    /// Of any link, in rad/s: as the outside forces would make it in that time from the start, and at the
    /// system's speeds.
    double foreseen_spin(float time) const;
    double solved_spin() const;
    /// The square of the highest angular frequency at which a link would swing under the loads on it.
    double swing_rate() const;

    /// These take the system's speeds as those that move it, and then as those that it ends with.
    void take_mean_speeds();
    Balance try_end_speeds(float substep);
    /// One of these two follows. Before `accept`, each part must be given the impulses of its contacts.
    void reject() { energy = old_energy_; }
    bool accept(float substep);
    void give(std::uint32_t part, const Vector6& load, double impulse);
    /// Moves at the system's speeds, and keeps its own. Like `accept`, it is false if the step must be given
    /// up.
    bool displace(float time);

    void finish();
    void give_up();

private:
    struct Tree {
        Articulation* articulation = nullptr;
        /// For a rigid body.
        Articulation own;
        Kinematics kinematics;
        std::uint32_t first_part = 0;
        std::uint32_t first_freedom = 0;
        core::Pose first_pose;
        Velocity first_velocity;
        /// From the origin to the root's centre of mass, as the step began.
        Precise first_center;
        /// Of the root, since then.
        Precise shift;
        Quaternion turn;
        /// The same in the pose that its articulation has.
        Precise shown_shift;
        Quaternion shown_turn;
        /// What it should have now.
        Precise momentum;
        bool is_adrift = true;
        Momentum free_course;

        bool is_rigid() const { return articulation == &own; }
        bool floats() const { return !articulation->immovable; }
    };

    std::span<Tree> trees() { return std::span(trees_).first(tree_count_); }
    std::span<Part> parts_of(const Tree& tree) {
        return std::span(parts).subspan(tree.first_part, tree.articulation->links.size());
    }
    bool add_tree(Tree& tree);
    bool add_part(Tree& tree, std::uint32_t link);
    bool has_been_struck(Tree& tree) const;
    void weigh();
    void add_energy(const Part& part, Quaternion rotation, const Velocity& velocity);

    void show(std::span<const double> moving, float time, std::span<const double> speeds);
    void measure();
    void aim(const Tree& tree);
    void load(const Tree& tree);
    void add_stiffness(std::uint32_t part, Precise point, double force);
    bool move_on();
    void keep_course(Tree& tree);
    void finish(Tree& tree);

    const GroupStep* step_ = nullptr;
    Precise origin_;
    /// Only the first few are in use; the rest keep their memory.
    std::vector<Tree> trees_;
    std::size_t tree_count_ = 0;
    /// Those that have been listed. The rest are left from the last group.
    std::uint32_t part_count_ = 0;
    /// As the step began: the fastest of a link, and the power of the outside forces over the kinetic energy.
    float squared_spin_ = 0;
    double growth_ = 0;
    /// Before the last try.
    double old_energy_ = 0;

    /// By freedom. The accelerations are those of the last substep.
    std::vector<double> speeds_;
    std::vector<double> accelerations_;
    std::vector<double> mean_speeds_;
    std::vector<Vector6> first_motions_;
    std::vector<double> stiffnesses_;
};

}  // namespace sabot::adapter::simd
