#include "binder/handles.h"

#include <chrono>
#include <exception>
#include <utility>
#include <vector>

namespace sabot::python {
namespace {

/// Filled while the module is imported.
std::vector<ComponentClass> component_classes;

/// Not null while this thread is in `without_gil`, and not in a `with_gil` inside that.
thread_local PyThreadState* waiting_thread = nullptr;

/// Before 3.14, Python ends a daemon thread that asks for the GIL at exit by unwinding it, which would free
/// Python objects without the GIL. Such a thread waits here for the process to end, as it does from 3.14 on.
/// `call` must not throw.
template <class Call>
void wait_if_unwound(Call call) {
    struct WaitIfUnwound {
        bool returned = false;
        ~WaitIfUnwound() {
            while (!returned) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    } guard;
    call();
    guard.returned = true;
}

void release_gil() { waiting_thread = PyEval_SaveThread(); }
void take_gil_back() {
    wait_if_unwound([] { PyEval_RestoreThread(std::exchange(waiting_thread, nullptr)); });
}

void run_between(void (*before)(), const std::function<void()>& run, void (*after)()) {
    std::exception_ptr failure;
    before();
    try {
        run();
    } catch (...) {
        failure = std::current_exception();
    }
    after();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace

World& SharedWorld::get() {
    if (runner_ != std::thread::id() && runner_ != std::this_thread::get_id()) {
        throw InvalidOperationError(
            "this world cannot be used while another thread is stepping it; "
            "if it is on show, use it inside `with viewer.lock:`");
    }
    return world_;
}

void SharedWorld::run(const std::function<bool(World&)>& slice) {
    World& world = get();
    // A signal handler may step the world from inside this call.
    struct Restore {
        std::thread::id& runner;
        std::thread::id previous;
        ~Restore() { runner = previous; }
    } restore{runner_, std::exchange(runner_, std::this_thread::get_id())};

    for (bool more = true; more;) {
        without_gil([&] { more = slice(world); });
        if (more && PyErr_CheckSignals() != 0) throw py::error_already_set();
    }
}

void without_gil(const std::function<void()>& run) { run_between(release_gil, run, take_gil_back); }

void with_gil(const std::function<void()>& run) {
    if (waiting_thread == nullptr) return run();
    run_between(take_gil_back, run, release_gil);
}

void call_from_step(py::handle callable, py::handle argument) {
    PyObject* result = nullptr;
    wait_if_unwound([&] { result = PyObject_CallFunctionObjArgs(callable.ptr(), argument.ptr(), nullptr); });
    if (result == nullptr) throw py::error_already_set();
    Py_DECREF(result);
}

void trace_world(PyHeapTypeObject* type) {
    type->ht_type.tp_flags |= Py_TPFLAGS_HAVE_GC;
    type->ht_type.tp_traverse = [](PyObject* self, visitproc visit, void* arg) {
        Py_VISIT(Py_TYPE(self));
        if (const SharedWorld* world = held_by<SharedWorld>(self)) {
            for (const py::object* callable : world->callables) Py_VISIT(callable->ptr());
        }
        return 0;
    };
    type->ht_type.tp_clear = [](PyObject* self) {
        std::vector<py::object> released;
        if (const SharedWorld* world = held_by<SharedWorld>(self)) {
            for (py::object* callable : world->callables) released.push_back(std::move(*callable));
        }
        return 0;
    };
}

void add_component_class(const ComponentClass& component_class) {
    component_classes.push_back(component_class);
}

ComponentClass from_python(As<ComponentClass>, py::handle value, const std::string& label) {
    for (const ComponentClass& candidate : component_classes) {
        if (candidate.python_type.is(value)) return candidate;
    }
    throw_wrong_type(label, "a class of component, such as sabot.Rigidbody", value);
}

Transform from_python(As<Transform>, py::handle value, const std::string& label) {
    if (held_by<Held<GameObject>>(value)) return unwrap<GameObject>(value).transform();
    const auto* held = held_by<Held<Component>>(value);
    if (held && held->handle.type() == ComponentType::Transform) return unwrap<Transform>(value);
    throw_wrong_type(label, "a Transform or a GameObject", value);
}

GameObject from_python(As<GameObject>, py::handle value, const std::string& label) {
    if (held_by<Held<GameObject>>(value)) return unwrap<GameObject>(value);
    throw_wrong_type(label, "a GameObject", value);
}

py::object wrap(const GameObject& object, const Owner& owner) {
    return py::cast(Held<GameObject>{owner, object});
}

py::object wrap(const Component& component, const Owner& owner) {
    for (const ComponentClass& candidate : component_classes) {
        if (candidate.type == component.type()) return candidate.wrap({owner, component});
    }
    throw Error(std::string(reflection::type_name(component.type())) + " has no Python class");
}

}  // namespace sabot::python
