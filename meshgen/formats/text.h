#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sabot::meshgen {

/// The shortest text that reads back as `number`, whatever the locale.
void append_number(std::string& text, float number);
/// For messages.
std::string spelt(double number);
/// In quotes, and shortened if it is long.
std::string excerpt(std::string_view text);

/// `text` if it is valid UTF-8, or else `text` read as Latin-1.
std::string as_utf8(std::string_view text);
std::filesystem::path path_from_utf8(std::string_view text);

// These throw FileError.

/// Refuses an empty file and a Git LFS pointer.
std::string read_model_bytes(const std::filesystem::path& path);
/// Without a byte-order mark, and in UTF-8 if the mark said UTF-16.
std::string decoded(const std::filesystem::path& path, std::string bytes);

constexpr bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }
constexpr bool is_control(char letter) { return static_cast<unsigned char>(letter) < ' '; }
std::string_view trimmed(std::string_view text);
/// Removes the first word from `text`. It is empty if there is none.
std::string_view take_word(std::string_view& text);

/// Walks through the statements of an OBJ or MTL file, whatever its line ends, byte-order marks and stray
/// NULs. A backslash at the end of a line continues the statement.
class Statements {
public:
    explicit Statements(std::string_view text) : rest_(text) {}

    /// Skips empty lines. False at the end.
    bool advance();
    /// The first word, with ASCII letters in lower case.
    std::string_view keyword() const { return keyword_; }
    std::string_view arguments() const { return arguments_; }
    bool is_last() const { return rest_.empty(); }
    /// Where the statement starts.
    int line() const { return line_; }

private:
    void append_line();

    std::string_view rest_;
    std::string text_;
    std::string_view keyword_;
    std::string_view arguments_;
    int line_ = 0;
    int lines_read_ = 0;
};

}  // namespace sabot::meshgen
