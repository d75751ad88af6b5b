#include "binder/errors.h"

#include "binder/values.h"

namespace sabot::python {
namespace {

py::object from_errors(const char* name) { return py::module_::import("sabot._errors").attr(name); }

py::object make_error(const char* type, const Error& error) {
    return from_errors(type)(to_python(std::string(error.what())));
}

void set_error(const py::object& error) { PyErr_SetObject(py::type::handle_of(error).ptr(), error.ptr()); }

void translate(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const InvalidValueError& error) {
        set_error(make_error("InvalidValueError", error));
    } catch (const InvalidTypeError& error) {
        set_error(make_error("InvalidTypeError", error));
    } catch (const InvalidOperationError& error) {
        set_error(make_error("InvalidOperationError", error));
    } catch (const DeadHandleError& error) {
        set_error(make_error("DeadHandleError", error));
    } catch (const FileError& error) {
        const py::object translated = make_error("FileError", error);
        translated.attr("file") = to_python(error.file());
        if (error.line() > 0) translated.attr("line") = error.line();
        set_error(translated);
    } catch (const Error& error) {
        set_error(make_error("SabotError", error));
    }
}

void replace_attribute_error(PyObject* self, PyObject* name) {
    if (!PyErr_ExceptionMatches(PyExc_AttributeError)) return;
    PyErr_Clear();
    try {
        set_error(from_errors("attribute_error")(py::type::handle_of(self), py::handle(name)));
    } catch (py::error_already_set& error) {
        error.restore();
    }
}

PyObject* get_attribute(PyObject* self, PyObject* name) {
    PyObject* value = PyObject_GenericGetAttr(self, name);
    if (!value) replace_attribute_error(self, name);
    return value;
}

int set_attribute(PyObject* self, PyObject* name, PyObject* value) {
    const int status = PyObject_GenericSetAttr(self, name, value);
    if (status != 0) replace_attribute_error(self, name);
    return status;
}

}  // namespace

void throw_wrong_type(const std::string& label, const std::string& expected, py::handle value) {
    const auto found = from_errors("describe")(value).cast<std::string>();
    throw InvalidTypeError(label + " must be " + expected + ", not " + found);
}

std::string suggestion(py::handle wrong, const std::vector<const char*>& names) {
    py::list known;
    for (const char* name : names) known.append(name);
    return from_errors("suggestion")(wrong, known).cast<std::string>();
}

void explain_attribute_errors(PyHeapTypeObject* type) {
    type->ht_type.tp_getattro = get_attribute;
    type->ht_type.tp_setattro = set_attribute;
}

void translate_errors() { py::register_local_exception_translator(translate); }

}  // namespace sabot::python
