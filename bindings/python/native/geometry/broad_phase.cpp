#include "sabot/broad_phase.h"

#include <pybind11/numpy.h>

#include <variant>

#include "module.h"
#include "sabot/broad_phase_scenario.h"
#include "sabot/rtree.h"

namespace sabot::python {
namespace {

const Parameter box_parameter{"box", {}, "ArrayLike"};
const Parameter id_parameter{"id", {}, "int"};
constexpr const char* ids_type = "NDArray[np.int32]";

/// An argument as boxes of the C++ type `Box`. Making it runs Python code.
template <class Box, class Coordinate = float>
class BoxArgument {
public:
    BoxArgument(const Call& call, std::size_t index, bool many)
        : array_(py::module_::import("sabot._boxes")
                     .attr("pack")(call.arguments[index], call.parameters[index].label,
                                   sizeof(Box) / sizeof(Coordinate) / 2, std::is_integral_v<Coordinate>,
                                   many)) {}

    std::span<const Box> all() const {
        return {static_cast<const Box*>(array_.data()), static_cast<std::size_t>(array_.shape(0))};
    }
    const Box& one() const { return all().front(); }

private:
    py::array array_;
};

BoxId id_argument(const Call& call) {
    const int id = call.get<int>(0);
    if (id < 0) throw InvalidValueError("there is no box " + std::to_string(id));
    return static_cast<BoxId>(id);
}

/// A copy, with a row for each item unless an item is one number.
template <class Number, class Item>
py::object to_array(std::span<const Item> items) {
    std::vector<std::size_t> shape{items.size()};
    if constexpr (!std::is_arithmetic_v<Item>) shape.push_back(sizeof(Item) / sizeof(Number));
    return py::array(py::dtype::of<Number>(), shape, items.data());
}

/// Lets a search run without the GIL, and turns other threads away meanwhile.
template <class T>
class Searchable {
public:
    explicit Searchable(T finder) : finder_(std::move(finder)) {}

    T& get() {
        if (busy_) throw InvalidOperationError("Another thread is finding this object's pairs.");
        return finder_;
    }

    template <class Finder>
    py::object find_pairs(Finder& finder) {
        std::span<const BoxPair> pairs;
        busy_ = true;
        try {
            without_gil([&] { pairs = finder.find_pairs(); });
        } catch (...) {
            busy_ = false;
            throw;
        }
        busy_ = false;
        return to_array<std::int32_t>(pairs);
    }

private:
    T finder_;
    /// Guarded by the GIL.
    bool busy_ = false;
};

/// What BroadPhase and RTree have in common. `with(self, use)` calls `use(finder, Boxes)`, where `finder()`
/// gives the C++ object and `Boxes` is the type of a null pointer to its BoxArgument.
template <class With>
void define_edits(py::handle type, With with) {
    define(type, "insert", {{box_parameter}, "int"}, "Adds a box and returns its id.",
           [with](py::handle self, const Call& call) {
               return with(self, [&]<class Boxes>(auto finder, Boxes*) {
                   const Boxes box(call, 0, false);
                   return py::object(py::int_(finder().insert(box.one())));
               });
           });
    define(type, "remove", {{id_parameter}, "None"}, "The id will be given out again.",
           [with](py::handle self, const Call& call) {
               const BoxId id = id_argument(call);
               with(self, [id](auto finder, auto*) { finder().remove(id); });
               return py::none();
           });
    define(type, "move", {{id_parameter, box_parameter}, "None"}, "Gives a box new bounds.",
           [with](py::handle self, const Call& call) {
               const BoxId id = id_argument(call);
               with(self, [&]<class Boxes>(auto finder, Boxes*) {
                   const Boxes box(call, 1, false);
                   finder().move(id, box.one());
               });
               return py::none();
           });
    define(type, "query", {{{"region", {}, "ArrayLike"}}, ids_type},
           "The ids of the boxes that overlap or touch a box, in order.",
           [with](py::handle self, const Call& call) {
               return with(self, [&]<class Boxes>(auto finder, Boxes*) {
                   const Boxes region(call, 0, false);
                   return to_array<std::int32_t>(finder().query(region.one()));
               });
           });
    define_property(type, "size", "The number of boxes.", "int", [with](py::handle self) {
        return py::int_(with(self, [](auto finder, auto*) { return finder().size(); }));
    });
}

using SharedPhase = Searchable<BroadPhase>;

BroadPhase& phase_of(py::handle self) { return unwrap<SharedPhase>(self).get(); }

py::object raycast_boxes(py::handle self, const Call& call) {
    const auto origin = call.get<Vector3>(0);
    const auto direction = call.get<Vector3>(1);
    const float max_distance =
        call.get<std::optional<float>>(2).value_or(std::numeric_limits<float>::infinity());
    std::vector<BoxId> ids;
    std::vector<float> distances;
    for (const BoxHit& hit : phase_of(self).raycast(origin, direction, max_distance)) {
        ids.push_back(hit.id);
        distances.push_back(hit.distance);
    }
    return py::make_tuple(to_array<std::int32_t, BoxId>(ids), to_array<float, float>(distances));
}

void bind_standalone(py::module_& module) {
    auto type = make_class<SharedPhase>(
        module, "BroadPhase", "Finds the pairs that overlap among boxes, each (min x, y, z, max x, y, z).",
        py::is_final());
    define_constructor(
        type, {{{"algorithm", py::str("grid"), "str"}, {"threads", py::int_(1), "int"}}, "None"},
        "0 threads is one per core.",
        [](const Call& call) { return SharedPhase(BroadPhase(call.get<std::string>(0), call.get<int>(1))); });
    define(
        type, "names", {{{"look_for_devices", py::bool_(false), "bool"}}, "list[str]"},
        "The algorithms. Looking for devices loads their drivers, and adds 'opencl' if there is one.",
        [](py::handle, const Call& call) {
            return convert_result(BroadPhase::names(call.get<bool>(0)), nullptr);
        },
        /*is_static=*/true);
    define_property(type, "algorithm", "Its name.", "str",
                    [](py::handle self) { return to_python(phase_of(self).algorithm()); });
    define_property(type, "memory_bytes", "What the boxes, the pairs and the algorithm take up.", "int",
                    [](py::handle self) { return py::int_(phase_of(self).memory_bytes()); });
    define_edits(type, [](py::handle self, auto use) {
        return use([self]() -> BroadPhase& { return phase_of(self); },
                   static_cast<BoxArgument<Bounds>*>(nullptr));
    });

    const auto set_boxes = [](py::handle self, const Call& call) {
        const BoxArgument<Bounds> boxes(call, 0, true);
        phase_of(self).set_boxes(boxes.all());
        return py::none();
    };
    define(type, "set_boxes", {{{"boxes", {}, "ArrayLike"}}, "None"},
           "Replaces all the boxes by the rows of an array (n, 6). Their ids are their indices.", set_boxes);
    define(
        type, "find_pairs", {{{"boxes", py::none(), "ArrayLike | None"}}, ids_type},
        "The ids of the pairs that overlap or touch, sorted, as an array (m, 2). Any `boxes` are set first.",
        [set_boxes](py::handle self, const Call& call) {
            if (!call.arguments[0].is_none()) set_boxes(self, call);
            return unwrap<SharedPhase>(self).find_pairs(phase_of(self));
        });
    define(type, "raycast",
           {{{"origin", {}, "VectorLike"},
             {"direction", {}, "VectorLike"},
             {"max_distance", py::none(), "float | None"}},
            "tuple[NDArray[np.int32], NDArray[np.float32]]"},
           "The ids of all the boxes on a ray and the distances to them, nearest first.", raycast_boxes);
    define_repr(type, [](py::handle self) {
        return " " + in_quotes(phase_of(self).algorithm()) + " size=" + std::to_string(phase_of(self).size());
    });
}

using AnyTree =
    std::variant<RTree<float, 2>, RTree<float, 3>, RTree<std::int64_t, 2>, RTree<std::int64_t, 3>>;
using SharedTree = Searchable<AnyTree>;

SharedTree make_tree(const Call& call) {
    const int dimensions = call.get<int>(0);
    if (dimensions != 2 && dimensions != 3)
        throw InvalidValueError("dimensions must be 2 or 3, not " + std::to_string(dimensions));
    const RTreeOptions options{call.get<int>(2), call.get<int>(3), call.get<int>(4)};
    const auto of = [&]<class C>(C) {
        return SharedTree(dimensions == 2 ? AnyTree(RTree<C, 2>(options)) : AnyTree(RTree<C, 3>(options)));
    };
    return call.get<bool>(1) ? of(std::int64_t{}) : of(float{});
}

void bind_rtree(py::module_& module) {
    auto type = make_class<SharedTree>(
        module, "RTree", "An R-tree of 2D or 3D boxes, each its min and then its max.", py::is_final());
    const RTreeOptions defaults;
    define_constructor(type,
                       {{{"dimensions", py::int_(3), "int"},
                         {"integer", py::bool_(false), "bool"},
                         {"min_entries", py::int_(defaults.min_entries), "int"},
                         {"max_entries", py::int_(defaults.max_entries), "int"},
                         {"threads", py::int_(defaults.threads), "int"}},
                        "None"},
                       "With `integer`, coordinates are 64-bit integers, such as fixed-point numbers.",
                       make_tree);
    const auto with = [](py::handle self, auto use) {
        return std::visit(
            [&]<class C, int D>(RTree<C, D>&) {
                return use(
                    [self]() -> auto& { return std::get<RTree<C, D>>(unwrap<SharedTree>(self).get()); },
                    static_cast<BoxArgument<RTreeBox<C, D>, C>*>(nullptr));
            },
            unwrap<SharedTree>(self).get());
    };
    define_edits(type, with);
    define(type, "build", {{{"boxes", {}, "ArrayLike"}}, "None"},
           "Replaces all the boxes, much faster than inserting them. Their ids are their indices.",
           [with](py::handle self, const Call& call) {
               with(self, [&]<class Boxes>(auto tree, Boxes*) {
                   const Boxes boxes(call, 0, true);
                   tree().build(boxes.all());
               });
               return py::none();
           });
    define(type, "find_pairs", {{}, ids_type},
           "The ids of the pairs that overlap or touch, sorted, as an array (m, 2).",
           [with](py::handle self, const Call&) {
               return with(self,
                           [&](auto tree, auto*) { return unwrap<SharedTree>(self).find_pairs(tree()); });
           });
    define_property(type, "height", "The number of levels.", "int", [with](py::handle self) {
        return py::int_(with(self, [](auto tree, auto*) { return tree().height(); }));
    });
}

void bind_scenario(py::module_& module) {
    using Scenario = BroadPhaseScenario;
    auto type = make_class<Scenario>(module, "BroadPhaseScenario", "Boxes in motion, to try broad phases on.",
                                     py::is_final());
    define_constructor(
        type,
        {{{"name", {}, "str"},
          {"count", {}, "int"},
          {"assorted", py::bool_(false), "bool"},
          {"seed", py::int_(0), "int"}},
         "None"},
        "The boxes are unit cubes, or if `assorted` have sides from 0.25 to 4.", [](const Call& call) {
            return Scenario(call.get<std::string>(0), call.get<int>(1), call.get<bool>(2), call.get<int>(3));
        });
    define(
        type, "names", {{}, "list[str]"}, "The scenarios.",
        [](py::handle, const Call&) { return convert_result(Scenario::names(), nullptr); },
        /*is_static=*/true);
    define_property(type, "boxes", "A copy of this frame, as an array (n, 6).", "NDArray[np.float32]",
                    [](py::handle self) { return to_array<float>(unwrap<Scenario>(self).boxes()); });
    Binder<Scenario>(type)
        .read_only("room", &Scenario::room, "What the boxes stay within.")
        .method("step", &Scenario::step, {}, "Moves on by 0.02 s.");
}

}  // namespace

void bind_broad_phase(py::module_& module) {
    bind_standalone(module);
    bind_rtree(module);
    bind_scenario(module);
    define(module.attr("World"), "inspect_broadphase", {{}, "BroadPhaseView"},
           "The colliders' boxes as the broad phase has them, and the pairs that the last step tracked.",
           [](py::handle self, const Call&) {
               const BroadPhaseView view = unwrap<World>(self).inspect_broadphase();
               return py::module_::import("sabot._boxes")
                   .attr("BroadPhaseView")(convert_result(view.colliders, owner_of<World>(self)),
                                           to_array<float, Bounds>(view.boxes),
                                           to_array<std::int32_t, BoxPair>(view.pairs));
           });
}

}  // namespace sabot::python
