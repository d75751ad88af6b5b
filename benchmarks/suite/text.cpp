#include "suite/text.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace sabot::bench {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

std::string format_number(double value) {
    int decimals = 0;
    if (std::isfinite(value) && value != std::round(value)) {
        decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 5);
    }
    char text[64];
    std::snprintf(text, sizeof text, "%.*f", decimals, value);
    return text;
}

void print_table(std::ostream& out, std::vector<Row> rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (Row& row : rows) {
        row.resize(widths.size(), "-");
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - row[i].size(), ' ');
            out << "  " << (i == 0 ? row[i] + padding : padding + row[i]);
        }
        out << '\n';
    }
    out << '\n';
}

}  // namespace sabot::bench
