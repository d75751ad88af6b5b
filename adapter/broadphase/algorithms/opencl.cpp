#include <bit>

#include "broadphase/algorithms/algorithms.h"
#include "broadphase/algorithms/opencl_kernels.h"
#include "broadphase/algorithms/sampling.h"
#include "broadphase/buffers.h"
#include "opencl/device.h"

namespace sabot::adapter {
namespace {

const opencl::Device& shared_device() {
    static const opencl::Device device("The broad phase 'opencl' cannot run", "");
    return device;
}

/// Sends the boxes to a device, which sorts them, builds a tree and searches it.
class OpenClLbvh final : public BroadPhaseAlgorithm {
public:
    void find_pairs(const PairSearch& search) override {
        const auto count = static_cast<std::int32_t>(search.ids().size());
        if (count < 2) return;
        const auto padded = static_cast<std::int32_t>(std::bit_ceil(search.ids().size()));
        const cl_mem boxes = upload(boxes_, search.boxes());
        const cl_mem ids = upload(ids_, search.ids());
        const cl_mem keys = reserve(keys_, padded * sizeof(std::uint64_t));
        const cl_mem pyramid = reserve(pyramid_, 2 * sizeof(Bounds) * padded);
        const cl_mem nodes = reserve(nodes_, padded * (sizeof(Bounds) + 3 * sizeof(std::int32_t)));

        const Bounds range = typical_range(search);
        const float side = core::greater(4 * core::largest(range.size()), 1e-12F);
        const Vector3 origin = range.center() - core::splat(side / 2);
        device_.run(queue_, write_keys_, padded, boxes, ids, keys, count, padded,
                    std::array{origin.x, origin.y, origin.z, 1024 / side});
        for (std::int32_t run = 2; run <= padded; run *= 2) {
            for (std::int32_t stride = run / 2; stride > 0; stride /= 2)
                device_.run(queue_, sort_keys_, padded / 2, keys, padded, run, stride);
        }
        for (std::int32_t width = padded; width > 0; width /= 2)
            device_.run(queue_, fill_pyramid_, width, boxes, keys, pyramid, count, padded, width);
        device_.run(queue_, build_nodes_, count, keys, pyramid, nodes, count, padded);

        std::uint32_t found = padded;
        for (std::uint32_t room = 0; found > room;) {
            const cl_mem pairs = reserve(pairs_, found * sizeof(BoxPair));
            room = static_cast<std::uint32_t>(pairs_.bytes / sizeof(BoxPair));
            found = 0;
            device_.run(queue_, find_pairs_, count, keys, pyramid, nodes, count, padded, pairs, room,
                        upload(found_, std::span<const std::uint32_t>(&found, 1)));
            device_.read(queue_, found_.memory, 0, &found, sizeof found);
            device_.finish(queue_);
        }
        if (found == 0) return;
        resize_with_room(results_, found);
        device_.read(queue_, pairs_.memory, 0, results_.data(), found * sizeof(BoxPair));
        device_.finish(queue_);
        for (const auto [a, b] : results_) search.report(a, b);
    }

    /// The kernels index twice this many with an int.
    std::size_t capacity() const override { return std::size_t{1} << 28; }
    std::size_t memory_bytes() const override {
        return boxes_.bytes + ids_.bytes + keys_.bytes + pyramid_.bytes + nodes_.bytes + pairs_.bytes +
               bytes_of(results_);
    }

private:
    struct Buffer {
        opencl::Memory memory{nullptr, nullptr};
        std::size_t bytes = 0;
    };

    opencl::Kernel make_kernel(const char* name) const {
        static const cl_program program = device_.compile(opencl_lbvh_source);
        return device_.make_kernel(program, name);
    }

    cl_mem reserve(Buffer& buffer, std::size_t bytes) const {
        if (bytes > buffer.bytes) buffer = {device_.make_buffer(bytes + bytes / 4), bytes + bytes / 4};
        return buffer.memory.get();
    }

    template <class T>
    cl_mem upload(Buffer& buffer, std::span<const T> items) const {
        reserve(buffer, items.size_bytes());
        device_.write(queue_, buffer.memory, 0, items.data(), items.size_bytes());
        device_.finish(queue_);
        return buffer.memory.get();
    }

    const opencl::Device& device_ = shared_device();
    opencl::Queue queue_ = device_.make_queue();
    opencl::Kernel write_keys_ = make_kernel("write_keys");
    opencl::Kernel sort_keys_ = make_kernel("sort_keys");
    opencl::Kernel fill_pyramid_ = make_kernel("fill_pyramid");
    opencl::Kernel build_nodes_ = make_kernel("build_nodes");
    opencl::Kernel find_pairs_ = make_kernel("find_pairs");
    Buffer boxes_, ids_, keys_, pyramid_, nodes_, pairs_, found_;
    std::vector<BoxPair> results_;
};

}  // namespace

AlgorithmPointer make_opencl() { return std::make_unique<OpenClLbvh>(); }

bool has_opencl_device() {
    try {
        shared_device();
        return true;
    } catch (const InvalidOperationError&) {
        return false;
    }
}

}  // namespace sabot::adapter
