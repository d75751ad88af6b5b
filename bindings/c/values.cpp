// Property values, to and from the caller's bytes.

#include "values.h"

#include "call.h"
#include "sabot/error.h"

namespace sabot::c {
namespace {

using reflection::Value;
using reflection::ValueType;

void require_size(const PropertyEntry& property, std::size_t given, std::size_t needed) {
    if (given == needed) return;
    throw InvalidValueError(property.full_name() + " takes " + std::to_string(needed) + " bytes, not " +
                            std::to_string(given) + ".");
}

const reflection::PropertyInfo& settable(const PropertyEntry& property) {
    if (property.info == nullptr) throw InvalidOperationError(property.full_name() + " can only be read.");
    return *property.info;
}

[[noreturn]] void refuse_text(const PropertyEntry& property) {
    throw InvalidValueError(property.full_name() + " is text: use sabot_get_text.");
}

bool is_text(const PropertyEntry& property) {
    return property.info != nullptr ? property.info->type == ValueType::String
                                    : property.reading->result.is_list;
}

class ValueReader {
public:
    ValueReader(const PropertyEntry& property, const void* value, std::int32_t size)
        : property_(property), bytes_(items_of(static_cast<const char*>(value), size, "value")) {}

    Value read(const HostedWorld* host) const {
        const reflection::PropertyInfo& info = settable(property_);
        switch (info.type) {
            case ValueType::Bool:
                return plain<std::int32_t>() != 0;
            case ValueType::Int:
                return plain<std::int32_t>();
            case ValueType::Float:
                return plain<float>();
            case ValueType::Vector3:
                return plain<Vector3>();
            case ValueType::Quaternion:
                return plain<Quaternion>();
            case ValueType::String:
                return std::string(bytes_.begin(), bytes_.end());
            case ValueType::Mesh:
                return resource<Mesh>().value_or(Mesh());
            case ValueType::Material:
                return resource<PhysicsMaterial>();
            case ValueType::LayerMask:
                return LayerMask::from_bits(plain<std::uint32_t>());
            case ValueType::HeightField:
                return resource<HeightField>().value_or(HeightField());
            case ValueType::OptionalVector3:
                return optional_vector();
            case ValueType::Struct:
                return structure(*info.structure);
            case ValueType::Reference:
                return reference(*host, *info.target);
        }
        reject_choice("The property's type", static_cast<int>(info.type));
    }

private:
    template <class T>
    T plain() const {
        std::array<char, sizeof(T)> copy{};
        require_size(property_, bytes_.size(), copy.size());
        std::ranges::copy(bytes_, copy.begin());
        return std::bit_cast<T>(copy);
    }

    template <class T>
    std::optional<T> resource() const {
        const auto handle = plain<sabot_handle>();
        return handle == 0 ? std::nullopt : std::optional(*open<T>(handle));
    }

    std::optional<Vector3> optional_vector() const {
        const auto given = plain<sabot_optional_vector3>();
        return given.has_value != 0 ? std::optional(from_c(given.value)) : std::nullopt;
    }

    reflection::StructValue structure(const reflection::StructInfo& type) const {
        reflection::StructValue value{&type};
        require_size(property_, bytes_.size(), type.fields.size() * sizeof(float));
        std::memcpy(value.numbers.data(), bytes_.data(), bytes_.size());
        return value;
    }

    reflection::ComponentReference reference(const HostedWorld& host,
                                             const reflection::ReferenceInfo& target) const {
        const auto id = plain<sabot_id>();
        if (id == 0) return std::nullopt;
        return component_of(host, id, target.includes, target.name);
    }

    const PropertyEntry& property_;
    std::span<const char> bytes_;
};

class ValueWriter {
public:
    ValueWriter(const PropertyEntry& property, void* value, std::int32_t size)
        : property_(property), bytes_(items_of(static_cast<char*>(value), size, "value")) {}

    template <class Plain>
    void operator()(const Plain& value) const {
        static_assert(std::is_trivially_copyable_v<Plain>);
        put(&value, sizeof value);
    }
    void operator()(const bool& value) const { (*this)(std::int32_t{value}); }
    void operator()(const std::string&) const { refuse_text(property_); }
    void operator()(const Mesh& mesh) const { put_handle(mesh == Mesh() ? nullptr : &mesh); }
    void operator()(const HeightField& field) const { put_handle(field.empty() ? nullptr : &field); }
    void operator()(const std::optional<PhysicsMaterial>& material) const {
        put_handle(material ? &*material : nullptr);
    }
    void operator()(const std::optional<Vector3>& vector) const {
        (*this)(sabot_optional_vector3{to_c(vector.value_or(Vector3{})), vector.has_value()});
    }
    void operator()(const reflection::StructValue& value) const {
        put(value.numbers.data(), value.type->fields.size() * sizeof(float));
    }
    void operator()(const reflection::ComponentReference& target) const { (*this)(id_of(target)); }

private:
    void put(const void* value, std::size_t size) const {
        require_size(property_, bytes_.size(), size);
        std::memcpy(bytes_.data(), value, size);
    }

    template <class T>
    void put_handle(const T* resource) const {
        // Before a handle is made that nobody could release.
        require_size(property_, bytes_.size(), sizeof(sabot_handle));
        (*this)(resource != nullptr ? make_handle(*resource) : sabot_handle{0});
    }

    const PropertyEntry& property_;
    std::span<char> bytes_;
};

Component owning_component(const HostedWorld& host, sabot_id id, const ClassEntry& owner) {
    return component_of(host, id, owner.owner == OwnerKind::Object ? Transform::includes : owner.includes,
                        owner.name);
}

/// Calls `visit` with the owner, the property's row for that owner, and the world if there is one.
template <class Visit>
auto visit_owner(sabot_handle handle, sabot_id id, const PropertyEntry& property, Visit visit) {
    const auto visit_as = [&]<class Owner>(Owner& owner, const HostedWorld* host) {
        return visit(owner, static_cast<const reflection::Property<Owner>&>(settable(property)), host);
    };
    const OwnerKind kind = property.owner->owner;
    if (kind == OwnerKind::Material) return visit_as(*open<PhysicsMaterial>(handle), nullptr);
    const Pinned host = open<HostedWorld>(handle);
    if (kind == OwnerKind::World) return visit_as(host->world, &*host);
    Component component = owning_component(*host, id, *property.owner);
    if (kind == OwnerKind::Component) return visit_as(component, &*host);
    GameObject object = component.game_object();
    return visit_as(object, &*host);
}

Value value_of(sabot_handle handle, sabot_id id, const PropertyEntry& property) {
    return visit_owner(handle, id, property,
                       [](auto& owner, const auto& row, const HostedWorld*) { return row.get(owner); });
}

}  // namespace

std::vector<reflection::NamedValue> read_settings(const ClassEntry& owner, const HostedWorld* host,
                                                  std::span<const sabot_setting> settings) {
    std::vector<reflection::NamedValue> values;
    for (const sabot_setting& setting : settings) {
        const PropertyEntry& property = property_at(setting.property);
        if (!is_a(owner, *property.owner))
            throw InvalidValueError(property.full_name() + " is not a property of " + owner.name + ".");
        values.push_back({property.name(), ValueReader(property, setting.value, setting.size).read(host)});
    }
    return values;
}

}  // namespace sabot::c

using namespace sabot;
using namespace sabot::c;

sabot_status sabot_find_property(const char* class_name, const char* name, sabot_property* property) {
    return guarded([&] {
        SABOT_REQUIRED(property) =
            property_named(class_named(text_of(class_name, "class_name")), text_of(name, "name"));
    });
}

sabot_status sabot_get(sabot_handle owner, sabot_id id, sabot_property property, void* value, int32_t size) {
    return guarded([&] {
        const PropertyEntry& entry = property_at(property);
        if (entry.info != nullptr)
            return std::visit(ValueWriter(entry, value, size), value_of(owner, id, entry));
        if (is_text(entry)) refuse_text(entry);
        call_method(*entry.reading, owner, id, {}, items_of(static_cast<char*>(value), size, "value"),
                    nullptr);
    });
}

sabot_status sabot_set(sabot_handle owner, sabot_id id, sabot_property property, const void* value,
                       int32_t size) {
    return guarded([&] {
        const PropertyEntry& entry = property_at(property);
        visit_owner(owner, id, entry, [&](auto& target, const auto& row, const HostedWorld* host) {
            row.set(target, ValueReader(entry, value, size).read(host));
        });
    });
}

sabot_status sabot_get_text(sabot_handle owner, sabot_id id, sabot_property property, char* text,
                            int32_t capacity, int32_t* count) {
    return guarded([&] {
        const PropertyEntry& entry = property_at(property);
        if (!is_text(entry)) throw InvalidValueError(entry.full_name() + " is not text: use sabot_get.");
        const Output output(text, capacity, count);
        if (entry.info == nullptr) return call_method(*entry.reading, owner, id, {}, output.room(), count);
        output.copy(std::get<std::string>(value_of(owner, id, entry)));
    });
}

sabot_status sabot_material_create(const sabot_setting* settings, int32_t count, sabot_handle* material) {
    return create(material, [&] {
        return reflection::make_material(
            read_settings(class_named("PhysicsMaterial"), nullptr, SABOT_ITEMS(settings, count)));
    });
}

sabot_status sabot_material_clone(sabot_handle material, sabot_handle* copy) {
    return create(copy, [&] { return open<PhysicsMaterial>(material)->clone(); });
}
