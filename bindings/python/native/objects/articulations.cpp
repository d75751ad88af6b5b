#include "module.h"
#include "objects/results.h"

namespace sabot::python {

void bind_articulations(py::module_& module) {
    define(module.attr("ArticulationBody"), "get_dense_jacobian", {{}, "NDArray[np.float32]"},
           "A column for each freedom, and six rows for each link: the velocity of its centre of mass, then "
           "its spin.",
           [](py::handle self, const Call&) {
               const ArticulationJacobian jacobian = unwrap<ArticulationBody>(self).get_dense_jacobian();
               const py::object elements = convert_result(jacobian.elements, nullptr);
               return py::object(elements.attr("reshape")(jacobian.rows, jacobian.columns));
           });
}

}  // namespace sabot::python
