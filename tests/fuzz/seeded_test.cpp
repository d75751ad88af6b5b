#include <gtest/gtest.h>

#include "targets.h"

namespace sabot::fuzz {
namespace {

class Fuzz : public testing::TestWithParam<const Target*> {
protected:
    const Target& target_ = *GetParam();
};

TEST_P(Fuzz, SeedsAreAcceptedAndTheirMutantsAreRefusedOrRun) {
    const Inputs seeds = target_.seeds();
    for (std::size_t i = 0; i < seeds.size(); ++i) EXPECT_TRUE(target_.run(seeds[i])) << "seed " << i;

    const std::size_t count = target_.name == "snapshot" || target_.name == "durable" ? 3000
                              : target_.name == "calls"                               ? 120
                                                                                      : 600;
    std::mt19937 random(1);  // NOLINT(cert-msc*)
    std::size_t accepted = 0;
    for (std::size_t i = 0; i < count; ++i) {
        SCOPED_TRACE("mutant " + std::to_string(i));
        std::string input = seeds.at(i % seeds.size());
        mutate(input, target_.is_text, random);
        ASSERT_NO_THROW(accepted += target_.run(input) ? 1 : 0);
    }
    // Otherwise the mutants would test little but the first check.
    EXPECT_GT(accepted, count / 20);
}

TEST_P(Fuzz, InputsThatOnceFoundAFaultAreRefusedOrRun) {
    for (const std::string& input : read_folder(std::filesystem::path("found") / target_.name))
        EXPECT_NO_THROW(target_.run(input));
}

std::vector<const Target*> all_targets() {
    std::vector<const Target*> all;
    for (const Target& target : targets()) all.push_back(&target);
    return all;
}

INSTANTIATE_TEST_SUITE_P(, Fuzz, testing::ValuesIn(all_targets()),
                         [](const auto& test) { return std::string(test.param->name); });

}  // namespace
}  // namespace sabot::fuzz
