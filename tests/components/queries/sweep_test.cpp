#include "components/queries/random_shapes.h"
#include "meshgen/unity_primitives.h"
#include "narrowphase/facing.h"
#include "narrowphase/gjk.h"
#include "queries/placed_mesh.h"
#include "sabot/meshgen.h"

namespace sabot::test {
namespace {

/// By the contact code's support functions, which queries do not use.
float gap_on_axis(const PlacedShape& a, const PlacedShape& b, Vector3 axis) {
    return dot(Convex(b, b.position, b.rotation).support(-axis) -
                   Convex(a, a.position, a.rotation).support(axis),
               axis) -
           a.radius - b.radius;
}

float contact_depth(const PlacedShape& a, const PlacedShape& b) {
    Collision collision;
    collide(a, b, 0, collision);
    float depth = 0;
    for (int i = 0; collision.count > 0 && i < collision.patches[0].count; ++i)
        depth = std::max(depth, -collision.patches[0].points[i].separation);
    return depth;
}

template <class Check>
void for_convex_pairs(int count, float spread, const Check& check) {
    Random random(count);
    for (int i = 0; i < count; ++i) {
        SCOPED_TRACE(i);
        const Geometry a = any_convex(random, i);
        const Geometry b = any_convex(random, i / convex_type_count);
        const bool upright = i % 5 == 0;
        const core::Pose first{random.jitter(spread), upright ? Quaternion{} : random.rotation()};
        const core::Pose second{{}, upright ? Quaternion{} : random.rotation()};
        check(place(a, first), place(b, second),
              upright ? core::unit_axis(i % 7 % 3) : any_direction(random));
    }
}

// A point on both surfaces and a plane between the shapes prove that they touch and do not overlap.
TEST(Sweep, EndsWhereAnyTwoConvexShapesFirstTouch) {
    int hits = 0;
    for_convex_pairs(3600, 2, [&](PlacedShape a, const PlacedShape& b, Vector3 direction) {
        a.position -= direction * 10;
        const auto hit = sweep(a, {direction}, b);
        if (!hit) {
            for (int i = 0; i < 20; ++i)
                EXPECT_LT(contact_depth(moved(a, direction * (7 + 0.3F * static_cast<float>(i))), b), 0.05F);
            return;
        }
        ++hits;
        const PlacedShape there = moved(a, direction * hit->distance);
        EXPECT_FALSE(hit->overlapped);
        EXPECT_NEAR(signed_distance(b, hit->point), 0, 2e-4F);
        EXPECT_NEAR(signed_distance(there, hit->point), 0, 2e-4F);
        EXPECT_NEAR(gap_on_axis(there, b, -hit->normal), 0, 2e-4F);
        EXPECT_LT(dot(hit->normal, direction), 0);
        EXPECT_EQ(sweep(a, {direction}, b, hit->distance).value_or(ShapeHit{}).distance, hit->distance);
        EXPECT_FALSE(sweep(a, {direction, hit->distance - 1e-3F}, b));
    });
    EXPECT_GT(hits, 1500);
}

// Each search finds the same point of the rim, but for its last bits.
TEST(Sweep, OfAConesRimAlongItsAxisEndsOnBothSurfaces) {
    const PlacedShape cone =
        place(cone_geometry(1.20260501F, 0.440108955F), {{-1.08306003F, -11.4391136F, -0.151505232F}, {}});
    const PlacedShape capsule = place(capsule_geometry(1.55316377F, 0.816497147F), {});
    const Vector3 direction{0, 1, 0};
    const ShapeHit hit = sweep(cone, {direction}, capsule).value();
    EXPECT_NEAR(signed_distance(moved(cone, direction * hit.distance), hit.point), 0, 1e-5F);
    EXPECT_NEAR(signed_distance(capsule, hit.point), 0, 1e-5F);
}

TEST(Proximity, DistancesAndPenetrationsOfAnyTwoConvexShapes) {
    int overlapping = 0;
    for_convex_pairs(2880, 2, [&](const PlacedShape& a, const PlacedShape& b, Vector3 direction) {
        const ClosestPoints closest = closest_between(a, b, 100).value();
        const auto push = penetration(a, b);
        EXPECT_EQ(overlaps(a, b), closest.distance == 0);
        ASSERT_EQ(push.has_value(), closest.distance == 0);
        if (!push) {
            EXPECT_NEAR(signed_distance(a, closest.on_a), 0, 2e-4F);
            EXPECT_NEAR(signed_distance(b, closest.on_b), 0, 2e-4F);
            EXPECT_NEAR(gap_on_axis(a, b, closest.normal), closest.distance, 2e-5F);
            return;
        }
        ++overlapping;
        EXPECT_NEAR(gap_on_axis(moved(a, push->direction * push->distance), b, -push->direction), 0, 1e-5F);
        EXPECT_LT(push->distance, -gap_on_axis(a, b, direction) + 0.05F);
        if (push->distance < 0.01F) return;
        EXPECT_TRUE(sweep(a, {direction, 1}, b).value_or(ShapeHit{}).overlapped);
        EXPECT_FALSE(sweep(a, {.direction = push->direction, .may_escape = true}, b));
        EXPECT_TRUE(sweep(a, {.direction = -push->direction, .may_escape = true}, b));
    });
    EXPECT_GT(overlapping, 500);
}

TEST(Proximity, OverlapsAgreeWithTheDistanceEitherSideOfATouch) {
    int touches = 0;
    for_convex_pairs(1080, 1, [&](const PlacedShape& a, const PlacedShape& b, Vector3 direction) {
        EXPECT_EQ(overlaps(a, b), closest_between(a, b, 0).has_value());
        const PlacedShape start = moved(a, direction * -10);
        const std::optional<ShapeHit> hit = sweep(start, {direction}, b);
        if (!hit) return;
        ++touches;
        for (const float beyond : {-1e-2F, -1e-5F, 1e-5F, 1e-2F}) {
            const PlacedShape there = moved(start, direction * (hit->distance + beyond));
            EXPECT_EQ(overlaps(there, b), closest_between(there, b, 0).has_value()) << beyond;
        }
    });
    EXPECT_GT(touches, 800);
}

TEST(Proximity, ClosestPointMatchesClosedForms) {
    Random random(6);
    for (int i = 0; i < 3000; ++i) {
        const Geometry geometry = any_convex(random, i % 5);
        const PlacedShape shape = place(geometry, {random.jitter(1), random.rotation()});
        const Vector3 point = random.jitter(2);
        const Vector3 closest = closest_point(shape, point);
        EXPECT_NEAR(magnitude(closest - point), std::max(signed_distance(shape, point), 0.F), 1e-5F) << i;
        EXPECT_LT(signed_distance(shape, closest), 1e-5F);
    }
}

/// Each has its top at y = 0 around the origin.
std::vector<std::pair<Geometry, Vector3>> flat_floors() {
    Random random(7);
    const HeightField flat = any_field(random, 41, 0);
    return {{box_geometry({1e4F, 5e-4F, 1e4F}), {0, -5e-4F, 0}},
            {MeshCooker().triangles(meshgen::unity_cube(), {2e4F, 1, 2e4F}), {0, -0.5F, 0}},
            {MeshCooker().triangles(as_mesh(flat), {1, 1, 1}), {-20, 0, -20}},
            {MeshCooker().terrain(flat, {1, 1, 1}), {-20, 0, -20}}};
}

TEST(Sweep, LandsOnSlidesAlongAndLeavesAnyFloor) {
    Random random(8);
    for (const auto& [geometry, position] : flat_floors()) {
        const PlacedShape floor = place(geometry, {position, {}});
        for (int i = 0; i < 180; ++i) {
            SCOPED_TRACE(i);
            const Geometry convex = any_convex(random, i);
            PlacedShape resting =
                place(convex, {random.jitter(5), i % 5 < 2 ? Quaternion{} : random.rotation()});
            resting.position.y -= bounds_of(resting).min.y;
            const Vector3 level = normalized(Vector3{random.within(1), 0, random.within(1)});
            const Vector3 down = normalized(level + Vector3{0, -between(random, 0.05F, 3), 0});

            const auto landing = sweep(moved(resting, down * -3), {down, 4}, floor);
            ASSERT_TRUE(landing);
            EXPECT_NEAR(landing->distance, 3, 1e-4F);
            EXPECT_CLOSE(landing->normal, (Vector3{0, 1, 0}), 1e-3F);
            EXPECT_NEAR(landing->point.y, 0, 1e-5F);

            EXPECT_FALSE(sweep(resting, {level, 8}, floor));
            EXPECT_FALSE(sweep(resting, {-down, 8}, floor));
            const auto pressing = sweep(resting, {down, 1}, floor);
            ASSERT_TRUE(pressing);
            EXPECT_FALSE(pressing->overlapped);
            EXPECT_NEAR(pressing->distance, 0, 1e-4F);
            EXPECT_CLOSE(pressing->normal, (Vector3{0, 1, 0}), 1e-2F);

            const PlacedShape sunk = moved(resting, {0, -0.003F, 0});
            EXPECT_TRUE(overlaps(sunk, floor));
            EXPECT_FALSE(overlaps(moved(resting, {0, 0.001F, 0}), floor));
            EXPECT_TRUE(sweep(sunk, {level, 8}, floor).value_or(ShapeHit{}).overlapped);
            EXPECT_FALSE(sweep(sunk, {normalized(level + down * 1e-4F), 4, 0.02F}, floor));
            EXPECT_FALSE(sweep(sunk, {.direction = -down, .may_escape = true}, floor));
            EXPECT_TRUE(sweep(sunk, {.direction = down, .may_escape = true}, floor));
            const Push push = penetration(sunk, floor).value_or(Push{});
            EXPECT_CLOSE(push.direction * push.distance, (Vector3{0, 0.003F, 0}), 1e-3F);
        }
    }
}

TEST(Sweep, PassesOverTheSeamBetweenTwoBoxes) {
    const Geometry cube = box_geometry(core::splat(0.5F));
    EXPECT_FALSE(sweep(place(cube, {{0, 1, 0}, {}}), {{1, 0, 0}, 5}, place(cube, {{2, 0, 0}, {}})));
    EXPECT_TRUE(sweep(place(cube, {{0, 0.999F, 0}, {}}), {{1, 0, 0}, 5}, place(cube, {{2, 0, 0}, {}})));
}

TEST(Sweep, AgainstAMeshIsTheFirstOfItsTriangles) {
    Random random(9);
    const HeightField field = any_field(random, 9, 1, true);
    const Mesh mesh = as_mesh(field);
    const Vector3 size{-0.8F, 1, 1.3F};
    std::vector<Geometry> pieces;
    for (const Triangle& triangle : mesh.triangles())
        pieces.push_back(
            MeshCooker().triangles(Mesh({mesh.vertices().begin(), mesh.vertices().end()}, {triangle}), size));
    int hits = 0;
    for (int i = 0; i < 240; ++i) {
        const core::Pose pose{random.jitter(3), random.rotation()};
        const Geometry convex = any_convex(random, i);
        const Sweep move{.direction = any_direction(random), .backfaces = i % 5 < 2};
        const PlacedShape shape = place(
            convex, {pose * (Vector3{-3, 0, 5} + random.jitter(3)) - move.direction * 8, random.rotation()});
        float first = core::infinity;
        for (const Geometry& piece : pieces) {
            if (const auto hit = sweep(shape, move, place(piece, pose)))
                first = std::min(first, hit->distance);
        }
        for (const Geometry& whole :
             {MeshCooker().triangles(mesh, size), MeshCooker().terrain(field, size)}) {
            const auto hit = sweep(shape, move, place(whole, pose));
            ASSERT_EQ(hit ? hit->distance : core::infinity, first) << i;
            if (!hit || hit->overlapped) continue;
            ++hits;
            const auto [a, b, c] = whole.mesh()->corners(hit->triangle);
            EXPECT_CLOSE(hit->point, pose * scale(a + (b - a) * hit->u + (c - a) * hit->v, size), 1e-4F);
            EXPECT_NEAR(signed_distance(moved(shape, move.direction * first), hit->point), 0, 2e-4F);
            if (move.backfaces) {
                EXPECT_FALSE(overlaps(moved(shape, move.direction * (first - 0.01F)), place(whole, pose)));
            }
        }
    }
    EXPECT_GT(hits, 200);
}

/// From 2 mm to 2 m long, and up to 200 times as long as thick.
Geometry any_thin_convex(Random& random, int type) {
    const float length = std::pow(10.F, between(random, -3, 0));
    const float thickness = std::max(length * std::pow(10.F, between(random, -2.3F, 0)), 2e-4F);
    const Vector3 size =
        random.within(1) > 0 ? Vector3{length, thickness, length} : Vector3{thickness, length, thickness};
    return convex_geometry(static_cast<ShapeType>(type % convex_type_count), size, 12,
                           [&] { return any_direction(random); });
}

// The distance to every triangle, in doubles, owes nothing to the sieve or the walks.
TEST(Sweep, AndOverlapsAgreeWithTheDistanceToEveryTriangle) {
    Random random(21);
    const HeightField field = any_field(random, 12, 0.7F);
    int hits = 0;
    for (int i = 0; i < 600; ++i) {
        SCOPED_TRACE(i);
        const float cell = std::pow(10.F, between(random, -1.5F, 1));
        const Vector3 size = Vector3{i % 3 == 0 ? -1.F : 1.F, 1, 1.3F} * cell;
        const Geometry ground =
            i % 7 < 4 ? MeshCooker().triangles(as_mesh(field), size) : MeshCooker().terrain(field, size);
        const core::Pose pose{random.jitter(i % 5 == 0 ? 300 : 3),
                              i % 11 < 5 ? Quaternion{} : random.rotation()};
        const PlacedShape mesh = place(ground, pose);
        const Geometry convex = i % 13 < 6 ? any_thin_convex(random, i) : any_convex(random, i);
        const Vector3 aim =
            pose * scale(Vector3{5.5F, 0, 5.5F} + scale(random.jitter(6), {1, 0.1F, 1}), size);
        const PlacedShape shape = place(convex, {aim, random.rotation()});
        const auto distance_of = [&](const PlacedShape& from, Precise shift = {}) {
            double least = core::infinity;
            for (std::uint32_t triangle = 0; triangle < 2 * 11 * 11; ++triangle) {
                const Gap gap =
                    gap_between(SupportShape(from), shift, SupportShape(PlacedMesh(mesh).corners(triangle)));
                least = std::min(least, gap.is_open() ? gap.width : 0);
            }
            return least;
        };
        EXPECT_EQ(overlaps(shape, mesh), distance_of(shape) == 0);

        const Sweep move{.direction = any_direction(random), .backfaces = true};
        const PlacedShape start = moved(shape, move.direction * (-4 - 20 * cell));
        const std::optional<ShapeHit> hit = sweep(start, move, mesh);
        if (!hit) {
            EXPECT_GT(distance_of(shape), 0);
            continue;
        }
        ++hits;
        EXPECT_LT(distance_of(start, widened(move.direction) * hit->distance), 1e-5 + 1e-7 * hit->distance);
        // Either side of the touch, where floats can least tell.
        const float step = 1e-5F * (1 + magnitude(aim));
        for (const float beyond : {-step, step}) {
            const PlacedShape there = moved(start, move.direction * (hit->distance + beyond));
            EXPECT_EQ(overlaps(there, mesh), distance_of(there) == 0);
        }
        // From close by, the walk is another.
        const PlacedShape near = moved(start, move.direction * (hit->distance - 0.01F));
        EXPECT_GT(distance_of(near), 0);
        const auto far_hit = sweep(near, move, mesh);
        const auto near_hit = sweep(near, move, mesh, 0.02F);
        ASSERT_TRUE(far_hit && near_hit);
        EXPECT_EQ(near_hit->distance, far_hit->distance);
    }
    EXPECT_GT(hits, 450);
}

TEST(Proximity, OverlapsTellATouchOfAVastOrASlenderTriangle) {
    Random random(22);
    int touches = 0;
    constexpr int rounds = 6000;
    for (int i = 0; i < rounds; ++i) {
        const float length = std::pow(10.F, between(random, -2, 3.5F));
        const float width = length * std::pow(10.F, between(random, i % 2 == 0 ? -1 : -6, 0));
        const Quaternion turn = i % 7 == 0 ? Quaternion{} : random.rotation();
        const Mesh triangle({turn * Vector3{-length, 0, 0}, turn * Vector3{length, 0, 0},
                             turn * Vector3{random.within(length), 0, width}},
                            {{0, 1, 2}});
        const Geometry geometry = MeshCooker().triangles(triangle, core::splat(1));
        const PlacedShape mesh = place(geometry, {});
        const float size = std::pow(10.F, between(random, -2, 0.5F));
        const Geometry convex = std::array{sphere_geometry(size), capsule_geometry(size, 2 * size),
                                           box_geometry(Vector3{1, 0.2F, 2} * size)}[i % 3];
        const PlacedShape start =
            place(convex, {turn * Vector3{random.within(size), 5 * size, random.within(size)},
                           i % 5 == 0 ? Quaternion{} : random.rotation()});
        const SupportShape target(PlacedMesh(mesh).corners(0));
        // To just either side of a touch.
        const Gap gap = gap_between(SupportShape(start), {}, target);
        const float beyond = size * std::copysign(std::pow(10.F, between(random, -5, -1)), random.within(1));
        PlacedShape shape = start;
        shape.position += rounded(gap.normal * (gap.width + beyond));
        const bool touch = !gap_between(SupportShape(shape), {}, target).is_open();
        ASSERT_EQ(overlaps(shape, mesh), touch) << i;
        touches += touch ? 1 : 0;
    }
    EXPECT_NEAR(touches, rounds / 2.0, rounds / 10.0);
}

TEST(Sweep, ThinAndTinyShapesLandOnAnyFloorAtAnyAngle) {
    Random random(10);
    std::vector<std::vector<std::pair<Geometry, Vector3>>> floors;
    for (const auto& floor : flat_floors()) floors.push_back({floor});
    const Geometry tiles[]{box_geometry(core::splat(0.5F)),
                           MeshCooker().hull(meshgen::unity_cube(), {1, 1, 1}),
                           MeshCooker().triangles(meshgen::unity_cube(), {1, 1, 1})};
    for (const Geometry& tile : tiles) {
        floors.emplace_back();
        for (float x = -5; x <= 5; ++x) {
            for (float z = -1; z <= 1; ++z) floors.back().emplace_back(tile, Vector3{x, -0.5F, z});
        }
    }
    for (const auto& floor : floors) {
        for (int i = 0; i < 360; ++i) {
            SCOPED_TRACE(i);
            const Geometry convex = any_thin_convex(random, i);
            PlacedShape resting =
                place(convex, {random.jitter(0.4F), i % 5 < 2 ? Quaternion{} : random.rotation()});
            resting.position.y -= bounds_of(resting).min.y;
            // What counts as a hit is told by a smaller copy, which is shorter by more at a sharp tip.
            const Hull* hull = convex.hull();
            const float sharpness = hull != nullptr ? hull->reach() / hull->inner_radius()
                                    : convex.type == ShapeType::Cone
                                        ? 2 * bounding_radius(resting) / core::smallest(convex.extents)
                                        : 1;
            const float slope = std::max(std::pow(10.F, between(random, -4, 0)), 2e-5F * sharpness);
            const Vector3 down = normalized(Vector3{1, -slope, 0});
            std::optional<ShapeHit> first;
            for (const auto& [geometry, position] : floor) {
                const auto hit = sweep(moved(resting, down * -2), {down, 6}, place(geometry, {position, {}}));
                if (hit && (!first || hit->distance < first->distance)) first = hit;
            }
            ASSERT_TRUE(first);
            EXPECT_NEAR((first->distance - 2) * down.y, 0, 4e-5F * sharpness);
            EXPECT_CLOSE(first->normal, (Vector3{0, 1, 0}), 0.02F);
        }
    }
}

TEST(Sweep, InATrianglesPlaneMeetsItsEdge) {
    Random random(11);
    const Geometry sheet = MeshCooker().triangles(meshgen::plane(), {1, 1, 1});
    for (int i = 0; i < 360; ++i) {
        SCOPED_TRACE(i);
        const Geometry convex = i % 12 < 6 ? any_convex(random, i) : any_thin_convex(random, i);
        PlacedShape shape =
            place(convex, {{-9, 0, random.within(2)}, i % 5 < 2 ? Quaternion{} : random.rotation()});
        shape.position.y -= SupportShape(shape).center().y;
        const Sweep move{.direction = {1, 0, 0}, .may_escape = i % 7 < 3, .backfaces = i % 11 < 5};
        // A box with no height is the same sheet.
        const auto expected = sweep(shape, move, place(box_geometry({5, 0, 5}), {}));
        const auto hit = sweep(shape, move, place(sheet, {}));
        ASSERT_TRUE(hit && expected);
        EXPECT_NEAR(hit->distance, expected->distance, 1e-4F);
        EXPECT_NEAR(hit->point.x, -5, 1e-4F);
        EXPECT_NEAR(signed_distance(moved(shape, {hit->distance, 0, 0}), hit->point), 0, 2e-4F);
    }
}

}  // namespace
}  // namespace sabot::test
