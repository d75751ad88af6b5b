#include <tiny_obj_loader.h>

#include <sstream>

#include "meshgen/fixtures.h"

namespace sabot::meshgen {
namespace {

using namespace std::string_literals;

const std::string three_vertices = "v 0 0 0\nv 2.5 0 0\nv 0 1 3\n";

class Obj : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directories(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    std::filesystem::path write(const std::string& text, const char* name = "model.obj") const {
        std::ofstream(folder / name, std::ios::binary) << text;
        return folder / name;
    }

    std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                   (std::u8string(u8"sabot модель ") +
                                    std::filesystem::path(std::to_string(std::random_device()())).u8string());
};

void expect_same(const Mesh& a, const Mesh& b) {
    EXPECT_TRUE(std::ranges::equal(a.vertices(), b.vertices()));
    EXPECT_TRUE(std::ranges::equal(a.triangles(), b.triangles()));
    EXPECT_EQ(a.attributes().uvs, b.attributes().uvs);
    EXPECT_EQ(a.attributes().colors, b.attributes().colors);
}

TEST_F(Obj, FollowsUnitysAxesOrThoseAskedFor) {
    const auto file = write(three_vertices + "vn 0 -3 1\nf 1//1 2//1 3//1\n");
    expect_same(load_obj(file), Mesh({{0, 0, 0}, {-2.5F, 0, 0}, {0, 1, 3}}, {{0, 2, 1}}));
    expect_same(load_obj(file, {Axes::ZUp, 2}), Mesh({{0, 0, 0}, {-5, 0, 0}, {0, 6, -2}}, {{0, 2, 1}}));
    expect_same(load_obj(file, {Axes::Unity}), Mesh({{0, 0, 0}, {2.5F, 0, 0}, {0, 1, 3}}, {{0, 1, 2}}));
    for (const Axes axes : {Axes::YUp, Axes::ZUp, Axes::Unity}) {
        const Mesh mesh = load_obj(file, {axes});
        EXPECT_CLOSE(mesh.attributes().normals[0], face_normal(mesh, mesh.triangles()[0]), 1e-6);
    }
    EXPECT_TRUE(load_obj(file, {.geometry_only = true}).attributes().normals.empty());
}

TEST_F(Obj, ReadsFilesAsPeopleSaveThem) {
    const std::string clean = three_vertices + "f 1 2 3\n";
    std::string utf16 = "\xFF\xFE";
    std::string big_endian_utf16 = "\xFE\xFF";
    for (const char letter : clean) {
        utf16 += {letter, '\0'};
        big_endian_utf16 += {'\0', letter};
    }
    const Mesh expected = load_obj(write(clean));
    for (const std::string& text : {
             "\xEF\xBB\xBFv 0 0 0\r\nv 2.5 0 0\r\nv 0 1 3\r\nf 1 2 3"s,
             "v 0 0 0\rv 2.5 0 0\rv 0 1 3\rf -3 -2 -1\r"s,
             "\tv\t0\t0  0 \nv +25e-1 1e-60 -0 1\n\0v 0 1 3 # top\nf 1/ 2/ 3/ # only\n\0\0"s,
             "# C:\\models\\\nv 0 0 0\nv 2.5 \\\r\n 0 0\nv 0 1 3\nf 1 2\\\n3\n"s,
             "v 0 0 0\nv 2,5 0,0 0\nv 0 1 3\nf 1 2 3\n"s,
             "f 1 2 3\n" + three_vertices + "v 9 9 9\n",
             utf16,
             big_endian_utf16,
         }) {
        SCOPED_TRACE(text);
        expect_same(load_obj(write(text)), expected);
    }
}

TEST_F(Obj, RefusesDamageWithItsLine) {
    const std::pair<std::string, const char*> cases[] = {
        {three_vertices + "f 1 2 3\nf 1 2 4\n", "obj:5: the face uses vertex 4, but the file has 3"},
        {three_vertices + "f 1 2 -4\n", "obj:4: the face uses vertex -4"},
        {three_vertices + "f 0 1 2\n", "obj:4: \"0\" is not a face corner"},
        {three_vertices + "f 1 2 4294967299\n", "obj:4: \"4294967299\" is not a face corner"},
        {three_vertices + "f 1,2,3\n", "obj:4: \"1,2,3\" is not a face corner"},
        {three_vertices + "v 1 \\\n2 3\nv 1 nan 0\n", "obj:6: \"nan\" is not a finite number"},
        {three_vertices + "v 1 1e99 0\n", "obj:4: \"1e99\" is not a finite number"},
        {three_vertices + "v 1 2 3cm\n", "obj:4: \"3cm\" is not a number"},
        {three_vertices + "v 1 2\n", "obj:4: \"v\" takes at least 3 numbers"},
        {three_vertices + "v 1,250 0 0\n", "obj:4: this line has a decimal comma, but line 2"},
        {"v 1, 2, 3\n", "obj:1: the comma in \"1,\""},
        {three_vertices, "no faces"},
        {" \r\n", "empty"},
        {"\xFF\xFEv\0\0\xD8 \0"s, "damaged UTF-16"},
        {"solid cube\nfacet normal 0 0 1\n", "not an OBJ file"},
        {"glTF\2\0\0\0\1\2\0\0\3\0\0\0\nv \n"s, "binary"},
        {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
    };
    for (const auto& each : cases) EXPECT_REFUSED(load_obj(write(each.first)), each.second);
    EXPECT_REFUSED(load_obj(folder / "absent.obj"), "no such file");
}

// The reason for Sabot's own parser. If this fails with a newer tinyobjloader, that parser may be able to go.
TEST_F(Obj, TinyobjloaderMisreadsWhatSabotRefuses) {
    for (const char* damage : {"v 1 2 x\nf 1 2 4\n", "v 1 2\nf 1 2 4\n", "v 1,250 0 0\nf 1 2 4\n",
                               "f 1 2 3x\n", "f 1 2 4294967299\n", "f 1 2.5 3\n"}) {
        SCOPED_TRACE(damage);
        tinyobj::ObjReader reader;
        EXPECT_TRUE(reader.ParseFromString(three_vertices + damage, ""));
        EXPECT_EQ(reader.Warning() + reader.Error(), "");
        EXPECT_EQ(reader.GetShapes().at(0).mesh.indices.size(), 3U);
        EXPECT_REFUSED(load_obj(write(three_vertices + damage)), "obj:4:");
    }
}

TEST_F(Obj, KeepsGroupsMaterialsAndColours) {
    write("\xEF\xBB\xBFnewmtl Material #25\r\nKd 0,5 0 1\r\nd 0.25\r\nmap_Kd -s 1 1 1 old wood.png\r\n",
          "my paints.mtl");
    const Model model = load_obj_model(write(
        "mtllib C:\\art\\my paints.mtl\nmtllib absent.mtl\nv 0 0 0 255 0 0\nv 1 0 0 0 51 0\nv 0 1 0 0 0 0\ng "
        "unused\n"
        "g T\xFCr links\nf 1 2 3\no 門\nusemtl Material #25\nf 1 2 3\ng T\xFCr links\nf 3 2 1\nl 1 2\n"));
    ASSERT_EQ(model.groups.size(), 2U);
    EXPECT_EQ(model.groups[0].name, "Tür links");
    EXPECT_EQ(model.groups[1].name, "門");
    EXPECT_EQ(model.groups[0].runs, (std::vector<MaterialRun>{{1, 0}}));
    EXPECT_EQ(model.groups[0].mesh.attributes().colors[1], (Color{0, 0.2F, 0, 1}));
    ASSERT_EQ(model.materials.size(), 1U);
    EXPECT_EQ(model.materials[0].color, (Color{0.5F, 0, 1, 0.25F}));
    EXPECT_EQ(model.materials[0].texture, "old wood.png");
    ASSERT_EQ(model.warnings.size(), 2U);
    EXPECT_EQ(model.warnings[0].reason, "lines and points are left out");
    EXPECT_EQ(model.warnings[1].line, 2);

    const Mesh painted = load_obj(write(three_vertices + "#MRGB ffff0000ff00ff00ff0000ff\nf 1 2 3\n"));
    EXPECT_EQ(painted.attributes().colors[1], (Color{0, 1, 0, 1}));
}

TEST_F(Obj, CoversConcavePolygonsExactly) {
    Dice dice;
    for (int round = 0; round < 200; ++round) {
        // A skyline, which has corners in line and repeated, with a window that a doubled edge leads to.
        const int width = dice.whole(3, 9);
        std::vector<Vector2> outline{{0, 0}, {1, 1}, {1, 2}, {2, 2},
                                     {2, 1}, {1, 1}, {0, 0}, {static_cast<float>(width), 0}};
        double expected = -1;
        for (auto x = static_cast<float>(width); x > 0; --x) {
            const auto height = static_cast<float>(dice.whole(x > 3 ? 1 : 3, 5));
            outline.insert(outline.end(), {{x, height}, {x - 1, height}});
            expected += height;
        }
        std::rotate(outline.begin(), outline.begin() + dice.whole(0, 13), outline.end());
        if (round % 2) std::ranges::reverse(outline);
        const Quaternion turn = round % 4 < 2 ? Quaternion{} : dice.rotation();
        std::ostringstream text;
        std::string face = "f";
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vector3 p = turn * Vector3{outline[i].x, outline[i].y, 0};
            text << "v " << p.x << ' ' << p.y << ' ' << p.z << '\n';
            face += " " + std::to_string(i + 1);
        }
        const Mesh mesh = load_obj(write(text.str() + face));
        EXPECT_EQ(mesh.triangles().size(), outline.size() - 2);
        EXPECT_NEAR(area(mesh), expected, 1e-3) << round;
    }
}

TEST_F(Obj, RoundTripsToTheBit) {
    const Model model{{{"a", torus(), {{10, 1}, {20, -1}}}, {"a", weld(cone()), {{0, 0}}}},
                      {{"red", {1, 0, 0, 0.5F}, "a b.png"}, {"plain"}}};
    write("newmtl precious\n", "model.mtl");
    for (const Axes axes : {Axes::YUp, Axes::ZUp, Axes::Unity}) {
        save_obj(model, folder / "model.obj", {axes});
        const Model loaded = load_obj_model(folder / "model.obj", {axes});
        ASSERT_EQ(loaded.groups.size(), 2U);
        for (int i = 0; i < 2; ++i) expect_same(loaded.groups[i].mesh, model.groups[i].mesh);
        EXPECT_EQ(loaded.groups[0].runs, (std::vector<MaterialRun>{{10, 0}, {20, -1}}));
        EXPECT_EQ(loaded.materials.at(1).color, model.materials[0].color);
    }
    EXPECT_EQ(std::filesystem::file_size(folder / "model.mtl"), 16U);
}

TEST_F(Obj, AFailedSaveLeavesTheOldFile) {
    const auto file = write("old");
    EXPECT_REFUSED(save_obj(Mesh(), file), "no triangles");
    EXPECT_REFUSED(save_glb(Model{{{"a", box(), {{13, -1}}}}}, file), "first triangle");
    EXPECT_REFUSED(save_obj(transformed(box(), {1e35F, 0, 0}), file, {.scale = 1e-9F}), "too far");
    EXPECT_EQ(std::filesystem::file_size(file), 3U);
}

}  // namespace
}  // namespace sabot::meshgen
