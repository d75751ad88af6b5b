#include "handle_table.h"

#include <array>
#include <bit>
#include <new>

namespace sabot::c {
namespace {

constexpr std::uint64_t low_half = UINT32_MAX;
constexpr std::uint64_t one_in_high_half = low_half + 1;
constexpr std::uint64_t unreleased = 1U << 31;
constexpr std::uint32_t no_slot = UINT32_MAX;

/// Slots come in blocks that double in size and never move. They are never freed either: finalizers run as
/// late as the host likes, and Windows cannot join a world's threads while unloading.
class SlotStore {
public:
    HandleSlot* find(std::uint32_t index) const {
        const auto [block, offset] = place_of(index);
        HandleSlot* slots = blocks_[block].load();
        return slots != nullptr ? slots + offset : nullptr;
    }

    HandleSlot& take() {
        for (std::uint64_t top = free_top_.load(); (top & low_half) != no_slot;) {
            HandleSlot& slot = *find(static_cast<std::uint32_t>(top));
            if (free_top_.compare_exchange_weak(top, changed(top, slot.next_free))) return slot;
        }
        return take_unused();
    }

    void give_back(HandleSlot& slot) {
        std::uint64_t top = free_top_.load();
        do {
            slot.next_free = static_cast<std::uint32_t>(top);
        } while (!free_top_.compare_exchange_weak(top, changed(top, slot.index)));
    }

private:
    static constexpr std::uint64_t first_block_size = 64;

    static std::pair<std::size_t, std::size_t> place_of(std::uint64_t index) {
        const std::size_t block = std::bit_width(index / first_block_size + 1) - 1;
        return {block, index + first_block_size - (first_block_size << block)};
    }

    /// The high half counts changes, so that a top that was taken and given back does not look untouched.
    static std::uint64_t changed(std::uint64_t top, std::uint32_t index) {
        return ((top & ~low_half) + one_in_high_half) | index;
    }

    HandleSlot& take_unused() {
        const std::uint64_t index = used_++;
        if (index >= no_slot) throw std::bad_alloc();
        const auto [block, offset] = place_of(index);
        HandleSlot* slots = blocks_[block].load();
        if (slots == nullptr) {
            auto made = std::make_unique<HandleSlot[]>(first_block_size << block);
            if (blocks_[block].compare_exchange_strong(slots, made.get())) slots = made.release();
        }
        slots[offset].index = static_cast<std::uint32_t>(index);
        return slots[offset];
    }

    std::array<std::atomic<HandleSlot*>, 32> blocks_{};
    /// A stack of the slots that were given back, linked by `next_free`.
    std::atomic<std::uint64_t> free_top_{no_slot};
    std::atomic<std::uint64_t> used_{0};
};

constinit SlotStore slot_store;
constinit std::atomic<std::int64_t> live_handles{0};

}  // namespace

Pin::Pin(sabot_handle handle) {
    HandleSlot* slot = slot_store.find(static_cast<std::uint32_t>(handle));
    if (slot == nullptr) return;
    std::uint64_t state = slot->state.load();
    do {
        if (state >> 32 != handle >> 32 || (state & unreleased) == 0) return;
    } while (!slot->state.compare_exchange_weak(state, state + 1));
    slot_ = slot;
}

Pin::~Pin() {
    if (slot_ == nullptr) return;
    const std::uint64_t state = --slot_->state;
    if ((state & low_half) != 0) return;
    slot_->value.reset();
    // A slot that has run out of generations is left, so that no handle is given out twice.
    if (state >> 32 != UINT32_MAX) slot_store.give_back(*slot_);
}

bool Pin::release() const {
    if ((slot_->state.fetch_and(~unreleased) & unreleased) == 0) return false;
    --live_handles;
    return true;
}

sabot_handle add_handle(std::shared_ptr<void> value, std::string_view kind) {
    HandleSlot& slot = slot_store.take();
    slot.value = std::move(value);
    slot.kind = kind;
    ++live_handles;
    const std::uint64_t generation = slot.state + one_in_high_half;
    const sabot_handle handle = generation | slot.index;
    slot.state = generation | unreleased;
    return handle;
}

std::int64_t live_handle_count() { return live_handles; }

}  // namespace sabot::c
