#pragma once

#include <pybind11/pybind11.h>

#include <string>
#include <vector>

#include "sabot/error.h"

namespace sabot::python {

namespace py = pybind11;

/// Has no use in C++, where the compiler checks types.
class InvalidTypeError : public Error {
public:
    using Error::Error;
};

/// "`label` must be `expected`, not" whatever `value` is.
[[noreturn]] void throw_wrong_type(const std::string& label, const std::string& expected, py::handle value);

/// "; did you mean 'mass'?", or nothing.
std::string suggestion(py::handle wrong, const std::vector<const char*>& names);

/// Makes a class explain attributes that are misspelt or read-only.
void explain_attribute_errors(PyHeapTypeObject* type);

void translate_errors();

}  // namespace sabot::python
