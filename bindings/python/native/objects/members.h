#pragma once

#include "binder/binder.h"
#include "catalog/classes.h"
#include "objects/results.h"

// Methods and read-only attributes from a class's table of members. A new row needs no code here.

namespace sabot::python {

template <class Class>
class MemberBinder {
public:
    explicit MemberBinder(py::handle type) : binder_(type) {}

    void reading(const char* name, auto member, const char* doc) { binder_.read_only(name, member, doc); }

    template <class Result, class... Parameters>
    void method(const char* name, Result (Class::*member)(Parameters...) const, const char* text,
                const char* doc) {
        binder_.method(name, member, parameters<reflection::Argument<Parameters>...>(text), doc);
    }
    template <class Result, class... Parameters>
    void method(const char* name, Result (Class::*member)(Parameters...), const char* text, const char* doc) {
        binder_.method(name, member, parameters<reflection::Argument<Parameters>...>(text), doc);
    }

private:
    template <class Argument>
    static Parameter parameter(const reflection::ParameterInfo& info) {
        if (!info.fallback) return info.name.c_str();
        if constexpr (std::is_arithmetic_v<Argument> || std::is_enum_v<Argument>) {
            return {info.name.c_str(), convert_result(info.default_as<Argument>(), Owner())};
        } else {
            return {info.name.c_str(), py::none()};
        }
    }

    template <class... Arguments>
    static std::vector<Parameter> parameters(const char* text) {
        std::vector<Parameter> all;
        [[maybe_unused]] const std::vector infos = reflection::read_parameters<Arguments...>(text);
        (all.push_back(parameter<Arguments>(infos[all.size()])), ...);
        return all;
    }

    Binder<Class> binder_;
};

template <class Class>
void define_members(py::handle type) {
    reflection::for_each_member<Class>(MemberBinder<Class>(type));
}

}  // namespace sabot::python
