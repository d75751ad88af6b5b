// The entry point of every test program. `--backend=NAME` makes that back end the default one.

#include <gtest/gtest.h>

#include "adapter/backend.h"
#include "missing_device.h"

int main(int count, char** arguments) {
    testing::InitGoogleTest(&count, arguments);
    constexpr std::string_view option = "--backend=";
    for (const std::string_view argument : std::span(arguments, count)) {
        if (!argument.starts_with(option)) continue;
        sabot::adapter::set_default_backend_for_tests(argument.substr(option.size()));
        if (const std::optional<int> code = sabot::exit_code_without("")) return *code;
    }
    return RUN_ALL_TESTS();
}
