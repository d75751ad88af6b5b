#include "actions/turn.h"

namespace sabot::exerciser {

GameObject Turn::create(const std::string& name, const ObjectOptions& options) {
    const std::string unique = name + std::to_string(number);
    notes << "\nworld.create_object(" << unique << ", position=" << options.position;
    if (options.rotation != Quaternion{}) notes << ", rotation=" << options.rotation;
    if (options.scale != Vector3{1, 1, 1}) notes << ", scale=" << options.scale;
    if (options.parent) notes << ", parent=" << options.parent;
    notes << (options.active ? ")" : ", active=False)");
    return spawned.emplace_back(world.create_object(unique, options));
}

Component Turn::add(const GameObject& object, ComponentType type, const Values& values) {
    notes << "\n" << object << ".add_component(" << reflection::type_name(type);
    for (const auto& [name, value] : values) (notes << ", " << std::string(name).c_str() << "=").value(value);
    notes << ")";
    return reflection::add_component(object, type, values);
}

}  // namespace sabot::exerciser
