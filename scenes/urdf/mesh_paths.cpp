#include "urdf/mesh_paths.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "core/files.h"

namespace sabot::urdf {
namespace {

namespace fs = std::filesystem;

fs::path utf8_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

/// The file's folder, and then each one above it.
std::vector<fs::path> folders_around(const fs::path& file) {
    std::error_code ignored;
    std::vector<fs::path> folders{fs::weakly_canonical(fs::absolute(file, ignored).parent_path(), ignored)};
    while (folders.back().has_relative_path()) folders.push_back(folders.back().parent_path());
    return folders;
}

std::vector<fs::path> folders_in_variable(const char* name) {
    constexpr char separator = fs::path::preferred_separator == '/' ? ':' : ';';
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
    std::string_view rest = value != nullptr ? value : "";
    std::vector<fs::path> folders;
    while (!rest.empty()) {
        const std::string_view folder = rest.substr(0, rest.find(separator));
        if (!folder.empty()) folders.emplace_back(folder);
        rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    }
    return folders;
}

/// Where the package may be, likeliest first.
std::vector<fs::path> folders_of_package(const std::string& package, const fs::path& urdf,
                                         const UrdfOptions& options) {
    if (const auto given = options.packages.find(package); given != options.packages.end())
        return {given->second};
    const fs::path name = utf8_path(package);
    const std::vector<fs::path> around = folders_around(urdf);
    std::vector<fs::path> folders;
    for (const fs::path& folder : around) folders.push_back(folder / name);
    for (const fs::path& folder : folders_in_variable("ROS_PACKAGE_PATH"))
        folders.push_back(folder.filename() == name ? folder : folder / name);
    for (const fs::path& folder : folders_in_variable("AMENT_PREFIX_PATH"))
        folders.push_back(folder / "share" / name);
    // A package that was downloaded by itself often has a folder of another name.
    folders.insert(folders.end(), around.begin(), around.end());
    return folders;
}

/// In a URL, "%20" is a space.
std::string unescaped(std::string_view url) {
    std::string text;
    for (; !url.empty(); url.remove_prefix(1)) {
        unsigned char byte = 0;
        const bool is_escape = url.size() > 2 && url[0] == '%' &&
                               std::from_chars(&url[1], &url[2] + 1, byte, 16).ptr == &url[2] + 1 &&
                               byte != 0;
        text += is_escape ? static_cast<char>(byte) : url[0];
        if (is_escape) url.remove_prefix(2);
    }
    return text;
}

/// A file that Windows or macOS would have taken for one of these.
std::optional<fs::path> namesake_of(const std::vector<fs::path>& candidates) {
    const auto lower = [](char8_t c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : +c; };
    for (const fs::path& candidate : candidates) {
        const std::u8string wanted = candidate.filename().u8string();
        std::error_code error;
        for (fs::directory_iterator entry(candidate.parent_path(), error);
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            const std::u8string name = entry->path().filename().u8string();
            if (name != wanted && std::ranges::equal(name, wanted, {}, lower, lower)) return entry->path();
        }
    }
    return std::nullopt;
}

}  // namespace

fs::path find_mesh_file(const Element& mesh, const fs::path& urdf, const UrdfOptions& options) {
    const std::string_view written = mesh.required_text("filename");
    std::string name(written);
    std::ranges::replace(name, '\\', '/');
    std::string package;
    if (name.starts_with("file://")) {
        // On Windows a drive follows the third slash.
        name.erase(0, name.size() > 9 && name[9] == ':' ? 8 : 7);
    } else if (name.starts_with("package://") || name.starts_with("model://")) {
        name.erase(0, name.find_first_not_of('/', name.find("//")));
        package = name.substr(0, name.find('/'));
        name.erase(0, package.size() + 1);
    } else if (name.find("://") != std::string::npos) {
        mesh.fail("the mesh " + in_quotes(written) + " is not a local file; download it and give its path");
    }

    std::vector<fs::path> candidates;
    for (const fs::path& folder :
         package.empty() ? folders_around(urdf) : folders_of_package(package, urdf, options)) {
        candidates.push_back(name.empty() ? folder : folder / utf8_path(name));
        // Most writers of these URLs escape nothing.
        if (written.find("://") != std::string_view::npos && name.find('%') != std::string::npos)
            candidates.push_back(folder / utf8_path(unescaped(name)));
    }
    for (const fs::path& candidate : candidates) {
        if (std::error_code ignored; fs::is_regular_file(candidate, ignored)) return candidate;
    }
    if (const std::optional<fs::path> namesake = namesake_of(candidates)) {
        mesh.fail("the mesh " + in_quotes(written) + " is missing, but " + core::to_utf8(*namesake) +
                  " differs only in its capitals; spell the two alike");
    }
    const auto given = options.packages.find(package);
    mesh.fail("the mesh " + in_quotes(written) + " is missing" +
              (written.find('$') != std::string_view::npos ? "; expand the file with xacro first"
               : package.empty()                           ? ""
               : given != options.packages.end()           ? " from " + core::to_utf8(given->second)
                                                           : "; give the folder of " + in_quotes(package) +
                                                       " in `packages`, or add it to ROS_PACKAGE_PATH"));
}

}  // namespace sabot::urdf
