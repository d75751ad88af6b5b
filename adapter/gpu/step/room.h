#pragma once

#include "gpu/kernels/host_records.h"

// The host cannot know what a step will need without waiting for the device in the middle of it. So it
// provides a little more than the last step needed, and the device says whether that was enough.

namespace sabot::adapter::gpu {

/// As `step_fits` in the kernels.
bool step_fits(const cl::Room& room, const cl::Tally& tally);
/// For the same step again if it did not fit, or else for the next. Now and then it gives back what is spare.
cl::Room next_room(const cl::Room& room, const cl::Tally& tally, bool gives_back);

}  // namespace sabot::adapter::gpu
