#include "unity/asset_file.h"

#include <algorithm>

#include "files/text_file.h"
#include "sabot/error.h"
#include "unity/binary_file.h"
#include "unity/sabot_scripts.h"

namespace sabot::unity {
namespace {

constexpr std::size_t none = std::string_view::npos;

int count_lines(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

/// Removes the first word from `text` and returns it.
std::string_view take_word(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text.remove_prefix(word.size());
    return word;
}

/// Reads "--- !u!4 &123 stripped", which is not valid YAML.
std::optional<Object> read_header(std::string_view header, std::string_view body, int line) {
    take_word(header);
    const std::string_view tag = take_word(header);
    const std::string_view anchor = take_word(header);
    const std::string_view mark = take_word(header);
    if (!tag.starts_with("!u!") || !anchor.starts_with('&')) return std::nullopt;
    if (!mark.empty() && mark != "stripped" && !mark.starts_with('#')) return std::nullopt;
    const auto class_id = parse_integer(tag.substr(3));
    const auto id = parse_integer(anchor.substr(1));
    if (!class_id || !id) return std::nullopt;
    const Class* type = class_id == mono_behaviour_id ? find_script_class(body) : find_class(*class_id);
    return Object{*id, type, mark == "stripped", line, {}, body.size()};
}

/// A file that is cut between two lines is still valid YAML, but its last object lacks fields.
bool is_whole(const Object& object) {
    // Files that other tools write may leave fields out. Unity's own objects start with this one.
    const bool is_unitys = object.fields["m_ObjectHideFlags"] && !object.stripped;
    if (!is_unitys || object.type->closing_field.empty()) return true;
    Node closing = object.fields[object.type->closing_field];
    if (!closing) closing = object.fields[object.type->older_closing_field];
    return closing.has_children() || !closing.text().empty();
}

/// The rest of a renderer is long, and of no use here.
std::string_view up_to_enabled(std::string_view body) {
    const std::size_t field = body.find("m_Enabled:");
    return field == none ? body : body.substr(0, body.find('\n', field));
}

/// True if `text` stops inside a name or a bracket.
bool ends_mid_line(std::string_view text) {
    const std::string_view last_line = text.substr(text.rfind('\n') + 1);
    if (last_line.find_first_not_of(" \t") == none || last_line.starts_with('#') || last_line == "...")
        return false;
    if (std::ranges::count(last_line, '{') > std::ranges::count(last_line, '}')) return true;
    return last_line.find_first_of(":-'\"") == none;
}

}  // namespace

void throw_damaged(const std::filesystem::path& file, int line, const std::string& problem) {
    throw FileError(file, line,
                    problem + "; the file is truncated or damaged, so restore it from version control");
}

Reference read_reference(Node node) {
    if (!node) return {};
    const auto id = node["fileID"].integer();
    if (!id) throw_damaged(node.file(), node.line(), "expected a reference such as {fileID: 0}");
    return {*id, node["guid"].text()};
}

AssetFile::AssetFile(const std::filesystem::path& path) : tree_(path) {
    const std::string contents = scene::read_text_file(path);
    const std::string_view text = contents;
    const std::size_t zero = text.find('\0');
    if (zero == none) {
        read_text(text);
        return;
    }
    if (text.starts_with("%YAML"))
        throw_damaged(path, 1 + count_lines(text.substr(0, zero)), "the text gives way to zero bytes");
    if (!has_binary_header(text)) {
        throw FileError(
            path, 0,
            "the file is binary, and is not one of Unity's scenes or assets; name one that is, or "
            "restore it if it is damaged");
    }
    try {
        for (const Object& object : read_binary_objects(text, tree_)) add(object);
        if (objects_.empty()) throw InvalidValueError("it holds no object");
    } catch (const InvalidValueError& error) {
        throw FileError(path, 0,
                        "the file is binary, and " + std::string(error.what()) +
                            "; restore it, or save it again in Unity with Asset Serialization at Force Text");
    }
}

AssetFile::AssetFile(const std::filesystem::path& path,
                     core::FunctionRef<std::vector<Object>(YamlTree&)> convert)
    : tree_(path) {
    for (const Object& object : convert(tree_)) add(object);
}

void AssetFile::read_text(std::string_view text) {
    const std::filesystem::path& path = this->path();
    // Unity indents every continuation of a scalar, so a line that starts with "---" starts an object.
    const auto next_object = [&](std::size_t from) {
        return std::min(text.find("\n---", from), text.size() - 1) + 1;
    };
    std::size_t start = text.starts_with("---") ? 0 : next_object(0);
    if (!text.starts_with('%') && text.find("--- !u!") == none) {
        throw FileError(path, 1,
                        "this is not in Unity's text format; name a .unity or .prefab file that Unity saved");
    }
    if (start == text.size())
        throw_damaged(path, 1 + count_lines(text.substr(0, start - 1)), "there is no object");

    int line = 1 + count_lines(text.substr(0, start));
    while (start < text.size()) {
        const std::size_t end = next_object(start);
        const std::string_view document = text.substr(start, end - start);
        read_object(document, line, end == text.size());
        line += count_lines(document);
        start = end;
    }
    if (ends_mid_line(text)) throw_damaged(path, line, "the last line is incomplete");
}

void AssetFile::read_object(std::string_view text, int line, bool is_last) {
    const std::string_view header = text.substr(0, text.find('\n'));
    const std::string_view body = text.substr(header.size());
    std::optional<Object> object = read_header(header, body, line);
    if (!object) throw_damaged(path(), line, "expected an object header such as \"--- !u!1 &100\"");
    if (body.find(':') == none) throw_damaged(path(), line, "this object has no content");

    if (object->type != nullptr) {
        object->fields =
            tree_.parse(object->type == find_class("MeshRenderer") ? up_to_enabled(body) : body, line);
        if (object->fields.has_children()) object->fields = object->fields.begin();
        if (!object->fields.has_children() || (is_last && !is_whole(*object))) {
            throw_damaged(path(), line, "this " + std::string(object->type->name) + " is incomplete");
        }
    }
    add(*object);
}

void AssetFile::add(const Object& object) {
    if (object.fields["m_SabotVersion"].integer().value_or(0) > newest_script_version)
        throw FileError(path(), object.line, "a newer version of Sabot saved this component; upgrade Sabot");
    if (const Object* twin = find(object.id)) {
        throw_damaged(path(), object.line,
                      "this object has the same id as " +
                          (twin->line > 0 ? "the one on line " + std::to_string(twin->line) : "another"));
    }
    index_of_id_.emplace(object.id, objects_.size());
    objects_.push_back(object);
}

const Object* AssetFile::find(FileId id) const {
    const auto entry = index_of_id_.find(id);
    return entry == index_of_id_.end() ? nullptr : &objects_[entry->second];
}

}  // namespace sabot::unity
