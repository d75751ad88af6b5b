#pragma once

#include <string>
#include <string_view>
#include <vector>

// Builds JSON text from the inside out, laid out for people: what is short stays on one line.

namespace sabot::json {

/// The JSON of the items of an array, or of the members of an object.
using Parts = std::vector<std::string>;

/// The fewest digits that read back as the same bits.
std::string number_text(float number);
/// Throws InvalidValueError unless `text` is UTF-8.
std::string string_text(std::string_view text);
std::string member_text(std::string_view key, const std::string& value);

std::string array_text(const Parts& items);
std::string object_text(const Parts& members);
/// An array on one line, however long.
std::string row_text(const Parts& items);

}  // namespace sabot::json
