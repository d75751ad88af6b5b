#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace sabot::bench {

/// Keeps empty parts, so there is always at least one.
std::vector<std::string> split(std::string_view text, char separator);

/// The `name` of each item, with commas between.
std::string names_of(const auto& items) {
    std::string names;
    for (const auto& item : items) names.append(names.empty() ? "" : ", ").append(item.name);
    return names;
}

/// Three significant digits or more, never with an exponent.
std::string format_number(double value);

using Row = std::vector<std::string>;

/// The first row is the heading. Rows that are shorter than it end in dashes.
void print_table(std::ostream& out, std::vector<Row> rows);

}  // namespace sabot::bench
