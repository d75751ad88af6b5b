#pragma once

#include <algorithm>
#include <string>
#include <thread>

#include "broadphase/algorithms/radix_sort.h"
#include "sabot/error.h"
#include "threads/float_mode.h"
#include "threads/thread_pool.h"

// What BroadPhase and RTree share.

namespace sabot::adapter {

/// False for a NaN too.
template <int Dimensions, class Box>
bool is_sound(const Box& box) {
    bool sound = true;
    for (int axis = 0; axis < Dimensions; ++axis) sound &= box.min[axis] <= box.max[axis];
    return sound;
}

template <int Dimensions, class Box>
[[noreturn]] void refuse_box(const std::string& label, const Box& box) {
    int axis = 0;
    while (axis + 1 < Dimensions && box.min[axis] <= box.max[axis]) ++axis;
    const std::string along = std::string(" along ") + "XYZ"[axis];
    if (!(box.min[axis] > box.max[axis])) throw InvalidValueError(label + " has a NaN" + along);
    throw InvalidValueError(label + " is inverted" + along + ": its min is above its max");
}

template <int Dimensions, class Box>
void check_box(const char* label, const Box& box) {
    if (!is_sound<Dimensions>(box)) refuse_box<Dimensions>(label, box);
}

template <int Dimensions, class Box>
void check_box(std::size_t index, const Box& box) {
    if (!is_sound<Dimensions>(box)) refuse_box<Dimensions>("box " + std::to_string(index), box);
}

template <int Dimensions, class Box>
void check_boxes(std::span<const Box> boxes) {
    const auto bad = std::ranges::find_if(boxes, [](const Box& box) { return !is_sound<Dimensions>(box); });
    if (bad != boxes.end()) check_box<Dimensions>(bad - boxes.begin(), *bad);
}

inline void set_thread_count(ThreadPool& pool, int threads) {
    constexpr int most = 64;
    if (threads < 0 || threads > most)
        throw InvalidValueError("threads must be from 0 to 64, not " + std::to_string(threads));
    pool.resize(threads > 0 ? threads
                            : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most));
}

/// Runs `search` in the float mode of the workers, since all must agree. That takes denormals for zero, so
/// what it finds needs an exact test afterwards.
template <class Search>
void search_roughly(const Search& search) {
    const ScopedFloatMode float_mode;
    search();
}

class BoxIds {
public:
    std::size_t count() const { return used_.size() - free_.size(); }
    /// One more than the highest.
    std::size_t extent() const { return used_.size(); }
    std::size_t memory_bytes() const { return bytes_of(used_, free_); }
    bool contains(std::size_t id) const { return id < used_.size() && used_[id] != 0; }
    void require(BoxId id) const {
        if (!contains(id)) throw InvalidValueError("there is no box " + std::to_string(id));
    }

    BoxId next() const { return free_.empty() ? static_cast<BoxId>(used_.size()) : free_.back(); }
    void take_next() {
        if (free_.empty()) {
            used_.push_back(1);
            free_.reserve(used_.capacity());
        } else {
            used_[free_.back()] = 1;
            free_.pop_back();
        }
    }
    void release(BoxId id) {
        free_.push_back(id);
        used_[id] = 0;
    }
    void reset(std::size_t count) {
        used_.assign(count, 1);
        free_.clear();
        free_.reserve(used_.capacity());
    }

private:
    std::vector<std::uint8_t> used_;
    std::vector<BoxId> free_;
};

/// Takes pairs from several threads, and gives them back sorted and without repeats.
class PairCollector {
public:
    void begin(int workers, std::size_t id_extent) {
        id_bits_ = static_cast<int>(std::bit_width(id_extent | 1));
        keys_.reset(workers);
    }
    void add(BoxId a, BoxId b, int worker) {
        keys_[worker].push_back(std::uint64_t{std::min(a, b)} << id_bits_ | std::max(a, b));
    }

    template <class Filter>
    void finish(const Workers& workers, const Filter& keep) {
        std::vector<std::uint64_t>& keys = keys_.merged();
        sorter_.sort(keys, 0, 2 * id_bits_, workers);
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        resize_with_room(pairs_, keys.size());
        std::size_t count = 0;
        for (const std::uint64_t key : keys) {
            pairs_[count] = {static_cast<BoxId>(key >> id_bits_),
                             static_cast<BoxId>(key) & ((1U << id_bits_) - 1)};
            count += keep(pairs_[count]) ? 1 : 0;
        }
        pairs_.resize(count);
        key_bytes_ = bytes_of(keys) * workers.count();
    }

    /// Those of the last `finish`.
    std::span<const BoxPair> pairs() const { return pairs_; }
    std::size_t memory_bytes() const { return key_bytes_ + bytes_of(pairs_) + sorter_.memory_bytes(); }

private:
    int id_bits_ = 1;
    WorkerLists<std::uint64_t> keys_;
    std::size_t key_bytes_ = 0;
    RadixSorter sorter_;
    std::vector<BoxPair> pairs_;
};

}  // namespace sabot::adapter
