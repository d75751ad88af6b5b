#include <clocale>
#include <locale>

#include "scenes/test_project.h"

namespace sabot::test {
namespace {

/// As the editor writes it, with the quirks that a strict YAML reader stumbles over.
const std::string saved_scene = file_start + R"(--- !u!1 &10
GameObject:
  m_ObjectHideFlags: 0
  m_Component:
  - component: {fileID: 11}
  - component: {fileID: 12}
  - component: {fileID: 13}
  - component: {fileID: 14}
  m_Name: 'Ball: the
    ''big'' one

'
  m_IsActive: 1
--- !u!114 &12
MonoBehaviour:
  m_GameObject: {fileID: 10}
  data: 1
  data: 2
  anything: [*goes, here
--- !u!4 &11
Transform:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: 10}
  m_LocalPosition: {x: 1.5, y: -2.25,
    z: 1.5e-1}
  m_Children: []
  m_Father: {fileID: 0}
--- !u!54 &13
Rigidbody:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: 10}
  m_Mass: 9
  m_Mass: 12.5
  m_CollisionDetection: 0
--- !u!135 &14
SphereCollider:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: 10}
  m_Radius: 0.25
  m_Center: {x: 0, y: 0, z: 0}
)";

class Files : public TestProject {
protected:
    void expect_saved_scene(const std::string& bytes, const std::string& name = "Level.unity") const {
        const LoadedScene scene = load(write_bytes(name, bytes), {.threads = 1});
        const GameObject ball = scene.world.roots().at(0);
        EXPECT_EQ(ball.name(), "Ball: the 'big' one\n");
        EXPECT_EQ(ball.transform().position(), (Vector3{1.5F, -2.25F, 0.15F}));
        EXPECT_EQ(ball.get_component<Rigidbody>().value().mass(), 12.5F);
        EXPECT_EQ(ball.get_component<SphereCollider>().value().radius(), 0.25F);
        EXPECT_TRUE(scene.warnings.empty());
    }

    std::string error_of_bytes(const std::string& bytes) const {
        return error_of(write_bytes("Level.unity", bytes));
    }
};

TEST_F(Files, ReadTheSameHoweverTheyWereSaved) {
    expect_saved_scene(saved_scene);
    expect_saved_scene(replaced(saved_scene, "\n", "\r\n"));
    expect_saved_scene(replaced(saved_scene, "\n", "\r"));
    expect_saved_scene("\xEF\xBB\xBF" + saved_scene);
    expect_saved_scene(saved_scene.substr(0, saved_scene.size() - 1));
    expect_saved_scene(saved_scene + "\n\n");
    expect_saved_scene(saved_scene, "Größe 場面/LEVEL.UNITY");
}

TEST_F(Files, MayHoldDecimalCommas) {
    expect_saved_scene(replaced(replaced(replaced(saved_scene, "1.5", "1,5"), ".25", ",25"), "12.5", "12,5"));
}

TEST_F(Files, ReadTheSameInADecimalCommaLocale) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    std::setlocale(LC_NUMERIC, "de_DE.UTF-8");  // Where it is installed.
    expect_saved_scene(saved_scene);
    std::locale::global(before);
}

TEST_F(Files, KeepNamesInAnyScript) {
    write_asset("Тележка.PREFAB", object(10, "Тележка"));
    const LoadedScene scene =
        load_scene(object(10, R"("\u7BB1 \xE9")") + object(20, R"("\uD83D\uDE00 \\uD83D")") +
                   instance(5, "Тележка.PREFAB"));
    EXPECT_EQ(names_of(scene.world.roots()), (Names{"箱 é", "😀 \\uD83D", "Тележка"}));
}

TEST_F(Files, ThatCannotBeScenesGetTheCauseAndTheRemedy) {
    EXPECT_TRUE(contains(error_of(root_ / "Nowhere.unity"), "Nowhere.unity: no such file"));
    EXPECT_TRUE(contains(error_of(root_), "folder"));
    EXPECT_TRUE(contains(error_of_bytes(""), "Level.unity: the file is empty"));
    EXPECT_TRUE(contains(error_of_bytes(std::string("\0\0\0\0\0\0\x12\x34\0\0\0\x16", 12) + "2022.3.1f1"),
                         "Force Text"));
    EXPECT_TRUE(
        contains(error_of_bytes("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"),
                 "git lfs pull"));
    EXPECT_TRUE(contains(error_of_bytes(std::string("\xFF\xFE%\0Y\0", 6)), "UTF-16"));
    EXPECT_TRUE(contains(error_of_bytes("{\"objects\": []}"), "not in Unity's text format"));
    EXPECT_TRUE(
        contains(error_of(write_asset("Ice.physicMaterial", document("PhysicMaterial", 1, "m_Name: Ice"))),
                 "holds no GameObject"));
}

TEST_F(Files, DamageIsReportedWithItsLine) {
    const std::string cases[][3] = {
        {"  data: 1\n", "<<<<<<< HEAD\n  data: 1\n", ":19: the file holds a merge-conflict marker"},
        {"Ball", "B\xE4ll", ":11: this is not UTF-8"},
        {"  m_Mass: 9\n", "  m_Mass: 9: 1\n", ":34: invalid YAML"},
        {"m_Mass: 9", "m_Mass: *other", ":34: Unity's files cannot hold a YAML alias"},
        {"m_Mass: 9", "m_Mass: " + std::string(100'000, '['), ":34: values are nested more than 32 deep"},
        {"!u!54 &13", "!u!54 13", ":30: expected an object header"},
        {"!u!54 &13", "!u!54 &11", ":30: this object has the same id as the one on line 22"},
        {"m_Father: {fileID: 0}", "m_Father: {fileID: 77}", ":29: object 77 is not in the file"},
        {"m_Father: {fileID: 0}", "m_Father: {fileID: 13}", ":29: object 13 is of the wrong class"},
        {"m_Father: {fileID: 0}", "m_Father: none", ":29: expected a reference"},
        {"m_Father: {fileID: 0}", "m_Father: {fileID: 11}", ":29: this object is its own ancestor"},
        {"m_Radius: 0.25", std::string(9, '\0'), ":41: the text gives way to zero bytes"},
    };
    for (const auto& [good, bad, message] : cases) {
        EXPECT_TRUE(contains(error_of_bytes(replaced(saved_scene, good, bad)), "Level.unity" + message));
    }
}

TEST_F(Files, WhatOnlyLooksLikeASpaceIsNamed) {
    EXPECT_TRUE(contains(error_of_bytes(replaced(saved_scene, "\n  m_Radius", "\n\tm_Radius")), "tabs"));
    EXPECT_TRUE(
        contains(error_of_bytes(replaced(saved_scene, "m_Radius: ", "m_Radius:\xC2\xA0")), "no-break"));
}

TEST_F(Files, ACutAtAnyByteIsRefused) {
    for (std::size_t size = 1; size + 1 < saved_scene.size(); ++size) {
        EXPECT_TRUE(contains(error_of_bytes(saved_scene.substr(0, size)), "truncated")) << size;
    }
}

TEST_F(Files, ACutBetweenRootsIsSuspectedFromTheAbsentListOfRoots) {
    EXPECT_TRUE(
        warns_once(load_scene(object(10, "A", 0, "m_ConstrainProportionsScale: 0")), "", "truncated"));
}

TEST_F(Files, DamageInAFileThatTheSceneNeedsNamesThatFile) {
    write_asset("Crate.prefab", "");
    write_bytes("Assets/Crate.prefab", "version https://git-lfs.github.com/spec/v1\n");
    EXPECT_TRUE(
        contains(error_of_scene(instance(5, "Crate.prefab")), "Crate.prefab: this is a Git LFS pointer"));
    EXPECT_EQ(error_of_scene(object(10, "A")), "loaded");
    write_bytes("ProjectSettings/TimeManager.asset", std::string(20, '\0'));
    EXPECT_TRUE(contains(error_of_scene(object(10, "A")), "TimeManager.asset: the file is binary"));
}

TEST_F(Files, ParentCyclesAreRefused) {
    EXPECT_TRUE(contains(error_of_scene(object(10, "A", 21) + object(20, "B", 11)), "its own ancestor"));
    write_asset("Crate.prefab", object(10, "Crate"));
    EXPECT_TRUE(contains(error_of_scene(instance(5, "Crate.prefab", 6) + stripped("Transform", 6, 11, 5)),
                         "Level.unity:3: this object is its own ancestor"));
}

TEST_F(Files, AVeryDeepHierarchyLoads) {
    constexpr int depth = 5000;
    std::string documents;
    for (int i = 1; i <= depth; ++i) {
        documents += object(2 * i, i == depth ? "End" : "Link", i == 1 ? 0 : 2 * i - 1,
                            "m_LocalPosition: {x: 1, y: 0, z: 0}");
    }
    EXPECT_EQ(find(load_scene(documents), "End").transform().position().x, depth);
}

}  // namespace
}  // namespace sabot::test
