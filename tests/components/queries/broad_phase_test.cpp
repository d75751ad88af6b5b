#include "broadphase/algorithms/registry.h"

#include <map>
#include <set>

#include "components/queries/random_shapes.h"

namespace sabot::test {
namespace {

bool passes_through(const BoxCast& cast, const Bounds& bounds) {
    const PlacedShape grown = place(box_geometry(bounds.size() / 2 + cast.extents), {bounds.center(), {}});
    return signed_distance(grown, cast.origin) < 0 ||
           raycast({cast.origin, cast.direction}, grown, cast.distance);
}

TEST(BroadPhaseQueries, SeeEveryEditAtOnceAndLoseNoPair) {
    for (const char* type : {"bvh", "grid", "dbvt"}) {
        const auto phase = make_broad_phase(type);
        ThreadPool threads;
        Random random(10);
        std::map<ProxyId, Bounds> boxes;
        std::set<ProxyId> edited;
        const auto any_box = [&] {
            return core::bounds_around(random.jitter(10), core::splat(1) + random.jitter(0.9F));
        };
        for (int round = 0; round < 200; ++round) {
            for (int i = 0; i < (round % 20 == 0 ? 200 : 3); ++i) {
                const auto id = static_cast<ProxyId>(between(random, 0, 300));
                edited.insert(id);
                if (!boxes.contains(id)) {
                    phase->insert(id, boxes[id] = any_box(), id % 3 == 0);
                } else if (i % 3 == 0) {
                    phase->remove(id);
                    boxes.erase(id);
                    edited.erase(id);
                } else {
                    phase->move(id, boxes[id] = any_box());
                }
            }

            const Bounds region = any_box();
            const BoxCast cast{random.jitter(10), round % 3 ? any_direction(random) : Vector3{0, -1, 0}, 15,
                               core::splat(round % 2 ? 0 : 0.7F)};
            std::multiset<ProxyId> inside;
            std::multiset<ProxyId> accepted;
            std::multiset<ProxyId> along;
            phase->query(region, [&](ProxyId id) { inside.insert(id); });
            phase->query([&](const Bounds& box) { return core::overlap(box, region); },
                         [&](ProxyId id) { accepted.insert(id); });
            phase->cast(cast, [&](ProxyId id) {
                along.insert(id);
                return cast.distance;
            });
            EXPECT_EQ(inside, accepted);
            for (const auto& [id, box] : boxes) {
                ASSERT_EQ(inside.erase(id), core::overlap(box, region) ? 1U : 0U);
                ASSERT_EQ(along.erase(id), passes_through(cast, box) ? 1U : 0U);
            }
            EXPECT_TRUE(inside.empty() && along.empty());

            if (round % 25 != 24) continue;
            std::set<std::pair<ProxyId, ProxyId>> pairs;
            phase->find_pairs(threads, [&](ProxyId a, ProxyId b, int) { pairs.insert(std::minmax(a, b)); });
            for (const ProxyId a : std::exchange(edited, {})) {
                for (const auto& [b, box] : boxes) {
                    if (a == b || (a % 3 == 0 && b % 3 == 0) || !core::overlap(box, boxes[a])) continue;
                    ASSERT_TRUE(pairs.contains(std::minmax(a, b))) << type;
                }
            }
        }
    }
}

}  // namespace
}  // namespace sabot::test
