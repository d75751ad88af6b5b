// Contacts in SIMD lanes. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_CONTACTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_CONTACTS_INL_H
#undef SABOT_SOLVER_CONTACTS_INL_H
#else
#define SABOT_SOLVER_CONTACTS_INL_H
#endif

#include "simd/solver/bodies-inl.h"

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

    HWY_INLINE void store_bodies() const {
        a_.store();
        if (!fixed_) b_.store();
    }

protected:
    HWY_INLINE const Softness& softness() const { return fixed_ ? fixed_contact_spring : contact_spring; }
    HWY_INLINE PointBlock* points() const { return context_.points + layout_.first_point; }
    HWY_INLINE TargetBlock* targets() const { return context_.targets + layout_.first_point; }
    HWY_INLINE FrictionBlock& friction() const { return context_.frictions[block_]; }

    /// The change of relative speed along `direction` per unit of impulse, leaving rotation aside.
    HWY_INLINE Wide response_along(const Wide3& direction) const {
        return dot(scale(direction, direction), a_.inverse_mass + b_.inverse_mass);
    }

    HWY_INLINE void spin(const Wide3& arm_a, const Wide3& arm_b, Wide impulse) {
        a_.angular = a_.angular - arm_a * impulse;
        b_.angular = b_.angular + arm_b * impulse;
    }

    HWY_INLINE void shove(const Wide3& impulse) {
        a_.linear = a_.linear - scale(impulse, a_.inverse_mass);
        b_.linear = b_.linear + scale(impulse, b_.inverse_mass);
    }

    HWY_INLINE Mask has_no_rebound(int i) const {
        return at_(targets()[i].rebound) == wide(ContactDrive::no_speed);
    }

    HWY_INLINE void allow_growth(Wide load) const {
        at_.store(friction().bearable_load, load * wide(load_growth) + at_(friction().load_increment));
    }

    const SolverContext& context_;
    std::size_t block_;
    BlockLayout& layout_;
    Slice at_;
    bool fixed_;
    Bodies a_;
    Bodies b_;
};

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
