#pragma once

#include <charconv>
#include <concepts>

namespace sabot::core {

/// As std::from_chars, which the C++ libraries of Emscripten, Android and Apple have only for integers.
/// What is out of range becomes infinite or zero.
std::from_chars_result from_chars(const char* first, const char* last, float& value);
std::from_chars_result from_chars(const char* first, const char* last, double& value);

template <std::integral Integer>
std::from_chars_result from_chars(const char* first, const char* last, Integer& value, int base = 10) {
    return std::from_chars(first, last, value, base);
}

}  // namespace sabot::core
