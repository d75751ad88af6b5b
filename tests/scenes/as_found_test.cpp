// JSON scenes and OBJ models as people have them. file_test.cpp has the same for Unity's files.

#include <clocale>
#include <locale>

#include "scenes/json_fixture.h"

namespace sabot::test {
namespace {

class AsFound : public SceneFile {
protected:
    /// What a file reads as, by saving it again.
    std::string scene_in(const std::string& bytes, const std::string& name = "clean.json") const {
        World world = load(write_bytes(name, bytes), {.threads = 1}).world;
        return saved(world);
    }
    std::string model_in(const std::string& bytes, const std::string& name = "clean.obj") const {
        const meshgen::Model model = meshgen::load_obj_model(write_bytes(name, bytes));
        EXPECT_TRUE(model.warnings.empty());
        meshgen::save_obj(model, root_ / "again.obj");
        return text_of(root_ / "again.obj") + text_of(root_ / "again.mtl");
    }
    std::string error_of_model(const std::string& bytes) const {
        try {
            return model_in(bytes);
        } catch (const FileError& error) {
            return error.what();
        }
    }

    const std::string scene_ = replaced(text_of(fixture("version_1.json")), "\"Ball\"", "\"Мяч 球\"");
    const std::string model_ =
        "mtllib Краски.MTL\no Größe\nv 0 0 0\nv 2.5 0 0\nv 0 1250.5 3\nusemtl 赤\nf 1 2 3\n";
    const std::filesystem::path paints_ =
        write_bytes("Краски.MTL", "\xEF\xBB\xBFnewmtl 赤\r\nKd 0.5 0.25 0\r\n");
};

TEST_F(AsFound, ReadTheSameHoweverTheyWereSaved) {
    const std::string scene = scene_in(scene_);
    const std::string model = model_in(model_);
    EXPECT_TRUE(contains(scene, "Мяч 球"));
    EXPECT_TRUE(contains(model, "Größe"));
    EXPECT_TRUE(contains(model, "newmtl 赤\nKd 0.5 0.25 0"));
    for (const char* mark : {"", "\xEF\xBB\xBF"}) {
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
            EXPECT_EQ(scene_in(mark + replaced(scene_, "\n", line_end), "Größe 場面/LEVEL.Json"), scene);
            EXPECT_EQ(model_in(mark + replaced(model_, "\n", line_end), "Größe 場面.OBJ"), model);
        }
    }
}

TEST_F(AsFound, ReadAndSaveTheSameInADecimalCommaLocale) {
    struct German : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const std::string usual = scene_in(scene_) + model_in(model_);
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new German));
    RecordProperty("has_german_c_locale", std::setlocale(LC_NUMERIC, "de_DE.UTF-8") != nullptr);
    EXPECT_EQ(scene_in(scene_) + model_in(model_), usual);
    std::locale::global(before);
}

TEST_F(AsFound, WhatVersionControlLeftIsNamed) {
    const std::string pointer = "version https://git-lfs.github.com/spec/v1\r\noid sha256:00\r\nsize 9\r\n";
    EXPECT_TRUE(contains(error_of(write_bytes("level.json", pointer)), "Git LFS pointer"));
    EXPECT_TRUE(contains(error_of_model(pointer), "Git LFS pointer"));

    const std::string conflict = "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n";
    EXPECT_TRUE(contains(error_of(write_bytes("level.json", "{" + conflict + "}")),
                         "level.json:2: the file holds a merge-conflict marker"));
    EXPECT_TRUE(contains(error_of_model("v 0 0 0" + conflict),
                         "clean.obj:2: the file holds a merge-conflict marker"));
}

}  // namespace
}  // namespace sabot::test
