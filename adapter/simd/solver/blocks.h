#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "lanes/lanes.h"
#include "simd/state/state.h"

// The substep solver's working data. Contacts come in blocks, which narrow SIMD takes in two
// halves. Each pass streams through only the kinds of block that it needs.
//
// Angular quantities are scaled by the square root of the body's inverse inertia. One vector then both
// measures a body's spin at a contact and applies an impulse to it, and no pass multiplies by a matrix.

namespace sabot::adapter::simd {

/// Two rows of four, which the kernels transpose.
struct alignas(32) VelocityRow {
    Vector3 linear;
    float inverse_mass = 0;
    Vector3 angular;
    /// 8 plus a bit for each world axis along which the body is frozen; a float, so that rows can be added.
    float frozen_axes = 8;
};

struct alignas(64) SolverBody {
    VelocityRow velocity;
    /// What the body moves by in this substep. Before the first, the velocity that it arrived with.
    VelocityRow moving;
};

struct alignas(16) BodyFrame {
    struct Row {
        /// A principal axis in the world, times the root of its inverse moment.
        Vector3 axis;
        /// One coordinate of the centre of mass.
        float center = 0;
    };
    std::array<Row, 3> rows;
};

/// What contacts did to a body during the step.
enum class Touch : std::uint8_t { Nothing, SlipsOnOnePlane, Held };

/// Which contacts a block holds. Spare lanes hold a blank manifold between blank bodies.
struct BlockLayout {
    std::array<std::uint32_t, block_width> body_a;
    std::array<std::uint32_t, block_width> body_b;
    std::array<ManifoldId, block_width> manifolds;
    std::uint32_t first_point = 0;
    /// The most that any lane has.
    std::uint16_t point_count = 0;
    bool has_targets = false;
    bool has_rolling = false;
    bool has_creep = false;
};

struct NormalBlock {
    Lanes3 normal;
    Lanes max_spring_speed;
};

struct PointBlock {
    Lanes3 arm_a;
    Lanes3 arm_b;
    Lanes mass;
    Lanes separation;
    Lanes impulse;
    Lanes step_impulse;
};

/// Only for blocks in which something bounces, overlaps deeply or has a drive.
struct TargetBlock {
    /// The speed at which the bodies must part; `ContactDrive::no_speed` where there is none.
    Lanes rebound;
    /// In a substep.
    Lanes max_impulse;
    /// The speed at which they are moved apart without gaining any.
    Lanes nudge;
};

/// Friction acts at the middle of the patch: along two tangents and, with several points, about the normal.
struct FrictionBlock {
    Lanes3 tangent;
    std::array<Lanes3, 2> arm_a;
    std::array<Lanes3, 2> arm_b;
    Lanes mass;
    std::array<Lanes, 2> impulse;
    Lanes static_friction;
    Lanes dynamic_friction;
    /// Positive once any point has pushed in this step.
    Lanes has_pushed;
    /// The most load that the next substep may start with, and what that may grow by.
    Lanes bearable_load;
    Lanes load_increment;
};

/// Only for blocks in which something creeps or has a drive: the speeds that friction is to bring about.
using CreepBlock = std::array<Lanes, 2>;

struct TwistBlock {
    Lanes3 arm_a;
    Lanes3 arm_b;
    Lanes mass;
    Lanes impulse;
    Lanes radius;
};

/// Only for blocks in which something resists rolling: a torque against the relative spin, by world axis.
struct RollingBlock {
    std::array<Lanes3, 3> arm_a;
    std::array<Lanes3, 3> arm_b;
    Lanes mass;
    Lanes3 impulse;
    Lanes friction;
};

/// Some of a spring's push always stays in the velocities. This much is a hop of a hundredth of a body that
/// is a metre thick, and thinner ones get less. Whatever more an overlap calls for is done by nudging.
constexpr float max_spring_speed = 0.5F;

/// A substep starts with the impulses of the last, which is right for a load and wrong for a blow: repeated,
/// it throws the bodies apart. So what a contact carries over may only grow gradually: by this factor, and by
/// what would give its bodies this many m/s2.
constexpr float load_growth = 1.1F;
constexpr float load_growth_acceleration = 20;

/// A patch whose points change the bodies' speed by more than this in one round gets further rounds.
constexpr float jolt_speed = 0.2F;
constexpr int max_extra_rounds = 2;
/// Against a fixed body, where nothing else will disturb the result, it goes on until the changes are this
/// share of the spring's speed.
constexpr int max_fixed_rounds = 8;
constexpr float settled_share = 0.05F;

/// A contact or a joint as a stiff spring. Pushing changes its impulse by
///     -mass * (speed + recovery * error / substep) - leak * impulse.
///
/// Where a load has to pass through many bodies, each pass gets it only a little further, and the impulses
/// trail the errors by about `1 / leak` substeps. That lag undoes damping: unless `stiffness() * (1 - leak)`
/// is well below two, the number of passes in a substep, tall piles and loaded welds shake themselves.
struct Softness {
    float recovery = 0;
    float leak = 0;

    /// The acceleration that a metre of error gives, times the square of the substep.
    constexpr float stiffness() const { return recovery / leak; }
};

constexpr Softness contact_spring{0.5F, 0.25F};
/// Against a static or kinematic body.
constexpr Softness fixed_contact_spring{0.7F, 0.08F};
constexpr Softness joint_spring{0.62F, 0.21F};

/// All that the kernels work on.
struct SolverContext {
    SolverBody* bodies = nullptr;
    /// Of each, `velocity` is that at the end of the last substep, and `moving` the sum of those that it
    /// moved by.
    SolverBody* histories = nullptr;
    const BodyFrame* frames = nullptr;
    Touch* touches = nullptr;
    Vector3* slip_normals = nullptr;
    Manifold* manifolds = nullptr;
    std::span<const ManifoldDrive> drives;

    BlockLayout* layouts = nullptr;
    NormalBlock* normals = nullptr;
    FrictionBlock* frictions = nullptr;
    TwistBlock* twists = nullptr;
    RollingBlock* rollings = nullptr;
    CreepBlock* creeps = nullptr;
    PointBlock* points = nullptr;
    TargetBlock* targets = nullptr;
    /// One per point block.
    Lanes* nudge_impulses = nullptr;
    /// Set by the preparing pass.
    std::atomic<bool>* needs_nudging = nullptr;

    float step = 0;
    float substep = 0;
    /// Convert the stored impulses to this substep's length, and back.
    float warm_start_scale = 1;
    float store_scale = 1;
    /// The `friction_scale` of a manifold with one point, and with several.
    float point_friction_scale = 1;
    float patch_friction_scale = 1;
};

}  // namespace sabot::adapter::simd
