#include <cstdlib>
#include <fstream>
#include <sstream>

#include "scenes/test_project.h"

// Projects that other people made. SABOT_TEST_DATA names a folder that holds unity/NAME/ and
// unity/COUNTS.tsv, which has each project's entry file and components as an independent script counted them.

namespace sabot::test {
namespace {

using Row = std::map<std::string, std::string>;

Names split_at_tabs(const std::string& line) {
    Names cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream, cell, '\t');) cells.push_back(cell);
    return cells;
}

class RealProjects : public testing::Test {
protected:
    void SetUp() override {
        const char* data = std::getenv("SABOT_TEST_DATA");
        if (data == nullptr || *data == '\0') GTEST_SKIP() << "SABOT_TEST_DATA is not set";
        folder_ = std::filesystem::path(data) / "unity";
        std::ifstream table(folder_ / "COUNTS.tsv");
        std::string line;
        std::getline(table, line);
        const Names columns = split_at_tabs(line);
        while (std::getline(table, line)) {
            const Names cells = split_at_tabs(line);
            Row row;
            for (std::size_t i = 0; i < columns.size(); ++i) row[columns[i]] = cells.at(i);
            if (row["mode"] == "expanded") rows_[row["name"]] = row;
        }
        ASSERT_FALSE(rows_.empty()) << "no COUNTS.tsv in " << folder_;
    }

    LoadedScene open(const std::string& name) const {
        return load(folder_ / name / rows_.at(name).at("entry"));
    }

    std::filesystem::path folder_;
    std::map<std::string, Row> rows_;
};

template <class T>
int count(const World& world) {
    return static_cast<int>(world.find_components<T>(true).size());
}

TEST_F(RealProjects, LoadWithTheirCounts) {
    for (const auto& entry : rows_) {
        SCOPED_TRACE(entry.first);
        const Row& row = entry.second;
        const auto expected = [&](const std::string& column) { return std::stoi(row.at(column)); };
        LoadedScene scene = open(entry.first);
        EXPECT_EQ(count<Rigidbody>(scene.world), expected("Rigidbody"));
        EXPECT_EQ(count<BoxCollider>(scene.world), expected("BoxCollider"));
        EXPECT_EQ(count<SphereCollider>(scene.world), expected("SphereCollider"));
        EXPECT_EQ(count<CapsuleCollider>(scene.world), expected("CapsuleCollider"));
        EXPECT_EQ(count<MeshCollider>(scene.world), expected("MeshCollider"));
        EXPECT_EQ(count<FixedJoint>(scene.world), expected("FixedJoint"));
        EXPECT_EQ(count<HingeJoint>(scene.world), expected("HingeJoint"));
        EXPECT_EQ(count<SpringJoint>(scene.world), expected("SpringJoint"));
        EXPECT_EQ(count<CharacterJoint>(scene.world), expected("CharacterJoint"));
        EXPECT_EQ(count<ConfigurableJoint>(scene.world), expected("ConfigurableJoint"));
        for (const auto& [column, cell] : row) {
            const bool is_class = column[0] >= 'A' && column[0] <= 'Z';
            if (!is_class) continue;
            EXPECT_EQ(scene.summary.components[column], std::stoi(cell)) << column;
        }
        EXPECT_EQ(scene.summary.prefab_instances, expected("instances"));
        EXPECT_EQ(scene.summary.unresolved_prefab_instances, expected("unresolved"));
        EXPECT_EQ(scene.summary.unity_version, replaced(row.at("unity"), "?", ""));

        double mass = 0;
        int kinematic = 0;
        int triggers = 0;
        for (const Rigidbody& body : scene.world.find_components<Rigidbody>(true)) {
            mass += body.mass();
            kinematic += body.is_kinematic();
        }
        for (const Collider& collider : scene.world.find_components<Collider>(true))
            triggers += collider.is_trigger();
        EXPECT_NEAR(mass, std::stod(row.at("mass_sum")), 1e-3);
        EXPECT_EQ(kinematic, expected("kinematic"));
        EXPECT_EQ(triggers, expected("triggers"));
    }
}

TEST_F(RealProjects, BodiesOnAnAbsentModelAreInactiveAndTheRestIsLive) {
    const LoadedScene scene = open("active_ragdoll_2020");
    EXPECT_EQ(scene.world.find_components<Rigidbody>().size(), 26U - 16U);
    int about_the_model = 0;
    for (const LoadWarning& warning : scene.warnings)
        about_the_model += bool(contains(warning.reason, "inactive"));
    EXPECT_EQ(about_the_model, 1);
}

TEST_F(RealProjects, TheTowersCubesLandAndRest) {
    LoadedScene scene = open("tower_u6");
    EXPECT_TRUE(scene.warnings.empty());
    float floor = NAN;
    for (const Collider& collider : scene.world.find_components<Collider>()) {
        if (!collider.attached_rigidbody()) floor = collider.bounds().max.y;
    }
    const auto cubes = scene.world.find_components<Rigidbody>();
    ASSERT_EQ(cubes.size(), 48U);
    for (const Rigidbody& cube : cubes) ASSERT_GT(cube.bounds().min.y, floor + 1);

    scene.world.step(1000);
    for (const Rigidbody& cube : cubes) {
        SCOPED_TRACE(cube.game_object().name());
        EXPECT_TRUE(cube.is_sleeping());
        const Bounds bounds = cube.bounds();
        EXPECT_GT(bounds.min.y, floor - 0.01F);
        // Each lies on the floor or on another cube.
        bool is_supported = bounds.min.y < floor + 0.01F;
        for (const Rigidbody& other : cubes) {
            const Vector3 offset = cube.position() - other.position();
            is_supported |= offset.y > 0.1F && magnitude(offset) < magnitude(bounds.size());
        }
        EXPECT_TRUE(is_supported);
    }
}

}  // namespace
}  // namespace sabot::test
