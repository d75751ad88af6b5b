// From manifolds to blocks of contacts. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_CONTACT_PREPARATION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_CONTACT_PREPARATION_INL_H
#undef SABOT_SOLVER_CONTACT_PREPARATION_INL_H
#else
#define SABOT_SOLVER_CONTACT_PREPARATION_INL_H
#endif

#include <algorithm>
#include <cstddef>

#include "simd/contacts/contact_rules.h"
#include "simd/solver/contacts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

/// Fills the blocks, and applies the last step's impulses.
class ContactPreparation : public Contacts {
public:
    HWY_INLINE ContactPreparation(const SolverContext& context, SolverBody* bodies, std::size_t block,
                                  Slice slice, bool fixed)
        : Contacts(context, bodies, block, slice, fixed) {}

    HWY_INLINE void prepare() {
        const Records<Manifold> manifolds(context_.manifolds, layout_.manifolds, at_);
        const Frames frame_a({context_.frames, layout_.body_a, at_});
        const Frames frame_b({context_.frames, layout_.body_b, at_});
        const Wide3 offset = frame_a.center - frame_b.center;
        const auto [normal, thickness] = manifolds.gather(offsetof(Manifold, normal));
        const Wide spring_speed = hn::Sqrt(lesser(thickness, wide(1))) * wide(max_spring_speed);
        at_.store(context_.normals[block_].normal, normal);
        at_.store(context_.normals[block_].max_spring_speed, spring_speed);

        const Wide4 old_impulses = manifolds.gather(offsetof(Manifold, impulses));
        const Wide impulses[]{old_impulses.xyz.x, old_impulses.xyz.y, old_impulses.xyz.z, old_impulses.w};
        const auto counts =
            hn::BitCast(hn::RebindToSigned<Tag>{}, manifolds.gather(offsetof(Manifold, point_count)).xyz.x);
        const Wide count = hn::ConvertTo(Tag{}, counts);
        const Wide linear_response = response_along(normal);

        Wide3 anchors[Patch::max_points];
        Wide deepest = wide(core::infinity);
        Wide load = zero();
        for (int i = 0; i < layout_.point_count; ++i) {
            const auto [anchor, separation] =
                manifolds.gather(offsetof(Manifold, points) + i * sizeof(ContactPoint));
            const Wide3 arm_a = frame_a.scaled(cross(anchor, normal));
            const Wide3 arm_b = frame_b.scaled(cross(anchor + offset, normal));
            const Wide mass = mass_from(linear_response + dot(arm_a, arm_a) + dot(arm_b, arm_b));
            const Wide impulse = only_where(mass > zero(), impulses[i] * wide(context_.warm_start_scale));
            PointBlock& point = points()[i];
            at_.store(point.arm_a, arm_a);
            at_.store(point.arm_b, arm_b);
            at_.store(point.mass, only_where(count > wide(static_cast<float>(i)), mass));
            at_.store(point.separation, separation);
            at_.store(point.impulse, impulse);
            at_.store(point.step_impulse, zero());
            spin(arm_a, arm_b, impulse);
            load += impulse;
            deepest = select(count > wide(static_cast<float>(i)), lesser(deepest, separation), deepest);
            anchors[i] = anchor;
        }

        const auto [surface, rolling_friction] = manifolds.gather(offsetof(Manifold, static_friction));
        const auto [old_friction, old_twist] = manifolds.gather(offsetof(Manifold, friction_impulse));
        const Mask several = count > wide(1);
        Wide3 middle = anchors[0];
        if (layout_.point_count > 1) {
            const Wide radius = find_friction_center(anchors, count, deepest, thickness, middle);
            prepare_twist(frame_a.scaled(normal), frame_b.scaled(normal), radius,
                          only_where(several, old_twist));
        }
        const Wide grip =
            select(several, wide(context_.patch_friction_scale), wide(context_.point_friction_scale));
        at_.store(friction().static_friction, surface.x * grip);
        at_.store(friction().dynamic_friction, surface.y * grip);
        at_.store(friction().has_pushed, load);
        at_.store(friction().load_increment,
                  wide(load_growth_acceleration * context_.substep) / (linear_response + wide(1e-30F)));
        allow_growth(load);
        const Wide3 sideways = prepare_friction(frame_a, frame_b, middle, offset, normal, old_friction);
        shove(normal * load + sideways);
        prepare_rolling(manifolds, frame_a, frame_b, rolling_friction);

        prepare_exceptions(manifolds, deepest < spring_speed * wide(-context_.step), surface.z);
    }

private:
    /// Zero where frozen axes leave the bodies next to no way of responding.
    HWY_INLINE Wide mass_from(Wide response) const {
        const Wide least = (a_.unfrozen_inverse_mass() + b_.unfrozen_inverse_mass()) * wide(1e-5F);
        return only_where(response > least, wide(1) / response);
    }

    /// As `friction_center` does. Returns the mean distance from there to the points that touch.
    HWY_INLINE Wide find_friction_center(const Wide3* anchors, Wide count, Wide deepest, Wide thickness,
                                         Wide3& center) const {
        const Wide per_metre = wide(1 / evenness) / thickness;
        Wide weights[Patch::max_points];
        Wide total = wide(1e-30F);
        Wide3 sum{zero(), zero(), zero()};
        for (int i = 0; i < layout_.point_count; ++i) {
            const Wide rise = (at_(points()[i].separation) - deepest) * per_metre;
            weights[i] = only_where(count > wide(static_cast<float>(i)), wide(1) / (wide(1) + rise * rise));
            total += weights[i];
            sum = sum + anchors[i] * weights[i];
        }
        const Wide share = wide(1) / total;
        center = sum * share;
        Wide radius = zero();
        for (int i = 0; i < layout_.point_count; ++i)
            radius += hn::Sqrt(dot(anchors[i] - center, anchors[i] - center)) * weights[i];
        return radius * share;
    }

    /// Returns the linear part of the warm start.
    HWY_INLINE Wide3 prepare_friction(const Frames& frame_a, const Frames& frame_b, const Wide3& middle,
                                      const Wide3& offset, const Wide3& normal, const Wide3& old_impulse) {
        const Wide3 tangent = perpendicular(normal);
        const Wide3 tangents[]{tangent, cross(normal, tangent)};
        at_.store(friction().tangent, tangent);
        Wide3 arms_a[2];
        Wide3 arms_b[2];
        Wide responses[2];
        Wide impulses[2];
        for (int i = 0; i < 2; ++i) {
            arms_a[i] = frame_a.scaled(cross(middle, tangents[i]));
            arms_b[i] = frame_b.scaled(cross(middle + offset, tangents[i]));
            responses[i] =
                response_along(tangents[i]) + dot(arms_a[i], arms_a[i]) + dot(arms_b[i], arms_b[i]);
            impulses[i] = dot(old_impulse, tangents[i]) * wide(context_.warm_start_scale);
            at_.store(friction().arm_a[i], arms_a[i]);
            at_.store(friction().arm_b[i], arms_b[i]);
            at_.store(friction().impulse[i], impulses[i]);
            spin(arms_a[i], arms_b[i], impulses[i]);
        }

        // One mass for all directions, that of the most yielding: then sliding friction opposes the slip
        // exactly.
        const Wide coupling = dot(scale(tangents[0], tangents[1]), a_.inverse_mass + b_.inverse_mass) +
                              dot(arms_a[0], arms_a[1]) + dot(arms_b[0], arms_b[1]);
        const Wide spread = (responses[0] - responses[1]) * wide(0.5F);
        const Wide mean = (responses[0] + responses[1]) * wide(0.5F);
        at_.store(friction().mass, mass_from(mean + hn::Sqrt(spread * spread + coupling * coupling)));
        return tangents[0] * impulses[0] + tangents[1] * impulses[1];
    }

    HWY_INLINE void prepare_twist(const Wide3& arm_a, const Wide3& arm_b, Wide radius, Wide old_impulse) {
        TwistBlock& twist = context_.twists[block_];
        const Wide response = dot(arm_a, arm_a) + dot(arm_b, arm_b);
        const Wide impulse = old_impulse * wide(context_.warm_start_scale);
        at_.store(twist.arm_a, arm_a);
        at_.store(twist.arm_b, arm_b);
        at_.store(twist.mass, radius * radius * mass_from(response * radius * radius));
        at_.store(twist.impulse, impulse);
        at_.store(twist.radius, radius);
        spin(arm_a, arm_b, impulse);
    }

    HWY_INLINE void prepare_rolling(Records<Manifold> manifolds, const Frames& frame_a, const Frames& frame_b,
                                    Wide friction) {
        RollingBlock& block = context_.rollings[block_];
        const bool earlier_slice_has_some = at_.first > 0 && layout_.has_rolling;
        layout_.has_rolling = earlier_slice_has_some || any(friction > zero());
        if (!layout_.has_rolling) return;
        if (!earlier_slice_has_some) block = {};

        const Wide3 old = manifolds.gather(offsetof(Manifold, rolling_impulse)).xyz;
        const Wide3 impulse = old * only_where(friction > zero(), wide(context_.warm_start_scale));
        const Wide impulses[]{impulse.x, impulse.y, impulse.z};
        for (int i = 0; i < 3; ++i) {
            const Vector3 axis = core::unit_axis(i);
            const Wide3 arm_a = frame_a.scaled(wide(axis));
            const Wide3 arm_b = frame_b.scaled(wide(axis));
            at_.store(block.arm_a[i], arm_a);
            at_.store(block.arm_b[i], arm_b);
            spin(arm_a, arm_b, impulses[i]);
        }
        // As with sliding, one mass for all axes: that of the most yielding.
        const Wide response = frame_a.largest_inverse_moment() + frame_b.largest_inverse_moment();
        at_.store(block.mass, only_where(response > wide(1e-20F), wide(1) / response));
        at_.store(block.impulse, impulse);
        at_.store(block.friction, friction);
    }

    /// For what is rare enough to have blocks of its own.
    HWY_INLINE void prepare_exceptions(Records<Manifold> manifolds, Mask deep, Wide bounciness) {
        if (at_.first == 0) {
            layout_.has_targets = false;
            layout_.has_creep = false;
            for (const ManifoldId id : layout_.manifolds)
                layout_.has_creep |= context_.manifolds[id].creeps || context_.manifolds[id].has_drive;
        }
        bool has_targets = layout_.has_targets;
        for (int lane = 0; lane < width; ++lane)
            has_targets |= manifolds[lane].bouncing_points != 0 || manifolds[lane].has_drive;
        if (has_targets || any(deep)) prepare_targets(manifolds, deep, bounciness);
        if (!layout_.has_creep) return;

        const Wide3 speed =
            manifolds.gather(offsetof(Manifold, creep)).xyz * wide(creep_recovery / context_.step);
        const Wide3 tangent = at_(friction().tangent);
        // Adding zero turns a negative one positive, and taking that from a speed changes no bit of it.
        at_.store(context_.creeps[block_][0], dot(speed, tangent) + zero());
        at_.store(context_.creeps[block_][1],
                  dot(speed, cross(at_(context_.normals[block_].normal), tangent)) + zero());
        if (!context_.drives.empty()) prepare_drives();
    }

    HWY_INLINE void prepare_drives() {
        for (int lane = at_.first; lane < at_.first + width; ++lane) {
            const Manifold& manifold = context_.manifolds[layout_.manifolds[lane]];
            if (!manifold.has_drive) continue;
            const ContactDrive& drive = drive_of(context_.drives, layout_.manifolds[lane]);
            const Lanes3& tangents = friction().tangent;
            const Vector3 tangent{tangents.x.values[lane], tangents.y.values[lane], tangents.z.values[lane]};
            context_.creeps[block_][0].values[lane] = -sabot::dot(drive.slide, tangent);
            context_.creeps[block_][1].values[lane] =
                -sabot::dot(drive.slide, sabot::cross(manifold.normal, tangent));
            for (int i = 0; i < manifold.point_count; ++i) {
                targets()[i].max_impulse.values[lane] = drive.max_forces[i] * context_.substep;
                if (drive.parting_speeds[i] != ContactDrive::no_speed)
                    targets()[i].rebound.values[lane] = drive.parting_speeds[i];
            }
        }
    }

    HWY_INLINE void prepare_targets(Records<Manifold> manifolds, Mask deep, Wide bounciness) {
        const bool is_first = !std::exchange(layout_.has_targets, true);
        const Wide max_push_speed = manifolds.gather(offsetof(Manifold, rolling_impulse)).w;
        const Wide spring_speed = at_(context_.normals[block_].max_spring_speed);
        at_.store(context_.normals[block_].max_spring_speed,
                  select(deep, lesser(spring_speed, max_push_speed), spring_speed));
        for (int i = 0; i < layout_.point_count; ++i) {
            TargetBlock& target = targets()[i];
            if (is_first) {
                std::ranges::fill(target.rebound.values, ContactDrive::no_speed);
                std::ranges::fill(target.max_impulse.values, core::infinity);
                target.nudge = {};
            }
            for (int lane = 0; lane < width; ++lane) {
                if ((manifolds[lane].bouncing_points >> i & 1) != 0)
                    target.rebound.values[at_.first + lane] = manifolds[lane].rebound;
            }

            // The spring does its part of Unity's recovery, and the sag under a load is no overlap to undo. A
            // bounce undoes only what it did not pay for in speed, so that it adds no energy.
            const PointBlock& point = points()[i];
            const Wide escape = at_(point.separation) * wide(-1 / context_.step);
            const Wide sag =
                at_(point.impulse) * wide(context_.substep / softness().stiffness()) / at_(point.mass);
            const Wide recovery =
                lesser((escape - sag * wide(1 / context_.step)) * wide(overlap_recovery), max_push_speed) -
                spring_speed;
            const Wide nudge = select(has_no_rebound(i), recovery,
                                      lesser(escape * (wide(1) - bounciness * bounciness), max_push_speed));
            const Mask nudges = hn::And(nudge > zero(), at_(point.mass) > zero());
            if (any(nudges) && !context_.needs_nudging->load(std::memory_order_relaxed))
                context_.needs_nudging->store(true);
            at_.store(target.nudge, only_where(nudges, nudge));
        }
    }
};

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
