#pragma once

#include "gpu/device/channel.h"

namespace sabot::adapter::gpu {

constexpr std::uint32_t chunks_of(std::uint32_t count) { return (count + cl::CHUNK - 1) / cl::CHUNK; }

/// How much of `sums` it takes to sum so many entries.
constexpr std::uint32_t room_to_sum(std::uint32_t count) {
    return count + (count > cl::CHUNK ? room_to_sum(chunks_of(count)) : 0);
}

/// Turns each entry into the sum of those before it.
inline void enqueue_sums(Channel& channel, std::uint32_t first, std::uint32_t count) {
    if (count > cl::CHUNK) {
        channel.launch(Kernel::total_chunks, chunks_of(count), first, count);
        enqueue_sums(channel, first + count, chunks_of(count));
    }
    channel.launch(Kernel::sum_chunks, chunks_of(count), first, count);
}

}  // namespace sabot::adapter::gpu
