#include "unity/type_tree.h"

#include <utf8.h>

#include <algorithm>
#include <charconv>

#include "sabot/error.h"

namespace sabot::unity {
namespace {

using namespace std::string_view_literals;

/// The names that files leave out, and refer to by their offset in this list.
constexpr std::string_view common_names =
    "AABB\0AnimationClip\0AnimationCurve\0AnimationState\0Array\0Base\0BitField\0bitset\0bool\0char\0"
    "ColorRGBA\0Component\0data\0deque\0double\0dynamic_array\0FastPropertyName\0first\0float\0Font\0"
    "GameObject\0Generic Mono\0GradientNEW\0GUID\0GUIStyle\0int\0list\0long long\0map\0Matrix4x4f\0MdFour\0"
    "MonoBehaviour\0MonoScript\0m_ByteSize\0m_Curve\0m_EditorClassIdentifier\0m_EditorHideFlags\0m_Enabled\0"
    "m_ExtensionPtr\0m_GameObject\0m_Index\0m_IsArray\0m_IsStatic\0m_MetaFlag\0m_Name\0m_ObjectHideFlags\0"
    "m_PrefabInternal\0m_PrefabParentObject\0m_Script\0m_StaticEditorFlags\0m_Type\0m_Version\0Object\0pair\0"
    "PPtr<Component>\0PPtr<GameObject>\0PPtr<Material>\0PPtr<MonoBehaviour>\0PPtr<MonoScript>\0"
    "PPtr<Object>\0PPtr<Prefab>\0PPtr<Sprite>\0PPtr<TextAsset>\0PPtr<Texture>\0PPtr<Texture2D>\0"
    "PPtr<Transform>\0Prefab\0Quaternionf\0Rectf\0RectInt\0RectOffset\0second\0set\0short\0size\0SInt16\0"
    "SInt32\0SInt64\0SInt8\0staticvector\0string\0TextAsset\0TextMesh\0Texture\0Texture2D\0Transform\0"
    "TypelessData\0UInt16\0UInt32\0UInt64\0UInt8\0unsigned int\0unsigned long long\0unsigned short\0vector\0"
    "Vector2f\0Vector3f\0Vector4f\0m_ScriptingClassIdentifier\0Gradient\0Type*\0int2_storage\0int3_storage\0"
    "BoundsInt\0m_CorrespondingSourceObject\0m_PrefabInstance\0m_PrefabAsset\0FileSize\0Hash128\0"
    "RenderingLayerMask\0"sv;

/// Empty for a common name that is newer than the list.
std::string_view name_at(std::uint32_t offset, std::string_view own_names) {
    constexpr std::uint32_t is_common = 0x8000'0000;
    constexpr std::size_t longest_name = 256;
    std::string_view names = offset >= is_common ? common_names : own_names;
    names = names.substr(std::min<std::size_t>(offset % is_common, names.size()), longest_name);
    return names.substr(0, names.find('\0'));
}

template <class Number>
std::string as_text(Number number) {
    char digits[32];
    return {digits, std::to_chars(digits, digits + sizeof digits, number).ptr};
}

}  // namespace

std::string to_hexadecimal(std::string_view bytes) {
    std::string digits(2 * bytes.size(), '0');
    for (std::size_t i = 0; i < digits.size(); ++i)
        digits[i] = "0123456789abcdef"[static_cast<unsigned char>(bytes[i / 2]) >> (i % 2 == 0 ? 4 : 0) & 15];
    return digits;
}

std::string_view ByteReader::take(std::uint64_t count) {
    if (count > bytes_.size() - at_) throw InvalidValueError("it is truncated or damaged");
    const std::string_view taken = bytes_.substr(at_, static_cast<std::size_t>(count));
    at_ += taken.size();
    return taken;
}

std::string_view ByteReader::take_text() {
    const std::string_view text = take(std::min(bytes_.find('\0', at_), bytes_.size()) - at_);
    take(1);
    return text;
}

std::size_t ByteReader::read_count() {
    const auto count = read<std::uint32_t>();
    ByteReader(*this).take(count);
    return count;
}

TypeTree::TypeTree(ByteReader& reader, std::uint32_t format) {
    const std::size_t count = reader.read_count();
    const std::size_t name_bytes = reader.read_count();
    const std::uint64_t field_bytes = format >= 19 ? 32 : 24;
    ByteReader table(reader.take(count * field_bytes));
    const std::string_view names = reader.take(name_bytes);

    std::vector<std::size_t> ancestors;
    for (std::size_t i = 0; i < count; ++i) {
        ByteReader entry(table.take(field_bytes));
        Field field{};
        field.version = entry.read<std::uint16_t>();
        const std::size_t depth = entry.read<std::uint8_t>();
        field.is_array = (entry.read<std::uint8_t>() & 1) != 0;
        field.type = name_at(entry.read<std::uint32_t>(), names);
        field.name = name_at(entry.read<std::uint32_t>(), names);
        field.size = entry.read<std::int32_t>();
        entry.take(4);
        field.is_padded = (entry.read<std::uint32_t>() & 0x4000) != 0;
        if (depth > ancestors.size() || (depth == 0 && i > 0))
            throw InvalidValueError("its description of a class is damaged");
        ancestors.resize(depth);
        if (depth > 0) fields_[ancestors.back()].members.push_back(i);
        ancestors.push_back(i);
        fields_.push_back(std::move(field));
    }
}

class TypeTree::Converter {
public:
    Converter(const std::vector<Field>& fields, std::string_view object, std::span<const std::string> guids,
              YamlTree& tree)
        : fields_(fields), reader_(object), guids_(guids), tree_(tree) {}

    Node add(const Field& field, std::string_view key) {
        const Node node = add_unpadded(field, key);
        if (field.is_padded) reader_.align();
        return node;
    }

private:
    const Field& member(const Field& field, std::size_t i) const {
        if (i >= field.members.size()) throw InvalidValueError("its description of a class is damaged");
        return fields_[field.members[i]];
    }

    Node add_unpadded(const Field& field, std::string_view key) {
        if (field.members.empty()) return tree_.add(key, read_scalar(field));
        if (field.is_array) return add_array(field, field.type == "TypelessData" ? "_typelessdata" : key);
        if (field.members.size() == 1 && member(field, 0).type == "Array") {
            if (field.type != "string") return add(member(field, 0), key);
            const Node text = tree_.add(key, utf8::replace_invalid(reader_.take(reader_.read_count())));
            if (member(field, 0).is_padded) reader_.align();
            return text;
        }
        const Node node = tree_.add(key);
        if (field.type.starts_with("PPtr<")) {
            add_reference();
        } else if (field.type == "pair" && member(field, 0).members.empty()) {
            const std::string first = read_scalar(member(field, 0));
            if (member(field, 0).is_padded) reader_.align();
            add(member(field, 1), first);
        } else {
            if (field.version > 1) tree_.add("serializedVersion", as_text(field.version));
            for (const std::size_t index : field.members) {
                // What a script holds by reference comes last, and is laid out by other trees.
                if (fields_[index].type == "ManagedReferencesRegistry") break;
                add(fields_[index], fields_[index].name);
            }
        }
        tree_.close(node);
        return node;
    }

    Node add_array(const Field& array, std::string_view key) {
        const std::size_t count = reader_.read_count();
        const Field& element = member(array, 1);
        if (element.members.empty() && element.size > 0 && element.type != "float" &&
            element.type != "double")
            return tree_.add(key, to_hexadecimal(reader_.take(std::uint64_t{count} * element.size)));
        const Node node = tree_.add(key);
        for (std::size_t i = 0; i < count; ++i) add(element, {});
        tree_.close(node);
        return node;
    }

    void add_reference() {
        const auto file = reader_.read<std::uint32_t>();
        tree_.add("fileID", as_text(reader_.read<std::int64_t>()));
        if (file > guids_.size()) throw InvalidValueError("it refers to a file that it does not list");
        if (file > 0) tree_.add("guid", guids_[file - 1]);
    }

    std::string read_scalar(const Field& field) {
        if (field.type == "float") return as_text(reader_.read<float>());
        if (field.type == "double") return as_text(reader_.read<double>());
        const bool is_signed = field.type.starts_with("SInt") || field.type == "int" || field.type == "short";
        switch (field.size) {
            case 1:
                return is_signed ? as_text(reader_.read<std::int8_t>())
                                 : as_text(reader_.read<std::uint8_t>());
            case 2:
                return is_signed ? as_text(reader_.read<std::int16_t>())
                                 : as_text(reader_.read<std::uint16_t>());
            case 4:
                return is_signed ? as_text(reader_.read<std::int32_t>())
                                 : as_text(reader_.read<std::uint32_t>());
            case 8:
                return as_text(reader_.read<std::int64_t>());
            default:
                return to_hexadecimal(reader_.take(std::max(field.size, 0)));
        }
    }

    const std::vector<Field>& fields_;
    ByteReader reader_;
    std::span<const std::string> guids_;
    YamlTree& tree_;
};

Node TypeTree::convert(std::string_view object, std::span<const std::string> guids, YamlTree& tree) const {
    if (fields_.empty()) throw InvalidValueError("its description of a class is damaged");
    return Converter(fields_, object, guids, tree).add(fields_.front(), fields_.front().type);
}

}  // namespace sabot::unity
