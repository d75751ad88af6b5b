#pragma once

#include <fstream>

#include "sabot/sabot.h"
#include "scenes/test_project.h"

namespace sabot::test {

class SceneFile : public TestProject {
protected:
    static std::filesystem::path fixture(const char* name) {
        return std::filesystem::path(SABOT_FIXTURES) / name;
    }

    static std::string text_of(const std::filesystem::path& path) {
        std::ifstream stream(path, std::ios::binary);
        return {std::istreambuf_iterator<char>(stream), {}};
    }

    std::string saved(World& world) const {
        world.save(file_);
        return text_of(file_);
    }

    World reloaded(World& world) const {
        world.save(file_);
        return load(file_, {.threads = 1}).world;
    }

    const std::filesystem::path file_ = write_bytes("level.json", "");
    World world_{{.threads = 1}};
};

}  // namespace sabot::test
