#include "unity/terrain.h"

#include <charconv>

#include "files/text_file.h"
#include "sabot/error.h"

namespace sabot::unity {
namespace {

/// The sample that stands for a terrain's full height.
constexpr float highest_sample = 32766;

/// Unity writes an array of numbers as its bytes in hexadecimal.
std::vector<std::uint8_t> read_bytes(Node array) {
    const std::string_view digits = array.text();
    std::vector<std::uint8_t> bytes(digits.size() / 2);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char* const end = digits.data() + 2 * i + 2;
        if (std::from_chars(end - 2, end, bytes[i], 16).ptr != end)
            throw InvalidValueError("its heightmap is not hexadecimal");
    }
    return bytes;
}

HeightField read_heights(Node heightmap) {
    // Older layouts have a width and a height instead, and do not all store the samples in one order.
    const std::int64_t side = heightmap["m_Resolution"].integer().value_or(0);
    if (side < 2 || side > HeightField::max_samples_per_side)
        throw InvalidValueError("its heightmap has no usable m_Resolution");

    const std::vector<std::uint8_t> bytes = read_bytes(heightmap["m_Heights"]);
    std::vector<float> heights(bytes.size() / 2);
    for (std::size_t i = 0; i < heights.size(); ++i) {
        heights[i] = static_cast<float>(static_cast<std::int16_t>(bytes[2 * i] | bytes[2 * i + 1] << 8)) /
                     highest_sample;
    }
    std::vector<std::uint8_t> holes = read_bytes(heightmap["m_Holes"]);
    for (std::uint8_t& cell : holes) cell = cell == 0 ? 1 : 0;
    return {static_cast<int>(side), static_cast<int>(side), std::move(heights), std::move(holes)};
}

const Object& find_terrain_data(Project& project, Node reference) {
    const auto [id, guid] = read_reference(reference);
    const std::filesystem::path own_file = reference.file();
    const std::filesystem::path* path = guid.empty() ? &own_file : project.find(guid);
    const Object* object = path != nullptr ? project.open(*path).find(id) : nullptr;
    if (object == nullptr || !object->is(Role::TerrainData))
        throw InvalidValueError("it is not in the project");
    return *object;
}

}  // namespace

std::vector<reflection::NamedValue> Terrains::read(Node reference, const Warn& warn) {
    if (read_reference(reference).id == 0) return {};
    const auto give_up = [&](const std::string& reason) {
        warn(reference,
             "the terrain data cannot be read, because " + reason + "; the collider touches nothing");
        return std::vector<reflection::NamedValue>();
    };
    try {
        const Object& asset = find_terrain_data(project_, reference);
        const Node data = asset.fields;
        const Node heightmap = data["m_Heightmap"];
        HeightField& heights = heights_[&asset];
        if (heights.empty()) heights = read_heights(heightmap);
        const auto scale = [&](std::string_view axis) {
            return heightmap["m_Scale"][axis].number().value_or(1);
        };
        std::vector<reflection::NamedValue> values{
            {"height_field", heights}, {"heightmap_scale", Vector3{scale("x"), scale("y"), scale("z")}}};
        if (data["m_DetailDatabase"]["m_TreeInstances"].has_children())
            warn(reference, "the terrain's trees have no colliders");
        return values;
    } catch (const FileError& error) {
        // Unity keeps these binary even under Force Text, so the error's remedy would not help.
        return give_up(scene::to_utf8(error.file().filename()) + " is binary, as most are, or damaged");
    } catch (const InvalidValueError& error) {
        return give_up(error.what());
    }
}

}  // namespace sabot::unity
