// Plays scripts that are drawn from seeds, and checks what must not change their outcome. See README.md.
#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <sstream>

#include "checks/checks.h"
#include "missing_device.h"

namespace sabot::exerciser {

namespace {

struct Options {
    std::uint64_t first = 0;
    std::uint64_t count = 100;
    /// Each of these stands for all if it is empty.
    std::string backend;
    std::string check;
    std::set<int> actions;
    bool print = false;
};

template <class Number>
bool parse_number(std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

bool parse_option(std::string_view name, const std::string& value, Options& options) {
    if (name == "--first") return parse_number(value, options.first);
    if (name == "--count") return parse_number(value, options.count);
    if (name == "--backend") return std::ranges::count(World::backend_names(), options.backend = value) > 0;
    if (name == "--check") return std::ranges::count(checks, options.check = value, &Check::name) > 0;
    if (name == "--seed") {
        options.count = 1;
        options.print = true;
        return parse_number(value, options.first);
    }
    std::istringstream list(value);
    int number = 0;
    for (std::string item; std::getline(list, item, ','); options.actions.insert(number)) {
        if (!parse_number(item, number)) return false;
    }
    return name == "--actions";
}

/// Empty if it passes.
std::string fault_in(const Check& check, const Trial& trial) {
    if (!trial.fault().empty()) return trial.fault();
    try {
        check.run(trial);
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

/// Takes out ever shorter runs of actions, for as long as the check still fails.
Script minimised(Script script, const Check& check, const std::string& backend) {
    for (std::ptrdiff_t run = std::ssize(script) / 2; run > 0;) {
        const std::size_t old_size = script.size();
        for (std::ptrdiff_t end = std::ssize(script); end >= run; end -= run) {
            Script shorter = script;
            shorter.erase(shorter.begin() + end - run, shorter.begin() + end);
            if (!fault_in(check, {shorter, backend, false}).empty()) script = shorter;
        }
        if (run > 1 || script.size() == old_size) run /= 2;
    }
    return script;
}

void print_script(const Script& script, const std::string& backend) {
    Player player(backend, true);
    for (const Action& action : script) {
        std::istringstream lines(player.play(action).text());
        for (std::string line; std::getline(lines, line);) {
            if (!line.empty() && !line.starts_with("  #"))
                std::printf("%4d  %s\n", action.number, line.c_str());
        }
        std::fflush(stdout);
    }
}

/// The options that run the present check again.
std::string present_run;

void report(const Script& whole, const Check& check, const std::string& backend) {
    const Script script = minimised(whole, check, backend);
    std::string numbers;
    for (const Action& action : script)
        numbers += (numbers.empty() ? "" : ",") + std::to_string(action.number);
    std::printf("FAILED: exerciser %s --actions %s\n", present_run.c_str(), numbers.c_str());
    print_script(script, backend);
    std::printf("%s\n\n", fault_in(check, {script, backend, true}).c_str());
    std::fflush(stdout);
}

void report_crash(int signal) {
    std::fprintf(stderr, "CRASHED: exerciser %s\n", present_run.c_str());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

bool passes(const Options& options, std::uint64_t seed, const std::string& backend) {
    std::optional<Trial> trial;
    decltype(Check::draw) drawn_by = nullptr;
    for (const Check& check : checks) {
        if (!options.check.empty() && options.check != check.name) continue;
        present_run = "--seed " + std::to_string(seed) + " --backend " + backend + " --check " + check.name;
        if (std::exchange(drawn_by, check.draw) != check.draw) {
            Script script = check.draw(seed);
            std::erase_if(script, [&](const Action& action) {
                return !options.actions.empty() && !options.actions.contains(action.number);
            });
            if (options.print) print_script(script, backend);
            trial.emplace(std::move(script), backend, false);
        }
        if (fault_in(check, *trial).empty()) continue;
        report(trial->script, check, backend);
        return false;
    }
    return true;
}

int run(const Options& options) {
    for (const int signal : {SIGSEGV, SIGABRT, SIGFPE}) std::signal(signal, report_crash);
    int failed = 0;
    for (std::uint64_t seed = options.first; seed < options.first + options.count; ++seed) {
        failed += !std::ranges::all_of(World::backend_names(), [&](const std::string& backend) {
            // A device is used only when it is asked for.
            return (options.backend.empty() ? backend == "gpu" : backend != options.backend) ||
                   passes(options, seed, backend);
        });
    }
    std::printf("%d of %s seeds failed\n", failed, std::to_string(options.count).c_str());
    return failed == 0 ? 0 : 1;
}

}  // namespace

}  // namespace sabot::exerciser

int main(int count, char** words) {
    sabot::exerciser::Options options;
    for (int index = 1; index < count; index += 2) {
        if (index + 1 < count && parse_option(words[index], words[index + 1], options)) continue;
        std::fputs(
            "Usage: exerciser [--first SEED] [--count N] [--backend NAME] [--check NAME]\n"
            "       exerciser --seed SEED [--backend NAME] [--check NAME] [--actions N,N,...]\n",
            stderr);
        return 2;
    }
    const std::optional<int> code = sabot::exit_code_without(options.backend);
    return code ? *code : sabot::exerciser::run(options);
}
