#include <numbers>

#include "components/queries/random_shapes.h"
#include "sabot/meshgen.h"

namespace sabot::test {
namespace {

/// A prism along Y, turned by `rotation`.
Mesh prism(int sides, float radius, float height, Quaternion rotation) {
    std::vector<Vector3> points;
    for (int i = 0; i < sides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(sides);
        for (const float y : {-height / 2, height / 2})
            points.push_back(rotation * Vector3{radius * std::cos(angle), y, radius * std::sin(angle)});
    }
    return {points, {}};
}

TEST(Hull, OfARodOrADiscIsAsThinAsItsMeshHoweverThatIsTurned) {
    Random random(1);
    for (int i = 0; i < 160; ++i) {
        SCOPED_TRACE(i);
        const float length = std::pow(10.F, between(random, -1.5F, 1.3F));
        const float thickness = length * std::pow(10.F, between(random, -3.7F, -1));
        const auto [radius, height] =
            i % 2 == 0 ? std::pair(length / 2, thickness) : std::pair(thickness / 2, length);
        const int sides = std::array{4, 12, 32, 64, 400}[i % 5];
        const Quaternion rotation = i % 7 == 0 ? Quaternion{} : random.rotation();
        const Mesh mesh = prism(sides, radius, height, rotation);
        const Geometry hull = MeshCooker().hull(mesh, {1, 1, 1});

        // One of over 255 faces is simplified.
        const float tolerance = sides > 255 ? 0.05F : 0.01F;
        const float corner = std::numbers::pi_v<float> / static_cast<float>(sides);
        const float volume = static_cast<float>(sides) * radius * radius * std::sin(2 * corner) / 2 * height;
        EXPECT_NEAR(solid_of(hull).volume / volume, 1, tolerance);
        EXPECT_NEAR(meshgen::volume(meshgen::convex_hull(mesh, 0)) / volume, 1, 0.01);

        const auto surface = [&](Vector3 from, Vector3 outward, float expected) {
            const Ray ray{rotation * (from + outward * (2 * expected)), rotation * -outward};
            return 2 - raycast(ray, place(hull, {}), 100).value_or(ShapeHit{}).distance / expected;
        };
        for (const float side : {-1.F, 1.F}) {
            EXPECT_NEAR(surface({random.within(radius / 2), 0, 0}, {0, side, 0}, height / 2), 1,
                        2 * tolerance);
            EXPECT_NEAR(surface({0, random.within(height / 4), 0}, {side, 0, 0}, radius), 1, 2 * tolerance);
        }
    }
}

}  // namespace
}  // namespace sabot::test
