// Each throws a Fault for a promise that is broken. README.md says what they are.
#pragma once

#include "checks/trial.h"

namespace sabot::exerciser {

void check_reading(const Trial& trial);
void check_refusals(const Trial& trial);
void check_bystanders(const Trial& trial);
void check_restoring(const Trial& trial);
void check_rollback(const Trial& trial);
void check_copies(const Trial& trial);

void check_durable_part(const Trial& trial);
void check_scene_files(const Trial& trial);

void check_supports(const Trial& trial);

struct Check {
    const char* name;
    Script (*draw)(std::uint64_t seed);
    void (*run)(const Trial& trial);
};

inline constexpr Check checks[] = {
    {"reading", draw_busy_script, check_reading},       {"refusals", draw_busy_script, check_refusals},
    {"bystanders", draw_busy_script, check_bystanders}, {"restoring", draw_busy_script, check_restoring},
    {"rollback", draw_busy_script, check_rollback},     {"copies", draw_busy_script, check_copies},
    {"durable", draw_busy_script, check_durable_part},  {"files", draw_busy_script, check_scene_files},
    {"supports", draw_support_script, check_supports}};

}  // namespace sabot::exerciser
