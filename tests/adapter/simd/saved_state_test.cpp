#include "adapter/saved_state.h"

#include "adapter/simd/fixtures.h"
#include "core/archive.h"

namespace sabot::adapter::test {
namespace {

void add_heap(Rig& rig) {
    Random random(6);
    MeshCooker cooker;
    std::vector<float> heights(144);
    for (float& height : heights) height = random.between(0, 0.3F);
    rig.add_static(cooker.terrain(HeightField(12, 12, heights), {1, 1, 1}), {{-6, 0, -6}, {}});
    std::vector<Vector3> points(10);
    for (Vector3& point : points) point = random.direction() * 0.6F;
    const Geometry shapes[]{cube, ball, cooker.hull(Mesh(points, {}), {1, 1, 1})};
    for (int i = 0; i < 40; ++i) {
        const BodyId body = rig.add_body(
            shapes[i % 3], {random.vector(-3, 3) + Vector3{0, 4, 0}, random.rotation()}, 1, {}, {});
        if (i % 8 == 7)
            rig.create_joint({.bodies = {body - 1, body},
                              .linear = {Freedom::Limited, Freedom::Limited, Freedom::Limited},
                              .linear_limit = {0, 6}});
    }
}

TEST(SavedState, ContinuesBitForBitInPlaceAndThroughBytes) {
    Rig rig;
    add_heap(rig);
    for (const std::string_view broad_phase : {"bvh", "dbvt", "bvh"}) {
        rig.run(17);
        SavedState saved;
        rig.save(saved);
        rig.run(30);
        const std::uint64_t expected = rig.state_hash();

        rig.destroy_body(3);
        rig.add_floor();
        rig.restore(saved);
        rig.run(30);
        EXPECT_EQ(rig.state_hash(), expected);

        core::Archive writer;
        writer.item(saved);
        core::Archive reader(writer.written());
        SavedState read;
        reader.item(read);
        Rig other;
        other.set_broad_phase(broad_phase);
        other.restore(read);
        other.run(30);
        EXPECT_EQ(other.state_hash(), expected);
    }
}

}  // namespace
}  // namespace sabot::adapter::test
