#include "files/text_file.h"

#include <algorithm>

#include "sabot/error.h"

namespace sabot::scene {
namespace {

namespace fs = std::filesystem;

void unify_line_ends(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return;
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

void refuse_conflict_markers(const fs::path& path, std::string_view text) {
    std::size_t start = 0;
    for (int line = 1; start < text.size(); ++line) {
        const std::string_view mark = text.substr(start, 7);
        if (mark == "<<<<<<<" || mark == "=======" || mark == ">>>>>>>") {
            throw FileError(path, line, "the file holds a merge-conflict marker; finish the merge first");
        }
        start = std::min(text.find('\n', start), text.size()) + 1;
    }
}

}  // namespace

std::string read_text_file(const fs::path& path) {
    std::string text = core::read_bytes(path, "scene");
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw FileError(path, 0, "the file is UTF-16 text; save it as UTF-8");
    }
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    if (text.find('\0') != std::string::npos) return text;

    unify_line_ends(text);
    if (text.find_first_not_of(" \t\n") == std::string::npos) {
        throw FileError(path, 0, "the file is empty; restore it from version control or save it again");
    }
    if (text.starts_with("version https://git-lfs.")) {
        throw FileError(path, 0, "this is a Git LFS pointer, not the file itself; run `git lfs pull`");
    }
    refuse_conflict_markers(path, text);
    return text;
}

}  // namespace sabot::scene
