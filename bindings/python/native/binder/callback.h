#pragma once

#include "binder/binder.h"

namespace sabot::python {

/// A Python function that a world holds as a handler or a hook. It is called and freed with or without the
/// GIL.
class Callback {
public:
    /// Takes the call's first argument.
    Callback(const Owner& owner, const Call& call);
    Callback(const Callback&) = delete;
    Callback& operator=(const Callback&) = delete;
    ~Callback();

    /// The function that the C++ API takes.
    template <class Argument>
    static std::function<void(Argument)> handler(const Owner& owner, const Call& call) {
        return [callback = std::make_shared<Callback>(owner, call)](Argument argument) {
            with_gil([&] {
                const py::object converted = callback->takes_argument_
                                                 ? convert_result(argument, Owner(callback->world_object_))
                                                 : py::object();
                call_from_step(callback->callable_, converted);
            });
        };
    }

private:
    /// Not owned, since the world owns this.
    py::handle world_object_;
    SharedWorld& world_;
    bool takes_argument_;
    py::object callable_;
};

/// The parameters of a method that takes a handler, whose own argument is of class `argument`.
inline Signature handler_signature(const char* name, const std::string& argument) {
    return {{{name, {}, "Callable[[" + argument + "], object] | Callable[[], object]"}}, "Listener"};
}

}  // namespace sabot::python
