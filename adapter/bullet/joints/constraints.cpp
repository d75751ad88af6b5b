#include "bullet/joints/constraints.h"

#include <BulletDynamics/ConstraintSolver/btConeTwistConstraint.h>
#include <BulletDynamics/ConstraintSolver/btFixedConstraint.h>
#include <BulletDynamics/ConstraintSolver/btHingeConstraint.h>
#include <BulletDynamics/ConstraintSolver/btPoint2PointConstraint.h>
#include <BulletDynamics/ConstraintSolver/btSliderConstraint.h>

#include "bullet/joints/unity_rows.h"
#include "convert/bullet.h"

namespace sabot::adapter::bullet {
namespace {

/// For freedoms that none of Bullet's constraints has. Its generic one would measure Euler angles.
class BareConstraint : public btTypedConstraint {
public:
    BareConstraint(btRigidBody& a, btRigidBody& b) : btTypedConstraint(D6_CONSTRAINT_TYPE, a, b) {}

    void getInfo1(btConstraintInfo1* info) override { *info = {0, 0}; }
    void getInfo2(btConstraintInfo2* /*info*/) override {}
    void setParam(int /*parameter*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*parameter*/, int /*axis*/) const override { return 0; }
};

/// Bullet's limit acts from a share of its span on, the softness, and takes all of the swing beyond that for
/// an error. With the rest of the span taken off again, it stops a limb at the cone and not once past it.
class ConeConstraint : public btConeTwistConstraint {
public:
    ConeConstraint(const ConstraintEnd& a, const ConstraintEnd& b, float span)
        : btConeTwistConstraint(a.body, b.body, to_bullet(a.frame), to_bullet(b.frame)) {
        setLimit(span, span, /*twistSpan=*/-1, softness, /*biasFactor=*/1);
    }

    void getInfo2(btConstraintInfo2* info) override {
        btConeTwistConstraint::getInfo2(info);
        if (getSolveSwingLimit() != 0)
            info->m_constraintError[3 * info->rowskip] -= info->fps * (1 - softness) * getSwingSpan1();
    }

private:
    static constexpr float softness = 0.05F;
};

/// Bullet's cones are never soft or bouncy, and it has the normal of an oval one wrong. A limb could cross a
/// narrow one within a step.
bool has_plain_cone(const JointDefinition& joint) {
    const Limit& limit = joint.angular_limits[1];
    return joint.angular[1] == Freedom::Limited && joint.angular[2] == Freedom::Limited &&
           limit.high == joint.angular_limits[2].high && limit.high > 0.2F && limit.high < 3 &&
           !limit.spring && limit.bounciness == 0;
}

template <class Constraint>
class WithUnityRows final : public Constraint {
public:
    template <class... Arguments>
    explicit WithUnityRows(Locks locks, Arguments&&... arguments)
        : Constraint(std::forward<Arguments>(arguments)...), rows_(*this, locks) {}

    void getInfo1(btTypedConstraint::btConstraintInfo1* info) override {
        Constraint::getInfo1(info);
        rows_.count(*info);
    }

    void getInfo2(btTypedConstraint::btConstraintInfo2* info) override {
        // The rows then tell their whole error.
        info->erp = 1;
        Constraint::getInfo2(info);
        rows_.write(*info);
    }

private:
    UnityRows rows_;
};

}  // namespace

std::unique_ptr<btTypedConstraint> make_constraint(const JointDefinition& joint, const ConstraintEnd& a,
                                                   const ConstraintEnd& b) {
    const auto locks_y_and_z = [](const std::array<Freedom, 3>& freedoms) {
        return freedoms[1] == Freedom::Locked && freedoms[2] == Freedom::Locked;
    };
    const bool slides = joint.linear != std::array<Freedom, 3>{};
    const bool turns = joint.angular != std::array<Freedom, 3>{};

    if (!slides && !turns) {
        return std::make_unique<WithUnityRows<btFixedConstraint>>(Locks::All, a.body, b.body,
                                                                  to_bullet(a.frame), to_bullet(b.frame));
    }
    if (!slides && locks_y_and_z(joint.angular)) {
        const core::Pose z_along_x{{}, {0.5F, 0.5F, 0.5F, 0.5F}};
        auto hinge = std::make_unique<WithUnityRows<btHingeConstraint>>(
            Locks::All, a.body, b.body, to_bullet(a.frame * z_along_x), to_bullet(b.frame * z_along_x));
        hinge->setUseFrameOffset(false);
        return hinge;
    }
    if (!slides && has_plain_cone(joint))
        return std::make_unique<WithUnityRows<ConeConstraint>>(Locks::PointAndCone, a, b,
                                                               joint.angular_limits[1].high);
    if (!slides) {
        return std::make_unique<WithUnityRows<btPoint2PointConstraint>>(
            Locks::Some, a.body, b.body, to_bullet(a.frame.position), to_bullet(b.frame.position));
    }
    if (!turns && locks_y_and_z(joint.linear)) {
        auto slider = std::make_unique<WithUnityRows<btSliderConstraint>>(
            Locks::All, a.body, b.body, to_bullet(a.frame), to_bullet(b.frame), true);
        // It holds its turn only while that is outside the limits, so they must not be where it rests.
        constexpr float nearly_zero = 1e-20F;
        slider->setLowerAngLimit(nearly_zero);
        slider->setUpperAngLimit(nearly_zero);
        return slider;
    }
    return std::make_unique<WithUnityRows<BareConstraint>>(Locks::Some, a.body, b.body);
}

}  // namespace sabot::adapter::bullet
