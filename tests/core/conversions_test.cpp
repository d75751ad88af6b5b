#include "sabot/conversions.h"

#include <gtest/gtest.h>

#include <numbers>
#include <random>

#include "sabot/bullet_types.h"
#include "sabot/error.h"

namespace sabot {
namespace {

class Conversions : public testing::Test {
protected:
    float any() { return std::uniform_real_distribution<float>(-1, 1)(random_); }
    Vector3 any_vector() { return {any(), any(), any()}; }
    Quaternion any_rotation() { return normalized(Quaternion{any(), any(), any(), any()}); }

    /// All 48 ways to name the axes.
    static std::vector<CoordinateSystem> all_systems(LengthUnit unit) {
        std::vector<CoordinateSystem> systems;
        for (int i = 0; i < 216; ++i) {
            const int a = i % 6, b = i / 6 % 6, c = i / 36;
            if (a % 3 != b % 3 && b % 3 != c % 3 && a % 3 != c % 3)
                systems.push_back({Axis(a), Axis(b), Axis(c), unit});
        }
        return systems;
    }

    std::mt19937 random_{3};
};

#define EXPECT_CLOSE(a, b) EXPECT_LT(distance(a, b), 1e-5F * (1 + magnitude(b)))

TEST_F(Conversions, AMatrixIsStoredByColumnsAndScalesFirst) {
    const Matrix4x4 m = Matrix4x4::trs({7, 8, 9}, Quaternion::euler({0, 90, 0}), {2, 3, 4});
    const std::array<float, 16> expected{0, 0, -2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 7, 8, 9, 1};
    for (int i = 0; i < 16; ++i) EXPECT_NEAR(m.elements[i], expected[i], 1e-6F);
    EXPECT_EQ(transposed(m)(3, 1), 8);
    EXPECT_CLOSE(m.multiply_point({0, 0, 1}), (Vector3{11, 8, 9}));
    EXPECT_CLOSE(m.multiply_vector({0, 0, 1}), (Vector3{4, 0, 0}));
}

TEST_F(Conversions, MatricesComposeInvertAndComeApart) {
    for (int i = 0; i < 200; ++i) {
        const Vector3 point = any_vector();
        const Matrix4x4 m =
            Matrix4x4::trs(any_vector(), any_rotation(), {i & 1 ? 2.F : -2.F, i & 2 ? 3.F : -3.F, 0.5F});
        Matrix4x4 lens = Matrix4x4::trs(any_vector(), any_rotation());
        lens(3, 2) = 0.1F;
        EXPECT_CLOSE((lens * m).multiply_point(point), lens.multiply_point(m.multiply_point(point)));
        EXPECT_CLOSE(inverse(lens * m)->multiply_point((lens * m).multiply_point(point)), point);
        EXPECT_CLOSE(Matrix4x4::trs(m.position(), m.rotation(), m.lossy_scale()).multiply_point(point),
                     m.multiply_point(point));
    }
    for (const Vector3 flat : {Vector3{0, 1, 1}, {1, 0, 1}, {1, 1, 0}}) {
        const Quaternion rotation = any_rotation();
        EXPECT_FALSE(inverse(Matrix4x4::trs({}, rotation, flat)));
        EXPECT_LT(angle(Matrix4x4::trs({}, rotation, flat).rotation(), rotation), 1e-3F);
    }
}

TEST_F(Conversions, BulletMovesPointsAsWeDo) {
    for (int i = 0; i < 200; ++i) {
        const Vector3 position = any_vector();
        const Vector3 point = any_vector();
        const Quaternion rotation = any_rotation();
        const Matrix4x4 m = Matrix4x4::trs(position, rotation);
        EXPECT_EQ(from_bullet(to_bullet(rotation)), rotation);
        EXPECT_EQ(from_bullet(to_bullet(m)), m);
        EXPECT_CLOSE(from_bullet(to_bullet(position, rotation) * to_bullet(point)),
                     position + rotation * point);
        EXPECT_CLOSE(from_bullet(to_bullet(m) * to_bullet(point)), position + rotation * point);
        EXPECT_LT(angle(from_bullet(btMatrix3x3(to_bullet(rotation))).rotation(), rotation), 1e-3F);
    }
}

TEST_F(Conversions, EulerAnglesAgreeWithBothOfBulletsKinds) {
    for (int i = 0; i < 200; ++i) {
        const Vector3 radians = scale(any_vector(), {3, 1.5F, 3});
        btQuaternion theirs;
        theirs.setEulerZYX(radians.z, radians.y, radians.x);
        EXPECT_LT(angle(from_roll_pitch_yaw(radians), from_bullet(theirs)), 1e-3F);
        EXPECT_CLOSE(to_roll_pitch_yaw(from_bullet(theirs)), radians);

        theirs.setEuler(radians.y, radians.x, radians.z);
        EXPECT_LT(angle(Quaternion::euler(convert(radians, AngleUnit::Radian, AngleUnit::Degree)),
                        from_bullet(theirs)),
                  1e-3F);
    }
    const Quaternion locked = from_roll_pitch_yaw({0.3F, std::numbers::pi_v<float> / 2, 1});
    EXPECT_LT(angle(from_roll_pitch_yaw(to_roll_pitch_yaw(locked)), locked), 1e-3F);
}

TEST_F(Conversions, KnowsWhereOtherProgramsPutRightUpAndForward) {
    const auto in = [](const CoordinateSystem& system) { return FrameConversion({}, system); };
    EXPECT_EQ(in(CoordinateSystem::opengl).point({1, 2, 3}), (Vector3{1, 2, -3}));
    EXPECT_EQ(in(CoordinateSystem::gltf).point({1, 2, 3}), (Vector3{-1, 2, 3}));
    EXPECT_EQ(in(CoordinateSystem::blender).point({1, 2, 3}), (Vector3{1, 3, 2}));
    EXPECT_EQ(in(CoordinateSystem::ros).point({1, 2, 3}), (Vector3{3, -1, 2}));
    EXPECT_EQ(in(CoordinateSystem::unreal).point({1, 2, 3}), (Vector3{300, 100, 200}));
    EXPECT_TRUE(in(CoordinateSystem::ros).changes_handedness());
    EXPECT_FALSE(in(CoordinateSystem::unreal).changes_handedness());
    EXPECT_THROW(in({.right = Axis::MinusY}), InvalidValueError);
}

TEST_F(Conversions, TheLawsOfMotionHoldInEveryFrame) {
    for (const CoordinateSystem& from : {CoordinateSystem::unity, CoordinateSystem::ros}) {
        for (const CoordinateSystem& to : all_systems(LengthUnit::Foot)) {
            const FrameConversion c(from, to);
            const Vector3 arm = any_vector();
            const Vector3 other = any_vector();
            const Quaternion rotation = any_rotation();
            EXPECT_CLOSE(c.rotation(rotation) * c.point(arm), c.point(rotation * arm));
            EXPECT_CLOSE(cross(c.angular_velocity(other), c.point(arm)), c.point(cross(other, arm)));
            EXPECT_CLOSE(cross(c.point(arm), c.point(other)), c.torque(cross(arm, other)));
            EXPECT_CLOSE(scale(c.scale(other), c.point(arm)), c.point(scale(other, arm)));
            EXPECT_EQ(FrameConversion(to, from).rotation(c.rotation(rotation)), rotation);

            Matrix4x4 m = Matrix4x4::trs(other, rotation, {1, 2, 3});
            m(3, 0) = 0.2F;
            EXPECT_CLOSE(c.matrix(m).multiply_point(c.point(arm)), c.point(m.multiply_point(arm)));

            const Vector3 corners[] = {{}, c.point(arm), c.point(other)};
            const auto [first, second, third] = c.triangle({0, 1, 2});
            EXPECT_CLOSE(normalized(cross(corners[second] - corners[first], corners[third] - corners[first])),
                         c.direction(normalized(cross(arm, other))));
        }
    }
}

TEST_F(Conversions, UnitsFollowTheirDefinitions) {
    EXPECT_EQ(convert(1, LengthUnit::Foot, LengthUnit::Inch), 12);
    EXPECT_EQ(convert(1, LengthUnit::Mile, LengthUnit::Yard), 1760);
    EXPECT_EQ(convert(1, LengthUnit::Inch, LengthUnit::Millimeter), 25.4);
    EXPECT_EQ(convert(2, LengthUnit::Kilometer, LengthUnit::Centimeter), 200'000);
    EXPECT_EQ(convert(16, MassUnit::Ounce, MassUnit::Kilogram), 0.45359237);
    EXPECT_EQ(convert(1, MassUnit::Tonne, MassUnit::Gram), 1e6);
    EXPECT_NEAR(convert(1, MassUnit::Slug, MassUnit::Pound), 32.17405, 1e-5);
    EXPECT_DOUBLE_EQ(convert(0.5, AngleUnit::Turn, AngleUnit::Radian), std::numbers::pi);
    EXPECT_THROW(convert(1, AngleUnit(9), AngleUnit::Degree), InvalidValueError);
}

}  // namespace
}  // namespace sabot
