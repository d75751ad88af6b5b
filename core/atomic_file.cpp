#include "core/atomic_file.h"

#include <cerrno>
#include <cstdio>
#include <string>

#include "sabot/error.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sabot::core {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* create_new(const fs::path& path) { return _wfopen(path.c_str(), L"wbx"); }
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
#else
std::FILE* create_new(const fs::path& path) { return std::fopen(path.c_str(), "wbx"); }
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
#endif

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void reject_writing(const fs::path& path, const std::string& cause) {
    throw FileError(path, 0, "cannot be written (" + cause + ")");
}

/// What `path` leads to, which need not exist yet. It must not be a loop.
fs::path behind_links(fs::path path) {
    std::error_code error;
    while (fs::is_symlink(path, error)) path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

/// Closes the file.
std::error_code fill(std::FILE* file, std::string_view bytes) {
    const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
    const std::error_code error =
        written && std::fflush(file) == 0 && reach_disk(file) ? std::error_code() : last_error();
    return std::fclose(file) == 0 || error ? error : last_error();
}

}  // namespace

void require_replaceable(const fs::path& path) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (old.type() == fs::file_type::none) reject_writing(path, error.message());
    if (fs::exists(old) && !fs::is_regular_file(old)) reject_writing(path, "it is not a regular file");
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        reject_writing(path, "it is read-only");
    }
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    require_replaceable(path);
    const fs::path target = behind_links(path);
    fs::path draft;
    std::FILE* file = nullptr;
    for (int attempt = 0; file == nullptr; ++attempt) {
        draft = target.parent_path() / (".sabot-" + std::to_string(attempt) + ".tmp");
        file = create_new(draft);
        if (file != nullptr || errno == EEXIST) continue;
        reject_writing(path, errno == ENOENT ? "its folder does not exist" : last_error().message());
    }

    // Some file systems have no permissions, which is no reason to lose the data.
    std::error_code ignored;
    if (const fs::file_status old = fs::status(path, ignored); fs::exists(old))
        fs::permissions(draft, old.permissions(), ignored);
    std::error_code error = fill(file, bytes);
    if (!error) fs::rename(draft, target, error);
    if (!error) return;
    fs::remove(draft, ignored);
    reject_writing(path, error.message());
}

}  // namespace sabot::core
