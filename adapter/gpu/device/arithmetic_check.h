#pragma once

#include "opencl/device.h"

namespace sabot::adapter::gpu {

/// For the compiler, so that it rounds quotients and roots correctly if it can.
const char* exact_options(const opencl::Device& device);
/// Tries the device's arithmetic against the host's, since a driver may fuse, approximate or flush whatever
/// it says.
bool computes_exactly(const opencl::Device& device);

}  // namespace sabot::adapter::gpu
