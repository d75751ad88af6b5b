#include <algorithm>
#include <cmath>
#include <exception>
#include <memory>
#include <optional>

#include "core/files.h"
#include "formats/model_content.h"
#include "formats/text.h"
#include "libraries/rply_build.h"
#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

/// RPly trips over empty comments, long ones, and line ends that differ, so it gets a header without them.
std::string with_plain_header(std::string_view file) {
    constexpr std::string_view last_word = "end_header";
    constexpr int most_lines = 10'000;
    constexpr std::size_t longest_line = 250;
    Statements statements(file);
    if (!statements.advance() || statements.keyword() != "ply")
        throw InvalidValueError("this is not a PLY file: it does not start with \"ply\"");
    std::string plain = "ply\n";
    bool is_text = false;
    std::size_t end = file.find(last_word);
    while (statements.keyword() != last_word) {
        if (!statements.advance()) throw InvalidValueError("the file is truncated within its header");
        if (statements.line() > most_lines)
            throw InvalidValueError("the header is longer than the limit of 10,000 lines");
        if (statements.keyword() == "comment" || statements.keyword() == "obj_info") {
            if (statements.arguments().find(last_word) != std::string_view::npos)
                end = file.find(last_word, end + 1);
            continue;
        }
        // RPly would quote a longer word into a buffer of fixed size.
        if (statements.keyword().size() + statements.arguments().size() > longest_line)
            throw InvalidValueError("the header is damaged: line " + std::to_string(statements.line()) +
                                    " is too long");
        is_text |= statements.keyword() == "format" && statements.arguments().starts_with("ascii");
        plain.append(statements.keyword());
        if (!statements.arguments().empty()) plain.append(" ").append(statements.arguments());
        plain += '\n';
    }
    if (end == std::string_view::npos) throw InvalidValueError("the header has no \"end_header\"");

    std::string_view body = trimmed(file.substr(end + last_word.size(), 64));
    body = file.substr(static_cast<std::size_t>(body.data() - file.data()));
    const bool ends_in_pair = body.starts_with("\r\n") && file[end - 1] == '\n';
    body.remove_prefix(std::min<std::size_t>(ends_in_pair ? 2 : 1, body.size()));
    const auto header_size = std::ssize(plain);
    plain += body;
    if (is_text) {
        std::replace(plain.begin() + header_size, plain.end(), ',', '.');
        // After a word that ends the file, RPly would read on past the end of what it has buffered.
        plain += '\n';
    }
    return plain;
}

bool is_floating(e_ply_type type) {
    return type == PLY_FLOAT || type == PLY_FLOAT32 || type == PLY_DOUBLE || type == PLY_FLOAT64;
}

class PlyReader {
public:
    explicit PlyReader(ModelSource source)
        : path_(source.path),
          geometry_only_(source.geometry_only),
          file_(with_plain_header(decoded(source.path, std::move(source.bytes)))) {}

    ModelContent read() {
        ply_.reset(ply_open_from_file(reinterpret_cast<FILE*>(&unread_), on_error, 0, this));
        if (!ply_) throw std::bad_alloc();
        if (ply_read_header(ply_.get()) == 0)
            throw InvalidValueError("the header is damaged (" + library_error_ + ")");
        for (auto* element = next_element(nullptr); element != nullptr; element = next_element(element))
            listen_to(element);
        if (coordinates_found_ != 3) throw InvalidValueError("the vertices do not have an x, a y and a z");
        polygons_.groups.push_back({core::to_utf8(path_.stem())});
        if (sabot_ply_read_leniently(ply_.get()) == 0) {
            if (own_error_) std::rethrow_exception(own_error_);
            throw InvalidValueError("the file is truncated or damaged (" + library_error_ + ")");
        }
        if (polygons_.groups[0].sizes.empty())
            throw InvalidValueError("the file has points but no faces; make a surface from them first");
        check_rest();
        content_.meshes = assemble_leniently(polygons_);
        content_.use_each_mesh_once();
        return std::move(content_);
    }

private:
    /// In the order of `field_named`.
    enum Field : std::uint8_t {
        X,
        Y,
        Z,
        NormalX,
        NormalY,
        NormalZ,
        U,
        V,
        Red,
        Green,
        Blue,
        Alpha,
        Face,
        Strip
    };

    static std::optional<Field> field_named(std::string_view element, std::string_view name) {
        if (name == "vertex_indices" || name == "vertex_index") {
            if (element == "face") return Face;
            if (element == "tristrips") return Strip;
        }
        if (element != "vertex") return std::nullopt;
        if (name == "s" || name == "texture_u") return U;
        if (name == "t" || name == "texture_v") return V;
        constexpr std::string_view names[] = {"x", "y", "z",   "nx",    "ny",   "nz",
                                              "u", "v", "red", "green", "blue", "alpha"};
        const auto* match = std::ranges::find(names, name);
        return match != std::end(names) ? std::optional(static_cast<Field>(match - names)) : std::nullopt;
    }

    p_ply_element next_element(p_ply_element last) const { return ply_get_next_element(ply_.get(), last); }

    /// A count that is too low would lose faces unnoticed.
    void check_rest() const {
        const std::size_t size = unread_.size() + sabot_ply_read_ahead(ply_.get());
        const std::string_view rest = std::string_view(file_).substr(file_.size() - size);
        const bool has_numbers = rest.find_first_of("+-.0123456789") == rest.find_first_not_of(" \t\r\n") &&
                                 rest.find_first_of("0123456789") != std::string_view::npos;
        if (has_numbers || !is_harmless_tail(rest))
            throw InvalidValueError("the file is damaged: it holds more data than its header states");
    }

    void listen_to(p_ply_element element) {
        const char* element_name = nullptr;
        long count = 0;
        ply_get_element_info(element, &element_name, &count);
        // Each instance takes a byte or more for each of its properties.
        p_ply_property property = ply_get_next_property(element, nullptr);
        if (count < 0 || static_cast<std::size_t>(count) > (property != nullptr ? file_.size() : 0)) {
            throw InvalidValueError("the file is truncated or damaged: it has no room for the " +
                                    std::to_string(count) + " of " + excerpt(element_name) +
                                    " that it states");
        }
        const bool is_vertex = element_name == std::string_view("vertex");
        if (is_vertex) {
            if (vertex_count_) throw InvalidValueError("the header states the vertices twice");
            check_mesh_size(vertex_count_.emplace(count), "vertices");
        }
        for (; property != nullptr; property = ply_get_next_property(element, property)) {
            const char* name = nullptr;
            e_ply_type type = PLY_LIST;
            e_ply_type length_type = PLY_LIST;
            ply_get_property_info(property, &name, &type, &length_type, nullptr);
            // RPly would cast any such length to an integer.
            if (type == PLY_LIST && is_floating(length_type))
                throw InvalidValueError("the header is damaged: a list's length is not of an integer type");
            const std::optional<Field> field = field_named(element_name, name);
            if (!field || (type == PLY_LIST) == is_vertex) continue;
            if (geometry_only_ && is_vertex && *field > Z) continue;
            if (*field <= Z) ++coordinates_found_;
            if (*field == Red) full_color_ = full_color_of(type);
            ply_set_read_cb(ply_.get(), element_name, name, on_value, this, *field);
        }
    }

    static float full_color_of(e_ply_type type) {
        if (is_floating(type)) return 1;
        return type == PLY_USHORT || type == PLY_UINT16 ? 65535 : 255;
    }

    // No exception may pass through the library.

    static void on_error(p_ply ply, const char* message) noexcept {
        void* reader = nullptr;
        if (ply != nullptr && ply_get_ply_user_data(ply, &reader, nullptr) != 0)
            static_cast<PlyReader*>(reader)->library_error_ = as_utf8(message);
    }

    static int on_value(p_ply_argument argument) noexcept {
        void* pointer = nullptr;
        long field = 0;
        ply_get_argument_user_data(argument, &pointer, &field);
        auto& reader = *static_cast<PlyReader*>(pointer);
        try {
            reader.take(static_cast<Field>(field), argument);
            return 1;
        } catch (...) {
            reader.own_error_ = std::current_exception();
            return 0;
        }
    }

    void take(Field field, p_ply_argument argument) {
        const double value = ply_get_argument_value(argument);
        if (field >= Face) {
            long length = 0;
            long place = 0;
            ply_get_argument_property(argument, nullptr, &length, &place);
            if (length < 0) throw InvalidValueError("a face has " + std::to_string(length) + " corners");
            place < 0 ? list_.clear() : take_index(value, field == Strip);
            if (field == Face && place + 1 == length) add_face(list_);
            return;
        }
        long vertex = 0;
        ply_get_argument_element(argument, nullptr, &vertex);
        // The arrays grow with what is read, whatever the header promises.
        const auto of_vertex = [&](auto& values) -> auto& {
            values.resize(std::max(values.size(), static_cast<std::size_t>(vertex) + 1));
            return values[vertex];
        };
        const auto number = static_cast<float>(value);
        if (field > Z && !std::isfinite(number)) content_.warn_once(damaged_looks_warning, path_);
        if (field <= Z) {
            of_vertex(polygons_.positions)[field - X] = number;
        } else if (field <= NormalZ) {
            of_vertex(polygons_.normals)[field - NormalX] = number;
        } else if (field <= V) {
            of_vertex(polygons_.uvs).*(field == U ? &Vector2::x : &Vector2::y) = number;
        } else {
            constexpr float Color::* channels[] = {&Color::r, &Color::g, &Color::b, &Color::a};
            of_vertex(polygons_.colors).*channels[field - Red] =
                full_color_ > 1 ? std::clamp(number / full_color_, 0.F, 1.F) : number;
        }
    }

    void take_index(double value, bool is_strip) {
        if (is_strip && value == -1) return list_.clear();
        const std::size_t count = vertex_count_.value_or(0);
        if (!(value >= 0 && value < static_cast<double>(count))) {
            throw InvalidValueError("a face uses vertex " + spelt(value) + ", but the file has " +
                                    std::to_string(count));
        }
        list_.push_back(static_cast<std::uint32_t>(value));
        const std::size_t size = list_.size();
        if (size >= 3) check_mesh_size(++triangle_count_, "triangles");
        if (!is_strip || size < 3) return;
        // Every second triangle of a strip runs the other way.
        const std::size_t flip = (size + 1) % 2;
        add_face(Triangle{list_[size - 3 + flip], list_[size - 2 - flip], list_[size - 1]});
    }

    void add_face(std::span<const std::uint32_t> indices) {
        if (indices.size() < 3)
            return content_.warn_once("faces with fewer than three corners are left out", path_);
        Polygons::Faces& faces = polygons_.groups[0];
        faces.start_face(static_cast<std::uint32_t>(indices.size()));
        for (const std::uint32_t index : indices) faces.corners.push_back({index, index, index});
    }

    struct Close {
        void operator()(p_ply ply) const { ply_close(ply); }
    };

    const std::filesystem::path& path_;
    bool geometry_only_;
    std::string file_;
    std::string_view unread_ = file_;
    std::unique_ptr<t_ply_, Close> ply_;
    std::string library_error_;
    std::exception_ptr own_error_;

    std::optional<std::size_t> vertex_count_;
    int coordinates_found_ = 0;
    float full_color_ = 255;
    /// Of the face or strip that is being read.
    std::vector<std::uint32_t> list_;
    std::size_t triangle_count_ = 0;
    Polygons polygons_;
    ModelContent content_;
};

}  // namespace

ModelContent read_ply(ModelSource source) { return PlyReader(std::move(source)).read(); }

}  // namespace sabot::meshgen
