#include "formats/mtl_reader.h"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "core/geometry.h"
#include "formats/text.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

using Library = std::map<std::string, Material>;

/// tinyobjloader's guard against huge exponents misses these two, which overflow. A lesser one means the
/// same.
void tame_exponents(std::string& numbers) {
    for (const std::string_view digits : {"2147483648", "2147483649"}) {
        for (std::size_t at = 0; (at = numbers.find(digits, at)) != std::string::npos;)
            numbers[at += 9] = '7';
    }
}

/// The statements that a Material has a place for, spelt as tinyobjloader expects them.
std::string plain_mtl(std::string_view text) {
    std::string plain;
    for (Statements statements(text); statements.advance();) {
        for (const std::string_view keyword : {"newmtl", "map_Kd", "Kd", "d", "Tr"}) {
            const auto same_letter = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
            if (!std::ranges::equal(keyword, statements.keyword(), same_letter)) continue;
            std::string arguments = as_utf8(statements.arguments());
            const bool takes_numbers = keyword.size() <= 2;
            if (takes_numbers) std::ranges::replace(arguments, ',', '.');
            if (takes_numbers || arguments.starts_with('-')) tame_exponents(arguments);
            plain.append(keyword).append(" ").append(arguments).append("\n");
            // A material that gives no colour would be black.
            if (keyword == "newmtl") plain += "Kd 1 1 1\n";
        }
    }
    return plain;
}

void read_library(const std::filesystem::path& path, Library& library) {
    std::istringstream stream(plain_mtl(decoded(path, core::read_bytes(path, "model"))));
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> materials;
    tinyobj::LoadMtl(&indices, &materials, &stream, nullptr, nullptr);
    const auto channel = [](float value) { return core::clamped(value, 0, 1); };
    for (const tinyobj::material_t& m : materials) {
        const Color color{channel(m.diffuse[0]), channel(m.diffuse[1]), channel(m.diffuse[2]),
                          channel(m.dissolve)};
        library.try_emplace(m.name, Material{m.name, color, m.diffuse_texname});
    }
}

/// A statement may list several files, but more often it names one with spaces in it.
std::vector<std::filesystem::path> find_libraries(const std::filesystem::path& folder, std::string names) {
    std::ranges::replace(names, '\\', '/');
    std::erase(names, '"');
    std::vector<std::filesystem::path> found;
    const auto look_for = [&](std::string_view name) {
        // Exporters write the path that the file had on the artist's machine.
        for (const auto& path : {folder / path_from_utf8(name), folder / path_from_utf8(name).filename()}) {
            if (std::error_code error; !std::filesystem::is_regular_file(path, error)) continue;
            found.push_back(path);
            return true;
        }
        return false;
    };
    if (look_for(names)) return found;
    for (std::string_view rest = names; !rest.empty();) look_for(take_word(rest));
    return found;
}

}  // namespace

void read_materials(const std::filesystem::path& obj, const ObjContent& content, Model& model) {
    Library library;
    std::set<std::filesystem::path> already_read;
    bool complete = true;
    for (const auto& [names, line] : content.libraries) {
        const auto warn = [&, line = line](const std::string& reason) {
            model.warnings.push_back({reason + "; its materials are plain white", obj, line});
            complete = false;
        };
        const auto paths = find_libraries(obj.parent_path(), names);
        if (paths.empty()) warn("the material file " + excerpt(names) + " is missing");
        try {
            for (const std::filesystem::path& path : paths) {
                if (already_read.insert(path.lexically_normal()).second) read_library(path, library);
            }
        } catch (const FileError& error) {
            warn(error.what());
        }
    }
    for (const auto& [name, line] : content.materials) {
        const auto entry = library.find(name);
        model.materials.push_back(entry != library.end() ? entry->second : Material{name});
        // Blender writes `usemtl` even when it is told to write no materials.
        if (entry != library.end() || !complete || content.libraries.empty()) continue;
        model.warnings.push_back(
            {"the material " + excerpt(name) + " is not defined; it is plain white", obj, line});
    }
}

}  // namespace sabot::meshgen
