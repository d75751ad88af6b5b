#pragma once

#include <type_traits>

// Methods and read-only values, declared once. A class lists them in a table of two kinds of row:
//
//     READING(type, name, description)               declares `type name() const`
//     METHOD(result, name, parameters, description)  declares `result name parameters`
//
// C, C#, the Unity components and Python get each row with its description. A reading is a property there.
// A default argument is a number, `true`, `false`, an enumerator, `unlimited_distance`, or `{}`.
// What is declared outside a table is bound by hand, if at all.

/// Declares the table's members, and the function through which components/catalog visits them.
#define SABOT_DECLARE_MEMBERS(Class, TABLE)                                \
    TABLE(SABOT_DECLARE_READING, SABOT_DECLARE_METHOD)                     \
    friend void visit_members(std::type_identity<Class>, auto&& visitor) { \
        using Self = Class;                                                \
        TABLE(SABOT_VISIT_READING, SABOT_VISIT_METHOD)                     \
    }

#define SABOT_DECLARE_READING(Type, name, description) Type name() const;
#define SABOT_DECLARE_METHOD(Result, name, parameters, description) Result name parameters;

#define SABOT_VISIT_READING(Type, name, description) visitor.reading(#name, &Self::name, description);
#define SABOT_VISIT_METHOD(Result, name, parameters, description) \
    visitor.method(#name, &Self::name, #parameters, description);
