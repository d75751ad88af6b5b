// What the walks over a mesh offer, against a look at every triangle.

#include <hwy/targets.h>

#include <algorithm>

#include "adapter/simd/fixtures.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter::test {
namespace {

using Ids = std::vector<std::uint32_t>;

struct Ground {
    std::shared_ptr<const TriangleMesh> mesh;
    Ids triangles;
};

int below(Random& random, std::size_t limit) {
    return static_cast<int>(random.between(0, static_cast<float>(limit) - 0.01F));
}

Ground draw_field(Random& random, int columns, int rows) {
    std::vector<float> heights(static_cast<std::size_t>(columns) * rows);
    for (float& height : heights) height = static_cast<float>(below(random, 4)) / 2;
    std::vector<std::uint8_t> holes(static_cast<std::size_t>(columns - 1) * (rows - 1));
    Ids triangles;
    for (std::uint32_t cell = 0; cell < holes.size(); ++cell) {
        holes[cell] = cell > 0 && below(random, 8) == 0 ? 1 : 0;
        if (holes[cell] == 0) triangles.insert(triangles.end(), {2 * cell, 2 * cell + 1});
    }
    return {make_grid_mesh(HeightField(columns, rows, heights, holes)), triangles};
}

/// In any order and from any corner, with some left out, so that there are lone ones among the pairs.
Ground scrambled(Random& random, const Ground& field) {
    std::vector<Vector3> vertices;
    std::vector<Triangle> triangles;
    Ids ids;
    for (const std::uint32_t id : field.triangles) {
        if (id > 0 && below(random, 6) == 0) continue;
        const auto first = static_cast<std::uint32_t>(vertices.size());
        const int turn = below(random, 3);
        for (int i = 0; i < 3; ++i) vertices.push_back(field.mesh->corners(id)[(turn + i) % 3]);
        triangles.insert(triangles.begin() + below(random, triangles.size() + 1),
                         {first, first + 1, first + 2});
        ids.push_back(first / 3);
    }
    return {make_tree_mesh(Mesh(vertices, triangles)), ids};
}

/// Returns all that was offered, in order.
Ids check_walks(Random& random, const Ground& ground) {
    const TriangleMesh& mesh = *ground.mesh;
    Ids all;
    Ids offered;
    const auto note = [&](std::uint32_t id, const TriangleMesh::Corners& corners) {
        EXPECT_EQ(corners, mesh.corners(id));
        offered.push_back(id);
        return core::infinity;
    };
    const auto expect_offered = [&](const auto& is_due) {
        for (const std::uint32_t id : ground.triangles) {
            const auto count = std::ranges::count(offered, id);
            EXPECT_TRUE(count == 1 || (count == 0 && !is_due(mesh.corners(id)))) << "triangle " << id;
        }
        for (const std::uint32_t id : offered) EXPECT_TRUE(std::ranges::binary_search(ground.triangles, id));
        all.insert(all.end(), offered.begin(), offered.end());
        offered.clear();
    };

    mesh.for_triangles_in(mesh.bounds(), [&](std::uint32_t id) { offered.push_back(id); });
    expect_offered([](const auto&) { return true; });
    for (int i = 0; i < 12; ++i) {
        // Aims at a corner, which every triangle around it has to own up to, from straight above at first.
        const Vector3 aim =
            mesh.start_of(3 * ground.triangles[below(random, ground.triangles.size())] + i % 3);
        const auto has_aim = [&](const auto& corners) { return std::ranges::count(corners, aim) > 0; };
        const auto step = [&] { return static_cast<float>(i < 2 ? 0 : below(random, 17) - 8); };
        const Vector3 way{step(), -2, step()};
        const Vector3 right{2, way.x, 0};
        const BoxCast cast{aim - way * 2, way, core::infinity, core::splat(1e-5F)};
        mesh.for_triangles_pierced({cast, right, cross(way, right)}, note);
        expect_offered(has_aim);
        mesh.for_triangles_along(cast, note);
        expect_offered(has_aim);

        const core::Matrix3 axes = core::to_matrix(random.rotation());
        const Vector3 half = random.vector(0.1F, 2);
        const RoundedBox box{aim + random.vector(-1, 1), transposed(axes), half, 0, absolute(axes) * half};
        const auto has_corner_in_box = [&](const auto& corners) {
            return std::ranges::any_of(corners, [&](Vector3 corner) {
                return core::largest(core::absolute(unrotate(axes, corner - box.center)) - half) < -1e-4F;
            });
        };
        mesh.for_triangles_touching(box, [&](std::uint32_t id, const auto& corners) { note(id, corners); });
        expect_offered(has_corner_in_box);
        EXPECT_FALSE(mesh.any_triangle_in(
            box, [&](std::uint32_t id, const auto& corners) { return note(id, corners) < 0; }));
        expect_offered(has_corner_in_box);
    }
    return all;
}

TEST(MeshWalks, OfferEveryTriangleThatCountsOnceAndAlikeInEveryInstructionSet) {
    std::vector<Ids> by_target;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random(1);
        Ids& all = by_target.emplace_back();
        for (const auto& [columns, rows] : {std::pair(2, 2), {2, 9}, {7, 3}, {19, 16}}) {
            const Ground field = draw_field(random, columns, rows);
            for (const Ground& ground : {field, scrambled(random, field)})
                std::ranges::copy(check_walks(random, ground), std::back_inserter(all));
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    for (const Ids& all : by_target) EXPECT_EQ(all, by_target.front());
}

}  // namespace
}  // namespace sabot::adapter::test
