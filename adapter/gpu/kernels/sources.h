#pragma once

#include <string_view>

namespace sabot::adapter::gpu {

/// The text of a file of this folder, which the build embeds.
const char* kernel_source(std::string_view name);

}  // namespace sabot::adapter::gpu
