#include "unity/hex_bytes.h"

#include "sabot/error.h"

namespace sabot::unity {

void reject_field(Node field, const std::string& problem) {
    if (!field) throw Error("it is cut short, or from a Unity before version 5");
    throw FileError(field.file(), field.line(), std::string(field.key()) + " " + problem);
}

void HexBytes::require(std::uint64_t bytes) const {
    if (bytes > size()) reject_field(field_, "is too short");
}

std::uint64_t HexBytes::read(std::uint64_t offset, std::size_t size) const {
    require(offset + size);
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < 2 * size; ++i) {
        const char digit = digits_[2 * static_cast<std::size_t>(offset) + i];
        const int letter = (digit | 0x20) - 'a';
        const bool is_decimal = digit >= '0' && digit <= '9';
        if (!is_decimal && (letter < 0 || letter > 5)) reject_field(field_, "is not hexadecimal");
        number |= static_cast<std::uint64_t>(is_decimal ? digit - '0' : letter + 10) << 4 * (i ^ 1);
    }
    return number;
}

}  // namespace sabot::unity
