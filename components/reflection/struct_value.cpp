#include "components/reflection.h"
#include "reflection/validation.h"
#include "sabot/error.h"

namespace sabot::reflection {

StructValue default_struct(const StructInfo& type) {
    StructValue value{&type};
    for (std::size_t field = 0; field < type.fields.size(); ++field)
        set_field(value, field, *type.fields[field].default_value());
    return value;
}

Value get_field(const StructValue& value, std::size_t field) {
    const float number = value.numbers[field];
    const ValueType type = value.type->fields[field].type;
    if (type == ValueType::Bool) return number != 0;
    // What is not a small whole number stays a float, which an enum refuses.
    if (type == ValueType::Int && std::abs(number) < 1e6F && number == std::trunc(number))
        return static_cast<int>(number);
    return number;
}

void set_field(StructValue& value, std::size_t field, const Value& given) {
    value.type->fields[field].validate(given);
    std::visit(
        [&]<class T>(const T& number) {
            if constexpr (std::is_arithmetic_v<T>) value.numbers[field] = static_cast<float>(number);
        },
        given);
}

}  // namespace sabot::reflection

namespace sabot::detail {

reflection::StructValue checked(const Rule& rule, const reflection::StructValue& value) {
    try {
        for (std::size_t field = 0; field < value.type->fields.size(); ++field)
            value.type->fields[field].validate(get_field(value, field));
    } catch (const InvalidValueError& error) {
        throw InvalidValueError(std::string(rule.owner) + "." + rule.name + ": " + error.what());
    }
    return value;
}

Component checked(const Rule& rule, const Component& value) {
    if (!value.alive()) {
        throw DeadHandleError(std::string(rule.owner) + "." + rule.name +
                              " was given a component that has been destroyed.");
    }
    return value;
}

}  // namespace sabot::detail
