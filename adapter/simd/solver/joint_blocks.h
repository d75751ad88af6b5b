#pragma once

#include "joints/rows.h"
#include "simd/motion/motion.h"
#include "simd/solver/blocks.h"

// Joints in blocks of eight, like contacts.
//
// A joint whose anchors are locked together has a ball: three rows solved as one, whose arms turn with the
// bodies in every substep. Without that, a taut chain is unstable. Its other rows only turn, and keep their
// directions for the step. Each is made independent of the ball and of the locks before it, so one pass
// solves a joint exactly and a door's limit feels the door's inertia about its hinge.

namespace sabot::adapter::simd {

/// Spare lanes are between blank bodies. Their ids repeat the first lane's, so that they can be read.
struct JointLayout {
    std::array<std::array<std::uint32_t, block_width>, 2> bodies;
    std::array<JointId, block_width> joints;
    /// By the side of the joint's definition: the ids of the bodies, and their awake indices.
    std::array<std::array<BodyId, block_width>, 2> body_ids;
    std::array<std::array<std::uint32_t, block_width>, 2> motion_indices;
    std::uint32_t first_row = 0;
    std::uint8_t joint_count = 0;
    /// The most that any lane has, and how many of them are locks in every lane.
    std::uint8_t row_count = 0;
    std::uint8_t lock_count = 0;
    /// The same in every lane.
    bool has_ball = false;
    /// A bit for each lane: by side, whose body is dynamic; and whose joint has its sides swapped.
    std::array<std::uint8_t, 2> dynamic_lanes{};
    std::uint8_t reversed_lanes = 0;
    /// The plain hinges, and those of them that have a motor.
    std::uint8_t hinge_lanes = 0;
    std::uint8_t motor_lanes = 0;
    /// Whether any lane's locks make only a share of their correction in a pass, and those shares.
    bool is_at_hub = false;
    Lanes boldness;
};

/// A ball's response as L D L', which copes with frozen axes.
struct Factors {
    /// L below its diagonal, and one over D or zero.
    Lanes3 lower;
    Lanes3 masses;
};

struct BallBlock {
    /// These two serve joints without a ball too.
    std::array<Lanes, 2> mass_scales;
    std::array<Lanes3, 2> arms;
    Lanes3 gap;
    Lanes3 impulse;
    Lanes3 step_impulse;
    /// By body and principal axis: how the anchor moves with the body's scaled spin.
    std::array<std::array<Lanes3, 3>, 2> sways;
    Factors factors;
    /// What the warm start has to add to each body's spin, now that the arms have turned.
    std::array<Lanes3, 2> spin_corrections;
};

/// By body: its scaled principal axes, which relaxing would otherwise gather in every substep.
using AxesBlock = std::array<std::array<Lanes3, 3>, 2>;

/// A `JointRow` in each lane. Preparing takes `angular` to the solver's scaled space.
struct RowBlock {
    std::array<Lanes3, 2> angular;
    /// The change in the ball's speed per unit of this row's impulse, and so the other way round.
    Lanes3 disturbance;
    /// The ball's impulse that undoes that.
    Lanes3 reaction;
    Lanes error;
    Lanes mass;
    Lanes impulse;
    Lanes step_impulse;
    /// Its response while the ball is left aside.
    Lanes free_response;
    Lanes softness;
    /// A ball's locks are solved without the rest.
    Lanes kind;
    Lanes rate;
    Lanes target_speed;
    Lanes min_impulse;
    Lanes max_impulse;
    Lanes3 linear;
    Lanes per_mass;
    /// About the second anchor, per unit of impulse.
    Lanes3 torque;
};

/// Rows keep their directions for the step. Those of its start would lag, and feed energy to whatever swings
/// on a spring, so they are those of its middle. But a body that turns by over this many radians will hardly
/// keep its spin.
constexpr float widest_foreseen_turn = 0.2F;

/// A motor slips if it uses less than this share of its strength, and is off its speed by more than so many
/// m/s or rad/s plus this share.
constexpr float full_strength = 0.95F;
constexpr float unseen_motor_speed = 0.02F;
constexpr float unseen_motor_share = 0.05F;

/// See `Joint`.
struct HingeOpenings {
    Lanes gap;
    Lanes bend;
};

/// A strand in each lane, as a run of blocks. Each joint's second body is the next one's first.
struct Bundle {
    std::uint32_t first_block = 0;
    std::uint32_t block_count = 0;
    bool has_rows = false;
};

/// What the balls of a bundle have besides.
struct LinkBlock {
    /// Of the response with all the earlier links holding.
    Factors factors;
    /// By this ball's axis: what the previous one takes of its impulse.
    std::array<Lanes3, 3> shares;
    /// The speed at which it gives way, per unit of impulse.
    Lanes3 compliance;
    /// Of its impulse, if the later links had none.
    Lanes3 change;
};

/// A strand's balls undo this share of their gaps in a substep, and give way by this share of the speed that
/// their impulses would give their own two bodies.
constexpr float strand_recovery = 0.62F;
constexpr float strand_give = 0.004F;

struct JointContext {
    SolverBody* bodies = nullptr;
    const BodyFrame* frames = nullptr;
    const JointLayout* layouts = nullptr;
    BallBlock* balls = nullptr;
    AxesBlock* axes = nullptr;
    RowBlock* rows = nullptr;
    const Bundle* bundles = nullptr;
    LinkBlock* links = nullptr;
    float step = 0;
    float substep = 0;
    float warm_start_scale = 1;
    Softness softness;
    bool after_contacts = false;
};

}  // namespace sabot::adapter::simd
