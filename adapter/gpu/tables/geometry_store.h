#pragma once

#include <map>

#include "adapter/geometry.h"
#include "gpu/device/channel.h"

namespace sabot::adapter::gpu {

/// The node at which the leaves start, in the lowest tree that has room for so many.
constexpr std::uint32_t first_leaf_for(std::uint32_t count) {
    std::uint32_t first = 0;
    for (std::uint64_t width = 1; width < count; width *= cl::BRANCHES) first = cl::BRANCHES * first + 1;
    return first;
}

/// The hulls and meshes on the device, each once however many shapes use it. It only grows, until it is
/// cleared.
class GeometryStore {
public:
    /// Tells the shape where its hull or mesh is.
    void locate(const Geometry& geometry, cl::Shape& shape);
    /// Whether so much has been added since it was last filled that most may be out of use.
    bool is_cluttered() const { return bytes_ > 2 * first_filling_ + (1 << 22); }
    void clear() { *this = {}; }

    // A command for an exchange, and what follows one that went well.

    void send_edits(Channel& channel) const;
    void note_sent();

private:
    template <class Item>
    struct Shelf {
        std::uint32_t sent = 0;
        std::vector<Item> unsent;

        std::uint32_t size() const { return sent + static_cast<std::uint32_t>(unsent.size()); }
    };
    struct Place {
        std::uint32_t first_item, item_count, first_node, node_count;
    };

    Place add(const Hull& hull);
    Place add(const TriangleMesh& mesh);
    void add_tree(std::span<const cl::Box> leaves);

    /// Keeps them alive, so that no address is used again.
    std::map<std::shared_ptr<const void>, Place> places_;
    Shelf<cl::float3> corners_;
    Shelf<cl::Face> faces_;
    Shelf<cl::Triangle> triangles_;
    Shelf<cl::Box> trees_;
    std::uint64_t bytes_ = 0;
    std::uint64_t first_filling_ = 0;
};

}  // namespace sabot::adapter::gpu
