#pragma once

#include <string>
#include <vector>

#include "sabot.h"

namespace sabot::fuzz {

/// What sabot_describe says, so that new classes and properties are called without being listed here.
struct Catalog {
    struct Property {
        sabot_property id = 0;
        std::string owner;
        std::string name;
        /// Such as "float", "Mesh" or a class's name; or else "enum" or "struct".
        std::string type;
        std::size_t field_count = 0;
    };

    std::vector<std::string> component_classes;
    std::vector<Property> properties;
    /// Of the broad phases and solvers that need no device.
    std::vector<std::string> names;
};

const Catalog& catalog();

}  // namespace sabot::fuzz
