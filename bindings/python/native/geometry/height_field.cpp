#include <pybind11/numpy.h>

#include "module.h"

namespace sabot::python {
namespace {

template <class Number>
std::vector<Number> copy_of_grid(const py::array& grid) {
    const auto* first = static_cast<const Number*>(grid.data());
    return {first, first + grid.size()};
}

/// A read-only view that keeps `field` alive.
template <class Shown, class Number>
py::object view_grid(std::span<const Number> cells, int rows, int columns, py::handle field) {
    const py::array array(py::dtype::of<Shown>(), {rows, columns}, cells.data(), field);
    array.attr("flags").attr("writeable") = false;
    return array;
}

HeightField make_height_field(const Call& call) {
    if (call.arguments[0].is_none() && call.arguments[1].is_none()) return {};
    const py::tuple grids =
        py::module_::import("sabot._arrays").attr("height_grids")(call.arguments[0], call.arguments[1]);
    const py::array heights = grids[0];
    return {static_cast<int>(heights.shape(1)), static_cast<int>(heights.shape(0)),
            copy_of_grid<float>(heights), copy_of_grid<std::uint8_t>(grids[1])};
}

}  // namespace

void bind_height_field(py::module_& module) {
    auto type = make_class<HeightField>(module, "HeightField",
                                        "An immutable grid of heights, which any number of worlds can share.",
                                        py::is_final());
    define_constructor(
        type,
        {{{"heights", py::none(), "ArrayLike | None"}, {"holes", py::none(), "ArrayLike | None"}}, "None"},
        "Copies heights[z, x], and holes[z, x], which is true for each cell that is missing.",
        make_height_field);
    define_property(type, "heights", "As a read-only array of rows along Z and columns along X.",
                    "NDArray[np.float32]", [](py::handle self) {
                        const HeightField& field = unwrap<HeightField>(self);
                        return view_grid<float>(field.heights(), field.rows(), field.columns(), self);
                    });
    define_property(type, "holes", "One flag per cell, or None if there are no holes.",
                    "NDArray[np.bool_] | None", [](py::handle self) -> py::object {
                        const HeightField& field = unwrap<HeightField>(self);
                        if (field.holes().empty()) return py::none();
                        return view_grid<bool>(field.holes(), field.rows() - 1, field.columns() - 1, self);
                    });
    Binder<HeightField>(type).read_only("empty", &HeightField::empty, "Whether there are no heights.");
    define(type, "__reduce__", {{}, "tuple[Any, ...]"}, "Height fields can be pickled.",
           [](py::handle self, const Call&) {
               const py::tuple grids =
                   unwrap<HeightField>(self).empty()
                       ? py::tuple()
                       : py::tuple(py::make_tuple(self.attr("heights"), self.attr("holes")));
               return py::make_tuple(py::type::handle_of(self), grids);
           });
    define_identity(
        type, [](py::handle a, py::handle b) { return unwrap<HeightField>(a) == unwrap<HeightField>(b); },
        [](py::handle self) { return std::hash<const void*>()(unwrap<HeightField>(self).heights().data()); });
    define_repr(type, [](py::handle self) {
        const HeightField& field = unwrap<HeightField>(self);
        return " rows=" + std::to_string(field.rows()) + " columns=" + std::to_string(field.columns());
    });
}

}  // namespace sabot::python
