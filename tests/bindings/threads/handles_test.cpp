#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <functional>
#include <set>
#include <thread>
#include <vector>

#include "sabot.h"

#ifdef SABOT_WATCH_LOCKS
#include <dlfcn.h>
#include <pthread.h>

namespace {
thread_local std::set<const void*>* watched_locks = nullptr;
}

/// Stands in front of the C library's, for sabot_native too.
extern "C" int pthread_mutex_lock(pthread_mutex_t* mutex) noexcept {
    static const auto real =
        reinterpret_cast<int (*)(pthread_mutex_t*)>(dlsym(RTLD_NEXT, "pthread_mutex_lock"));
    if (watched_locks != nullptr) watched_locks->insert(mutex);
    return real(mutex);
}
#endif

namespace {

struct Ball {
    sabot_handle world = 0;
    sabot_id object = 0;
    sabot_id body = 0;
};

Ball make_ball() {
    const std::int32_t one = 1;
    sabot_setting threads{0, sizeof one, &one};
    const sabot_placement place{0, {{0, 5, 0}, {0, 0, 0, 1}}, {1, 1, 1}, 0, 1};
    Ball ball;
    EXPECT_EQ(sabot_find_property("World", "threads", &threads.property), SABOT_OK);
    EXPECT_EQ(sabot_world_create(&threads, 1, &ball.world), SABOT_OK);
    EXPECT_EQ(sabot_primitive_create(ball.world, 0, &place, &ball.object), SABOT_OK);
    EXPECT_EQ(sabot_component_add(ball.world, ball.object, "Rigidbody", nullptr, 0, &ball.body), SABOT_OK);
    return ball;
}

sabot_status push(const Ball& ball) {
    const sabot_vector3 force{1, 0, 0};
    const sabot_argument argument{&force, sizeof force};
    sabot_method add_force = 0;
    sabot_find_method("Rigidbody", "add_force", &add_force);
    return sabot_call(ball.world, ball.body, add_force, &argument, 1, nullptr, 0, nullptr);
}

void run_together(int count, const std::function<void(int)>& work) {
    std::vector<std::thread> threads;
    threads.reserve(count);
    for (int i = 0; i < count; ++i) threads.emplace_back(work, i);
    for (std::thread& thread : threads) thread.join();
}

#ifdef SABOT_WATCH_LOCKS
TEST(Handles, CallsOnSeparateWorldsShareNoLock) {
    const std::array balls{make_ball(), make_ball()};
    std::array<std::set<const void*>, 2> locks;
    run_together(2, [&](int i) {
        const Ball& ball = balls[i];
        watched_locks = &locks[i];
        sabot_property mass = 0;
        float kilograms = 2;
        sabot_handle snapshot = 0;
        sabot_query ray{};
        ray.direction = {0, 1, 0};
        ray.distance = 10;
        ray.layer_mask = -1;
        sabot_hit hit{};
        EXPECT_EQ(sabot_find_property("Rigidbody", "mass", &mass), SABOT_OK);
        EXPECT_EQ(sabot_set(ball.world, ball.body, mass, &kilograms, sizeof kilograms), SABOT_OK);
        EXPECT_EQ(sabot_get(ball.world, ball.body, mass, &kilograms, sizeof kilograms), SABOT_OK);
        EXPECT_EQ(push(ball), SABOT_OK);
        EXPECT_EQ(sabot_world_step(ball.world), SABOT_OK);
        EXPECT_EQ(sabot_cast(ball.world, &ray, &hit), SABOT_OK);
        EXPECT_EQ(sabot_snapshot_take(ball.world, &snapshot), SABOT_OK);
        EXPECT_EQ(sabot_snapshot_restore(snapshot, ball.world), SABOT_OK);
        EXPECT_EQ(sabot_release(snapshot), SABOT_OK);
        EXPECT_TRUE(sabot_alive(ball.world, ball.body));
        watched_locks = nullptr;
    });
    ASSERT_FALSE(locks[0].empty()) << "A world's own locks were not seen.";
    for (const void* lock : locks[0]) EXPECT_FALSE(locks[1].contains(lock));
    for (const Ball& ball : balls) EXPECT_EQ(sabot_release(ball.world), SABOT_OK);
}
#endif

TEST(Handles, AWorldThatIsReleasedDuringCallsOnlyMakesThemFail) {
    const sabot_ik_target target{{1, 1, 0}, {0, 0, 0, 1}, 0, {}, 1e-4F, 1, 0};
    for (int round = 0; round < 200; ++round) {
        const Ball ball = make_ball();
        sabot_placement place{0, {{1, 0, 0}, {0, 0, 0, 1}}, {1, 1, 1}, 0, 1};
        sabot_ik_bone bone{0, {}, -180, 180, 180, 0};
        sabot_id tip = 0;
        sabot_handle rollback = 0;
        sabot_handle chain = 0;
        ASSERT_EQ(sabot_object_create(ball.world, "Bone", &place, &bone.object), SABOT_OK);
        place.parent = bone.object;
        ASSERT_EQ(sabot_object_create(ball.world, "Tip", &place, &tip), SABOT_OK);
        ASSERT_EQ(sabot_ik_create_from_bones(ball.world, tip, &bone, 1, &chain), SABOT_OK);
        ASSERT_EQ(sabot_rollback_create(ball.world, 4, &rollback), SABOT_OK);
        sabot_ik_result solved{};
        const std::array<std::function<sabot_status()>, 4> calls{
            [&] { return push(ball); }, [&] { return sabot_world_step(ball.world); },
            [&] { return sabot_rollback_record(rollback); },
            [&] { return sabot_ik_solve(chain, &target, SABOT_IK_POSE, &solved); }};

        std::atomic<bool> started = false;
        std::thread caller([&] {
            sabot_status status = SABOT_OK;
            for (; status == SABOT_OK; started = true) status = calls[round % calls.size()]();
            EXPECT_EQ(status, SABOT_DEAD_HANDLE);
        });
        while (!started) std::this_thread::yield();
        EXPECT_EQ(sabot_release(ball.world), SABOT_OK);
        caller.join();
        EXPECT_EQ(sabot_release(rollback), SABOT_OK);
        EXPECT_EQ(sabot_release(chain), SABOT_OK);
    }
    EXPECT_EQ(sabot_handle_count(), 0);
}

TEST(Handles, OnlyOneOfSeveralThreadsReleasesEach) {
    std::vector<sabot_handle> materials(20'000);
    for (sabot_handle& material : materials)
        ASSERT_EQ(sabot_material_create(nullptr, 0, &material), SABOT_OK);
    std::atomic<std::size_t> released = 0;
    run_together(3, [&](int) {
        for (const sabot_handle material : materials) released += sabot_release(material) == SABOT_OK ? 1 : 0;
    });
    EXPECT_EQ(released, materials.size());
    EXPECT_EQ(sabot_handle_count(), 0);
}

TEST(Handles, NoneIsGivenOutTwiceOrComesBackToLife) {
    std::array<std::vector<sabot_handle>, 4> given;
    run_together(given.size(), [&](int i) {
        given[i].resize(20'000);
        for (sabot_handle& material : given[i]) {
            ASSERT_EQ(sabot_material_create(nullptr, 0, &material), SABOT_OK);
            ASSERT_EQ(sabot_release(material), SABOT_OK);
        }
    });
    const Ball reuses_a_slot = make_ball();
    std::set<sabot_handle> distinct{reuses_a_slot.world};
    for (const auto& handles : given) {
        for (const sabot_handle handle : handles)
            ASSERT_TRUE(distinct.insert(handle).second && !sabot_alive(handle, 0));
    }
    for (const sabot_handle never_given :
         std::array<sabot_handle, 4>{0, 1, reuses_a_slot.world + (1ULL << 32), UINT64_MAX})
        EXPECT_EQ(sabot_world_step(never_given), SABOT_DEAD_HANDLE);
    EXPECT_EQ(sabot_release(reuses_a_slot.world), SABOT_OK);
}

}  // namespace
