#pragma once

#include "unity/yaml_tree.h"

namespace sabot::unity {

/// An array of whole numbers, which Unity writes as its bytes in hexadecimal. Reading throws FileError.
class HexBytes {
public:
    explicit HexBytes(Node field) : field_(field), digits_(field.text()) {}

    std::size_t size() const { return digits_.size() / 2; }
    void require(std::uint64_t bytes) const;
    /// The little-endian number of `size` bytes at `offset`.
    std::uint64_t read(std::uint64_t offset, std::size_t size) const;

private:
    Node field_;
    std::string_view digits_;
};

/// Throws an Error that names the field and its line.
[[noreturn]] void reject_field(Node field, const std::string& problem);

}  // namespace sabot::unity
