#include "formats/obj_numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "core/from_chars.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

/// Nothing unless all of `text` is a number. What is too large is infinite.
std::optional<float> to_float(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    float value = 0;
    const auto [end, error] = core::from_chars(text.data(), text.data() + text.size(), value);
    if (end != text.data() + text.size() || error == std::errc::invalid_argument) return std::nullopt;
    if (error == std::errc{}) return value;
    const bool is_tiny = text.find('-', 1) != std::string_view::npos || text.substr(0, 3).find("0.") < 2;
    return is_tiny ? 0 : std::numeric_limits<float>::infinity();
}

}  // namespace

std::span<const float> ObjNumbers::read(const Statements& statement, std::size_t at_least,
                                        std::size_t at_most) {
    std::string_view rest = statement.arguments().substr(0, statement.arguments().find('#'));
    std::size_t count = 0;
    for (auto word = take_word(rest); !word.empty(); word = take_word(rest), ++count) {
        const float value = read_number(word, statement.line());
        if (count < values_.size()) values_[count] = value;
    }
    if (count >= at_least && count <= at_most) return {values_.data(), count};
    const std::string limit =
        count < at_least ? "at least " + std::to_string(at_least) : "at most " + std::to_string(at_most);
    throw FileError(
        path_, statement.line(),
        excerpt(statement.keyword()) + " takes " + limit + " numbers, not " + std::to_string(count));
}

float ObjNumbers::read_number(std::string_view word, int line) {
    std::optional<float> value = to_float(word);
    if (value) {
        if (point_line_ == 0 && word.find('.') != std::string_view::npos) point_line_ = line;
    } else if (word.find(',') != std::string_view::npos) {
        std::string pointed(word);
        std::ranges::replace(pointed, ',', '.');
        value = to_float(pointed);
        if (!value || word.ends_with(',')) {
            throw FileError(path_, line,
                            "the comma in " + excerpt(word) +
                                " is not a decimal comma; "
                                "put spaces between numbers, and nothing between thousands");
        }
        if (comma_line_ == 0) comma_line_ = line;
    }
    if (!value) throw FileError(path_, line, excerpt(word) + " is not a number");
    if (!std::isfinite(*value)) throw FileError(path_, line, excerpt(word) + " is not a finite number");
    if (point_line_ > 0 && comma_line_ > 0) {
        throw FileError(path_, comma_line_,
                        "this line has a decimal comma, but line " + std::to_string(point_line_) +
                            " has a decimal point; use points throughout");
    }
    return *value;
}

}  // namespace sabot::meshgen
