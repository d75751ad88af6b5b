#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "sabot.h"

// What the handles lead to. A handle is a slot's generation in the high half and its index in the low.
//
// Nothing here takes a lock, and using a handle writes only to its own slot. A call pins the slot for as long
// as it runs. A release, which may come from any thread, only marks the slot: whoever takes the last pin out
// destroys what is in it.

namespace sabot::c {

/// A cache line of its own, so that threads with separate worlds do not slow each other.
struct alignas(64) HandleSlot {
    /// The generation in the high half. In the low, a bit for "not released" and the number of pins.
    std::atomic<std::uint64_t> state{0};
    std::shared_ptr<void> value;
    std::string_view kind;
    std::uint32_t index = 0;
    std::atomic<std::uint32_t> next_free{0};
};

/// Keeps what a handle leads to from being destroyed.
class Pin {
public:
    /// Empty unless the handle is live.
    explicit Pin(sabot_handle handle);
    Pin(Pin&& other) noexcept : slot_(std::exchange(other.slot_, nullptr)) {}
    ~Pin();

    explicit operator bool() const { return slot_ != nullptr; }
    std::string_view kind() const { return slot_ != nullptr ? slot_->kind : std::string_view(); }
    void* value() const { return slot_->value.get(); }

    /// Makes the handle dead. False if another thread was first.
    bool release() const;

private:
    HandleSlot* slot_ = nullptr;
};

sabot_handle add_handle(std::shared_ptr<void> value, std::string_view kind);
std::int64_t live_handle_count();

}  // namespace sabot::c
