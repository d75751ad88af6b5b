#include "json/layout.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "json/document.h"

namespace sabot::json {
namespace {

std::string on_one_line(char open, const Parts& parts, char close) {
    std::string text(1, open);
    for (const std::string& part : parts) text.append(text.size() > 1 ? ", " : "").append(part);
    return text + close;
}

std::string laid_out(char open, const Parts& parts, char close) {
    constexpr std::size_t widest = 100;

    // A part that was broken into lines is too wide by itself.
    std::size_t width = 0;
    for (const std::string& part : parts) width += part.size() + 2;
    if (width <= widest) return on_one_line(open, parts, close);

    std::string text(1, open);
    for (const std::string& part : parts) {
        text += text.size() > 1 ? ",\n  " : "\n  ";
        for (const char letter : part) {
            text += letter;
            if (letter == '\n') text += "  ";
        }
    }
    return text + '\n' + close;
}

}  // namespace

std::string number_text(float number) {
    if (std::isinf(number)) return number > 0 ? "\"Infinity\"" : "\"-Infinity\"";
    // Other programs read "-0" as an integer, which has no sign.
    if (number == 0 && std::signbit(number)) return "-0.0";
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string string_text(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";

    std::string quoted = "\"";
    for (const unsigned char letter : text) {
        if (letter < ' ') {
            quoted.append("\\u00").append({hex[letter >> 4], hex[letter & 15]});
            continue;
        }
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += static_cast<char>(letter);
    }
    quoted += '"';

    try {
        if (std::ranges::any_of(text, [](unsigned char letter) { return letter > 127; }))
            Document({}, quoted).root();
    } catch (const FileError&) {
        throw InvalidValueError("The text " + cited(text) + " cannot be saved, because it is not UTF-8.");
    }
    return quoted;
}

std::string member_text(std::string_view key, const std::string& value) {
    return string_text(key) + ": " + value;
}
std::string array_text(const Parts& items) { return laid_out('[', items, ']'); }
std::string object_text(const Parts& members) { return laid_out('{', members, '}'); }
std::string row_text(const Parts& items) { return on_one_line('[', items, ']'); }

}  // namespace sabot::json
