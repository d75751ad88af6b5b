#include "sabot/physics_material.h"

#include "colliders/material_table.h"
#include "reflection/validation.h"

namespace sabot {

using namespace detail;

namespace {

template <class T>
void edit(SharedMaterial& shared, T& field, const T& value) {
    const std::lock_guard lock(shared.mutex);
    field = value;
    for (SharedMaterial::Subscriber& subscriber : shared.subscribers) {
        if (!std::exchange(subscriber.told, true)) subscriber.table->report_edit(subscriber.entry);
    }
}

}  // namespace

PhysicsMaterial::PhysicsMaterial() : shared_(std::make_shared<SharedMaterial>()) {}

PhysicsMaterial::PhysicsMaterial(const Properties& given) : PhysicsMaterial() {
    Properties& stored = shared_->values;
    using Checks = Rules<PhysicsMaterial>;
    SABOT_PHYSICS_MATERIAL_STORED(SABOT_STORE_FIELD)
}

#define SABOT_MATERIAL_ACCESSORS(Type, name, ...)                                           \
    Type PhysicsMaterial::name() const {                                                    \
        const std::lock_guard lock(shared_->mutex);                                         \
        return shared_->values.name;                                                        \
    }                                                                                       \
    void PhysicsMaterial::set_##name(const Type& value) const {                             \
        edit(*shared_, shared_->values.name, checked(Rules<PhysicsMaterial>::name, value)); \
    }
SABOT_PHYSICS_MATERIAL_STORED(SABOT_MATERIAL_ACCESSORS)

PhysicsMaterial PhysicsMaterial::clone() const {
    const std::lock_guard lock(shared_->mutex);
    return PhysicsMaterial(shared_->values);
}

}  // namespace sabot
