#pragma once

#include <cstdint>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace sabot::adapter {

/// For its lifetime this thread rounds to nearest, traps nothing and flushes denormals to zero. Hosts leave
/// the mode in any state, which would change results, and settling bodies decay into slow denormals.
class ScopedFloatMode {
public:
    ScopedFloatMode() { write(step_mode); }
    ~ScopedFloatMode() { write(saved_); }
    ScopedFloatMode(const ScopedFloatMode&) = delete;
    ScopedFloatMode& operator=(const ScopedFloatMode&) = delete;

private:
#if defined(__x86_64__) || defined(_M_X64)
    static constexpr std::uint64_t step_mode = 0x9FC0;
    static std::uint64_t read() { return _mm_getcsr(); }
    static void write(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
    static constexpr std::uint64_t step_mode = 1 << 24;
    static std::uint64_t read() {
        std::uint64_t mode = 0;
        asm volatile("mrs %0, fpcr" : "=r"(mode));
        return mode;
    }
    static void write(std::uint64_t mode) { asm volatile("msr fpcr, %0" : : "r"(mode) : "memory"); }
#elif defined(__wasm__)
    // WebAssembly has one mode, and it keeps denormals.
    static constexpr std::uint64_t step_mode = 0;
    static std::uint64_t read() { return 0; }
    static void write(std::uint64_t /*mode*/) {}
#else
#error "Sabot runs on x86-64, AArch64 and WebAssembly"
#endif

    std::uint64_t saved_ = read();
};

}  // namespace sabot::adapter
