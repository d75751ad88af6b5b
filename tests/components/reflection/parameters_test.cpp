#include "reflection/parameters.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "sabot/error.h"

namespace sabot::reflection {
namespace {

TEST(Parameters, HaveTheNamesAndDefaultsOfTheirText) {
    const auto read = read_parameters<Collider, float, float, int, bool, ForceMode, std::optional<float>>(
        "(const Collider& other, float share = -0.25F, float reach = unlimited_distance, int times = {}, "
        "bool wakes = true, ForceMode mode = ForceMode::Acceleration, std::optional<float> seconds = {}) "
        "const");
    std::vector<std::string> names;
    std::ranges::transform(read, std::back_inserter(names), &ParameterInfo::name);
    ASSERT_EQ(names,
              (std::vector<std::string>{"other", "share", "reach", "times", "wakes", "mode", "seconds"}));
    EXPECT_FALSE(read[0].fallback);
    EXPECT_EQ(read[1].default_as<float>(), -0.25F);
    EXPECT_EQ(read[2].default_as<float>(), unlimited_distance);
    EXPECT_EQ(read[3].fallback, 0);
    EXPECT_TRUE(read[4].default_as<bool>());
    EXPECT_EQ(read[5].default_as<ForceMode>(), ForceMode::Acceleration);
    EXPECT_TRUE(read[6].fallback && !read[6].default_as<std::optional<float>>());
    EXPECT_TRUE(read_parameters<>("() const").empty());
}

TEST(Parameters, RefuseADefaultThatAnotherLanguageWouldGetWrong) {
    EXPECT_THROW(read_parameters<float>("(float share = 1.F / 3)"), Error);
    EXPECT_THROW(read_parameters<Quaternion>("(Quaternion rotation = {})"), Error);
    EXPECT_THROW(read_parameters<std::optional<float>>("(std::optional<float> seconds = 1)"), Error);
    EXPECT_THROW(read_parameters<ForceMode>("(ForceMode mode = usual_mode)"), Error);
}

}  // namespace
}  // namespace sabot::reflection
