#include "urdf/link_reader.h"

#include "core/principal_axes.h"

namespace sabot::urdf {
namespace {

/// Unity's X, Y and Z are the file's -Y, Z and X.
core::Matrix3 read_tensor(const Element& inertia) {
    const auto entry = [&](const char* name) { return inertia.number(name).value_or(0); };
    const float xy = entry("ixy");
    const float xz = entry("ixz");
    const float yz = entry("iyz");
    return {{entry("iyy"), -yz, -xy}, {-yz, entry("izz"), xz}, {-xy, xz, entry("ixx")}};
}

/// Nothing if no solid has it. Files round their numbers, so the tests leave a margin.
std::optional<Inertia> read_inertia(const Element& inertia, const Link& link) {
    const core::Matrix3 tensor = read_tensor(inertia);
    const float size = core::largest(core::greater(
        core::greater(core::absolute(tensor.x), core::absolute(tensor.y)), core::absolute(tensor.z)));
    const core::PrincipalAxes axes =
        size > 1e-30F ? core::diagonalized(tensor * (1 / size)) : core::PrincipalAxes{};
    const float least = core::smallest(axes.moments);
    const float most = core::largest(axes.moments);
    const Vector3 diagonal{tensor.x.x, tensor.y.y, tensor.z.z};
    if (core::smallest(diagonal) < -1e-6F * size - 1e-12F)
        inertia.fail("the inertia is impossible: ixx, iyy and izz must not be negative");

    // A negative principal moment comes back as nearly 0, and then they add up to more than the trace.
    const float sum = axes.moments.x + axes.moments.y + axes.moments.z;
    const bool is_negative = sum * size - (diagonal.x + diagonal.y + diagonal.z) > 1e-4F * size;
    const bool is_flat = least <= 2e-7F * most;
    const bool is_lopsided = sum - most < 0.99F * most;
    const std::string fault =
        is_negative   ? "the inertia is impossible: one principal moment is negative"
        : is_lopsided ? "the inertia is impossible: one principal moment exceeds the sum of the others"
                      : "the inertia has a principal moment of 0";
    if ((is_flat || is_lopsided) && !link.shapes.empty()) {
        inertia.warn(fault + "; that of the colliders is used");
        return std::nullopt;
    }
    // A point or a thin rod is what a textbook pendulum means.
    if (most <= 0) return std::nullopt;
    Vector3 moments = core::greater(axes.moments, core::splat(1e-5F * most));
    if (is_negative || is_lopsided) {
        inertia.warn(fault + "; the lesser ones are raised");
        const float shortfall = core::greater(2 * most - moments.x - moments.y - moments.z, 0);
        moments = core::lesser(moments + core::splat(shortfall / 2), core::splat(most));
    }
    return Inertia{moments * size, axes.rotation};
}

void read_inertial(const Element& inertial, const UrdfOptions& options, Link& link) {
    const Element mass = inertial.required_child("mass");
    mass.required_text("value");
    link.mass = mass.not_negative("value");
    if (link.mass == 0.F) return;
    const core::Pose frame = inertial.origin(options.scale);
    link.center_of_mass = frame.position;
    const Element inertia = inertial.child("inertia");
    if (!inertia || (options.inertia_from_colliders && !link.shapes.empty())) return;
    link.inertia = read_inertia(inertia, link);
    if (!link.inertia) return;
    link.inertia->moments *= core::square(options.scale);
    link.inertia->rotation = frame.rotation * link.inertia->rotation;
}

/// pybullet's, which multiplies the values of two surfaces.
std::optional<PhysicsMaterial> read_contact(const Element& contact, const std::string& name) {
    const std::optional<float> friction = contact.child("lateral_friction").not_negative("value");
    const std::optional<float> restitution = contact.child("restitution").not_negative("value");
    if (!friction && !restitution) return std::nullopt;
    PhysicsMaterial::Properties properties{.name = name,
                                           .bounciness = core::lesser(restitution.value_or(0), 1)};
    if (friction) {
        properties.dynamic_friction = properties.static_friction = core::lesser(*friction, 1e6F);
        properties.friction_combine = PhysicsMaterialCombine::Multiply;
    }
    if (restitution) properties.bounce_combine = PhysicsMaterialCombine::Multiply;
    return PhysicsMaterial(properties);
}

}  // namespace

Link read_link(const Element& element, ShapeReader& shapes, const UrdfOptions& options) {
    Link link{std::string(element.required_text("name")), element.line()};
    link.shapes = shapes.read_collisions(element);
    link.look = shapes.read_visuals(element);
    link.material = read_contact(element.child("contact"), link.name);
    if (const Element inertial = element.child("inertial")) read_inertial(inertial, options, link);
    return link;
}

}  // namespace sabot::urdf
