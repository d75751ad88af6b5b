#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "targets.h"

namespace sabot::fuzz {
namespace {

// The distributions of <random> differ between libraries.
std::size_t below(std::size_t count, std::mt19937& random) { return random() % count; }

void replace_number(std::string& text, std::size_t from, std::mt19937& random) {
    constexpr std::array numbers{"0",    "1",    "2",     "3",        "-1",         "7",
                                 "31",   "255",  "0.001", "1e-5",     "1e-7",       "1e-40",
                                 "1e3",  "1e4",  "1e6",   "-1e6",     "1e9",        "-1e9",
                                 "1e30", "3e38", "NaN",   "Infinity", "2147483647", "-9223372036854775808"};
    const std::size_t start = text.find_first_of("0123456789", from);
    if (start == std::string::npos) return;
    const std::size_t end = std::min(text.find_first_not_of("0123456789.", start), text.size());
    text.replace(start, end - start, numbers[below(numbers.size(), random)]);
}

void mutate_text(std::string& text, std::size_t at, std::mt19937& random) {
    const auto line_start = [&](std::size_t place) { return text.rfind('\n', place) + 1; };
    const std::size_t start = line_start(at);
    const std::string line = text.substr(start, text.find('\n', start) + 1 - start);
    const std::size_t kind = below(8, random);
    if (kind == 0) {
        text.erase(start, line.size());
    } else if (kind == 1) {
        text.insert(line_start(below(text.size(), random)), line);
    } else if (kind == 2) {
        text[at] = static_cast<char>(random());
    } else {
        replace_number(text, at, random);
    }
}

void mutate_bytes(std::string& bytes, std::size_t at, std::mt19937& random) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array floats{
        0.F, -1.F, 1e-30F, 1e9F, -1e14F, 1e25F, Limits::max(), Limits::infinity(), Limits::quiet_NaN()};
    const std::size_t kind = below(4, random);
    if (kind == 0) {
        std::memcpy(&bytes[at], &floats[below(floats.size(), random)],
                    std::min<std::size_t>(4, bytes.size() - at));
    } else {
        bytes[at] = static_cast<char>(kind == 1 ? random() : below(6, random));
    }
}

}  // namespace

void mutate(std::string& input, bool is_text, std::mt19937& random) {
    for (std::size_t left = 1 + below(3, random); left > 0 && !input.empty(); --left)
        (is_text ? mutate_text : mutate_bytes)(input, below(input.size(), random), random);
}

}  // namespace sabot::fuzz
