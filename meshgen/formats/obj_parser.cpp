#include "formats/obj_parser.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <set>

#include "formats/obj_numbers.h"
#include "formats/text.h"
#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

/// Turns the indices of one kind into offsets. A face may name a vertex that comes later in the file.
class IndexResolver {
public:
    struct Fault {
        std::string problem;
        int line;
    };

    explicit IndexResolver(const char* kind) : kind_(kind) {}

    std::uint32_t resolve(int index, std::size_t count, int line) {
        if (index == 0) return no_index;
        if (static_cast<std::size_t>(std::abs(index)) > count) {
            if (index < 0) {
                if (!behind_) behind_ = describe({index, line}, count, " before it");
                return no_index;
            }
            if (ahead_.empty() || index > ahead_.back().index) ahead_.push_back({index, line});
        }
        return static_cast<std::uint32_t>(index > 0 ? index - 1 : count + index);
    }

    /// An index that was out of range, if there was one.
    std::optional<Fault> fault(std::size_t final_count) const {
        for (const Use use : ahead_) {
            if (static_cast<std::size_t>(use.index) > final_count) return describe(use, final_count, "");
        }
        return behind_;
    }

private:
    struct Use {
        int index;
        int line;
    };

    Fault describe(Use use, std::size_t count, const char* where) const {
        return {"the face uses " + kind_ + " " + std::to_string(use.index) + ", but the file has " +
                    std::to_string(count) + where,
                use.line};
    }

    std::string kind_;
    std::vector<Use> ahead_;
    std::optional<Fault> behind_;
};

/// The indices of a position, a UV and a normal, as the file writes them. Zero is none.
using CornerIndices = std::array<int, 3>;

/// Nothing unless `word` is one to three whole numbers between slashes, of which the first is not zero.
std::optional<CornerIndices> corner_from(std::string_view word) {
    constexpr int largest = 999'999'999;
    CornerIndices indices{};
    const char* at = word.data();
    const char* const end = at + word.size();
    for (int& index : indices) {
        const auto [rest, error] = std::from_chars(at, end, index);
        if (error == std::errc::result_out_of_range || index > largest || index < -largest) {
            // Some exporters write an unsigned -1 for a corner that has no UV or normal.
            if (&index == indices.data()) break;
            index = 0;
        }
        if (rest == end) return indices[0] != 0 ? std::optional(indices) : std::nullopt;
        if (*rest != '/') break;
        at = rest + 1;
    }
    return std::nullopt;
}

std::string single_spaced(std::string_view words) {
    std::string joined(take_word(words));
    while (!words.empty()) (joined += ' ') += take_word(words);
    return joined;
}

/// tinyobjloader cannot do this job: it takes damaged numbers and corners for others without a word, as
/// Obj.TinyobjloaderMisreadsWhatSabotRefuses shows.
class ObjParser {
public:
    ObjParser(const std::filesystem::path& path, std::string_view text, const ObjOptions& options)
        : path_(path), options_(options), statements_(text), numbers_(path) {}

    ObjContent parse() {
        try {
            while (statements_.advance()) read_statement();
        } catch (const InvalidValueError& error) {
            fail(error.what());
        }
        finish();
        return std::move(content_);
    }

private:
    void read_statement() {
        const std::string_view keyword = statements_.keyword();
        if (keyword == "v") return read_position();
        if (keyword == "f") return read_face();
        if (keyword == "g") return start_group(single_spaced(statements_.arguments()));
        if (keyword == "o" && options_.split_objects) return start_group(statements_.arguments());
        if (keyword != "vt" && keyword != "vn" && keyword != "usemtl" && keyword != "mtllib" &&
            keyword != "#mrgb") {
            return skip_statement();
        }
        if (options_.geometry_only) return;
        if (keyword == "usemtl") return start_material(statements_.arguments());
        if (keyword == "#mrgb") return read_zbrush_colors();
        if (keyword == "mtllib") {
            content_.libraries.push_back({as_utf8(statements_.arguments()), statements_.line()});
        } else if (keyword == "vt") {
            const Vector3 uv = read_attribute(1);
            content_.uvs.push_back({uv.x, uv.y});
        } else {
            content_.normals.push_back(rounded(unit(widened(read_attribute(3)))));
        }
    }

    /// Exporters write NaN for the normal of a face that has no area. The shape is whole without it.
    Vector3 read_attribute(std::size_t at_least) {
        Vector3 value;
        try {
            std::ranges::for_each(numbers_.read(statements_, at_least, 3),
                                  [&, axis = 0](float number) mutable { value[axis++] = number; });
        } catch (const FileError&) {
            warn_once("normals and texture coordinates that are not made of finite numbers are left out");
        }
        return value;
    }

    void read_position() {
        const auto values = numbers_.read(statements_, 3, 7);
        if (values.size() == 5)
            fail("a vertex has 3 coordinates, then a weight or a colour, but this has 5 numbers");
        content_.positions.push_back({values[0], values[1], values[2]});
        check_mesh_size(content_.positions.size(), "vertices");
        if (values.size() < 6 || options_.geometry_only) return;
        content_.colors.resize(content_.positions.size());
        content_.colors.back() = {values[3], values[4], values[5], values.size() == 7 ? values[6] : 1};
    }

    /// Eight hexadecimal digits for each vertex: a mask, then red, green and blue.
    void read_zbrush_colors() {
        for (std::string_view rest = statements_.arguments(); rest.size() >= 8; rest.remove_prefix(8)) {
            std::uint32_t packed = 0;
            if (std::from_chars(rest.data(), rest.data() + 8, packed, 16).ptr != rest.data() + 8) return;
            const auto channel = [&](int shift) { return static_cast<float>(packed >> shift & 0xFF) / 255; };
            content_.colors.push_back({channel(16), channel(8), channel(0)});
        }
    }

    void read_face() {
        corners_.clear();
        std::string_view rest = statements_.arguments();
        for (auto word = take_word(rest); !word.empty() && word[0] != '#'; word = take_word(rest)) {
            const std::optional<CornerIndices> corner = corner_from(word);
            if (!corner) {
                fail(excerpt(word) +
                     " is not a face corner; write an index counted from 1, such as 7, 7/2, 7//3 or 7/2/3");
            }
            corners_.push_back(*corner);
            if (corners_.size() >= 3) check_mesh_size(++triangle_count_, "triangles");
        }
        if (corners_.size() >= 3) return add_face(corners_);
        warn_once("faces with fewer than three corners are left out");
    }

    void skip_statement() {
        constexpr std::string_view harmless[] = {"s",        "o",        "vp",         "mg",
                                                 "usemap",   "maplib",   "lod",        "bevel",
                                                 "c_interp", "d_interp", "shadow_obj", "trace_obj"};
        constexpr std::string_view free_form[] = {"cstype", "deg",  "bmat",  "step", "curv", "curv2",
                                                  "surf",   "parm", "trim",  "hole", "scrv", "sp",
                                                  "end",    "con",  "ctech", "stech"};
        const std::string_view keyword = statements_.keyword();
        if (keyword.starts_with('#') || std::ranges::count(harmless, keyword) > 0) return;
        if (keyword == "l" || keyword == "p") return warn_once("lines and points are left out");
        if (std::ranges::count(free_form, keyword) > 0) {
            return warn_once("free-form curves and surfaces are left out; export the model as polygons");
        }
        if (keyword == "<<<<<<<") fail("the file holds a merge-conflict marker; finish the merge first");
        if (has_unknown_) return;
        has_unknown_ = true;
        warn_once("lines that start with an unknown word are left out, such as " + excerpt(keyword));
    }

    void start_group(std::string_view name) {
        group_name_ = name.empty() ? default_group : as_utf8(name);
        group_ = no_index;
    }

    void start_material(std::string_view name) {
        // This is how Blender says that faces have no material.
        material_name_ = {name == "(null)" ? "" : as_utf8(name), statements_.line()};
        material_ = -1;
    }

    /// Groups and materials come into being with their first face.
    ObjContent::Faces& current_faces() {
        if (group_ == no_index) {
            const auto [entry, is_new] = group_indices_.try_emplace(group_name_, content_.groups.size());
            if (is_new) content_.groups.push_back({group_name_});
            group_ = static_cast<std::uint32_t>(entry->second);
        }
        if (material_ < 0 && !material_name_.text.empty()) {
            const auto [entry, is_new] =
                material_indices_.try_emplace(material_name_.text, content_.materials.size());
            if (is_new) content_.materials.push_back(material_name_);
            material_ = static_cast<int>(entry->second);
        }
        return content_.groups[group_];
    }

    void add_face(std::span<const CornerIndices> corners) {
        ObjContent::Faces& faces = current_faces();
        faces.start_face(static_cast<std::uint32_t>(corners.size()), material_);
        const int line = statements_.line();
        for (const auto& [position, uv, normal] : corners) {
            ObjContent::Corner corner{positions_.resolve(position, content_.positions.size(), line)};
            if (!options_.geometry_only) {
                corner.uv = uvs_.resolve(uv, content_.uvs.size(), line);
                corner.normal = normals_.resolve(normal, content_.normals.size(), line);
            }
            faces.corners.push_back(corner);
        }
    }

    void finish() {
        if (content_.positions.empty() && has_unknown_)
            throw FileError(path_, 0, "this is not an OBJ file: it has no vertices");
        if (content_.groups.empty())
            throw FileError(path_, 0, "the file has no faces; export the model as polygons");
        if (const auto fault = positions_.fault(content_.positions.size()))
            throw FileError(path_, fault->line, fault->problem);
        for (const auto& fault : {uvs_.fault(content_.uvs.size()), normals_.fault(content_.normals.size())}) {
            if (fault) content_.warnings.push_back({fault->problem + "; it is left out", path_, fault->line});
        }
        if (const int line = numbers_.first_decimal_comma()) {
            content_.warnings.push_back(
                {"the file has decimal commas, which are read as decimal points", path_, line});
        }
        if (!content_.colors.empty()) content_.colors.resize(content_.positions.size());
    }

    void warn_once(const std::string& reason) {
        if (warned_.insert(reason).second) content_.warnings.push_back({reason, path_, statements_.line()});
    }

    [[noreturn]] void fail(const std::string& problem) const {
        throw FileError(path_, statements_.line(), problem);
    }

    static constexpr const char* default_group = "default";

    const std::filesystem::path& path_;
    const ObjOptions& options_;
    Statements statements_;
    ObjNumbers numbers_;
    IndexResolver positions_{"vertex"};
    IndexResolver uvs_{"texture coordinate"};
    IndexResolver normals_{"normal"};
    /// Of the face that is being read.
    std::vector<CornerIndices> corners_;

    std::string group_name_ = default_group;
    std::uint32_t group_ = no_index;
    std::map<std::string, std::size_t> group_indices_;
    ObjContent::Name material_name_;
    int material_ = -1;
    std::map<std::string, std::size_t> material_indices_;
    std::set<std::string> warned_;
    std::size_t triangle_count_ = 0;
    bool has_unknown_ = false;
    ObjContent content_;
};

void refuse_other_content(const std::filesystem::path& path, std::string_view text) {
    if (!Statements(text).advance()) throw FileError(path, 0, "the file is empty; export the model again");
    const std::string_view start = text.substr(0, 1024);
    const auto controls =
        std::ranges::count_if(start, [](char byte) { return is_control(byte) && byte < '\t'; });
    // Stray NULs come alone or as padding at the end.
    const bool is_padded = start.find_first_not_of('\0', start.find('\0')) == std::string_view::npos;
    if (controls > 8 && !is_padded) throw FileError(path, 0, "this is not an OBJ file: it holds binary data");
}

}  // namespace

ObjContent parse_obj(const std::filesystem::path& path, const ObjOptions& options) {
    const std::string text = decoded(path, read_model_bytes(path));
    refuse_other_content(path, text);
    return ObjParser(path, text, options).parse();
}

}  // namespace sabot::meshgen
