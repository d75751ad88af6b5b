#include "unity/terrain.h"

#include "sabot/error.h"
#include "unity/hex_bytes.h"

namespace sabot::unity {
namespace {

/// The sample that stands for a terrain's full height.
constexpr float highest_sample = 32766;

HeightField read_heights(Node heightmap) {
    const Node resolution = heightmap["m_Resolution"];
    const std::int64_t side = (resolution ? resolution : heightmap["m_Width"]).integer().value_or(0);
    if (side < 2 || side > HeightField::max_samples_per_side)
        throw InvalidValueError("its heightmap has no usable m_Resolution");

    const HexBytes samples(heightmap["m_Heights"]);
    std::vector<float> heights(samples.size() / 2);
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = static_cast<float>(static_cast<std::int16_t>(samples.read(2 * i, 2))) / highest_sample;
    // Before Unity 2018.3 the samples of one X were together.
    if (!resolution && heightmap["serializedVersion"].integer() < 3 && std::ssize(heights) == side * side) {
        for (std::int64_t z = 0; z < side; ++z) {
            for (std::int64_t x = 0; x < z; ++x) std::swap(heights[z * side + x], heights[x * side + z]);
        }
    }
    const HexBytes surface(heightmap["m_Holes"]);
    std::vector<std::uint8_t> holes(surface.size());
    for (std::size_t i = 0; i < holes.size(); ++i) holes[i] = surface.read(i, 1) == 0 ? 1 : 0;
    return {static_cast<int>(side), static_cast<int>(side), std::move(heights), std::move(holes)};
}

const Object& find_terrain_data(Project& project, Node reference) {
    const auto [id, guid] = read_reference(reference);
    if (id == 0) throw InvalidValueError("none is set");
    const std::filesystem::path own_file = reference.file();
    const std::filesystem::path* path = guid.empty() ? &own_file : project.find(guid);
    const Object* object = path != nullptr ? project.open(*path).find(id) : nullptr;
    if (object == nullptr || !object->is(Role::TerrainData))
        throw InvalidValueError("it is not in the project");
    return *object;
}

}  // namespace

const Terrain* Terrains::read(Node reference, const Warn& warn) {
    try {
        const Object& asset = find_terrain_data(project_, reference);
        if (!terrains_.contains(&asset)) {
            const Node heightmap = asset.fields["m_Heightmap"];
            const auto scale = [&](std::string_view axis) {
                return heightmap["m_Scale"][axis].number().value_or(1);
            };
            terrains_[&asset] = {asset.fields, read_heights(heightmap), {scale("x"), scale("y"), scale("z")}};
        }
        return &terrains_[&asset];
    } catch (const Error& error) {
        warn(reference, "the terrain data cannot be read (" + std::string(error.what()) +
                            "); the collider touches nothing");
        return nullptr;
    }
}

}  // namespace sabot::unity
