#pragma once

#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "broadphase/buffers.h"
#include "core/geometry.h"
#include "sabot/broad_phase_algorithm.h"

namespace sabot::adapter {

/// Boxes with each side in an array of its own, so that one box is tested against several at once. Aligned so
/// that workers can keep theirs side by side.
class alignas(64) BoxColumns {
public:
    std::size_t size() const { return size_; }
    std::size_t memory_bytes() const { return bytes_of(sides_, ids_); }

    /// Forgets the contents.
    void resize(std::size_t size) {
        size_ = size;
        if (size + step <= stride_) return;
        const std::size_t stride = size + size / 2 + 256 + step;
        ids_.resize(stride);
        sides_.resize(6 * stride);
        stride_ = stride;
    }
    void set(std::size_t index, BoxId id, const Bounds& box) {
        ids_[index] = id;
        for (int axis = 0; axis < 3; ++axis) {
            sides_[axis * stride_ + index] = box.min[axis];
            sides_[(axis + 3) * stride_ + index] = box.max[axis];
        }
    }
    void assign(std::span<const BoxId> ids, std::span<const Bounds> boxes) {
        resize(ids.size());
        for (std::size_t i = 0; i < ids.size(); ++i) set(i, ids[i], boxes[ids[i]]);
    }

    BoxId id(std::size_t index) const { return ids_[index]; }
    const float* min(int axis) const { return &sides_[axis * stride_]; }
    const float* max(int axis) const { return min(axis + 3); }
    Bounds box(std::size_t i) const {
        return {{min(0)[i], min(1)[i], min(2)[i]}, {max(0)[i], max(1)[i], max(2)[i]}};
    }

    /// Calls `visit(index)` for each in [begin, end) that overlaps `box`.
    template <class Visit>
    void for_overlapping(const Bounds& box, std::size_t begin, std::size_t end, const Visit& visit) const {
        const auto all = [](float side) { return hwy::HWY_NAMESPACE::Set(Tag(), side); };
        const Quad own{{all(box.min.x), all(box.min.y), all(box.min.z)},
                       {all(box.max.x), all(box.max.y), all(box.max.z)}};
        for (; begin < end; begin += 64) {
            const std::size_t count = std::min<std::size_t>(end - begin, 64);
            std::uint64_t hits = 0;
            for (std::size_t i = 0; i < count; i += step)
                hits |= std::uint64_t{overlapping(own, load(begin + i)) |
                                      overlapping(own, load(begin + i + 4)) << 4}
                        << i;
            for (hits &= ~std::uint64_t{0} >> (64 - count); hits != 0; hits &= hits - 1)
                visit(begin + std::countr_zero(hits));
        }
    }

    /// Calls `visit(i, j)`, with `i` less than `j`, for overlapping pairs: all those with `i` below
    /// `seekers`.
    template <class Visit>
    void for_pairs(std::size_t seekers, const Visit& visit) const {
        // Four boxes stay in registers while the rest slide past, one place at a time. Hits cannot be
        // predicted, so they are noted without a branch and visited in batches.
        constexpr std::size_t batch = 128;
        struct Hit {
            std::uint32_t i, j, lanes;
        };
        Hit hits[2 * batch];
        std::size_t count = 0;
        const auto flush = [&] {
            while (count > 0) {
                Hit& hit = hits[count - 1];
                const int lane = std::countr_zero(hit.lanes);
                hit.lanes &= hit.lanes - 1;
                count -= hit.lanes == 0 ? 1 : 0;
                if (hit.j + lane < size_) visit(hit.i + lane, hit.j + lane);
            }
        };
        for (std::uint32_t i = 0; i < seekers; i += 4) {
            const Quad own = load(i);
            for (std::uint32_t j = i + 1; j < size_;) {
                for (const std::size_t end = std::min(j + batch, size_); j < end; ++j) {
                    const std::uint32_t lanes = overlapping(own, load(j));
                    hits[count] = {i, j, lanes};
                    count += lanes != 0 ? 1 : 0;
                }
                if (count >= batch) flush();
            }
        }
        flush();
    }

    /// The lowest corner of what two boxes share. Of the cells that hold both, just one has it.
    Vector3 shared_corner(std::size_t i, std::size_t j) const {
        return core::greater(box(i).min, box(j).min);
    }

private:
    static constexpr std::size_t step = 8;

    using Tag = hwy::HWY_NAMESPACE::FixedTag<float, 4>;
    struct Quad {
        hwy::HWY_NAMESPACE::Vec<Tag> min[3], max[3];
    };

    Quad load(std::size_t first) const {
        const auto side = [&](const float* column) {
            return hwy::HWY_NAMESPACE::LoadU(Tag(), column + first);
        };
        return {{side(min(0)), side(min(1)), side(min(2))}, {side(max(0)), side(max(1)), side(max(2))}};
    }

    /// A bit for each lane.
    static std::uint32_t overlapping(const Quad& a, const Quad& b) {
        namespace hn = hwy::HWY_NAMESPACE;
        const auto along = [&](int axis) {
            return hn::And(hn::Le(b.min[axis], a.max[axis]), hn::Le(a.min[axis], b.max[axis]));
        };
        std::uint8_t bits[8];
        hn::StoreMaskBits(Tag(), hn::And(hn::And(along(0), along(1)), along(2)), bits);
        return bits[0];
    }

    std::vector<float> sides_;
    std::vector<BoxId> ids_;
    std::size_t size_ = 0;
    std::size_t stride_ = 0;
};

/// Returns how many have changed. Only those need look for pairs.
inline std::size_t put_changed_first(std::span<BoxId> ids, const PairSearch& search) {
    return std::partition(ids.begin(), ids.end(), [&](BoxId id) { return search.has_changed(id); }) -
           ids.begin();
}

}  // namespace sabot::adapter
