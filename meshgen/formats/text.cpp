#include "formats/text.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "core/files.h"
#include "sabot/error.h"

namespace sabot::meshgen {

void append_number(std::string& text, float number) {
    std::array<char, 24> digits{};
    // Adding zero turns -0 into 0.
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.F).ptr);
}

std::string spelt(double number) {
    if (std::abs(number) < 1e15 && number == std::floor(number)) return std::to_string(std::llround(number));
    std::string text;
    append_number(text, static_cast<float>(number));
    return text;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t limit = 60;
    return "\"" + as_utf8(text.substr(0, limit)) + (text.size() > limit ? "...\"" : "\"");
}

std::string as_utf8(std::string_view text) {
    if (utf8::is_valid(text)) return std::string(text);
    // The bytes of Latin-1 are its code points.
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    return utf8::utf32to8(std::u32string(bytes, bytes + text.size()));
}

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string read_model_bytes(const std::filesystem::path& path) {
    std::string bytes = core::read_bytes(path, "model");
    if (bytes.empty()) throw FileError(path, 0, "the file is empty; export the model again");
    if (bytes.starts_with("version https://git-lfs.")) {
        throw FileError(path, 0, "this is a Git LFS pointer, not the file itself; run `git lfs pull`");
    }
    return bytes;
}

std::string decoded(const std::filesystem::path& path, std::string bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    const bool is_big_endian = bytes.starts_with("\xFE\xFF");
    if (!is_big_endian && !bytes.starts_with("\xFF\xFE")) return bytes;

    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; is_big_endian && i < units.size(); ++i) std::swap(bytes[2 * i], bytes[2 * i + 1]);
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    try {
        return utf8::utf16to8(std::u16string_view(units).substr(1));
    } catch (const utf8::exception&) {
        throw FileError(path, 0, "the file is damaged UTF-16 text; export the model again");
    }
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view take_word(std::string_view& text) {
    text = trimmed(text);
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_blank));
    text.remove_prefix(word.size());
    return word;
}

bool Statements::advance() {
    text_.clear();
    while (text_.empty()) {
        if (rest_.empty()) return false;
        line_ = lines_read_ + 1;
        append_line();
    }
    // A comment may end in the backslash of a Windows path.
    while (text_.ends_with('\\') && !text_.starts_with('#')) {
        text_.back() = ' ';
        append_line();
    }
    arguments_ = text_;
    keyword_ = take_word(arguments_);
    arguments_ = trimmed(arguments_);
    for (std::size_t i = 0; i < keyword_.size(); ++i) {
        if (text_[i] >= 'A' && text_[i] <= 'Z') text_[i] += 'a' - 'A';
    }
    return true;
}

void Statements::append_line() {
    std::size_t end = 0;
    bool is_plain = true;
    for (; end < rest_.size(); ++end) {
        if (rest_[end] >= ' ' && rest_[end] <= '~') continue;
        if (rest_[end] == '\n' || rest_[end] == '\r') break;
        is_plain = false;
    }
    std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
    ++lines_read_;

    std::string cleaned;
    if (!is_plain) {
        while (!line.empty()) {
            const bool is_mark = line.starts_with("\xEF\xBB\xBF");
            const bool is_hard_space = line.starts_with("\xC2\xA0");
            constexpr char dos_end_of_file = 0x1A;
            if (!is_mark && line[0] != '\0' && line[0] != dos_end_of_file)
                cleaned += is_hard_space ? ' ' : line[0];
            line.remove_prefix(is_mark ? 3 : is_hard_space ? 2 : 1);
        }
        line = cleaned;
    }
    text_ += trimmed(line);
}

}  // namespace sabot::meshgen
