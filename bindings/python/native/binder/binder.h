#pragma once

#include <array>
#include <functional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "binder/annotations.h"

// Turns C++ functions into Python ones. They all enter through one pybind11 signature, which keeps the module
// quick to compile and lets every mistake in a call become an error that names the argument.

namespace sabot::python {

struct Parameter {
    Parameter(const char* keyword, py::object default_value = {}, std::string type = {})
        : name(keyword), fallback(std::move(default_value)), annotation(std::move(type)) {}

    std::string name;
    /// Null if the parameter is required.
    py::object fallback;
    std::string annotation;
    /// For errors, such as "Rigidbody.add_force: mode".
    std::string label;
};

struct Signature {
    std::vector<Parameter> parameters;
    std::string result;
    /// How any further keywords are declared. Empty refuses them.
    std::string keywords{};
};

template <class T>
T convert(py::handle value, const std::string& label) {
    if constexpr (is_optional<T>) {
        if (value.is_none()) return std::nullopt;
        return convert<typename T::value_type>(value, label);
    } else {
        return from_python(As<T>{}, value, label);
    }
}

/// One call's arguments, matched to the parameters.
struct Call {
    Call(const std::string& function, const Signature& signature, const py::args& args,
         const py::kwargs& kwargs);

    template <class T>
    T get(std::size_t index) const {
        return convert<T>(arguments[index], parameters[index].label);
    }

    const std::vector<Parameter>& parameters;
    std::array<py::handle, 12> arguments;
    /// The keywords that are not parameters, and their values.
    std::vector<std::pair<py::handle, py::handle>> keywords;
};

using Body = std::function<py::object(py::handle self, const Call& call)>;
using Getter = std::function<py::object(py::handle self)>;
using Setter = std::function<void(py::handle self, py::handle value)>;

/// Labels the parameters and returns the docstring, whose first line is the signature.
std::string document(const std::string& function, bool has_self, Signature& signature, const char* doc);

/// A method if `scope` is a class, unless `is_static`.
void define(py::handle scope, const char* name, Signature signature, const char* doc, Body body,
            bool is_static = false);
void define_property(py::handle type, const char* name, const std::string& doc, const std::string& result,
                     Getter getter, const std::string& argument = {}, Setter setter = {});
void define_repr(py::handle type, std::function<std::string(py::handle self)> describe);
/// `equal` sees two instances of `type`.
void define_identity(py::handle type, bool (*equal)(py::handle a, py::handle b),
                     std::size_t (*hash)(py::handle self));
/// Makes a special method raise InvalidTypeError with the class's name and `why`.
void refuse(py::handle type, const char* method, const char* why);

template <class T>
py::object convert_result(const T& value, const Owner& owner) {
    if constexpr (is_optional<T>) {
        return value ? convert_result(*value, owner) : py::none();
    } else if constexpr (is_vector<T>) {
        py::list items;
        for (const auto& item : value) items.append(convert_result(item, owner));
        return items;
    } else if constexpr (std::is_base_of_v<Handle, T>) {
        return wrap(value, owner);
    } else if constexpr (is_held_as_itself<T>) {
        return py::cast(Held<T>{owner, value});
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, double> || std::is_same_v<T, Mesh> ||
                         std::is_same_v<T, HeightField> || std::is_same_v<T, PhysicsMaterial>) {
        return py::cast(T(value));
    } else {
        return to_python(value);
    }
}

/// Adds the members of the C++ class `T` to its Python class.
template <class T>
class Binder {
public:
    explicit Binder(py::handle type) : type_(type) {}

    template <class Result, class Class, class... Arguments>
    Binder& method(const char* name, Result (Class::*function)(Arguments...) const,
                   std::vector<Parameter> parameters, const char* doc) {
        return add<Result, reflection::Argument<Arguments>...>(name, function, std::move(parameters), doc);
    }
    template <class Result, class Class, class... Arguments>
    Binder& method(const char* name, Result (Class::*function)(Arguments...),
                   std::vector<Parameter> parameters, const char* doc) {
        return add<Result, reflection::Argument<Arguments>...>(name, function, std::move(parameters), doc);
    }
    template <class Result, class Self, class... Arguments>
    Binder& method(const char* name, Result (*function)(Self&, Arguments...),
                   std::vector<Parameter> parameters, const char* doc) {
        return add<Result, reflection::Argument<Arguments>...>(name, function, std::move(parameters), doc);
    }

    template <class Result, class Class>
    Binder& read_only(const char* name, Result (Class::*function)() const, const char* doc) {
        define_property(type_, name, doc, result_annotation<Result>(), getter(function));
        return *this;
    }

    template <class Function>
    static Getter getter(Function function) {
        return [function](py::handle self) {
            return convert_result(std::invoke(function, unwrap<T>(self)), owner_of<T>(self));
        };
    }

private:
    template <class Result, class... Arguments, class Function>
    Binder& add(const char* name, Function function, std::vector<Parameter> parameters, const char* doc) {
        [[maybe_unused]] std::size_t next = 0;
        ((parameters.at(next++).annotation = argument_annotation<Arguments>()), ...);
        define(type_, name, {std::move(parameters), result_annotation<Result>()}, doc,
               [function](py::handle self, const Call& call) {
                   return invoke<Result, Arguments...>(function, self, call,
                                                       std::index_sequence_for<Arguments...>{});
               });
        return *this;
    }

    template <class Result, class... Arguments, class Function, std::size_t... Index>
    static py::object invoke(Function function, py::handle self, [[maybe_unused]] const Call& call,
                             std::index_sequence<Index...>) {
        // Converting may run Python code, and so another thread. Only afterwards is it safe to unwrap.
        [[maybe_unused]] std::tuple<Arguments...> arguments{call.get<Arguments>(Index)...};
        auto&& object = unwrap<T>(self);
        if constexpr (std::is_void_v<Result>) {
            std::invoke(function, object, std::move(std::get<Index>(arguments))...);
            return py::none();
        } else {
            return convert_result(std::invoke(function, object, std::move(std::get<Index>(arguments))...),
                                  owner_of<T>(self));
        }
    }

    py::handle type_;
};

template <class Stored, class... Options, class... Extra>
py::class_<Stored, Options...> make_class(py::module_& module, const char* name, const char* doc,
                                          const Extra&... extra) {
    const auto set_up = [](PyHeapTypeObject* heap_type) {
        explain_attribute_errors(heap_type);
        if constexpr (std::is_same_v<Stored, SharedWorld>) trace_world(heap_type);
        if constexpr (requires(Stored held) { held.owner.object(); }) trace_owner<Stored>(heap_type);
    };
    py::class_<Stored, Options...> type(module, name, doc, py::custom_type_setup(set_up), extra...);
    type.attr("__module__") = "sabot";
    refuse(type, "__reduce__", "cannot be pickled or copied");
    return type;
}

/// `make` takes the Call and returns the new object.
template <class Class, class Make>
void define_constructor(Class& type, Signature signature, const char* doc, Make make) {
    const auto name = type.attr("__name__").template cast<std::string>();
    const std::string docstring = document(name, true, signature, doc);
    type.def(py::init([name, signature, make](const py::args& args, const py::kwargs& kwargs) {
                 return make(Call(name, signature, args, kwargs));
             }),
             docstring.c_str());
}

}  // namespace sabot::python
