#include "narrowphase/precise_walk.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

#include <optional>

#include "convert/bullet.h"
#include "narrowphase/gjk.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// A core as Bullet's EPA sees it: measured from `origin` in `unit`s, because Bullet's tolerances are
/// absolute.
class BulletCore final : public btConvexInternalShape {
public:
    BulletCore(const Convex& convex, Vector3 origin, float unit)
        : convex_(convex), origin_(origin), unit_(unit) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = 0;
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return to_bullet((convex_.support(from_bullet(direction)) - origin_) / unit_);
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* vertices,
                                                           int count) const override {
        for (int i = 0; i < count; ++i) vertices[i] = localGetSupportingVertexWithoutMargin(directions[i]);
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "SabotCore"; }

private:
    const Convex& convex_;
    Vector3 origin_;
    float unit_;
};

/// Where the cores are closest once the first is moved by `shift`, if they are then apart. The result is for
/// the shapes where they stand.
std::optional<Approach> approach_if_apart(const Convex& a, const Convex& b, Vector3 shift, Vector3 guess,
                                          float margin) {
    const auto corner_toward = [&](Precise normal) {
        const Vector3 on_b = b.support(-rounded(normal));
        return GapCorner{widened(on_b) - widened(a.support(rounded(normal)) + shift), widened(on_b)};
    };
    const float skins = a.radius() + b.radius();
    const Gap gap = gap_between_cores(corner_toward, widened(guess), 2e-5F * lesser(a.size(), b.size()),
                                      2 * margin + skins + magnitude(shift));
    if (!gap.is_open()) return std::nullopt;
    const Vector3 normal = rounded(gap.normal);
    const float separation = static_cast<float>(gap.width) + dot(shift, normal) - skins;
    return Approach{normal, {rounded(gap.point) - normal * (b.radius() + separation / 2), separation}};
}

}  // namespace

Vector3 way_out(const Convex& a, const Convex& b) {
    const Convex& smaller = a.size() < b.size() ? a : b;
    const float unit = greater(smaller.size(), 1e-4F) / 10;
    const BulletCore core_a(a, smaller.center(), unit);
    const BulletCore core_b(b, smaller.center(), unit);
    const btTransform identity(btMatrix3x3(1, 0, 0, 0, 1, 0, 0, 0, 1));
    const Vector3 between = b.center() - a.center();
    const Vector3 fallback = sqr_magnitude(between) > 1e-20F ? normalized(between) : Vector3{0, 1, 0};
    btGjkEpaSolver2::sResults found;
    if (!btGjkEpaSolver2::Penetration(&core_a, identity, &core_b, identity, to_bullet(-between), found,
                                      false))
        return fallback;
    const Vector3 normal = normalized(-from_bullet(found.normal));
    return sqr_magnitude(normal) > 0.5F && separation_along(a, b, normal) >= separation_along(a, b, fallback)
               ? normal
               : fallback;
}

Approach walk_precisely(const Convex& a, const Convex& b, Vector3 guess, float margin) {
    const float size = lesser(a.size(), b.size());
    const float skins = a.radius() + b.radius();
    const float opening = 0.01F * size;
    const auto refined = [&](Vector3 normal, float shift) {
        Approach best{normal, {(a.size() < b.size() ? a : b).center(), separation_along(a, b, normal)}};
        for (int i = 0; i < 6; ++i) {
            const std::optional<Approach> next =
                approach_if_apart(a, b, best.normal * -shift, best.normal, infinity);
            if (!next) break;
            const bool settled = dot(next->normal, best.normal) > 0.9998F;
            best = *next;
            if (settled) break;
            shift = greater(-best.witness.separation - skins, 0) + opening;
        }
        return best;
    };

    // With skins, the cores are apart unless the overlap is deep.
    const float first_shift = skins > 0 ? 0 : 4 * opening;
    if (const auto found = approach_if_apart(a, b, guess * -first_shift, guess, margin)) {
        if (skins > 0 || found->witness.separation > margin || dot(found->normal, guess) > 0.9998F)
            return *found;
        return refined(found->normal, greater(-found->witness.separation, 0) + opening);
    }
    const Vector3 normal = way_out(a, b);
    return refined(normal, greater(-separation_along(a, b, normal) - skins, 0) + opening);
}

}  // namespace sabot::adapter
