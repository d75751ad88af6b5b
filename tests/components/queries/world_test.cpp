#include <thread>

#include "components/fixtures.h"
#include "components/queries/random_shapes.h"
#include "meshgen/unity_primitives.h"

namespace sabot::test {
namespace {

constexpr Vector3 ahead{0, 0, 1};

SphereCollider ball_at(World& world, Vector3 position, int layer = 0) {
    return world.create_object("Ball", {.position = position, .layer = layer})
        .add_component<SphereCollider>();
}

std::vector<Collider> colliders_of(std::span<const RaycastHit> hits) {
    std::vector<Collider> colliders;
    for (const RaycastHit& hit : hits) colliders.push_back(hit.collider);
    return colliders;
}

using Colliders = std::vector<Collider>;

TEST(Queries, OnlyOverlapsSeeIgnoreRaycastByDefault) {
    World world;
    const Collider ball = ball_at(world, {0, 0, 1e5F}, LayerMask::ignore_raycast_layer);
    EXPECT_FALSE(world.raycast({}, ahead));
    EXPECT_FALSE(world.check_sphere({0, 0, 1e5F}, 1));
    EXPECT_EQ(world.overlap_sphere({0, 0, 1e5F}, 1), Colliders{ball});
    EXPECT_TRUE(world.raycast({}, ahead, infinite, {LayerMask::all()}));
    EXPECT_TRUE(ball.raycast({}, ahead));
}

TEST(Queries, TriggersFollowTheWorldUnlessTheQuerySaysOtherwise) {
    World world;
    ball_at(world, {0, 0, 5}).set_is_trigger(true);
    EXPECT_TRUE(world.raycast({}, ahead));
    EXPECT_FALSE(world.raycast({}, ahead, 9, {.hit_triggers = QueryTriggerInteraction::Ignore}));
    world.set_queries_hit_triggers(false);
    EXPECT_FALSE(world.raycast({}, ahead));
    EXPECT_TRUE(world.raycast({}, ahead, 9, {.hit_triggers = QueryTriggerInteraction::Collide}));
}

TEST(Queries, DirectionsAreNormalisedAndAZeroOneMisses) {
    World world;
    ball_at(world, {0, 0, 5});
    for (const float length : {1e-30F, 7.F, 1e30F})
        EXPECT_EQ(world.raycast({}, ahead * length, 4.6F).value().distance, 4.5F);
    EXPECT_FALSE(world.raycast({}, {}));
    EXPECT_FALSE(world.sphere_cast({}, 1, ahead, -1));
    EXPECT_TRUE(world.linecast({}, {0, 0, 4.6F}));
    EXPECT_FALSE(world.linecast({}, {0, 0, 4.4F}));
}

TEST(Queries, MeshHitsNameTheTriangleAndSkipBackFacesUnlessAsked) {
    World world;
    const GameObject body = world.create_object("Body", {.position = {0, 0, 5}});
    body.add_component<Rigidbody>({.is_kinematic = true});
    const Mesh cube = meshgen::unity_cube();
    world.create_object("Cube", {.parent = body.transform()}).add_component<MeshCollider>({.mesh = cube});

    const RaycastHit hit = world.raycast({0.1F, 0.3F, 0}, ahead).value();
    Vector3 rebuilt;
    for (int i = 0; i < 3; ++i)
        rebuilt += cube.vertices()[cube.triangles()[hit.triangle_index][i]] * hit.barycentric_coordinate[i];
    EXPECT_TRUE(is_near(rebuilt, {0.1F, 0.3F, -0.5F}));
    EXPECT_EQ(hit.transform(), body.transform());
    EXPECT_THROW(hit.collider.closest_point({}), InvalidOperationError);

    EXPECT_FALSE(world.raycast({0, 0, 5}, ahead));
    EXPECT_FALSE(world.sphere_cast({0, 0, 5}, 0.1F, ahead));
    EXPECT_FALSE(world.check_sphere({0, 0, 5}, 0.1F));
    world.set_queries_hit_backfaces(true);
    EXPECT_TRUE(is_near(world.raycast({0, 0, 5}, ahead).value().normal, -ahead));
    EXPECT_NEAR(world.sphere_cast({0, 0, 5}, 0.1F, ahead).value().distance, 0.4F, 1e-6F);
    EXPECT_EQ(world.raycast_all({0.1F, 0.3F, 0}, ahead).size(), 1U);
    EXPECT_EQ(world.raycast_all({0.1F, 0.3F, 0}, ahead, 9, {.hit_multiple_faces = true}).size(), 2U);
}

TEST(Queries, TextureCoordinatesFollowAMeshsUvsAndSpanATerrain) {
    World world;
    world.create_object().add_component<TerrainCollider>(
        {.height_field = HeightField(3, 2, {0, 0, 0, 0, 0, 0}), .heightmap_scale = {5, 1, 10}});
    const Mesh mesh({{0, 0, 0}, {0, 0, 10}, {10, 0, 0}}, {{0, 1, 2}}, {.uvs = {{0, 0}, {0, 1}, {1, 0}}});
    world.create_object().add_component<MeshCollider>({.mesh = mesh});
    for (const Vector3 origin : {Vector3{1, 1, 7}, Vector3{7, 1, 2}}) {
        const std::vector<RaycastHit> hits = world.raycast_all(origin, {0, -1, 0});
        EXPECT_EQ(hits.size(), 2U);
        for (const RaycastHit& hit : hits)
            EXPECT_TRUE(is_near({hit.texture_coord().x, 0.1F, hit.texture_coord().y}, origin / 10));
    }
}

TEST(Queries, OnlyCastsOfAllReportWhatAShapeStartsIn) {
    World world;
    const Collider far = ball_at(world, {0, 0, 5});
    const Collider around = ball_at(world, {0.2F, 0, 0.2F});
    EXPECT_EQ(world.raycast({}, ahead).value().collider, far);
    const RaycastHit first = world.sphere_cast({}, 1, ahead).value();
    EXPECT_EQ(first.collider, far);
    EXPECT_EQ(first.triangle_index, -1);
    EXPECT_NEAR(first.distance, 3.5F, 1e-6F);
    EXPECT_TRUE(is_near(first.point, {0, 0, 4.5F}));

    const std::vector<RaycastHit> all = world.sphere_cast_all({}, 1, ahead);
    ASSERT_EQ(colliders_of(all), (Colliders{around, far}));
    EXPECT_EQ(all[0].distance, 0);
    EXPECT_EQ(all[0].point, Vector3{});
    EXPECT_EQ(all[0].normal, -ahead);
}

TEST(Queries, CapsulesTakeSphereCentresAndBoxesHalfExtents) {
    World world;
    ball_at(world, {2, -2, 5});
    EXPECT_NEAR(world.capsule_cast({}, {3, -3, 0}, 0.25F, ahead).value().distance, 4.25F, 1e-5F);
    EXPECT_FALSE(world.capsule_cast({}, {3, 3, 0}, 0.25F, ahead));
    const Quaternion diamond = Quaternion::angle_axis(45, {0, 1, 0});
    EXPECT_NEAR(world.box_cast({2, -2, 0}, {1, 1, 1}, ahead, diamond).value().distance, 4.5F - std::sqrt(2.F),
                1e-5F);
    EXPECT_TRUE(world.check_box({3.3F, -0.7F, 5}, {1, 1, 1}));
    EXPECT_FALSE(world.check_box({3.4F, -0.6F, 5}, {1, 1, 1}));
}

TEST(Queries, AFullBufferHoldsTheNearestAndBatchesTakeTheirOwnPlaces) {
    World world;
    Colliders balls;
    for (const float z : {9.F, 3.F, 7.F, 3.F, 5.F}) balls.push_back(ball_at(world, {0, 0, z}));
    std::array<RaycastHit, 3> buffer;
    EXPECT_EQ(world.cast_non_alloc(RaycastCommand{{}, ahead}, buffer), 3);
    EXPECT_EQ(colliders_of(buffer), (Colliders{balls[1], balls[3], balls[4]}));
    EXPECT_EQ(world.cast_non_alloc(RaycastCommand{{}, ahead}, {}), 0);

    const std::vector<CastCommand> casts{SpherecastCommand{{0, 0, 12}, 1, -ahead, 2},
                                         RaycastCommand{{0, 0, 6}, ahead}};
    std::array<RaycastHit, 4> hits;
    world.cast_batch(casts, hits, 2);
    EXPECT_EQ(colliders_of(hits), (Colliders{balls[0], {}, balls[2], balls[0]}));
    EXPECT_TRUE(throws_naming<InvalidValueError>("results", [&] { world.cast_batch(casts, hits, 3); }));

    const std::vector<OverlapCommand> overlaps{OverlapSphereCommand{{0, 0, 9}, 1},
                                               OverlapBoxCommand{{}, {9, 9, 9}}};
    Colliders found(4);
    world.overlap_batch(overlaps, found, 2);
    EXPECT_EQ(found, (Colliders{balls[0], {}, balls[0], balls[1]}));

    std::array<Vector3, 1> points;
    world.closest_point_batch(std::array{ClosestPointCommand{{}, balls[0], {4, 0, 0}}}, points);
    EXPECT_TRUE(is_near(points[0], {3.5F, 0, 0}));
}

TEST(Queries, SeeComponentEditsAtOnceAndTransformEditsOnceSynced) {
    World world;
    const SphereCollider ball = ball_at(world, {0, 0, 5});
    const auto distance = [&] { return world.raycast({}, ahead).value_or(RaycastHit{}).distance; };
    EXPECT_EQ(distance(), 4.5F);
    ball.set_radius(1);
    EXPECT_EQ(distance(), 4);
    ball.transform().set_position({0, 0, 50});
    EXPECT_EQ(distance(), 4);
    world.set_auto_sync_transforms(true);
    EXPECT_EQ(distance(), 49);
    ball.game_object().add_component<Rigidbody>().set_position({0, 0, 20});
    EXPECT_EQ(distance(), 19);
    ball.set_enabled(false);
    EXPECT_EQ(distance(), 0);
}

TEST(Queries, ClosestPointAndPenetrationTakeThePosesOfTransforms) {
    World world;
    const GameObject object =
        world.create_object("Box", {{7, 8, 9}, Quaternion::euler({10, 20, 30}), {2, 2, 2}});
    const Collider box = object.add_component<BoxCollider>({.center = {1, 0, 0}});
    const Vector3 inside = object.transform().transform_point({1.2F, 0, 0});
    EXPECT_EQ(box.closest_point(inside), inside);
    const Quaternion x_to_y = Quaternion::angle_axis(90, ahead);
    EXPECT_TRUE(is_near(world.closest_point({0, 9, 0}, box, {}, x_to_y), {0, 3, 0}));

    const Collider ball = ball_at(world, {});
    const Penetration out = world.compute_penetration(ball, {0, 2.8F, 0}, {}, box, {}, x_to_y).value();
    EXPECT_TRUE(is_near(out.direction * out.distance, {0, 0.7F, 0}));
    EXPECT_FALSE(world.compute_penetration(ball, {0, 3.6F, 0}, {}, box, {}, x_to_y));

    const Collider trough = world.create_object().add_component<TerrainCollider>(
        {.height_field = HeightField(3, 2, {1, 0, 1, 1, 0, 1}), .heightmap_scale = {4, 4, 4}});
    const Penetration up = world.compute_penetration(ball, {4, 0.4F, 2}, {}, trough, {}, {}).value();
    EXPECT_TRUE(is_near(up.direction * up.distance, {0, std::sqrt(0.5F) - 0.4F, 0}, 1e-3F));
}

TEST(Queries, SweepTestMovesEveryColliderOfABodyAndObeysTheLayerMatrix) {
    World world;
    const GameObject object = world.create_object();
    const auto body = object.add_component<Rigidbody>();
    object.add_component<SphereCollider>({.center = {0, 0, -2}});
    object.add_component<BoxCollider>({.center = {0, 0, 1}});
    const Collider near = ball_at(world, {0, 0, 5}, 4);
    const Collider far = ball_at(world, {0, 0, 8});
    EXPECT_NEAR(body.sweep_test(ahead).value().distance, 3, 1e-6F);
    EXPECT_EQ(colliders_of(body.sweep_test_all(ahead)), (Colliders{near, far}));
    world.ignore_layer_collision(0, 4);
    EXPECT_EQ(body.sweep_test(ahead).value().collider, far);
}

TEST(Queries, BadInputIsNamed) {
    World world;
    World other;
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("origin", [&] { world.raycast({not_a_number, 0, 0}, ahead); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("direction", [&] { world.raycast({}, {infinite, 0, 0}); }));
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("max_distance", [&] { world.raycast({}, ahead, not_a_number); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("half_extents", [&] { world.check_box({}, {-1, 1, 1}); }));
    EXPECT_TRUE(throws_naming<InvalidOperationError>(
        "another World", [&] { world.closest_point({}, ball_at(other, {}), {}, {}); }));
}

/// Colliders of every kind, each on a layer of its own, under parents and some on moving bodies.
World jumble(const std::string& broad_phase) {
    WorldOptions options;
    options.broadphase = broad_phase;
    options.threads = 2;
    World world(options);
    Random random(11);
    const Transform group = world.create_object("Group", {.position = {1, 2, 3}}).transform();
    for (int layer = 0; layer < World::layer_count; ++layer) {
        const GameObject object = world.create_object(
            "Thing", {random.jitter(6), random.rotation(), core::splat(2) + random.jitter(1), group, layer});
        const int kind = layer % 8;
        if (kind == 0) object.add_component<SphereCollider>();
        if (kind == 1) object.add_component<CapsuleCollider>({.height = 2});
        if (kind == 2) object.add_component<BoxCollider>();
        if (kind == 3) object.add_component<CylinderCollider>();
        if (kind == 4) object.add_component<ConeCollider>();
        if (kind == 5 || kind == 6)
            object.add_component<MeshCollider>({.mesh = meshgen::unity_cylinder(), .convex = kind == 5});
        if (kind == 7) object.add_component<TerrainCollider>({.height_field = any_field(random, 5, 0.5F)});
        if (kind < 6 && layer > 12) object.add_component<Rigidbody>().set_linear_velocity(random.jitter(20));
    }
    world.step(3);
    return world;
}

std::vector<CastCommand> any_casts(int count) {
    Random random(12);
    std::vector<CastCommand> casts;
    const QueryParameters all{LayerMask::all()};
    for (int i = 0; i < count; i += 4) {
        const Vector3 from = random.jitter(8);
        casts.emplace_back(RaycastCommand{from, random.jitter(2) - from, 20, all});
        casts.emplace_back(SpherecastCommand{from, 0.6F, any_direction(random), infinite, all});
        casts.emplace_back(
            CapsulecastCommand{from, from + random.jitter(2), 0.3F, any_direction(random), 9, all});
        casts.emplace_back(
            BoxcastCommand{from, {1, 0.2F, 0.5F}, any_direction(random), random.rotation(), 9, all});
    }
    return casts;
}

auto essence(const RaycastHit& hit) {
    return std::tuple(hit.distance, hit.collider.id(), hit.point, hit.normal, hit.triangle_index);
}

TEST(Queries, MatchEachColliderAskedAloneInEveryBroadPhase) {
    const World reference = jumble("simple");
    const Colliders colliders = reference.find_components<Collider>();
    const std::vector<CastCommand> casts = any_casts(200);
    std::vector<std::vector<RaycastHit>> expected;
    for (CastCommand cast : casts) {
        std::vector<RaycastHit>& hits = expected.emplace_back();
        for (const Collider& collider : colliders) {
            if (const auto* ray = std::get_if<RaycastCommand>(&cast)) {
                if (const auto hit = collider.raycast(ray->origin, ray->direction, ray->distance))
                    hits.push_back(*hit);
                continue;
            }
            std::visit(
                [&](auto& command) {
                    command.query_parameters = {LayerMask::of({collider.game_object().layer()})};
                },
                cast);
            if (RaycastHit hit; reference.cast_non_alloc(cast, {&hit, 1}) == 1) hits.push_back(hit);
        }
        std::ranges::stable_sort(hits, {}, &RaycastHit::distance);
    }

    for (const std::string& name : World::broadphase_names()) {
        const World world = jumble(name);
        std::vector<RaycastHit> firsts(casts.size());
        world.cast_batch(casts, firsts);
        EXPECT_GT(std::ranges::count_if(firsts, [](const RaycastHit& hit) { return hit.collider.alive(); }),
                  60);
        for (std::size_t i = 0; i < casts.size(); ++i) {
            std::array<RaycastHit, 32> all;
            ASSERT_EQ(world.cast_non_alloc(casts[i], all), std::ssize(expected[i]));
            for (std::size_t k = 0; k < expected[i].size(); ++k)
                EXPECT_TRUE(essence(all[k]) == essence(expected[i][k]));
            const auto first =
                std::ranges::find_if(expected[i], [](const RaycastHit& hit) { return hit.distance > 0; });
            EXPECT_TRUE(essence(firsts[i]) == essence(first == expected[i].end() ? RaycastHit{} : *first))
                << i;
        }

        Random random(13);
        for (int i = 0; i < 40; ++i) {
            const Vector3 center = random.jitter(7);
            const Colliders found = world.overlap_sphere(center, 2);
            EXPECT_EQ(world.check_sphere(center, 2, {LayerMask::all()}), !found.empty());
            for (const Collider& collider : world.find_components<Collider>()) {
                if (collider.game_object().layer() % 8 >= 6) continue;
                EXPECT_EQ(std::ranges::count(found, collider),
                          magnitude(collider.closest_point(center) - center) <= 2 ? 1 : 0);
            }
        }
    }
}

// Most telling under the thread sanitizer: the world has edits and moves waiting, and stale caches.
TEST(Queries, ManyThreadsAskAndReadAtOnce) {
    const std::vector<CastCommand> casts = any_casts(200);
    const auto survey = [&](const World& world) {
        std::vector<RaycastHit> hits(casts.size());
        world.cast_batch(casts, hits);
        std::vector<Vector3> seen;
        for (const RaycastHit& hit : hits) {
            if (!hit.collider.alive()) continue;
            seen.insert(seen.end(), {hit.point, hit.transform().position(), hit.collider.bounds().min});
            if (hit.rigidbody()) seen.push_back(hit.rigidbody()->inertia_tensor());
        }
        return seen;
    };
    std::array worlds{jumble("bvh"), jumble("bvh")};
    for (const World& world : worlds) {
        for (const BoxCollider& box : world.find_components<BoxCollider>()) box.set_size({2, 1, 2});
    }
    std::array<std::vector<Vector3>, 4> results;
    std::vector<std::thread> threads;
    threads.reserve(results.size());
    for (auto& result : results) threads.emplace_back([&] { result = survey(worlds[0]); });
    for (std::thread& thread : threads) thread.join();
    for (const auto& result : results) EXPECT_EQ(result, survey(worlds[1]));
}

TEST(GroundClamp, SetsObjectsOnASlopeAndLeavesThoseWithNoGround) {
    World world;
    world.create_object().add_component<TerrainCollider>(
        {.height_field = HeightField(2, 2, {0, 5, 0, 5}), .heightmap_scale = {10, 1, 10}});
    ball_at(world, {4, 6, 4}, 4);
    const GameObject tank = world.create_object("Tank", {{4, 9, 4}, Quaternion::angle_axis(30, {0, 1, 0})});
    tank.add_component<BoxCollider>();
    const Transform trailer =
        world.create_object("Trailer", {.position = {0, 0, -2}, .parent = tank.transform()}).transform();
    const Transform buried = world.create_object("Buried", {.position = {8, 0, 1}}).transform();
    const std::array transforms{trailer, buried, tank.transform()};
    for (int repeat = 0; repeat < 3; ++repeat) {
        const auto grounds = world.clamp_to_ground(
            transforms, {.layer_mask = LayerMask::of({0}), .height = 0.5F, .align_to_normal = true});
        EXPECT_TRUE(grounds[0] && !grounds[1] && grounds[2]);
        EXPECT_TRUE(is_near(tank.transform().position(), {4, 2.5F, 4}));
        EXPECT_TRUE(is_near(tank.transform().up(), normalized(Vector3{-1, 2, 0})));
        EXPECT_NEAR(tank.transform().forward().x / tank.transform().forward().z, std::tan(30 * degree),
                    1e-5F);
        EXPECT_TRUE(is_near(trailer.position(), {3, 2, 4 - std::sqrt(3.F)}));
        EXPECT_EQ(buried.position().y, 0);
    }
}

TEST(HitVolumes, ReportTheJointWhereItIsNowAndOnlyWithinTheBound) {
    World world;
    const LayerMask bounds = LayerMask::of({8});
    const GameObject guard = world.create_object("Guard", {.position = {0, 0, 10}, .layer = 8});
    const Collider bound = guard.add_component<SphereCollider>({.radius = 2, .is_trigger = true});
    const GameObject arm = world.create_object("Arm", {.parent = guard.transform()});
    arm.add_component<CapsuleCollider>({.center = {0, 1, 0}, .radius = 0.1F, .height = 1, .enabled = false});
    const Collider wall = ball_at(world, {1, 0, 20});
    const auto shoot = [&](Vector3 from) {
        return world.cast_hit_volumes(RaycastCommand{from, ahead}, bounds);
    };

    EXPECT_EQ(shoot({1, 0, 0}).value().hit.collider, wall);
    EXPECT_FALSE(shoot({1, 0, 0}).value().bone);
    arm.transform().set_local_rotation(Quaternion::angle_axis(-90, ahead));
    const HitVolumeHit shot = shoot({1, 0, 0}).value();
    EXPECT_EQ(shot.bone, arm.transform());
    EXPECT_EQ(shot.bound, bound);
    EXPECT_NEAR(shot.hit.distance, 9.9F, 1e-5F);
    EXPECT_TRUE(shoot({1, 0, 9}).value().bone);
    EXPECT_TRUE(world.cast_hit_volumes(SpherecastCommand{{1, 0.25F, 0}, 0.2F, ahead}, bounds).value().bone);

    ball_at(world, {1, 0, 5});
    EXPECT_FALSE(shoot({1, 0, 0}).value().bone);
    arm.transform().set_local_position({5, 0, 0});
    EXPECT_FALSE(shoot({6, 0, 0}));
}

TEST(Culling, KeepsWhatACameraProjectsIntoItsPicture) {
    Random random(14);
    World world;
    for (int i = 0; i < 1500; ++i) ball_at(world, random.jitter(20)).set_radius(0);
    for (int i = 0; i < 8; ++i) {
        const core::Pose camera{random.jitter(5), random.rotation()};
        Colliders expected;
        for (const Collider& speck : world.find_components<Collider>()) {
            const Vector3 p = inverse(camera) * speck.transform().position();
            const float top = p.z * std::tan(35 * degree);
            if (p.z > 4 && p.z < 18 && std::abs(p.y) < top && std::abs(p.x) < 2 * top)
                expected.push_back(speck);
        }
        EXPECT_GT(expected.size(), 50U);
        EXPECT_EQ(world.cull(frustum_planes(camera.position, camera.rotation, 70, 2, 4, 18)), expected);
    }
    EXPECT_EQ(world.cull({}).size(), 1500U);
}

TEST(Queries, LeaveACompoundsMassToWhicheverThreadFirstReadsIt) {
    World world;
    const GameObject ship = world.create_object();
    const auto body = ship.add_component<Rigidbody>();
    std::vector<BoxCollider> blocks;
    for (const float x : {0.F, 1.F, 2.F, 9.F})
        blocks.push_back(ship.add_component<BoxCollider>({.center = {x, 0, 0}}));
    world.step();
    blocks.back().destroy();
    const auto read = [&] {
        EXPECT_FALSE(world.raycast({9, 5, 0}, {0, -1, 0}));
        EXPECT_NEAR(body.center_of_mass().x, 1, 1e-6F);
    };
    std::thread other(read);
    read();
    other.join();
}

}  // namespace
}  // namespace sabot::test
