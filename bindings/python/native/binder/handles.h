#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <type_traits>
#include <unordered_set>

#include "binder/values.h"
#include "catalog/classes.h"

// A Python handle shares ownership of its world, so it outlives the variable that held the World.

namespace sabot::python {

class SharedWorld {
public:
    explicit SharedWorld(World world) : world_(std::move(world)) {}

    /// Throws while another thread is in `run`. Every other call holds the GIL from here to its end.
    World& get();

    /// Calls `slice` without the GIL until it returns false, and lets signal handlers run in between.
    void run(const std::function<bool(World&)>& slice);

    /// The Python functions that the world's handlers hold, for the garbage collector. Guarded by the GIL.
    std::unordered_set<py::object*> callables;

private:
    World world_;
    /// Guarded by the GIL.
    std::thread::id runner_;
};

/// A reference to a Python World, which the garbage collector can follow. Copying it needs the GIL.
class Owner {
public:
    Owner(std::nullptr_t = nullptr) {}
    explicit Owner(py::handle world)
        : object_(py::reinterpret_borrow<py::object>(world)), world_(held_by<SharedWorld>(world)) {}

    const py::object& object() const { return object_; }
    SharedWorld* operator->() const { return world_; }
    SharedWorld& operator*() const { return *world_; }

private:
    py::object object_;
    SharedWorld* world_ = nullptr;
};

template <class Handle>
struct Held {
    Owner owner;
    Handle handle;
};

/// A Python class of components, as passed to get_component.
struct ComponentClass {
    py::handle python_type;
    bool (*includes)(ComponentType type);
    /// Nothing for a base class.
    std::optional<ComponentType> type;
    py::object (*wrap)(Held<Component> held);
};

/// A result of whichever ComponentClass was asked for.
struct MatchingComponent : Component {};

void add_component_class(const ComponentClass& component_class);

ComponentClass from_python(As<ComponentClass>, py::handle value, const std::string& label);
Transform from_python(As<Transform>, py::handle value, const std::string& label);
GameObject from_python(As<GameObject>, py::handle value, const std::string& label);
py::object wrap(const GameObject& object, const Owner& owner);
py::object wrap(const Component& component, const Owner& owner);

/// Calls `run` without the GIL.
void without_gil(const std::function<void()>& run);
/// Calls `run` with the GIL, from inside `without_gil` or not.
void with_gil(const std::function<void()>& run);
/// Calls a Python function from inside a step. Null stands for no argument.
void call_from_step(py::handle callable, py::handle argument);

/// A handler that refers to its own world, through a handle, makes a cycle. These let Python collect it.
void trace_world(PyHeapTypeObject* type);
template <class Stored>
void trace_owner(PyHeapTypeObject* type) {
    type->ht_type.tp_flags |= Py_TPFLAGS_HAVE_GC;
    type->ht_type.tp_traverse = [](PyObject* self, visitproc visit, void* arg) {
        Py_VISIT(Py_TYPE(self));
        if (const Stored* held = held_by<Stored>(self)) Py_VISIT(held->owner.object().ptr());
        return 0;
    };
}

template <class T>
inline constexpr bool is_held_as_itself = std::is_same_v<T, GameObject> || std::is_same_v<T, Collision> ||
                                          std::is_same_v<T, Listener> || std::is_same_v<T, UpdateHelper>;

/// What the Python object of a `T` holds.
template <class T>
using Storage = std::conditional_t<std::is_same_v<T, World>, SharedWorld,
                                   std::conditional_t<std::is_base_of_v<Component, T>, Held<Component>,
                                                      std::conditional_t<is_held_as_itself<T>, Held<T>, T>>>;

template <class T>
Storage<T>& storage(py::handle self) {
    if (auto* held = held_by<Storage<T>>(self)) return *held;
    throw InvalidTypeError("self must be an initialised instance of the method's class");
}

/// Null for what belongs to no world.
template <class T>
Owner owner_of(py::handle self) {
    if constexpr (std::is_same_v<T, World>) {
        storage<T>(self);
        return Owner(self);
    } else if constexpr (std::is_base_of_v<Handle, T> || is_held_as_itself<T>) {
        return storage<T>(self).owner;
    } else {
        return nullptr;
    }
}

/// The C++ object, which is safe to use until Python code next runs.
template <class T>
decltype(auto) unwrap(py::handle self) {
    Storage<T>& held = storage<T>(self);
    if constexpr (std::is_same_v<T, World>) {
        return held.get();
    } else if constexpr (is_held_as_itself<T>) {
        held.owner->get();
        return (held.handle);
    } else if constexpr (std::is_base_of_v<Component, T>) {
        held.owner->get();
        std::optional<T> typed = held.handle.template as<T>();
        if (!typed) throw_wrong_type("self", "an instance of the method's class", self);
        return T(std::move(*typed));
    } else {
        return held;
    }
}

template <std::derived_from<Component> Class>
Class from_python(As<Class>, py::handle value, const std::string& label) {
    const auto* held = held_by<Held<Component>>(value);
    if (held && Class::includes(held->handle.type())) return unwrap<Class>(value);
    throw_wrong_type(label, std::string("a ") + reflection::class_info<Class>.name, value);
}

}  // namespace sabot::python
