#include "binder/callback.h"

#include <algorithm>
#include <chrono>

namespace sabot::python {
namespace {

/// A world whose handler refers to it waits for Python's collector, which counts objects and not their
/// memory. So this collects whenever such worlds have doubled in number, but for no more than a quarter of
/// the time. Guarded by the GIL.
class WorldsWithHandlers {
public:
    void add() {
        if (++count_ < 2 * survivors_ + 4 || Clock::now() < next_chance_) return;
        const Clock::time_point start = Clock::now();
        PyGC_Collect();
        // A longer one was busy freeing worlds, which has to be done anyway.
        quickest_ = std::min(quickest_, Clock::now() - start);
        next_chance_ = start + 4 * quickest_;
        survivors_ = count_;
    }
    void remove() { survivors_ = std::min(survivors_, --count_); }

private:
    using Clock = std::chrono::steady_clock;

    std::size_t count_ = 0;
    std::size_t survivors_ = 0;
    Clock::duration quickest_ = Clock::duration::max();
    Clock::time_point next_chance_;
} worlds_with_handlers;

}  // namespace

Callback::Callback(const Owner& owner, const Call& call)
    : world_object_(owner.object()),
      world_(*owner),
      takes_argument_(py::module_::import("sabot._events")
                          .attr("takes_argument")(call.arguments[0], call.parameters[0].label)
                          .cast<bool>()),
      callable_(py::reinterpret_borrow<py::object>(call.arguments[0])) {
    world_.callables.insert(&callable_);
    if (world_.callables.size() == 1) worlds_with_handlers.add();
}

Callback::~Callback() {
    with_gil([this] {
        world_.callables.erase(&callable_);
        if (world_.callables.empty()) worlds_with_handlers.remove();
        callable_ = py::object();
    });
}

}  // namespace sabot::python
