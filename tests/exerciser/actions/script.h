#pragma once

#include "actions/verbs.h"

namespace sabot::exerciser {

/// Any but the first makes an action wait until the world next calls the program in that way.
enum class Moment : std::uint8_t { AtOnce, BeforeStep, InHandler, AfterStep };

struct Action {
    /// Its place in the whole script, which it keeps in a shortened one.
    int number;
    Verb verb;
    Moment moment;
    /// For its targets and values.
    std::uint64_t seed;
    std::string_view aim{};
};

using Script = std::vector<Action>;

/// Builds a small scene, and edits and steps it.
Script draw_busy_script(std::uint64_t seed);
/// Builds a load on a support, and edits only the support.
Script draw_support_script(std::uint64_t seed);

}  // namespace sabot::exerciser
