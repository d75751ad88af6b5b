#pragma once

#include <filesystem>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sabot::fuzz {

using Inputs = std::vector<std::string>;

struct Target {
    std::string_view name;
    bool is_text;
    /// False if Sabot refused the input with one of its errors. Any other exception is a fault.
    bool (*run)(std::string_view input);
    /// Inputs that are accepted, to mutate.
    Inputs (*seeds)();
};

std::span<const Target> targets();

/// Makes a change that tends to keep the input's form: an extreme number, or a piece dropped or repeated.
void mutate(std::string& input, bool is_text, std::mt19937& random);

/// The files in a folder below tests/fuzz, by name.
Inputs read_folder(const std::filesystem::path& folder);

}  // namespace sabot::fuzz
