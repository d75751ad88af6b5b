#include "core/growing_vector.h"

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace sabot::core {

void discard_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) noexcept {
#ifdef __linux__
    // A smaller one is soon used again.
    constexpr std::size_t least_size = std::size_t{32} * 1024;
    if (size < least_size) return;
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    if (std::align(page, page, block, size) != nullptr) madvise(block, size - size % page, MADV_DONTNEED);
#endif
}

}  // namespace sabot::core
