#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reflection/enums.h"

// The names and defaults in a row of sabot/members.h. C++ can tell a method's types but not these, so they
// are read from the row's text.

namespace sabot::reflection {

struct ParameterInfo {
    std::string name;
    /// Nothing if the parameter is required. A bool or an enum is its number, and an empty optional is 0.
    std::optional<double> fallback;

    template <class T>
    T default_as() const {
        if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(default_as<int>());
        } else if constexpr (std::is_arithmetic_v<T>) {
            return static_cast<T>(fallback.value_or(0));
        } else {
            return T{};
        }
    }
};

/// As much of a type as decides which defaults it can have.
struct ParameterType {
    bool is_number;
    bool is_optional;
    const EnumInfo* enumeration;
};

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// What holds an argument while the method has only a view of it.
template <class T>
struct Owned : std::type_identity<T> {};
template <>
struct Owned<std::string_view> : std::type_identity<std::string> {};
template <class T>
struct Owned<std::span<const T>> : std::type_identity<std::vector<T>> {};
template <class Parameter>
using Argument = typename Owned<std::remove_cvref_t<Parameter>>::type;

/// Reads "(Vector3 force, ForceMode mode = ForceMode::Force) const". Throws Error for a default that not
/// every language can have.
std::vector<ParameterInfo> read_parameters(std::string_view text, std::span<const ParameterType> types);

template <class... Arguments>
std::vector<ParameterInfo> read_parameters(std::string_view text) {
    const std::array<ParameterType, sizeof...(Arguments)> types{
        ParameterType{std::is_arithmetic_v<Arguments>, is_optional<Arguments>, enum_of<Arguments>}...};
    return read_parameters(text, types);
}

}  // namespace sabot::reflection
