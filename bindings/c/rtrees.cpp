#include <variant>

#include "handles.h"
#include "sabot/error.h"
#include "sabot/rtree.h"

namespace sabot::c {
namespace {

using AnyTree =
    std::variant<RTree<float, 2>, RTree<float, 3>, RTree<std::int64_t, 2>, RTree<std::int64_t, 3>>;

}  // namespace

template <>
inline constexpr std::string_view kind_name<AnyTree> = "RTree";

namespace {

template <class Coordinate>
AnyTree make_tree(int dimensions, const RTreeOptions& options) {
    if (dimensions == 2) return RTree<Coordinate, 2>(options);
    if (dimensions == 3) return RTree<Coordinate, 3>(options);
    throw InvalidValueError("dimensions must be 2 or 3, not " + std::to_string(dimensions));
}

template <class Work>
sabot_status with_tree(sabot_handle handle, Work work) {
    return guarded([&] { std::visit(work, *open<AnyTree>(handle)); });
}

/// Each form of box has another size, so the size shows whether the caller means the tree's.
template <class Tree>
const typename Tree::Box* boxes_for(const Tree& /*tree*/, const void* boxes, std::int32_t box_size) {
    using Box = typename Tree::Box;
    if (box_size != sizeof(Box)) {
        throw InvalidValueError("a box of this RTree has " + std::to_string(sizeof(Box)) + " bytes, not " +
                                std::to_string(box_size));
    }
    return static_cast<const Box*>(boxes);
}

}  // namespace
}  // namespace sabot::c

using namespace sabot;
using namespace sabot::c;

sabot_status sabot_rtree_create(const sabot_rtree_options* options, sabot_handle* rtree) {
    return create(rtree, [&] {
        const auto [dimensions, integer, min_entries, max_entries, threads] = SABOT_REQUIRED(options);
        const RTreeOptions nodes{min_entries, max_entries, threads};
        return integer != 0 ? make_tree<std::int64_t>(dimensions, nodes)
                            : make_tree<float>(dimensions, nodes);
    });
}

sabot_status sabot_rtree_measure(sabot_handle rtree, int32_t* size, int32_t* height) {
    return with_tree(rtree, [&](const auto& tree) {
        SABOT_REQUIRED(size) = static_cast<int32_t>(tree.size());
        SABOT_REQUIRED(height) = tree.height();
    });
}

sabot_status sabot_rtree_build(sabot_handle rtree, const void* boxes, int32_t box_size, int32_t count) {
    return with_tree(
        rtree, [&](auto& tree) { tree.build(items_of(boxes_for(tree, boxes, box_size), count, "boxes")); });
}

sabot_status sabot_rtree_insert(sabot_handle rtree, const void* bounds, int32_t box_size, int32_t* box) {
    return with_tree(rtree, [&](auto& tree) {
        int32_t& result = SABOT_REQUIRED(box);
        result = static_cast<int32_t>(tree.insert(required(boxes_for(tree, bounds, box_size), "bounds")));
    });
}

sabot_status sabot_rtree_remove(sabot_handle rtree, int32_t box) {
    return with_tree(rtree, [&](auto& tree) { tree.remove(static_cast<BoxId>(box)); });
}

sabot_status sabot_rtree_move(sabot_handle rtree, int32_t box, const void* bounds, int32_t box_size) {
    return with_tree(rtree, [&](auto& tree) {
        tree.move(static_cast<BoxId>(box), required(boxes_for(tree, bounds, box_size), "bounds"));
    });
}

sabot_status sabot_rtree_find_pairs(sabot_handle rtree, sabot_box_pair* pairs, int32_t capacity,
                                    int32_t* count) {
    return with_tree(rtree, [&](auto& tree) { Output(pairs, capacity, count).copy(tree.find_pairs()); });
}

sabot_status sabot_rtree_query(sabot_handle rtree, const void* region, int32_t box_size, int32_t* boxes,
                               int32_t capacity, int32_t* count) {
    return with_tree(rtree, [&](auto& tree) {
        Output(boxes, capacity, count)
            .copy(tree.query(required(boxes_for(tree, region, box_size), "region")));
    });
}
