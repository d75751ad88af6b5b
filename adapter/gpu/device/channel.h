#pragma once

#include <array>
#include <mutex>
#include <span>
#include <vector>

#include "core/function_ref.h"
#include "gpu/device/programs.h"
#include "gpu/kernels/host_records.h"

namespace sabot::adapter::gpu {

/// Names one of a world's arrays on the device.
template <class Item>
struct Array {
    std::size_t slot;
};

namespace arrays {
#define SABOT_GPU_SLOT(Item, name) name##_slot,
enum Slot : std::uint8_t { SABOT_GPU_ARRAYS(SABOT_GPU_SLOT) Count };
#undef SABOT_GPU_SLOT
#define SABOT_GPU_ARRAY(Item, name) constexpr Array<cl::Item> name{name##_slot};
SABOT_GPU_ARRAYS(SABOT_GPU_ARRAY)
#undef SABOT_GPU_ARRAY
}  // namespace arrays

/// One world's arrays and commands on the device, which it opens when it is first used.
class Channel {
public:
    /// Does the commands that `enqueue` gives, and waits for them. Threads take turns.
    void exchange(core::FunctionRef<void()> enqueue);
    /// Once it is, `exchange` only throws.
    bool is_lost() const { return !loss_.empty(); }

    // The commands, for `enqueue` to give. Memory that they are given must last until the wait is over.

    /// Keeps so many items.
    template <class Item>
    void reserve(Array<Item> array, std::size_t count, std::size_t kept = 0) {
        reserve(array.slot, std::uint64_t{count} * sizeof(Item), kept * sizeof(Item));
    }
    template <class Item>
    void write(Array<Item> array, std::size_t first, std::span<const Item> items) {
        if (!items.empty())
            device_->write(queue_, buffers_[array.slot].memory, first * sizeof(Item), items.data(),
                           items.size_bytes());
    }
    /// Holds on to the items for as long as that takes.
    template <class Item>
    void hand_over(Array<Item> array, std::size_t first, std::vector<Item> items) {
        const auto held = std::make_shared<std::vector<Item>>(std::move(items));
        parcels_.push_back(held);
        write<Item>(array, first, *held);
    }
    template <class Item>
    void read(Array<Item> array, std::size_t first, std::span<Item> items) {
        if (!items.empty())
            device_->read(queue_, buffers_[array.slot].memory, first * sizeof(Item), items.data(),
                          items.size_bytes());
    }
    /// `items` is only a hint: a kernel does all its work with any number of work items.
    void launch(Kernel kernel, std::size_t items, std::uint32_t first = 0, std::uint32_t second = 0);
    /// The next launch begins a stage, whose seconds are added to `total`. Null ends the last stage with that
    /// launch.
    void begin_stage(double* total);

    template <class Item>
    void swap(Array<Item> a, Array<Item> b) {
        std::swap(buffers_[a.slot], buffers_[b.slot]);
    }

private:
    struct Buffer {
        opencl::Memory memory{nullptr, nullptr};
        std::size_t bytes = 0;
        /// Unlike a handle, never used again.
        std::uint64_t version = 0;
    };
    struct BoundKernel {
        opencl::Kernel kernel{nullptr, nullptr};
        /// By slot, the buffer that it was given.
        std::array<std::uint64_t, arrays::Count> versions{};
    };
    struct Stage {
        double* total;
        opencl::Event start{nullptr, nullptr};
    };

    void open();
    void reserve(std::size_t slot, std::uint64_t bytes, std::size_t kept);
    void add_up_stages();

    std::mutex mutex_;
    const opencl::Device* device_ = nullptr;
    opencl::Queue queue_{nullptr, nullptr};
    std::array<Buffer, arrays::Count> buffers_;
    std::uint64_t last_version_ = 0;
    std::array<BoundKernel, static_cast<std::size_t>(Kernel::Count)> kernels_;
    std::vector<std::shared_ptr<void>> parcels_;
    std::vector<Stage> stages_;
    std::string loss_;
};

}  // namespace sabot::adapter::gpu
