#include "binder/callback.h"

namespace sabot::python {

Callback::Callback(const Owner& owner, const Call& call)
    : world_object_(owner.object()),
      world_(*owner),
      takes_argument_(py::module_::import("sabot._events")
                          .attr("takes_argument")(call.arguments[0], call.parameters[0].label)
                          .cast<bool>()),
      callable_(py::reinterpret_borrow<py::object>(call.arguments[0])) {
    world_.callables.insert(&callable_);
}

Callback::~Callback() {
    with_gil([this] {
        world_.callables.erase(&callable_);
        callable_ = py::object();
    });
}

}  // namespace sabot::python
