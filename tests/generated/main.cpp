// Draws scenes from seeds and judges them by invariants. See README.md.

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <map>

#include "families/families.h"
#include "judge/comparison.h"
#include "judge/invariants.h"
#include "missing_device.h"

namespace sabot::generated {
namespace {

struct Options {
    std::string_view family;
    std::string backend;
    /// If not empty, the one invariant that counts.
    std::string_view only;
    std::uint64_t first = 0;
    std::uint64_t count = 100;
    std::filesystem::path out = "generated-failures";
    bool trace = false;
    bool compare = false;
};

bool parse_number(std::string_view text, std::uint64_t& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

std::optional<Options> parse_options(int count, char** words) {
    Options options;
    bool has_count = false;
    for (int index = 1; index < count; ++index) {
        const std::string_view name = words[index];
        if (name == "--trace" || name == "--compare") {
            (name == "--trace" ? options.trace : options.compare) = true;
            continue;
        }
        if (++index == count) return std::nullopt;
        const std::string_view value = words[index];
        if (name == "--family" && std::ranges::count(families, value, &Family::name) > 0) {
            options.family = value;
        } else if (name == "--backend" && std::ranges::count(World::backend_names(), value) > 0) {
            options.backend = value;
        } else if (name == "--only") {
            options.only = value;
        } else if (name == "--out") {
            options.out = value;
        } else if (name == "--count" && parse_number(value, options.count)) {
            has_count = true;
        } else if (name != "--first" || !parse_number(value, options.first)) {
            return std::nullopt;
        }
    }
    if (options.trace && !has_count) options.count = 1;
    return options;
}

/// More effort must never be worse, so a quarter of the seeds that pass are run again with it.
enum class Effort { AsDrawn, HalfStep, TwiceTheIterations };
constexpr const char* effort_suffixes[] = {"", "+half-step", "+iterations"};

Scene draw_scene(const Options& options, const Family& family, std::uint64_t seed, Effort effort) {
    Scene scene = family.draw(seed);
    World& world = scene.world;
    world.set_backend(options.backend);
    if (effort == Effort::HalfStep) world.set_fixed_delta_time(world.fixed_delta_time() / 2);
    if (effort == Effort::TwiceTheIterations) {
        world.set_default_solver_iterations(2 * world.default_solver_iterations());
    }
    return scene;
}

/// How many seeds broke each invariant.
using Tally = std::map<std::string, int>;

bool passes(const Options& options, const Family& family, std::uint64_t seed, Effort effort, Tally& tally) {
    const char* suffix = effort_suffixes[static_cast<int>(effort)];
    const std::string name = std::string(family.name).append(" ").append(std::to_string(seed)).append(suffix);
    Scene scene = draw_scene(options, family, seed, effort);
    if (options.trace) {
        std::printf("%s: %s\n", name.c_str(), describe(scene).c_str());
        print_parts(scene);
    }
    std::vector<Failure> failures = judge(scene, options.trace);
    std::erase_if(failures, [&](const Failure& failure) {
        return !options.only.empty() && failure.worst.invariant != options.only;
    });
    for (const auto& [first_step, worst] : failures) {
        const std::string invariant(worst.invariant);
        ++tally[invariant + suffix];
        std::printf("%s: %s from step %d, %.3g %s against %.3g in step %d", name.c_str(), invariant.c_str(),
                    first_step, worst.measured, worst.unit, worst.allowed, worst.step);
        if (worst.body >= 0) std::printf(" at body %d", worst.body);
        std::printf(" (%s)\n", describe(scene).c_str());
    }
    if (!failures.empty() || options.trace) {
        std::string file = name + ".json";
        std::ranges::replace(file, ' ', '-');
        std::filesystem::create_directories(options.out);
        draw_scene(options, family, seed, effort).world.save(options.out / file);
    }
    return failures.empty();
}

constexpr const char* compared = "compared for a quarter of a second or more";

bool back_ends_agree(const Family& family, std::uint64_t seed, Tally& tally) {
    const auto [seconds, difference] = compare_back_ends([&](const char* backend) {
        Scene scene = family.draw(seed);
        scene.world.set_backend(backend);
        return scene;
    });
    tally[compared] += seconds >= 0.25;
    if (difference <= 1) return true;
    std::printf("%s %s: the back ends differ by %.3g times what is allowed, within %.2f s (%s)\n",
                family.name.data(), std::to_string(seed).c_str(), difference, seconds,
                describe(family.draw(seed)).c_str());
    return false;
}

/// Returns how many seeds failed.
int run_family(const Options& options, const Family& family, Tally& tally) {
    int failed = 0;
    for (std::uint64_t index = 0; index < options.count; ++index) {
        const std::uint64_t seed = options.first + index;
        try {
            bool passed = options.compare ? back_ends_agree(family, seed, tally)
                                          : passes(options, family, seed, Effort::AsDrawn, tally);
            if (passed && !options.compare && seed % 4 == 0) {
                const Effort more = seed % 8 == 0 ? Effort::HalfStep : Effort::TwiceTheIterations;
                passed = passes(options, family, seed, more, tally);
            }
            failed += !passed;
        } catch (const std::exception& error) {
            std::printf("%s %s: exception: %s\n", family.name.data(), std::to_string(seed).c_str(),
                        error.what());
            ++tally["exception"];
            ++failed;
        }
        std::fflush(stdout);
    }
    return failed;
}

int run(const Options& options) {
    std::string summary;
    bool passed = true;
    for (const Family& family : families) {
        if (!options.family.empty() && options.family != family.name) continue;
        const auto start = std::chrono::steady_clock::now();
        Tally tally;
        const int failed = run_family(options, family, tally);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        // Now and then a scene is chaotic in a way that a shorter step does not show.
        const auto seeds = static_cast<int>(options.count);
        passed &= options.compare ? 25 * failed <= seeds && 3 * tally[compared] >= seeds : failed == 0;

        char line[120];
        std::snprintf(line, sizeof line, "%s: %d of %s seeds failed, in %.1f s\n", family.name.data(), failed,
                      std::to_string(options.count).c_str(), taken.count());
        summary += line;
        for (const auto& [invariant, count] : tally) {
            std::snprintf(line, sizeof line, "  %6d %s\n", count, invariant.c_str());
            summary += line;
        }
    }
    std::printf("\n%s", summary.c_str());
    return passed ? 0 : 1;
}

}  // namespace
}  // namespace sabot::generated

int main(int count, char** words) {
    if (const auto options = sabot::generated::parse_options(count, words)) {
        const std::optional<int> code = sabot::exit_code_without(options->backend);
        return code ? *code : sabot::generated::run(*options);
    }
    std::fputs(
        "Usage: generated_scenes [--family mechanisms|piles|riders|articulations|litter|gliders]\n"
        "                        [--first SEED] [--count N] [--backend NAME] [--only INVARIANT] [--compare]\n"
        "                        [--out FOLDER] [--trace]\n",
        stderr);
    return 2;
}
