#include "gpu/step/shape_tree.h"

#include "gpu/step/sums.h"

namespace sabot::adapter::gpu {
namespace {

void enqueue_refit(Channel& channel, const cl::Step& step, bool looks_ahead) {
    static_assert(cl::CHUNK == cl::BRANCHES * cl::BRANCHES * cl::BRANCHES && cl::REFIT_LEVELS == 3);
    channel.launch(Kernel::place_shapes, step.shape_count + cl::BRANCHES, looks_ahead ? 1 : 0);
    std::uint32_t count = step.shape_count;
    for (std::uint32_t first = step.first_leaf; first > 0; first /= cl::CHUNK) {
        channel.launch(Kernel::refit, chunks_of(count), first, count);
        count = chunks_of(count);
    }
}

void enqueue_sort(Channel& channel, std::uint32_t count) {
    channel.launch(Kernel::write_keys, count);
    // The last merge must end in the first half, even if it has only to copy.
    std::uint32_t from_second_half = 1;
    for (std::uint32_t run = 1; run < count || from_second_half == 1; run *= 2, from_second_half ^= 1)
        channel.launch(Kernel::merge_keys, count, run, from_second_half);
}

}  // namespace

void ShapeTree::send_step(Channel& channel, cl::Step& step) {
    // A restored world may have fewer shapes.
    if (sorted_count_ > step.shape_count) forget_order();
    step.first_leaf = first_leaf_for(step.shape_count);
    step.sorted_count = sorted_count_;
    channel.reserve(arrays::placed, step.shape_count);
    channel.reserve(arrays::tree, step.first_leaf + step.shape_count + cl::BRANCHES);
    channel.reserve(arrays::order, 2 * std::size_t{step.shape_count}, sorted_count_);
    channel.hand_over(arrays::step, 0, {step});
}

void ShapeTree::enqueue_fitting(Simulation& simulation, cl::Step& step, bool looks_ahead) {
    constexpr std::uint32_t too_few_to_sort = 32;
    constexpr std::uint32_t steps_between_sorts = 16;

    Channel& channel = simulation.channel;
    enqueue_refit(channel, step, looks_ahead);
    edits_since_sort_ += simulation.tables.take_sent_shape_count();
    const bool is_due = sorted_count_ == 0 || steps_since_sort_ >= steps_between_sorts ||
                        edits_since_sort_ > step.shape_count / 8;
    if (step.shape_count <= too_few_to_sort || !is_due) return;
    enqueue_sort(channel, step.shape_count);
    step.sorted_count = sorted_count_ = step.shape_count;
    edits_since_sort_ = steps_since_sort_ = 0;
    channel.hand_over(arrays::step, 0, {step});
    enqueue_refit(channel, step, looks_ahead);
}

}  // namespace sabot::adapter::gpu
