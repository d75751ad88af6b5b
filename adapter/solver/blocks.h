#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <numbers>

#include "simd/lanes.h"
#include "world/state.h"

// The substep solver's working data. Contacts come in blocks, which narrow SIMD takes in two
// halves. Each pass streams through only the kinds of block that it needs.
//
// Angular quantities are scaled by the square root of the body's inverse inertia. One vector then both
// measures a body's spin at a contact and applies an impulse to it, and no pass multiplies by a matrix.

namespace sabot::adapter {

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

/// Only for blocks in which something bounces or overlaps deeply.
struct TargetBlock {
    /// The speed at which the bodies must part; negative where they do not bounce.
    Lanes rebound;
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
};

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

/// A bounce waits until the gap is this small, so that a speculative contact does not bounce off thin air.
constexpr float bounce_gap = 0.05F;

/// Some of a spring's push always stays in the velocities. This much is a hop of a centimetre; whatever more
/// an overlap calls for is done by nudging.
constexpr float max_spring_speed = 0.5F;

/// A patch whose points change the bodies' speed by more than this in one round gets further rounds.
constexpr float jolt_speed = 0.2F;
constexpr int max_extra_rounds = 2;

/// A contact or a joint as a stiff spring, integrated implicitly (Catto, "Solver2D").
struct Softness {
    /// The parting speed asked of one metre of overlap.
    float rate = 0;
    float mass_scale = 1;
    float impulse_scale = 0;

    static Softness of_spring(float hertz, float damping_ratio, float substep) {
        const float omega = 2 * std::numbers::pi_v<float> * hertz;
        const float damping = 2 * damping_ratio + substep * omega;
        const float impulse_scale = 1 / (1 + substep * omega * damping);
        return {omega / damping, 1 - impulse_scale, impulse_scale};
    }
};

/// All that the kernels work on.
struct SolverContext {
    SolverBody* bodies = nullptr;
    const BodyFrame* frames = nullptr;
    Touch* touches = nullptr;
    Vector3* slip_normals = nullptr;
    Manifold* manifolds = nullptr;

    BlockLayout* layouts = nullptr;
    NormalBlock* normals = nullptr;
    FrictionBlock* frictions = nullptr;
    TwistBlock* twists = nullptr;
    RollingBlock* rollings = nullptr;
    PointBlock* points = nullptr;
    TargetBlock* targets = nullptr;
    /// One per point block.
    Lanes* nudge_impulses = nullptr;
    /// Set by the preparing pass.
    std::atomic<bool>* needs_nudging = nullptr;

    float step = 0;
    float substep = 0;
    /// Converts the manifolds' impulses to this substep's length.
    float warm_start_scale = 1;
    float bounce_threshold = 0;
    /// Multiplies the friction of patches with several points.
    float patch_friction_scale = 1;
    Softness softness;
    Softness fixed_softness;
};

}  // namespace sabot::adapter
