// The solver's passes over bundles of strands. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_STRAND_KERNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_STRAND_KERNELS_INL_H
#undef SABOT_SOLVER_STRAND_KERNELS_INL_H
#else
#define SABOT_SOLVER_STRAND_KERNELS_INL_H
#endif

#include "simd/solver/joint_kernels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

/// One joint of each strand in a slice of a bundle. The balls' matrix is block tridiagonal, and is factored
/// as L D L' on the way out.
class StrandLinks : public Balls {
public:
    HWY_INLINE StrandLinks(const JointContext& context, const Bundle& bundle, std::size_t block, Slice slice)
        : Balls(context, block, slice),
          link_(context.links[block]),
          is_first_(block == bundle.first_block),
          is_last_(block + 1 == bundle.first_block + bundle.block_count) {}

    HWY_INLINE void follow() {
        follow_bodies(b_.moving_linear() - a_.moving_linear(), a_.moving_angular(), b_.moving_angular());
        at_.store(ball_.step_impulse, at_(ball_.step_impulse) + at_(ball_.impulse));
    }

    HWY_INLINE void factor() {
        Response response = ball_response();
        const Wide3 compliance = compliance_for(response);
        at_.store(link_.compliance, compliance);
        response.diagonal = response.diagonal + compliance;
        if (!is_first_) eliminate_previous(response);
        response.factor(at_, link_.factors);
    }

    /// Takes what the previous link has left to do, and returns what this one has.
    template <Pass Kind>
    HWY_INLINE Wide3 sweep_out(const Wide3& previous) {
        Wide3 wanted = zero3();
        if constexpr (Kind == Pass::Push) {
            foresee_spin_corrections();
            wanted = closing_speed(strand_recovery) - scale(at_(link_.compliance), at_(ball_.impulse));
        }
        Wide3 left = wanted - ball_speed();
        if (!is_first_) {
            const auto& shares = link_.shares;
            left = left + Wide3{dot(at_(shares[0]), previous), dot(at_(shares[1]), previous),
                                dot(at_(shares[2]), previous)};
        }
        at_.store(link_.change, impulse_for(left, at_, link_.factors));
        return left;
    }

    /// Takes the next link's change of impulse, and returns this one's.
    template <Pass Kind>
    HWY_INLINE Wide3 sweep_back(const Wide3& next) {
        Wide3 change = at_(link_.change);
        if (!is_last_) {
            const auto& shares = (&link_)[1].shares;
            change = change + at_(shares[0]) * next.x + at_(shares[1]) * next.y + at_(shares[2]) * next.z;
        }
        if constexpr (Kind == Pass::Push) correct_spins();
        if constexpr (Kind == Pass::Relax) at_.store(ball_.step_impulse, at_(ball_.step_impulse) + change);
        Kind == Pass::Nudge ? apply_to_ball(change) : add_to_ball(change);
        store_bodies();
        return change;
    }

private:
    /// Tension turns a link back into line like a spring, and one that is too fast for the substep would
    /// shake the strand. So as it nears that, the strand gets as soft as lone joints are. The last term is
    /// for rounding.
    HWY_INLINE Wide3 compliance_for(const Response& response) const {
        const Wide3 linear = linear_response();
        const Wide3 turning = response.diagonal - linear;
        const Wide per_impulse = (turning.x + turning.y + turning.z) * wide(context_.substep);
        const Wide3 impulse = at_(ball_.impulse);
        const Wide3 arms[]{at_(ball_.arms[0]), at_(ball_.arms[1])};
        const Wide squared_arms = dot(arms[0], arms[0]) + dot(arms[1], arms[1]) + wide(1e-12F);
        const Wide tautness = dot(impulse, impulse) * per_impulse * per_impulse / squared_arms;
        const Wide give = lesser(wide(strand_give) + tautness * wide(1.F / 32), wide(joint_spring.leak));
        return linear * give + response.diagonal * wide(1e-5F);
    }

    /// The two share this link's first body.
    HWY_INLINE void eliminate_previous(Response& response) {
        const auto& theirs = (&ball_)[-1].sways[1];
        const auto& ours = ball_.sways[0];
        const auto coupling_along = [&](Lanes Lanes3::* axis) HWY_ATTR {
            return at_(theirs[0]) * at_(ours[0].*axis) + at_(theirs[1]) * at_(ours[1].*axis) +
                   at_(theirs[2]) * at_(ours[2].*axis);
        };
        Wide3 couplings[]{coupling_along(&Lanes3::x), coupling_along(&Lanes3::y), coupling_along(&Lanes3::z)};
        couplings[0].x += a_.inverse_mass.x;
        couplings[1].y += a_.inverse_mass.y;
        couplings[2].z += a_.inverse_mass.z;
        Wide3 shares[3];
        for (int i = 0; i < 3; ++i) {
            shares[i] = impulse_for(couplings[i], at_, (&link_)[-1].factors);
            at_.store(link_.shares[i], shares[i]);
        }
        const auto entry = [&](int row, int column) HWY_ATTR { return dot(shares[row], couplings[column]); };
        response.diagonal = response.diagonal - Wide3{entry(0, 0), entry(1, 1), entry(2, 2)};
        response.off = response.off - Wide3{entry(0, 1), entry(0, 2), entry(1, 2)};
    }

    /// The bodies get them only on the way back.
    HWY_INLINE void foresee_spin_corrections() {
        a_.angular = a_.angular + at_(ball_.spin_corrections[0]);
        b_.angular = b_.angular + at_(ball_.spin_corrections[1]);
        if (!is_first_) a_.angular = a_.angular + at_((&ball_)[-1].spin_corrections[1]);
        if (!is_last_) b_.angular = b_.angular + at_((&ball_)[1].spin_corrections[0]);
    }

    LinkBlock& link_;
    bool is_first_;
    bool is_last_;
};

/// Rows are solved joint by joint, before the balls. Like a limb, a strand with rows is pushed once more
/// after the contacts, and its sweeps wait until then.
template <Pass Kind>
HWY_INLINE void solve_bundle(const JointContext& context, const Bundle& bundle) {
    const std::size_t begin = bundle.first_block;
    const std::size_t end = begin + bundle.block_count;
    if ((Kind == Pass::Prepare || bundle.has_rows) && !context.after_contacts)
        run_joint_pass<Kind, false>(context, begin, end);
    if (Kind == Pass::Push && context.after_contacts != bundle.has_rows) return;
    for (int first = 0; first < block_width; first += width) {
        Wide3 carried = zero3();
        for (std::size_t block = begin; block < end; ++block) {
            StrandLinks links(context, bundle, block, {first});
            if (Kind == Pass::Relax && !bundle.has_rows) links.follow();
            if constexpr (Kind == Pass::Prepare || Kind == Pass::Relax) links.factor();
            if constexpr (Kind != Pass::Prepare) carried = links.sweep_out<Kind>(carried);
        }
        for (std::size_t block = end; Kind != Pass::Prepare && block-- > begin;)
            carried = StrandLinks(context, bundle, block, {first}).sweep_back<Kind>(carried);
    }
}

template <Pass Kind>
void run_strand_pass(const JointContext& shared, std::size_t begin, std::size_t end) {
    const JointContext context = shared;
    for (std::size_t i = begin; i < end; ++i) solve_bundle<Kind>(context, context.bundles[i]);
}

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
