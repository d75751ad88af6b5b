#pragma once

#include <cstddef>

namespace sabot {

/// Counts what passes between Sabot and the driver, and makes the driver seem to fail.
struct Spy {
    int waits = 0;
    std::size_t bytes_up = 0;
    std::size_t bytes_down = 0;
    std::size_t largest_buffer = ~std::size_t{0};
    bool is_device_lost = false;
};

Spy& spy();

}  // namespace sabot
