#include "reflection/parameters.h"

#include <algorithm>

#include "core/from_chars.h"
#include "sabot/error.h"

namespace sabot::reflection {
namespace {

std::optional<double> read_number(std::string_view text) {
    if (text == "true") return 1;
    if (text == "false") return 0;
    if (text == "unlimited_distance") return unlimited_distance;
    if (text.ends_with('F')) text.remove_suffix(1);
    double number = 0;
    const auto [end, error] = core::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<double> read_default(std::string_view text, const ParameterType& type) {
    if (text == "{}" && (type.is_number || type.is_optional || type.enumeration != nullptr)) return 0;
    if (type.is_number) return read_number(text);
    if (type.enumeration == nullptr) return std::nullopt;
    for (const Enumerator& enumerator : type.enumeration->enumerators) {
        if (enumerator.name == text.substr(text.rfind(':') + 1)) return enumerator.value;
    }
    return std::nullopt;
}

ParameterInfo read_parameter(std::string_view text, const ParameterType& type) {
    constexpr std::string_view equals = " = ";
    const std::string_view declaration = text.substr(0, text.find(equals));
    ParameterInfo parameter{std::string(declaration.substr(declaration.find_last_of(" &") + 1)), {}};
    if (declaration == text) return parameter;
    parameter.fallback = read_default(text.substr(declaration.size() + equals.size()), type);
    if (!parameter.fallback) {
        throw Error("The default of '" + parameter.name + "' is not one that sabot/members.h allows.");
    }
    return parameter;
}

}  // namespace

std::vector<ParameterInfo> read_parameters(std::string_view text, std::span<const ParameterType> types) {
    std::string_view rest = text.substr(1, text.rfind(')') - 1);
    std::vector<ParameterInfo> parameters;
    for (const ParameterType& type : types) {
        const std::string_view next = rest.substr(0, rest.find(','));
        parameters.push_back(read_parameter(next, type));
        rest.remove_prefix(std::min(rest.size(), next.size() + 1));
    }
    return parameters;
}

}  // namespace sabot::reflection
