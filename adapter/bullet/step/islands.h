#pragma once

#include <BulletCollision/CollisionDispatch/btUnionFind.h>

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// The awake dynamic bodies, grouped by what touches or is jointed. Bullet's own islands join all whose
/// bounds overlap, and are in an order that depends on history. These go by the state alone.
class Islands {
public:
    struct Island {
        std::span<const BodyId> bodies;
        std::span<const PairId> pairs;
        std::span<const JointId> joints;
        /// Places in the lists of `Guests`.
        std::span<const std::uint32_t> guests;
        std::span<const std::uint32_t> guest_bonds;
        bool has_links;
    };

    /// Also counts each awake body's bonds.
    void find(Simulation& simulation);
    std::size_t count() const { return count_; }
    Island operator[](std::size_t index) const {
        return {bodies_.of(index), pairs_.of(index),       joints_.of(index),
                guests_.of(index), guest_bonds_.of(index), has_links_[index]};
    }

private:
    /// Ids, sorted by island.
    class Members {
    public:
        void clear() { entries_.clear(); }
        void add(std::uint32_t id, BodyId body) { entries_.push_back({id, body}); }
        void sort(std::span<const std::uint32_t> island_of_body, std::size_t island_count);
        std::span<const std::uint32_t> of(std::size_t island) const {
            return std::span(ids_).subspan(starts_[island], starts_[island + 1] - starts_[island]);
        }

    private:
        struct Entry {
            std::uint32_t id;
            BodyId body;
        };
        std::vector<Entry> entries_;
        std::vector<std::uint32_t> starts_;
        std::vector<std::uint32_t> ids_;
    };

    void list_movers(Simulation& simulation);

    /// The awake dynamic bodies. Guests count as bodies here, after the world's own.
    std::vector<BodyId> movers_;
    /// By body, and valid only for those: its place among them, and its island.
    std::vector<int> place_of_body_;
    std::vector<std::uint32_t> island_of_body_;
    /// By place.
    btUnionFind union_find_;
    std::vector<std::pair<std::uint64_t, JointId>> linked_;
    std::size_t count_ = 0;
    std::vector<bool> has_links_;
    Members bodies_;
    Members pairs_;
    Members joints_;
    Members guests_;
    Members guest_bonds_;
};

}  // namespace sabot::adapter::bullet
