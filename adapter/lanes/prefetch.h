#pragma once

#include <hwy/cache_control.h>

#include <cstddef>

namespace sabot::adapter {

/// Asks for every cache line of a record that will soon be needed. Once a scene outgrows the cache, a step
/// spends more time waiting for records than working on them.
///
/// A function that does nothing but prefetch must be HWY_INLINE too, or GCC drops the calls to it.
template <class Record>
HWY_INLINE void prefetch(const Record& record) {
    constexpr std::size_t line = 64;
    const auto* bytes = reinterpret_cast<const char*>(&record);
    for (std::size_t offset = 0; offset < sizeof(Record); offset += line) hwy::Prefetch(bytes + offset);
    if constexpr (alignof(Record) < line && sizeof(Record) > alignof(Record))
        hwy::Prefetch(bytes + sizeof(Record) - 1);
}

}  // namespace sabot::adapter
