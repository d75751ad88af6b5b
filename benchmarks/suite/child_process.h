#pragma once

#include <functional>

#include "suite/measure.h"

namespace sabot::bench {

/// Runs `work` in a fork of this process, so that its peak memory is its own and it inherits no other
/// engine's heap. Throws std::runtime_error, with the cause, if it throws or crashes.
Measurement in_child_process(const std::function<Measurement()>& work);

}  // namespace sabot::bench
