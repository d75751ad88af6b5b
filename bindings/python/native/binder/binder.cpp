#include "binder/binder.h"

#include <algorithm>

namespace sabot::python {
namespace {

std::string name_of(py::handle type) { return type.attr("__name__").cast<std::string>(); }

/// As it would be written in Python.
std::string source_text(py::handle value) {
    if (!py::hasattr(value, "_name_")) return py::repr(value);
    return name_of(py::type::handle_of(value)) + "." + value.attr("_name_").cast<std::string>();
}

[[noreturn]] void throw_unknown_keyword(const std::string& function, const Signature& signature,
                                        py::handle keyword) {
    std::vector<const char*> names;
    for (const Parameter& parameter : signature.parameters) names.push_back(parameter.name.c_str());
    throw InvalidTypeError(function + " has no parameter " + std::string(py::repr(keyword)) +
                           suggestion(keyword, names));
}

/// Special methods are Python's to call, so they need no help with their arguments.
void define_special(py::handle type, const char* name, std::function<py::object(py::handle, py::args)> body) {
    type.attr(name) = py::cpp_function(std::move(body), py::name(name), py::is_method(type));
}

}  // namespace

Call::Call(const std::string& function, const Signature& signature, const py::args& args,
           const py::kwargs& kwargs)
    : parameters(signature.parameters) {
    if (args.size() > parameters.size()) {
        if (parameters.empty()) throw InvalidTypeError(function + " takes no arguments by position");
        throw InvalidTypeError(function + " takes at most " + std::to_string(parameters.size()) +
                               " arguments by position, not " + std::to_string(args.size()));
    }
    std::copy(args.begin(), args.end(), arguments.begin());

    for (const auto& item : kwargs) {
        const auto match =
            std::find_if(parameters.begin(), parameters.end(), [&](const Parameter& parameter) {
                return PyUnicode_CompareWithASCIIString(item.first.ptr(), parameter.name.c_str()) == 0;
            });
        if (match == parameters.end()) {
            if (signature.keywords.empty()) throw_unknown_keyword(function, signature, item.first);
            keywords.emplace_back(item.first, item.second);
        } else if (std::exchange(arguments[match - parameters.begin()], item.second)) {
            throw InvalidTypeError(match->label + " is given twice");
        }
    }

    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (!arguments[i]) arguments[i] = parameters[i].fallback;
        if (!arguments[i]) throw InvalidTypeError(parameters[i].label + " is missing");
    }
}

std::string document(const std::string& function, bool has_self, Signature& signature, const char* doc) {
    if (signature.parameters.size() > std::tuple_size_v<decltype(Call::arguments)>) {
        throw Error(function + " has more parameters than a Call can hold");
    }
    std::string list = has_self ? "self" : "";
    const auto append = [&](const std::string& text) { list += (list.empty() ? "" : ", ") + text; };
    for (Parameter& parameter : signature.parameters) {
        parameter.label = function + ": " + parameter.name;
        append(parameter.name + ": " + parameter.annotation);
        if (parameter.fallback) list += " = " + source_text(parameter.fallback);
    }
    if (!signature.keywords.empty()) append(signature.keywords);
    const std::string name = function.substr(function.find('.') + 1);
    return name + "(" + list + ") -> " + signature.result + "\n\n" + doc;
}

void define(py::handle scope, const char* name, Signature signature, const char* doc, Body body,
            bool is_static) {
    const bool in_class = PyType_Check(scope.ptr());
    const std::string function = in_class ? name_of(scope) + "." + name : name;
    const std::string docstring = document(function, in_class && !is_static, signature, doc);
    auto enter = [function, signature, body = std::move(body)](py::handle self, const py::args& args,
                                                               const py::kwargs& kwargs) {
        return body(self, Call(function, signature, args, kwargs));
    };
    if (in_class && !is_static) {
        scope.attr(name) = py::cpp_function(enter, py::name(name), py::is_method(scope), docstring.c_str());
        return;
    }
    const py::cpp_function free_function(
        [enter](const py::args& args, const py::kwargs& kwargs) { return enter({}, args, kwargs); },
        py::name(name), py::scope(scope), docstring.c_str());
    scope.attr(name) = in_class ? py::object(py::staticmethod(free_function)) : py::object(free_function);
}

void define_property(py::handle type, const char* name, const std::string& doc, const std::string& result,
                     Getter getter, const std::string& argument, Setter setter) {
    const std::string getter_doc = name + ("(self) -> " + result);
    const std::string setter_doc = name + ("(self, value: " + argument + ") -> None");
    const py::cpp_function get(std::move(getter), py::name(name), getter_doc.c_str());
    py::object set = py::none();
    if (setter) set = py::cpp_function(std::move(setter), py::name(name), setter_doc.c_str());
    type.attr(name) = py::module_::import("builtins").attr("property")(get, set, py::none(), doc);
}

void define_repr(py::handle type, std::function<std::string(py::handle)> describe) {
    define_special(type, "__repr__", [describe = std::move(describe)](py::handle self, const py::args&) {
        std::string description;
        try {
            description = describe(self);
        } catch (const DeadHandleError&) {
            description = " (destroyed)";
        } catch (const InvalidOperationError&) {
            description = " (being stepped)";
        } catch (const InvalidTypeError&) {
            description = " (not initialised)";
        }
        return to_python("<" + name_of(py::type::handle_of(self)) + description + ">");
    });
}

void define_identity(py::handle type, bool (*equal)(py::handle, py::handle),
                     std::size_t (*hash)(py::handle)) {
    define_special(type, "__eq__", [type, equal](py::handle self, const py::args& others) -> py::object {
        const py::object other = others[0];
        if (py::isinstance(other, type)) return py::bool_(equal(self, other));
        return py::reinterpret_borrow<py::object>(Py_NotImplemented);
    });
    define_special(type, "__hash__",
                   [hash](py::handle self, const py::args&) { return py::int_(hash(self)); });
}

void refuse(py::handle type, const char* method, const char* why) {
    // Under its real name, pybind11 would take __init__ for a constructor.
    type.attr(method) = py::cpp_function(
        [why](py::handle self, const py::args&, const py::kwargs&) {
            throw InvalidTypeError("a " + name_of(py::type::handle_of(self)) + " " + why);
        },
        py::name("refuse"), py::is_method(type));
}

}  // namespace sabot::python
