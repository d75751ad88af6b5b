#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

// The lowest level of every snapshot format.

namespace sabot::core {

static_assert(std::endian::native == std::endian::little, "floats are stored as they lie in memory");

using Bytes = std::vector<std::byte>;

/// Throws InvalidValueError.
[[noreturn]] void refuse_bytes();

inline void append_raw(Bytes& bytes, std::span<const std::byte> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// Seven bits to a byte, lowest first; the eighth says that more follow.
inline void append_integer(Bytes& bytes, std::uint64_t number) {
    for (; number >= 128; number >>= 7) bytes.push_back(static_cast<std::byte>(number | 128));
    bytes.push_back(static_cast<std::byte>(number));
}

inline void append_block(Bytes& bytes, std::span<const std::byte> block) {
    append_integer(bytes, block.size());
    append_raw(bytes, block);
}

/// Reads what those append, and refuses to go past the end.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes = {}) : unread_(bytes) {}

    std::span<const std::byte> unread() const { return unread_; }
    bool at_end() const { return unread_.empty(); }

    std::span<const std::byte> take(std::uint64_t size) {
        if (size > unread_.size()) refuse_bytes();
        const std::span taken = unread_.first(static_cast<std::size_t>(size));
        unread_ = unread_.subspan(taken.size());
        return taken;
    }

    template <class T>
    T raw() {
        T value;
        std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
        return value;
    }

    std::uint64_t integer() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = raw<std::uint8_t>();
            number |= std::uint64_t{byte & 127U} << shift;
            if (byte < 128) return number;
        }
        refuse_bytes();
    }

    /// Of things that follow. Each takes a byte or more, which bounds what reading can allocate.
    std::size_t count() {
        const std::uint64_t number = integer();
        if (number > unread_.size()) refuse_bytes();
        return static_cast<std::size_t>(number);
    }

    std::span<const std::byte> block() { return take(integer()); }

private:
    std::span<const std::byte> unread_;
};

/// Refuses bytes that would take far more memory than any true snapshot of their length.
class MemoryAllowance {
public:
    // Nothing that is stored in full grows by more than a std::string does, from 1 byte to 32.
    explicit MemoryAllowance(std::size_t byte_count = 0) : left_(64 * std::uint64_t{byte_count} + 65536) {}

    /// Call before making something of this size from what was read.
    void spend(std::uint64_t size) {
        if (size > left_) refuse_bytes();
        left_ -= size;
    }

private:
    std::uint64_t left_;
};

}  // namespace sabot::core
