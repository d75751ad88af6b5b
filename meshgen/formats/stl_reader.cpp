#include <cstring>

#include "core/files.h"
#include "formats/model_content.h"
#include "formats/obj_numbers.h"
#include "meshgen/checks.h"
#include "sabot/error.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

// A binary file is a comment, a count, and for each triangle a normal, three corners and two spare bytes.
constexpr std::size_t stl_header_bytes = 84;
constexpr std::size_t stl_triangle_bytes = 50;

std::uint64_t stated_triangles(std::string_view bytes) {
    std::uint32_t count = 0;
    std::memcpy(&count, bytes.data() + stl_header_bytes - sizeof count, sizeof count);
    return count;
}

/// Many binary files start with "solid" too, but every count below 16 million holds a zero byte.
bool is_binary_stl(std::string_view bytes) {
    if (bytes.size() < stl_header_bytes) return bytes.find('\0') != std::string_view::npos;
    if (bytes.size() == stl_header_bytes + stl_triangle_bytes * stated_triangles(bytes)) return true;
    const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    return !is_utf16 && bytes.substr(0, 512).find('\0') < bytes.find("endsolid");
}

void read_binary_stl(const ModelSource& source, Polygons& polygons) {
    const std::string_view bytes = source.bytes;
    if (bytes.size() < stl_header_bytes) throw InvalidValueError("the file is truncated within its header");
    const std::uint64_t count = stated_triangles(bytes);
    const std::size_t room = (bytes.size() - stl_header_bytes) / stl_triangle_bytes;
    if (count > room) {
        throw InvalidValueError("the file is truncated or is not STL: it states " + std::to_string(count) +
                                " triangles, and has room for " + std::to_string(room));
    }
    if (count < room && !is_harmless_tail(bytes.substr(stl_header_bytes + stl_triangle_bytes * count))) {
        throw InvalidValueError("the file is damaged or is not STL: it states " + std::to_string(count) +
                                " triangles, but holds data for " + std::to_string(room));
    }
    check_mesh_size(static_cast<std::size_t>(count), "triangles");
    Polygons::Faces& faces = polygons.groups.emplace_back();
    faces.group = core::to_utf8(source.path.stem());
    polygons.positions.resize(static_cast<std::size_t>(3 * count));
    for (std::uint32_t i = 0; i < count; ++i) {
        std::memcpy(&polygons.positions[std::size_t{3} * i],
                    bytes.data() + stl_header_bytes + stl_triangle_bytes * i + sizeof(Vector3),
                    3 * sizeof(Vector3));
        faces.start_face(3);
        for (std::uint32_t corner = 0; corner < 3; ++corner) faces.corners.push_back({3 * i + corner});
    }
}

void read_text_stl(const std::filesystem::path& path, std::string_view text, Polygons& polygons) {
    Statements statements(text);
    ObjNumbers numbers(path);
    const auto fail = [&](const std::string& problem) { throw FileError(path, statements.line(), problem); };
    bool is_in_solid = false;
    std::uint32_t first_corner = 0;
    while (statements.advance()) {
        const std::string_view keyword = statements.keyword();
        const auto corners = static_cast<std::uint32_t>(polygons.positions.size()) - first_corner;
        if (keyword == "solid") {
            polygons.groups.push_back({as_utf8(statements.arguments())});
            is_in_solid = true;
        } else if (keyword == "<<<<<<<") {
            fail("the file holds a merge-conflict marker; finish the merge first");
        } else if (polygons.groups.empty()) {
            fail("this is not an STL file: it does not start with \"solid\"");
        } else if (!is_in_solid) {
            // Facets that were appended to a file continue its last solid. Other text there is a remark.
            is_in_solid = keyword == "facet";
            if (keyword == "vertex") fail("a vertex is outside any facet; the file is damaged");
        } else if (keyword == "vertex") {
            if (statements.is_last()) break;
            const auto values = numbers.read(statements, 3, 3);
            polygons.positions.push_back({values[0], values[1], values[2]});
        } else if (keyword == "endloop") {
            if (corners < 3) fail("a facet has " + std::to_string(corners) + " vertices instead of 3");
            Polygons::Faces& faces = polygons.groups.back();
            faces.start_face(corners);
            for (std::uint32_t i = 0; i < corners; ++i) faces.corners.push_back({first_corner++});
        } else if (keyword == "endsolid" || keyword == "end" || keyword == "facet") {
            if (corners > 0) fail("the facet before this line has no \"endloop\"");
            is_in_solid = keyword == "facet";
        } else if (keyword != "outer" && keyword != "endfacet" && keyword != "color") {
            fail(excerpt(keyword) + " is not a word of STL; the file is truncated or damaged");
        }
    }
    if (is_in_solid) fail("the file is truncated: it has no \"endsolid\"");
}

}  // namespace

ModelContent read_stl(ModelSource source) {
    Polygons polygons;
    if (is_binary_stl(source.bytes)) {
        read_binary_stl(source, polygons);
    } else {
        read_text_stl(source.path, decoded(source.path, std::move(source.bytes)), polygons);
    }
    ModelContent content;
    content.meshes = assemble_leniently(polygons);
    // The format repeats a vertex for each of its triangles.
    for (Group& group : content.meshes) group.mesh = weld(group.mesh);
    content.use_each_mesh_once();
    return content;
}

}  // namespace sabot::meshgen
