#pragma once

#include <cstring>
#include <span>

#include "unity/yaml_tree.h"

namespace sabot::unity {

/// Reads little-endian values, and throws InvalidValueError at the end of the bytes.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    std::string_view take(std::uint64_t count);
    /// Up to the next zero byte, which is skipped.
    std::string_view take_text();
    /// To the next multiple of four bytes.
    void align() { at_ = std::min((at_ + 3) / 4 * 4, bytes_.size()); }

    template <class Number>
    Number read() {
        Number number;
        std::memcpy(&number, take(sizeof number).data(), sizeof number);
        return number;
    }
    /// The length of a list whose entries take a byte or more.
    std::size_t read_count();

private:
    std::string_view bytes_;
    std::size_t at_ = 0;
};

/// The names, types and order of a class's fields, which a binary file carries for each class that it uses.
class TypeTree {
public:
    /// `format` is the version of the file's layout.
    TypeTree(ByteReader& reader, std::uint32_t format);

    /// Adds an object to `tree` as Unity's text format would have it, and returns its fields. `guids` are
    /// those of the files that it may refer to.
    Node convert(std::string_view object, std::span<const std::string> guids, YamlTree& tree) const;

private:
    struct Field {
        std::string_view type;
        std::string_view name;
        int version;
        int size;
        bool is_array;
        bool is_padded;
        std::vector<std::size_t> members = {};
    };
    class Converter;

    std::vector<Field> fields_;
};

/// Two digits for each byte, the high one first.
std::string to_hexadecimal(std::string_view bytes);

}  // namespace sabot::unity
