#include "catalog/classes.h"

#include <algorithm>
#include <array>

#include "reflection/component_class.h"
#include "reflection/validation.h"

namespace sabot::reflection {

using namespace detail;

#define SABOT_DECLARE_CLASS(Name, ...) extern const ComponentClass class_of_##Name;
SABOT_COMPONENT_CLASSES(SABOT_DECLARE_CLASS)

namespace {

#define SABOT_TYPE_OF_CLASS(Name, ...) ComponentType::Name,
constexpr std::array listed_types{SABOT_COMPONENT_CLASSES(SABOT_TYPE_OF_CLASS)};
static_assert(std::ranges::is_sorted(listed_types) &&
                  static_cast<std::size_t>(listed_types.back()) + 1 == listed_types.size(),
              "catalog/classes.h must have a row for each ComponentType, in the enum's order.");

#define SABOT_ADDRESS_OF_CLASS(Name, ...) &class_of_##Name,
constexpr std::array listed_classes{SABOT_COMPONENT_CLASSES(SABOT_ADDRESS_OF_CLASS)};

}  // namespace

std::span<const ComponentClass* const> component_classes() { return listed_classes; }

const ComponentClass& class_of(ComponentType type) {
    constexpr Rule rule{"Component", "type", between(0, listed_classes.size() - 1)};
    return *listed_classes[checked(rule, static_cast<int>(type))];
}

std::span<const Property<Component>> component_properties(ComponentType type) {
    return class_of(type).properties;
}

int component_type_count() { return listed_classes.size(); }
const char* type_name(ComponentType type) { return class_of(type).name; }

std::optional<ComponentType> find_component_type(std::string_view name) {
    for (std::size_t i = 0; i < listed_classes.size(); ++i) {
        if (listed_classes[i]->name == name) return static_cast<ComponentType>(i);
    }
    return std::nullopt;
}

Component add_component(const GameObject& object, ComponentType type, std::span<const NamedValue> values) {
    return class_of(type).add(object, values);
}

}  // namespace sabot::reflection
