#pragma once

#include "core/archive.h"
#include "objects/audit.h"
#include "reflection/property_table.h"

// A plain component is an attachment that stores its properties and nothing else, such as ConstantForce. It
// needs no place in WorldRecords, and no code to be saved or checked.

namespace sabot::detail {

template <class Class>
struct PlainRecord {
    typename Class::Properties settings;
    /// None in a free slot.
    Index object = none;
};

/// The one that the class includes.
template <class Class>
constexpr ComponentType type_of = [] {
    int number = 0;
    while (!Class::includes(static_cast<ComponentType>(number))) ++number;
    return static_cast<ComponentType>(number);
}();

/// SABOT_PLAIN_COMPONENT specialises this, with a check of each property.
template <class Class>
struct PlainTraits;

template <class Class>
class PlainStoreOf final : public PlainStore {
public:
    Slots<PlainRecord<Class>> records;

    std::unique_ptr<PlainStore> clone() const override { return std::make_unique<PlainStoreOf>(*this); }
    void assign(const PlainStore& other) override {
        records = static_cast<const PlainStoreOf&>(other).records;
    }
    void transfer(core::Archive& archive) override { archive.item(records); }

    void audit(Audit& audit) override {
        constexpr const char* part = "components";
        claim_attached(audit, Class::includes, live_ids(records, part), part, [&](Index index) {
            const AttachmentRecord& attachment = audit.world.attachments[index];
            PlainTraits<Class>::check(records[attachment.record].settings);
            require(records[attachment.record].object == attachment.object, part);
        });
    }
};

template <class Class>
Slots<PlainRecord<Class>>& plain_records(const Subsystems& world) {
    return static_cast<PlainStoreOf<Class>*>(world.attachments.plain[type_of<Class>])->records;
}

template <class Class>
typename Class::Properties& plain_settings(const Class& handle) {
    const Resolved self = Access::resolve(handle);
    return plain_records<Class>(self.state)[self.attachment().record].settings;
}

template <class Class>
Class add_plain(const GameObject& object, const typename Class::Properties& given) {
    const auto [state, index] = Access::resolve(object);
    const Index record = plain_records<Class>(state).add({PlainTraits<Class>::check(given), index});
    return *attach(state, index, type_of<Class>, record).template as<Class>();
}

template <class Class>
constexpr reflection::ComponentHooks plain_hooks(void (*before_step)(WorldState&) = nullptr) {
    return {.refresh = [](WorldState&, Index) {},
            .release = [](WorldState& state, Index record) { plain_records<Class>(state).remove(record); },
            .before_step = before_step,
            .make_store = []() -> std::unique_ptr<PlainStore> {
                return std::make_unique<PlainStoreOf<Class>>();
            }};
}

/// For namespace sabot. Defines the Rules of the class, its `add_to` and its ComponentClass. A function to
/// call before each step may come last.
#define SABOT_PLAIN_COMPONENT(Class, ROWS, ...)                                   \
    namespace detail {                                                            \
    SABOT_RULES(Class, ROWS(SABOT_RULE));                                         \
    template <>                                                                   \
    struct PlainTraits<Class> {                                                   \
        static Class::Properties check(const Class::Properties& given) {          \
            using Checks = Rules<Class>;                                          \
            Class::Properties stored;                                             \
            ROWS(SABOT_STORE_FIELD)                                               \
            return stored;                                                        \
        }                                                                         \
    };                                                                            \
    }                                                                             \
    Class Class::add_to(const GameObject& object, const Properties& given) {      \
        return detail::add_plain<Class>(object, given);                           \
    }                                                                             \
    namespace reflection {                                                        \
    SABOT_COMPONENT(Class, ROWS, SABOT_NO_ROWS, plain_hooks<Class>(__VA_ARGS__)); \
    }

/// The accessors of one row.
#define SABOT_PLAIN_ACCESSORS(Class, Type, name)                                                 \
    Type Class::name() const { return detail::plain_settings(*this).name; }                      \
    void Class::set_##name(const Type& value) const {                                            \
        detail::plain_settings(*this).name = detail::checked(detail::Rules<Class>::name, value); \
    }

}  // namespace sabot::detail
