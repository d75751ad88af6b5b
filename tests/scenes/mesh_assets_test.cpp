#include <algorithm>

#include "sabot/mesh_tools.h"
#include "scenes/test_project.h"

namespace sabot::test {
namespace {

class MeshAssets : public TestProject {
protected:
    LoadedScene load_collider(const std::string& reference, const std::string& further_documents = "") const {
        return load_scene(object(1, "Rock") + component("MeshCollider", 3, 1, "m_Mesh: " + reference) +
                          further_documents);
    }

    Mesh load_mesh(const std::string& reference, const std::string& further_documents = "") const {
        const LoadedScene scene = load_collider(reference, further_documents);
        EXPECT_TRUE(scene.warnings.empty()) << scene.warnings[0].reason;
        return get<MeshCollider>(scene, "Rock").mesh();
    }

    void write_model(const std::string& name, const std::string& text, const std::string& settings) const {
        write_bytes("Assets/" + name, text);
        write_bytes("Assets/" + name + ".meta",
                    "fileFormatVersion: 2\nguid: " + guid_of(name) + "\nModelImporter:\n" + settings);
    }
};

/// A right triangle with legs of 1 and 2 in the plane z = 0. Each position is followed by a UV.
const std::string triangle_asset = R"(--- !u!43 &4300000
Mesh:
  m_SubMeshes:
  - firstByte: 2
    indexCount: 3
    topology: 0
    baseVertex: 0
  m_IndexFormat: 0
  m_IndexBuffer: ffff000002000100
  m_VertexData:
    m_VertexCount: 3
    m_Channels:
    - {stream: 0, offset: 0, format: 0, dimension: 3}
    - {stream: 0, offset: 0, format: 0, dimension: 0}
    - {stream: 0, offset: 12, format: 1, dimension: 2}
    _typelessdata: 000000000000000000000000003c003c0000803f0000000000000000003c003c000000000000004000000000003c003c
)";

void expect_the_triangle(const Mesh& mesh) {
    EXPECT_TRUE(
        std::ranges::equal(mesh.vertices(), std::array<Vector3, 3>{{{0, 0, 0}, {1, 0, 0}, {0, 2, 0}}}));
    EXPECT_TRUE(std::ranges::equal(mesh.triangles(), std::vector<Triangle>{{0, 2, 1}}));
}

TEST_F(MeshAssets, AreReadFromTheSceneOrFromAnAsset) {
    expect_the_triangle(load_mesh(ref(4300000), triangle_asset));
    write_asset("Wide.asset", replaced(replaced(triangle_asset, "m_IndexFormat: 0", "m_IndexFormat: 1"),
                                       "ffff000002000100", "ffff000000000200000001000000"));
    expect_the_triangle(load_mesh(ref(4300000, "Wide.asset")));
}

TEST_F(MeshAssets, MayHaveHalfPrecisionPositionsInALaterStream) {
    const std::string head = triangle_asset.substr(0, triangle_asset.find("    - {stream"));
    expect_the_triangle(load_mesh(ref(4300000), head +
                                                    "    - {stream: 1, offset: 0, format: 1, dimension: 4}\n "
                                                    "   - {stream: 0, offset: 0, format: 2, dimension: 4}\n"
                                                    "    _typelessdata: " +
                                                    std::string(32, 'f') +
                                                    "0000000000000000003c0000000000000000004000000000\n"));
}

TEST_F(MeshAssets, ThatAreDamagedAreAWarning) {
    const auto with = [&](const char* from, const char* to) {
        return load_collider(ref(4300000), replaced(triangle_asset, from, to));
    };
    EXPECT_TRUE(warns_once(with("m_VertexCount: 3", "m_VertexCount: 900000000"), "Rock",
                           "_typelessdata is too short"));
    EXPECT_TRUE(warns_once(with("baseVertex: 0", "baseVertex: 1"), "Rock", "uses vertex 3"));
    EXPECT_TRUE(warns_once(with("0000803f", "0000c07f"), "Rock", "not finite"));
    EXPECT_TRUE(warns_once(with("indexCount: 3", "indexCount: 6"), "Rock", "m_IndexBuffer is too short"));
    write_model("Bad.obj", "v 0 0 0\nf 1 2 3\n", "  meshes: {}\n");
    EXPECT_TRUE(warns_once(load_collider(ref(4300000, "Bad.obj")), "Rock", "Bad.obj:2"));
}

TEST_F(MeshAssets, InAnObjFileAreFoundByHashOrByTheMetaFile) {
    // Scenes all over refer to a mesh named "default" by this id.
    constexpr Id default_mesh = -2432090755550338912;
    const std::string model = "v 0 0 0\nv 2 0 0\nv 0 1 0\nv 0 3 0\no ignored\nf 1 2 3\ng Tall\nf 1 2 4\n";
    write_model("New.obj", model, "  internalIDToNameTable: []\n  meshes:\n    globalScale: 0.5\n");
    EXPECT_EQ(load_mesh(ref(default_mesh, "New.obj")).bounds(), (Bounds{{-1, 0, 0}, {0, 0.5F, 0}}));
    EXPECT_TRUE(warns_once(load_collider(ref(77, "New.obj")), "Rock", "New.obj has no mesh 77"));

    write_model("Old.obj", model, "  fileIDToRecycleName:\n    100000: Tall\n    4300002: Tall\n");
    write_model("Upgraded.obj", model,
                "  internalIDToNameTable:\n  - first:\n      43: 4300002\n    second: Tall\n");
    for (const char* name : {"Old.obj", "Upgraded.obj"})
        EXPECT_EQ(meshgen::area(load_mesh(ref(4300002, name))), 3);
}

}  // namespace
}  // namespace sabot::test
