#pragma once

#include <filesystem>
#include <string>

#include "core/files.h"

namespace sabot::scene {

using core::lower_extension;
using core::max_file_bytes;
using core::to_utf8;

/// The file's text with "\n" line ends and no byte-order mark. Throws FileError if it is missing, empty, too
/// large, UTF-16, a Git LFS pointer or holds merge-conflict markers. Binary content is returned as it is.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace sabot::scene
