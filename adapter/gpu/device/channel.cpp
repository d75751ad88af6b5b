#include "gpu/device/channel.h"

#include <algorithm>

namespace sabot::adapter::gpu {

void Channel::open() {
    device_ = &open_device();
    for (std::size_t slot = 0; slot < buffers_.size(); ++slot) reserve(slot, 1, 0);
    queue_ = device_->make_queue();
}

void Channel::exchange(core::FunctionRef<void()> enqueue) {
    const std::scoped_lock lock(mutex_);
    if (is_lost()) throw InvalidOperationError(loss_);
    if (!queue_) open();
    struct Tidy {
        Channel& channel;
        bool has_finished = false;
        ~Tidy() {
            if (!has_finished) channel.device_->finish_quietly(channel.queue_);
            channel.parcels_.clear();
            channel.stages_.clear();
        }
    } tidy{*this};
    try {
        enqueue();
        device_->finish(queue_);
        tidy.has_finished = true;
        add_up_stages();
    } catch (const opencl::DeviceError& error) {
        loss_ = error.what();
        throw InvalidOperationError(loss_);
    }
}

void Channel::reserve(std::size_t slot, std::uint64_t bytes, std::size_t kept) {
    constexpr std::size_t least_bytes = 4096;

    Buffer& buffer = buffers_[slot];
    if (bytes <= buffer.bytes) return;
    const std::size_t roomy = std::max(static_cast<std::size_t>(bytes + bytes / 8), least_bytes);
    // With nothing to keep, the old one makes room for the new.
    if (kept == 0) buffer = {device_->make_buffer(least_bytes), least_bytes, ++last_version_};
    if (roomy == least_bytes) return;
    opencl::Memory larger = device_->make_buffer(roomy);
    if (kept > 0) {
        // Drivers allocate late, and the old one must outlive a failure.
        device_->copy(queue_, buffer.memory, larger, kept);
        device_->finish(queue_);
    }
    buffer = {std::move(larger), roomy, ++last_version_};
}

void Channel::launch(Kernel kernel, std::size_t items, std::uint32_t first, std::uint32_t second) {
    BoundKernel& bound = kernels_[static_cast<std::size_t>(kernel)];
    if (!bound.kernel) bound.kernel = make_kernel(kernel);
    for (std::uint32_t slot = 0; slot < arrays::Count; ++slot) {
        if (bound.versions[slot] == buffers_[slot].version) continue;
        device_->set_argument(bound.kernel, slot, buffers_[slot].memory.get());
        bound.versions[slot] = buffers_[slot].version;
    }
    device_->set_argument(bound.kernel, arrays::Count, first);
    device_->set_argument(bound.kernel, arrays::Count + 1, second);
    const bool begins_stage = !stages_.empty() && !stages_.back().start;
    device_->launch(queue_, bound.kernel, items, begins_stage ? &stages_.back().start : nullptr);
}

void Channel::begin_stage(double* total) { stages_.push_back({total}); }

void Channel::add_up_stages() {
    for (std::size_t i = 1; i < stages_.size(); ++i) {
        const std::uint64_t start = device_->time_of(stages_[i - 1].start, false);
        const std::uint64_t end = device_->time_of(stages_[i].start, stages_[i].total == nullptr);
        *stages_[i - 1].total += static_cast<double>(std::max(start, end) - start) * 1e-9;
    }
}

}  // namespace sabot::adapter::gpu
