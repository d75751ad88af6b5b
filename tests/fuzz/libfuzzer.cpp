// sabot_fuzz --target=NAME [--seeds=FOLDER] [LIBFUZZER ARGUMENTS]
// libFuzzer ignores arguments with two dashes, and hands them on to the processes that it forks.

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>

#include "targets.h"

namespace {

const sabot::fuzz::Target* chosen = nullptr;

void write_seeds(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    int number = 0;
    for (const std::string& seed : chosen->seeds())
        std::ofstream(folder / ("seed-" + std::to_string(number++)), std::ios::binary) << seed;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    for (const std::string_view argument : std::span(*arguments, *count)) {
        for (const sabot::fuzz::Target& target : sabot::fuzz::targets()) {
            if (argument == "--target=" + std::string(target.name)) chosen = &target;
        }
        if (chosen != nullptr && argument.starts_with("--seeds=")) {
            write_seeds(argument.substr(argument.find('=') + 1));
            std::exit(0);
        }
    }
    if (chosen != nullptr) return 0;
    std::cerr << "Give --target=unity, json, obj, snapshot or calls.\n";
    std::exit(2);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::clock_t start = std::clock();
    chosen->run({data, size});
    // A slow input stays out of the corpus, where its mutants would take up the whole search.
    return std::clock() - start > CLOCKS_PER_SEC / 4 ? -1 : 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
    if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, max_size);
    std::mt19937 random(seed);
    std::string input(data, data + size);
    sabot::fuzz::mutate(input, chosen->is_text, random);
    return input.copy(reinterpret_cast<char*>(data), max_size);
}
}
// NOLINTEND(readability-identifier-naming)
