#pragma once

#include "simd/direct/workspace.h"
#include "simd/links/link_rows.h"

namespace sabot::adapter::simd {

/// The direct solver's part for joints, those of links included.
///
/// While the bodies move, each row pushes along the mean of its directions at the two ends of the substep. A
/// row that stays closed then does no work, however far the bodies turn (Gonzalez, "Mechanical systems
/// subject to holonomic constraints").
class JointBonds {
public:
    /// How far the speeds that solving gave are from suiting the rows that they lead to.
    struct Miss {
        bool opens = false;
        /// Shrinks as aiming and solving come to agree.
        double unforeseen_work = 0;
        /// Shrinks only with the substep.
        double gained_energy = 0;
    };

    void begin(Workspace& work);
    void add(Joint& joint);
    /// Its links must have their movers.
    void add(Articulation& articulation);
    /// After all have been added.
    void find_looped_hinges();
    bool have_springs() const;
    /// The distance from a centre of mass to the farthest anchor.
    float longest_arm() const;

    /// Takes the rows' laws for the substep, and points the rows for the bodies as they are now.
    void begin_substep();
    /// Once in a step: finds the masses of the springs that give an acceleration.
    void weigh_springs();
    bool are_open() const;
    /// Whether a hard limit is passed by a visible angle.
    bool are_bent_too_far() const;
    void aim_for_recovery();
    /// Adds to the reluctances what the present impulses, pulling on their arms, would do to resist a turn.
    void discourage_turning() const;
    /// Takes the movers' next placements. The miss means something only after solving.
    Miss aim_for_moving();
    /// Adds the rows' impulses, as they are aimed, to a list by body.
    void add_impulses(std::span<Vector6> speeds) const;
    /// Keeps the placements of the last aim. It takes the impulses back out of the free speeds, along the new
    /// directions, for solving to start from.
    void aim_for_settling();
    /// After settling. False if no bouncy limit has been met.
    bool aim_for_bouncing();
    void end_substep();

    /// Leaves the impulses and loads in the joints, and the coordinates in the links.
    void store() const;

private:
    /// A joint or a link.
    struct Tie {
        Joint* joint = nullptr;
        Link* link = nullptr;
        std::array<std::uint32_t, 2> movers{};
        std::array<core::Pose, 2> frames{};
        std::uint32_t bond = 0;
        /// Whether the second anchor runs along a rail on the first body.
        bool has_rail = false;
        bool is_looped_hinge = false;
        /// A link's position, or a joint's twist in X: as the step began, now, and next.
        Vector3 first_position{};
        Vector3 position{};
        Vector3 next_position{};
        JointAnchors anchors{};
        /// A link's joint velocity, as far as it has an armature.
        Vector3 rates{};
        bool is_coupled = false;
        /// The force that it carries.
        float pull = 0;
        /// Impulses, over the step so far.
        JointLoad load{};
    };
    /// What goes with each of the system's first rows.
    struct Entry {
        LinkRow now;
        JointRow next;
        /// The row as those two aim it.
        Row first;
        Row last;
        /// For a spring that gives an acceleration.
        double response = 1;
    };

    /// What goes with each of the system's gears.
    struct Mesh {
        Coupling* coupling = nullptr;
        /// The follower's and the leader's.
        std::array<std::size_t, 2> ties{};
    };

    /// The ties at one body.
    struct Knot {
        std::uint32_t tie_count = 0;
        /// The exclusive or of their indices, which names the last one left.
        std::uint32_t ties = 0;
    };

    /// `first_tie` is that of its articulation's second link.
    void add(Coupling& coupling, std::size_t first_tie);
    double error_of(const Mesh& mesh) const;
    bool are_out_of_step() const;
    void aim_gears(Stage stage);
    void store_couplings() const;

    JointEnds ends_of(const Tie& tie, Placement Mover::* when) const;
    template <class Take>
    void build(Tie& tie, Placement Mover::* when, const Take& take);
    void add(Tie tie);
    void aim(const Tie& tie, const JointRow& law, Placement Mover::* when, Row& row) const;
    void set_stiffness(const Tie& tie, const Entry& entry, Row& row) const;
    double slop_of(const JointRow& law) const { return work_->bulk.slop(law.turns()); }
    double rounding_of(const JointRow& law) const { return slop_of(law) / 100; }
    double bend_of(const Entry& entry, double speed) const;
    void aim_at_mean(const Tie& tie, Entry& entry, Row& row, Miss& miss);
    void add_reluctance(const Tie& tie, float least_impulse, double share) const;
    double settling_target(const Entry& entry, const Row& row, double mean_speed) const;
    double moving_target(const Entry& entry, double bend) const;
    double response_within_joint(const Bond& bond, const Row& row) const;
    JointLoad impulse_of(const Bond& bond) const;
    void store(const Tie& tie, Joint& joint) const;
    void store(const Tie& tie, Link& link) const;

    Workspace* work_ = nullptr;
    std::vector<Tie> ties_;
    std::vector<Entry> entries_;
    std::vector<Mesh> meshes_;
    std::vector<Knot> knots_;
};

}  // namespace sabot::adapter::simd
