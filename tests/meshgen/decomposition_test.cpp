#include "decomposition/quick_hull.h"
#include "meshgen/fixtures.h"

namespace sabot::meshgen {
namespace {

Mesh block(Vector3 low, Vector3 high) { return transformed(box({high - low}), (low + high) / 2); }

/// A unit cube with a square pocket in its top. Its five blocks overlap.
Mesh pocketed_cube(float width, float depth) {
    const float a = 0.5F - width / 2;
    const float b = 0.5F + width / 2;
    return combine(std::array{block({}, {1, 1 - depth, 1}), block({}, {a, 1, 1}), block({b, 0, 0}, {1, 1, 1}),
                              block({}, {1, 1, a}), block({0, 0, b}, {1, 1, 1})});
}

/// Each triangle that `edit` keeps, as it leaves it. It gets the triangle's centre too.
template <class Edit>
Mesh sifted(const Mesh& mesh, const Edit& edit) {
    std::vector<Triangle> kept;
    const std::span at = mesh.vertices();
    for (Triangle t : mesh.triangles()) {
        if (edit(t, (at[t[0]] + at[t[1]] + at[t[2]]) / 3)) kept.push_back(t);
    }
    return {{at.begin(), at.end()}, kept};
}

Mesh reversed(const Mesh& mesh) {
    return sifted(mesh, [](Triangle& t, Vector3) {
        std::swap(t[0], t[1]);
        return true;
    });
}

bool any_holds(const std::vector<Mesh>& parts, Vector3 point) {
    return std::ranges::any_of(parts, [&](const Mesh& part) { return height_above(part, point) < 1e-4F; });
}

double total_volume(const std::vector<Mesh>& parts) { return volume(combine(parts)); }

TEST(Decompose, FillsTheSolidThatADamagedMeshStandsFor) {
    const Mesh ring = torus({1, 0.4F, 16, 12});
    Dice dice;
    const Mesh holed = sifted(ring, [&](Triangle&, Vector3) { return dice.whole(0, 19) > 0; });
    const Mesh muddled = sifted(holed, [&](Triangle& t, Vector3) {
        if (dice.whole(0, 3) == 0) std::swap(t[0], t[1]);
        return true;
    });
    int damage = 0;
    for (const Mesh& mesh : {holed, muddled, reversed(ring), reversed(holed), double_sided(ring),
                             combine(std::array{ring, ring})}) {
        SCOPED_TRACE(damage++);
        const std::vector<Mesh> parts = decompose(mesh, {.max_parts = 10});
        EXPECT_NEAR(total_volume(parts) / volume(ring), 1.03, 0.05);
        EXPECT_FALSE(any_holds(parts, {0.3F, 0, 0.3F}));
        for (int degrees = 0; degrees < 360; degrees += 7)
            EXPECT_TRUE(
                any_holds(parts, Quaternion::euler({0, static_cast<float>(degrees), 0}) * Vector3{1, 0, 0}));
    }
}

TEST(Decompose, FillsAPropThatHasNoUnderside) {
    const Mesh steps =
        combine(std::array{block({}, {3, 1, 2}), block({0, 1, 0}, {2, 2, 2}), block({0, 2, 0}, {1, 3, 2})});
    const Mesh open = sifted(steps, [](Triangle&, Vector3 center) { return center.y > 0; });
    EXPECT_NEAR(total_volume(decompose(open)), 12, 0.1);
}

TEST(Decompose, LeavesNoGapWhereCutsMeetWithinTheSolid) {
    const Mesh cube = pocketed_cube(0.4F, 0.3F);
    const Quaternion turn = Quaternion::euler({20, 35, 50});
    const std::vector<Mesh> parts = decompose(transformed(cube, {7, -3, 2}, turn));
    EXPECT_NEAR(total_volume(parts), 1 - 0.4 * 0.4 * 0.3, 0.005);
    EXPECT_EQ(parts.size(), 5U);
    Dice dice;
    for (int i = 0; i < 2000; ++i) {
        const Vector3 p = dice.vector(0, 1);
        const bool is_in_pocket = std::abs(p.x - 0.5) < 0.2 && std::abs(p.z - 0.5) < 0.2 && p.y > 0.7;
        ASSERT_TRUE(is_in_pocket || any_holds(parts, turn * p + Vector3{7, -3, 2})) << i;
    }
}

TEST(Decompose, KeepsShallowPocketsOpen) {
    // The first holds too little to count by its volume, and the second is too shallow to count by its depth.
    for (const auto& [width, depth] : {std::pair(0.15F, 0.02F), {0.8F, 0.008F}}) {
        const std::vector<Mesh> parts = decompose(pocketed_cube(width, depth));
        EXPECT_FALSE(any_holds(parts, {0.5F, 1 - depth * 0.7F, 0.5F})) << width;
        EXPECT_TRUE(any_holds(parts, {0.5F, 1 - depth * 1.1F, 0.5F})) << width;
    }
}

TEST(Decompose, KeepsASheetHollowIfItIsSeenFromWithin) {
    const Mesh crate = sifted(box(), [](Triangle&, Vector3 center) { return center.y < 0.49F; });
    const Mesh dish = sifted(icosphere(), [](Triangle&, Vector3 center) { return center.y < 0; });
    for (const Mesh& sheet : {double_sided(crate), double_sided(dish), reversed(dish)}) {
        const std::vector<Mesh> parts = decompose(sheet, {.max_parts = 12});
        EXPECT_FALSE(any_holds(parts, {0, -0.4F, 0}));
        EXPECT_LT(deviation(sheet, parts).shortfall, 1e-3);
        for (const Mesh& part : parts) EXPECT_GT(volume(part), 0);
    }
}

TEST(Decompose, UsesFewerPartsAtAWiderToleranceAndNeverTooMany) {
    const std::vector<Mesh> close = decompose(torus());
    EXPECT_NEAR(total_volume(close) / volume(torus()), 1, 0.05);
    EXPECT_LT(decompose(torus(), {.tolerance = 0.02F}).size(), close.size());
    EXPECT_EQ(decompose(torus(), {.tolerance = 0.5F}).size(), 1U);

    Dice dice;
    std::vector<Mesh> pebbles;
    for (int i = 0; i < 40; ++i) pebbles.push_back(transformed(box(), dice.vector(-20, 20), dice.rotation()));
    const std::vector<Mesh> parts = decompose(combine(pebbles), {.max_parts = 5, .tolerance = 0});
    EXPECT_EQ(parts.size(), 5U);
    for (const Mesh& pebble : pebbles) EXPECT_TRUE(any_holds(parts, pebble.bounds().center()));
}

TEST(Deviation, FindsTheFarthestPointOfAFace) {
    // The middle of the pocket's lid is 0.1 from its floor, and far from any vertex.
    const Mesh cube = pocketed_cube(0.4F, 0.1F);
    const Deviation filled = deviation(cube, std::array{convex_hull(cube)});
    EXPECT_NEAR(filled.protrusion, 0.1, 0.005);
    EXPECT_NEAR(filled.shortfall, 0, 1e-6);

    const Deviation apart =
        deviation(block({}, {4, 1, 1}), std::array{block({}, {1, 1, 1}), block({2, 0, 0}, {4, 1, 1})});
    EXPECT_NEAR(apart.protrusion, 0, 1e-6);
    EXPECT_NEAR(apart.shortfall, 0.5, 0.02);
}

TEST(Deviation, TakesAHoleForSolidAndRefusesNothing) {
    const Mesh open = sifted(box(), [](Triangle&, Vector3 center) { return center.y > -0.49F; });
    EXPECT_NEAR(deviation(open, std::array{box()}).protrusion, 0, 1e-6);
    EXPECT_REFUSED(deviation(box(), {}), "no triangles in the parts");
    EXPECT_REFUSED(deviation({}, std::array{box()}), "no triangles in the mesh");
}

TEST(RoughHull, AgreesWithBulletsOnScatteredAndOnAlignedPoints) {
    Dice dice;
    for (int round = 0; round < 40; ++round) {
        std::vector<Vector3> points(200);
        std::vector<Precise> precise;
        for (Vector3& p : points) {
            p = dice.vector(-3, 3);
            if (round % 2 == 1) p = {std::round(p.x), std::round(p.y), std::round(p.z)};
            precise.push_back(widened(p));
        }
        EXPECT_NEAR(rough_hull_volume(precise, 0) / volume(convex_hull({points, {}}, 0)), 1, 1e-3);
    }
}

}  // namespace
}  // namespace sabot::meshgen
