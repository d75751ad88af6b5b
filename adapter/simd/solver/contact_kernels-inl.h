// The solver's passes over blocks of contacts. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_CONTACT_KERNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_CONTACT_KERNELS_INL_H
#undef SABOT_SOLVER_CONTACT_KERNELS_INL_H
#else
#define SABOT_SOLVER_CONTACT_KERNELS_INL_H
#endif

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>

#include "lanes/prefetch.h"
#include "simd/contacts/contact_rules.h"
#include "simd/solver/bodies-inl.h"
#include "simd/solver/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

/// The contacts in one slice of one block, with their bodies.
class Contacts {
public:
    HWY_INLINE Contacts(const SolverContext& context, SolverBody* bodies, std::size_t block, Slice slice,
                        bool fixed)
        : context_(context),
          block_(block),
          layout_(context.layouts[block]),
          at_(slice),
          fixed_(fixed),
          a_({bodies, layout_.body_a, slice}),
          b_({bodies, layout_.body_b, slice}) {}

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

    HWY_INLINE void nudge() {
        const Wide3 normal = at_(context_.normals[block_].normal);
        const Wide linear_response = response_along(normal);
        const Wide linear_speed = dot(b_.linear - a_.linear, normal);

        Wide added = zero();
        for (int i = 0; i < layout_.point_count; ++i) {
            PointBlock& point = points()[i];
            Lanes& impulse = context_.nudge_impulses[layout_.first_point + i];
            const Wide speed = linear_speed + linear_response * added + spin_speed(point.arm_a, point.arm_b);
            Wide wanted = greater(at_(point.separation), zero()) * wide(-1 / context_.step);
            if (layout_.has_targets) wanted += at_(targets()[i].nudge);
            added += apply(point, impulse, at_(point.mass) * (wanted - speed));
        }
        shove(normal * added);
    }

    HWY_INLINE void push() {
        const Softness softness = this->softness();
        const Wide rate = wide(softness.recovery / context_.substep);
        const Wide max_speed = at_(context_.normals[block_].max_spring_speed);
        solve_points([&](int i, Wide speed) HWY_ATTR {
            const PointBlock& point = points()[i];
            const Wide separation = at_(point.separation);
            const Wide mass = at_(point.mass);

            // Across a gap the bodies may close exactly that gap. In overlap the spring acts.
            const Wide spring = hn::Neg(mass * separation * rate + at_(point.impulse) * wide(softness.leak));
            const Wide change = select(separation > zero(), mass * separation * wide(-1 / context_.substep),
                                       lesser(spring, mass * max_speed)) -
                                mass * speed;
            return layout_.has_targets ? within_targets(i, speed, change) : change;
        });
    }

    /// Returns the lanes that slip. `blow_share` is the part of the impulses that is not to be carried over.
    HWY_INLINE Mask relax(Wide& blow_share) {
        const Wide3 normal = at_(context_.normals[block_].normal);
        const Wide moved_linear = dot(b_.moving_linear() - a_.moving_linear(), normal);
        const Wide3 moved_a = a_.moving_angular();
        const Wide3 moved_b = b_.moving_angular();
        Wide has_pushed = at_(friction().has_pushed);
        for (PointBlock& point : std::span(points(), layout_.point_count)) {
            const Wide moved = moved_linear + dot(at_(point.arm_b), moved_b) - dot(at_(point.arm_a), moved_a);
            at_.store(point.separation, at_(point.separation) + moved * wide(context_.substep));
            has_pushed += at_(point.impulse);
        }

        solve_points([&](int i, Wide speed) HWY_ATTR {
            const Wide separation = at_(points()[i].separation);
            const Wide wanted = greater(separation, zero()) * wide(-1 / context_.substep);
            const Wide change = at_(points()[i].mass) * (wanted - speed);
            return layout_.has_targets ? within_targets(i, speed, change) : change;
        });

        Wide load = zero();
        for (PointBlock& point : std::span(points(), layout_.point_count)) {
            load += at_(point.impulse);
            at_.store(point.step_impulse, at_(point.step_impulse) + at_(point.impulse));
        }
        at_.store(friction().has_pushed, has_pushed + load);

        if (layout_.point_count > 1) solve_twist(load);
        if (layout_.has_rolling) solve_rolling(load);
        const Wide bearable = at_(friction().bearable_load);
        allow_growth(lesser(load, bearable));
        blow_share = only_where(load > bearable, wide(1) - bearable / load);
        return solve_friction(normal, load);
    }

    /// Keeps the next substep from repeating this share of the impulses. A substep repeats the change since
    /// the last one's end, so the bodies must be those of that end, and they take the share.
    HWY_INLINE void shed(Wide share) {
        const Mask struck = share > zero();
        const Bodies before[]{a_, b_};
        const auto shed_row = [&](const Lanes3& arm_a, const Lanes3& arm_b, Lanes& impulse) HWY_ATTR {
            const Wide blow = at_(impulse) * share;
            at_.store(impulse, select(struck, at_(impulse) - blow, at_(impulse)));
            spin(at_(arm_a), at_(arm_b), blow);
            return blow;
        };
        Wide load = zero();
        for (PointBlock& point : std::span(points(), layout_.point_count))
            load += shed_row(point.arm_a, point.arm_b, point.impulse);
        TwistBlock& twist = context_.twists[block_];
        if (layout_.point_count > 1) shed_row(twist.arm_a, twist.arm_b, twist.impulse);
        FrictionBlock& block = friction();
        const Wide along = shed_row(block.arm_a[0], block.arm_b[0], block.impulse[0]);
        const Wide across = shed_row(block.arm_a[1], block.arm_b[1], block.impulse[1]);
        const Wide3 normal = at_(context_.normals[block_].normal);
        shove(normal * load + at_(block.tangent) * along + cross(normal, at_(block.tangent)) * across);
        a_.keep_only_where(struck, before[0]);
        b_.keep_only_where(struck, before[1]);
    }

    HWY_INLINE void write_back(Mask slipping, Wide blow_share) const {
        const Records<Manifold> manifolds(context_.manifolds, layout_.manifolds, at_);
        const Wide scale = wide(context_.store_scale) * (wide(1) - blow_share);
        Wide impulses[]{zero(), zero(), zero(), zero()};
        Wide step_impulses[]{zero(), zero(), zero(), zero()};
        for (int i = 0; i < layout_.point_count; ++i) {
            const PointBlock& point = points()[i];
            impulses[i] = at_(point.impulse) * scale;
            step_impulses[i] = at_(point.step_impulse);
            for (int lane = 0; lane < width; ++lane) {
                manifolds[lane].points[i].separation = point.separation.values[at_.first + lane];
            }
        }
        manifolds.scatter(offsetof(Manifold, impulses), {impulses[0], impulses[1], impulses[2]}, impulses[3]);
        manifolds.scatter(offsetof(Manifold, step_impulses),
                          {step_impulses[0], step_impulses[1], step_impulses[2]}, step_impulses[3]);

        const Wide3 tangent = at_(friction().tangent);
        const Wide3 bitangent = cross(at_(context_.normals[block_].normal), tangent);
        manifolds.scatter(
            offsetof(Manifold, friction_impulse),
            (tangent * at_(friction().impulse[0]) + bitangent * at_(friction().impulse[1])) * scale,
            layout_.point_count > 1 ? at_(context_.twists[block_].impulse) * scale : zero());
        if (layout_.has_rolling) {
            constexpr std::size_t row = offsetof(Manifold, rolling_impulse);
            manifolds.scatter(row, at_(context_.rollings[block_].impulse) * scale, manifolds.gather(row).w);
        }
        record_touches(manifolds, slipping);
    }

    HWY_INLINE void store_bodies() const {
        a_.store();
        if (!fixed_) b_.store();
    }

private:
    HWY_INLINE const Softness& softness() const { return fixed_ ? fixed_contact_spring : contact_spring; }
    HWY_INLINE PointBlock* points() const { return context_.points + layout_.first_point; }
    HWY_INLINE TargetBlock* targets() const { return context_.targets + layout_.first_point; }
    HWY_INLINE FrictionBlock& friction() const { return context_.frictions[block_]; }

    /// The change of relative speed along `direction` per unit of impulse, leaving rotation aside.
    HWY_INLINE Wide response_along(const Wide3& direction) const {
        return dot(scale(direction, direction), a_.inverse_mass + b_.inverse_mass);
    }

    /// Zero where frozen axes leave the bodies next to no way of responding.
    HWY_INLINE Wide mass_from(Wide response) const {
        const Wide least = (a_.unfrozen_inverse_mass() + b_.unfrozen_inverse_mass()) * wide(1e-5F);
        return only_where(response > least, wide(1) / response);
    }

    HWY_INLINE Wide spin_speed(const Lanes3& arm_a, const Lanes3& arm_b) const {
        return dot(at_(arm_b), b_.angular) - dot(at_(arm_a), a_.angular);
    }

    HWY_INLINE void spin(const Wide3& arm_a, const Wide3& arm_b, Wide impulse) {
        a_.angular = a_.angular - arm_a * impulse;
        b_.angular = b_.angular + arm_b * impulse;
    }

    HWY_INLINE void shove(const Wide3& impulse) {
        a_.linear = a_.linear - scale(impulse, a_.inverse_mass);
        b_.linear = b_.linear + scale(impulse, b_.inverse_mass);
    }

    /// Changes a point's impulse, which may only push. Applies the angular part and returns the actual
    /// change.
    HWY_INLINE Wide apply(const PointBlock& point, Lanes& impulse, Wide change) {
        const Wide old = at_(impulse);
        const Wide total = greater(old + change, zero());
        at_.store(impulse, total);
        spin(at_(point.arm_a), at_(point.arm_b), total - old);
        return total - old;
    }

    HWY_INLINE Mask has_no_rebound(int i) const {
        return at_(targets()[i].rebound) == wide(ContactDrive::no_speed);
    }

    /// What becomes of the change that a point asks for, in a block that has targets.
    HWY_INLINE Wide within_targets(int i, Wide speed, Wide change) const {
        const PointBlock& point = points()[i];
        const TargetBlock& target = targets()[i];
        return lesser(select(has_no_rebound(i), change, at_(point.mass) * (at_(target.rebound) - speed)),
                      at_(target.max_impulse) - at_(point.impulse));
    }

    /// Solves the points in turn; `change_at(point, speed)` gives the impulse that each asks for. One round
    /// is enough for a patch at rest, but after a blow it would leave a spin toward the points that came
    /// last. So the lanes that were jolted go round again.
    template <class Change>
    HWY_INLINE void solve_points(const Change& change_at) {
        const Wide3 normal = at_(context_.normals[block_].normal);
        const Wide linear_response = response_along(normal);
        const Wide linear_speed = dot(b_.linear - a_.linear, normal);
        Wide added = zero();
        const auto round = [&](const auto& filter) HWY_ATTR {
            Wide stirred = zero();
            for (int i = 0; i < layout_.point_count; ++i) {
                PointBlock& point = points()[i];
                const Wide speed =
                    linear_speed + linear_response * added + spin_speed(point.arm_a, point.arm_b);
                const Wide change = apply(point, point.impulse, filter(change_at(i, speed)));
                added += change;
                stirred += hn::Abs(change);
            }
            return stirred * linear_response;
        };

        const Wide spring_speed = at_(context_.normals[block_].max_spring_speed);
        Mask jolted = round([](Wide change) HWY_ATTR { return change; }) > wide(jolt_speed);
        if (layout_.point_count > 1) {
            jolted = hn::And(jolted, at_(points()[1].mass) > zero());
            for (int i = 0; i < (fixed_ ? max_fixed_rounds : max_extra_rounds) && any(jolted); ++i) {
                // Adding nothing can still flip a zero's sign, and no lane may depend on its neighbours.
                const Mask lanes = jolted;
                const Wide3 spin_a = a_.angular;
                const Wide3 spin_b = b_.angular;
                jolted = round([&](Wide change) HWY_ATTR { return only_where(lanes, change); }) >
                         (fixed_ ? spring_speed * wide(settled_share) : wide(jolt_speed));
                a_.angular = select(lanes, a_.angular, spin_a);
                b_.angular = select(lanes, b_.angular, spin_b);
            }
        }
        shove(normal * added);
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

    HWY_INLINE void allow_growth(Wide load) const {
        at_.store(friction().bearable_load, load * wide(load_growth) + at_(friction().load_increment));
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

    HWY_INLINE void solve_rolling(Wide load) {
        RollingBlock& block = context_.rollings[block_];
        const auto speed = [&](int axis)
                               HWY_ATTR { return spin_speed(block.arm_a[axis], block.arm_b[axis]); };
        const Wide3 old = at_(block.impulse);
        const Wide3 wanted = old - Wide3{speed(0), speed(1), speed(2)} * at_(block.mass);
        const Wide size = hn::Sqrt(dot(wanted, wanted));
        const Wide limit = at_(block.friction) * load;
        const Wide3 impulse = wanted * select(size > limit, limit / size, wide(1));
        at_.store(block.impulse, impulse);
        const Wide changes[]{impulse.x - old.x, impulse.y - old.y, impulse.z - old.z};
        for (int i = 0; i < 3; ++i) spin(at_(block.arm_a[i]), at_(block.arm_b[i]), changes[i]);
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

    HWY_INLINE void solve_twist(Wide load) {
        TwistBlock& twist = context_.twists[block_];
        const Wide old = at_(twist.impulse);
        const Wide wanted = old - at_(twist.mass) * spin_speed(twist.arm_a, twist.arm_b);
        const Wide leverage = load * at_(twist.radius);
        const Wide impulse =
            select(hn::Abs(wanted) > at_(friction().static_friction) * leverage,
                   hn::CopySignToAbs(at_(friction().dynamic_friction) * leverage, wanted), wanted);
        at_.store(twist.impulse, impulse);
        spin(at_(twist.arm_a), at_(twist.arm_b), impulse - old);
    }

    /// Static friction holds until it is exceeded; then dynamic friction acts.
    HWY_INLINE Mask solve_friction(const Wide3& normal, Wide load) {
        FrictionBlock& block = friction();
        const Wide3 tangents[]{at_(block.tangent), cross(normal, at_(block.tangent))};
        const Wide3 relative = b_.linear - a_.linear;
        Wide wanted[2];
        for (int i = 0; i < 2; ++i) {
            Wide speed = dot(relative, tangents[i]) + spin_speed(block.arm_a[i], block.arm_b[i]);
            if (layout_.has_creep) speed -= at_(context_.creeps[block_][i]);
            wanted[i] = at_(block.impulse[i]) - at_(block.mass) * speed;
        }
        const Wide size = hn::Sqrt(wanted[0] * wanted[0] + wanted[1] * wanted[1]);
        const Mask slipping = size > at_(block.static_friction) * load;
        const Wide granted = select(slipping, at_(block.dynamic_friction) * load / size, wide(1));

        Wide changes[2];
        for (int i = 0; i < 2; ++i) {
            changes[i] = wanted[i] * granted - at_(block.impulse[i]);
            at_.store(block.impulse[i], wanted[i] * granted);
            spin(at_(block.arm_a[i]), at_(block.arm_b[i]), changes[i]);
        }
        shove(tangents[0] * changes[0] + tangents[1] * changes[1]);
        return slipping;
    }

    HWY_INLINE void record_touches(Records<Manifold> manifolds, Mask slipping) const {
        const unsigned slips = bits_of(slipping);
        for (unsigned pushed = bits_of(at_(friction().has_pushed) > zero()); pushed != 0;
             pushed &= pushed - 1) {
            const int lane = std::countr_zero(pushed);
            const std::uint32_t a = layout_.body_a[at_.first + lane];
            const std::uint32_t b = layout_.body_b[at_.first + lane];
            // Reading first spares other threads' caches a write for all but a body's first contact.
            if (!fixed_ && context_.touches[b] != Touch::Held) context_.touches[b] = Touch::Held;
            Touch& touch = context_.touches[a];
            if (touch == Touch::Held) continue;
            const Vector3 normal = manifolds[lane].normal;
            if (touch == Touch::Nothing) context_.slip_normals[a] = normal;
            const bool same_plane = sabot::dot(context_.slip_normals[a], normal) > 0.9999F;
            touch = fixed_ && (slips >> lane & 1) && same_plane ? Touch::SlipsOnOnePlane : Touch::Held;
        }
    }

    const SolverContext& context_;
    std::size_t block_;
    BlockLayout& layout_;
    Slice at_;
    bool fixed_;
    Bodies a_;
    Bodies b_;
};

HWY_INLINE void prefetch_manifolds(const SolverContext& context, const BlockLayout& layout) {
    for (const ManifoldId id : layout.manifolds) {
        const auto* bytes = reinterpret_cast<const char*>(context.manifolds + id);
        hwy::Prefetch(bytes);
        hwy::Prefetch(bytes + 64);
        hwy::Prefetch(bytes + offsetof(Manifold, points) + (layout.point_count - 1) * sizeof(ContactPoint));
    }
}

/// What that pass reads of a block.
template <Pass Kind>
HWY_INLINE void prefetch_block(const SolverContext& context, std::size_t block) {
    const BlockLayout& layout = context.layouts[block];
    if constexpr (Kind == Pass::Prepare || Kind == Pass::Finish) prefetch_manifolds(context, layout);
    for (int lane = 0; lane < block_width; ++lane) {
        prefetch(context.bodies[layout.body_a[lane]]);
        prefetch(context.bodies[layout.body_b[lane]]);
        if constexpr (Kind == Pass::Prepare) {
            prefetch(context.frames[layout.body_a[lane]]);
            prefetch(context.frames[layout.body_b[lane]]);
        }
    }
    prefetch(context.normals[block]);
    for (int i = 0; i < layout.point_count; ++i) prefetch(context.points[layout.first_point + i]);
    if constexpr (Kind == Pass::Push || Kind == Pass::Nudge) return;
    prefetch(context.frictions[block]);
    if (layout.point_count > 1) prefetch(context.twists[block]);
}

HWY_NOINLINE inline void shed_blows(const SolverContext& context, std::size_t block, Slice slice, bool fixed,
                                    Wide share) {
    Contacts contacts(context, context.histories, block, slice, fixed);
    contacts.shed(share);
    contacts.store_bodies();
}

template <Pass Kind>
void run_contact_pass(const SolverContext& shared, std::size_t begin, std::size_t end, bool fixed) {
    // A private copy, which the compiler knows that no store can change.
    const SolverContext context = shared;
    for (std::size_t block = begin; block < end; ++block) {
        if (block + 2 < end) prefetch_block<Kind>(context, block + 2);
        for (int first = 0; first < block_width; first += width) {
            Contacts contacts(context, context.bodies, block, {first}, fixed);
            Wide blow_share = zero();
            if constexpr (Kind == Pass::Prepare) contacts.prepare();
            if constexpr (Kind == Pass::Nudge) contacts.nudge();
            if constexpr (Kind == Pass::Push) contacts.push();
            if constexpr (Kind == Pass::Relax) contacts.relax(blow_share);
            if constexpr (Kind == Pass::Finish) {
                const Mask slipping = contacts.relax(blow_share);
                contacts.write_back(slipping, blow_share);
            }
            contacts.store_bodies();
            if (Kind == Pass::Relax && any(blow_share > zero()))
                shed_blows(shared, block, {first}, fixed, blow_share);
        }
    }
}

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
