// Solving blocks of contacts. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_CONTACT_SOLVING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_CONTACT_SOLVING_INL_H
#undef SABOT_SOLVER_CONTACT_SOLVING_INL_H
#else
#define SABOT_SOLVER_CONTACT_SOLVING_INL_H
#endif

#include <bit>
#include <cstddef>
#include <span>

#include "simd/solver/contacts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

/// The passes over prepared blocks, the last of which leaves the impulses in the manifolds.
class ContactSolving : public Contacts {
public:
    HWY_INLINE ContactSolving(const SolverContext& context, SolverBody* bodies, std::size_t block,
                              Slice slice, bool fixed)
        : Contacts(context, bodies, block, slice, fixed) {}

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

private:
    HWY_INLINE Wide spin_speed(const Lanes3& arm_a, const Lanes3& arm_b) const {
        return dot(at_(arm_b), b_.angular) - dot(at_(arm_a), a_.angular);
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
};

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
