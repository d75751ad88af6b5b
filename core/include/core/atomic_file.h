#pragma once

#include <filesystem>
#include <string_view>

namespace sabot::core {

/// Throws the FileError that writing would if `path` is read-only or no file, for one of several that belong
/// together.
void require_replaceable(const std::filesystem::path& path);

/// Writes beside `path` and then renames, so that a reader, a full disk or a power cut finds either the old
/// file or the whole new one. Follows a symbolic link and keeps the permissions. Throws FileError.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace sabot::core
