#include "catalog.h"

#include "call.h"
#include "catalog/classes.h"
#include "sabot/error.h"

namespace sabot::c {
namespace {

using reflection::class_info;

std::vector<ClassEntry> list_classes() {
    std::vector<ClassEntry> all{
        {"World", OwnerKind::World},
        {"PhysicsMaterial", OwnerKind::Material},
        {"GameObject", OwnerKind::Object, class_info<GameObject>.description},
        {"Component", OwnerKind::Component, class_info<Component>.description, nullptr, Component::includes}};
    reflection::for_each_component_class([&]<class Class>(std::type_identity<Class>) {
        const reflection::ClassInfo& info = class_info<Class>;
        all.push_back({info.name, OwnerKind::Component, info.description,
                       class_info<reflection::BaseOf<Class>>.name, Class::includes, info.type});
    });
    return all;
}

template <class T>
TypeEntry type_entry(TypeEntry outer = {}) {
    if constexpr (std::is_void_v<T>) {
        return outer;
    } else if constexpr (reflection::is_optional<T>) {
        return type_entry<typename T::value_type>({.is_optional = true});
    } else if constexpr (List<T>) {
        return type_entry<typename T::value_type>({.is_list = true});
    } else {
        return {outer.is_list, outer.is_optional, Form<T>::name, sizeof(typename Form<T>::C),
                reflection::enum_of<T>};
    }
}

/// Whether sabot_get or sabot_get_text has a form for it.
template <class T>
constexpr bool fits_a_property() {
    if constexpr (reflection::is_optional<T>) {
        return std::derived_from<typename T::value_type, Handle>;
    } else if constexpr (std::is_void_v<T> || List<T>) {
        return std::is_same_v<T, std::string>;
    } else {
        return requires { &Form<T>::read; };
    }
}

/// Visits the members of one class.
template <class Class>
struct MethodLister {
    const ClassEntry& owner;
    std::vector<MethodEntry>& all;

    template <class Result>
    void reading(const char* name, Result (Class::*member)() const, const char* description) const {
        method(name, member, "()", description);
        all.back().is_reading = true;
        all.back().is_property = fits_a_property<Result>();
    }

    template <class Result, class... Parameters>
    void method(const char* name, Result (Class::*member)(Parameters...) const, const char* parameters,
                const char* description) const {
        add<Result, reflection::Argument<Parameters>...>(name, member, parameters, description);
        // Unity spells some values as calls, such as IsSleeping().
        const std::string_view text = name;
        all.back().is_property = sizeof...(Parameters) == 0 && fits_a_property<Result>() &&
                                 (text.starts_with("is_") || text.starts_with("get_"));
    }

    template <class Result, class... Parameters>
    void method(const char* name, Result (Class::*member)(Parameters...), const char* parameters,
                const char* description) const {
        add<Result, reflection::Argument<Parameters>...>(name, member, parameters, description);
    }

    template <class Result, class... Arguments>
    void add(const char* name, auto member, const char* text, const char* description) const {
        const std::array<TypeEntry, sizeof...(Arguments)> types{type_entry<Arguments>()...};
        std::vector<ParameterEntry> parameters;
        for (const reflection::ParameterInfo& info : reflection::read_parameters<Arguments...>(text))
            parameters.push_back({info, types.at(parameters.size())});
        all.push_back({&owner, name, description, false, false, std::move(parameters), type_entry<Result>(),
                       [member](const Call& call) { call.run<Class, Arguments...>(member); }});
    }
};

std::vector<MethodEntry> list_methods() {
    std::vector<MethodEntry> all;
    const auto add = [&]<class Class>(std::type_identity<Class>, const char* name) {
        reflection::for_each_member<Class>(MethodLister<Class>{class_named(name), all});
    };
    add(std::type_identity<World>(), "World");
    add(std::type_identity<GameObject>(), "GameObject");
    add(std::type_identity<Component>(), "Component");
    reflection::for_each_component_class(
        [&]<class Class>(std::type_identity<Class> type) { add(type, class_info<Class>.name); });
    return all;
}

std::vector<PropertyEntry> list_properties() {
    std::vector<PropertyEntry> all;
    const auto add = [&](const char* class_name, const auto& rows) {
        for (const reflection::PropertyInfo& row : rows)
            all.push_back({&class_named(class_name), &row, nullptr});
    };
    add("World", reflection::world_properties());
    add("PhysicsMaterial", reflection::material_properties());
    add("GameObject", reflection::game_object_properties());
    reflection::for_each_component_class([&]<class Class>(std::type_identity<Class>) {
        add(class_info<Class>.name, reflection::own_properties<Class>());
    });
    for (const MethodEntry& method : methods()) {
        if (method.is_property) all.push_back({method.owner, nullptr, &method});
    }
    return all;
}

template <class Entry>
const Entry& entry_at(const std::vector<Entry>& entries, std::int32_t number, const char* kind) {
    if (number < 0 || static_cast<std::size_t>(number) >= entries.size())
        throw InvalidValueError("There is no " + std::string(kind) + " number " + std::to_string(number) +
                                ".");
    return entries[number];
}

template <class Entry, class Name>
std::int32_t number_named(const std::vector<Entry>& entries, Name name_of, const ClassEntry& owner,
                          std::string_view name, const char* kind) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (std::invoke(name_of, entries[i]) == name && is_a(owner, *entries[i].owner))
            return static_cast<std::int32_t>(i);
    }
    throw InvalidValueError(std::string(owner.name) + " has no " + kind + " '" + std::string(name) + "'.");
}

}  // namespace

const std::vector<ClassEntry>& classes() {
    static const std::vector<ClassEntry> all = list_classes();
    return all;
}

const std::vector<PropertyEntry>& properties() {
    static const std::vector<PropertyEntry> all = list_properties();
    return all;
}

const std::vector<MethodEntry>& methods() {
    static const std::vector<MethodEntry> all = list_methods();
    return all;
}

const ClassEntry& class_named(std::string_view name) {
    for (const ClassEntry& entry : classes()) {
        if (entry.name == name) return entry;
    }
    throw InvalidValueError("There is no class '" + std::string(name) + "'.");
}

const PropertyEntry& property_at(sabot_property property) {
    return entry_at(properties(), property, "property");
}
const MethodEntry& method_at(sabot_method method) { return entry_at(methods(), method, "method"); }

sabot_property property_named(const ClassEntry& owner, std::string_view name) {
    return number_named(properties(), &PropertyEntry::name, owner, name, "property");
}

sabot_method method_named(const ClassEntry& owner, std::string_view name) {
    return number_named(methods(), &MethodEntry::name, owner, name, "method");
}

bool is_a(const ClassEntry& derived, const ClassEntry& base) {
    const ClassEntry* at = &derived;
    while (at != &base && at->base != nullptr) at = &class_named(at->base);
    return at == &base;
}

}  // namespace sabot::c
