#include "tables/members.h"

#include "catalog/classes.h"

namespace sabot::exerciser {

namespace {

/// Visits the rows of one class.
template <class Owner, class Class>
struct MemberLister {
    std::vector<Member<Owner>>& all;

    template <class Result>
    void reading(const char* name, Result (Class::*member)() const, const char*) const {
        add<Result>(name, member);
        all.back().effect = Effect::None;
    }

    template <class Result, class... Parameters>
    void method(const char* name, Result (Class::*member)(Parameters...) const, const char*,
                const char*) const {
        add<Result, reflection::Argument<Parameters>...>(name, member);
        if (std::is_void_v<Result> || std::is_same_v<Class, CharacterController>) return;
        const bool is_reading = sizeof...(Parameters) == 0 && !std::ranges::range<Result>;
        all.back().effect = is_reading ? Effect::None : Effect::SendsEdits;
    }

    template <class Result, class... Parameters>
    void method(const char* name, Result (Class::*member)(Parameters...), const char*, const char*) const {
        add<Result, reflection::Argument<Parameters>...>(name, member);
    }

    static decltype(auto) as_class(Owner& owner) {
        if constexpr (std::derived_from<Class, Component>) {
            return Class(*owner.template as<Class>());
        } else {
            return owner;
        }
    }

    template <class Result, class... Arguments>
    void add(const char* name, auto member) const {
        const auto call = [name, member](Owner& owner, [[maybe_unused]] Dice& dice, Notes& notes) {
            const auto invoke = [&](const Arguments&... arguments) {
                (notes << "\n" << owner << "." << name).tuple(arguments...);
                if constexpr (std::is_void_v<Result>) {
                    (as_class(owner).*member)(arguments...);
                } else {
                    const Result result = (as_class(owner).*member)(arguments...);
                    notes << " -> " << result;
                }
            };
            std::apply(invoke, std::tuple<Arguments...>{dice.argument<Arguments>()...});
        };
        all.push_back({name, Effect::Edits, call});
    }
};

template <class Owner, class Class = std::remove_const_t<Owner>>
std::vector<Member<Owner>> listed() {
    std::vector<Member<Owner>> all;
    reflection::for_each_member<Class>(MemberLister<Owner, Class>{all});
    return all;
}

std::vector<std::vector<Member<const Component>>> listed_by_type() {
    std::vector by_type(reflection::component_type_count(), listed<const Component>());
    reflection::for_each_component_class([&]<class Class>(std::type_identity<Class>) {
        const std::vector own = listed<const Component, Class>();
        for (std::size_t type = 0; type < by_type.size(); ++type) {
            if (Class::includes(static_cast<ComponentType>(type)))
                by_type[type].insert(by_type[type].end(), own.begin(), own.end());
        }
    });
    return by_type;
}

}  // namespace

const std::vector<Member<World>>& members_of(const World&) {
    static const std::vector all = listed<World>();
    return all;
}

const std::vector<Member<const GameObject>>& members_of(const GameObject&) {
    static const std::vector all = listed<const GameObject>();
    return all;
}

const std::vector<Member<const Component>>& members_of(const Component& component) {
    static const std::vector by_type = listed_by_type();
    return by_type[static_cast<std::size_t>(component.type())];
}

}  // namespace sabot::exerciser
