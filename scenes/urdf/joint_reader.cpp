#include "urdf/joint_reader.h"

#include <algorithm>

namespace sabot::urdf {
namespace {

JointType read_type(const Element& joint) {
    using enum JointType;
    constexpr std::pair<std::string_view, JointType> types[] = {
        {"fixed", Fixed},   {"revolute", Revolute}, {"continuous", Revolute}, {"prismatic", Prismatic},
        {"planar", Planar}, {"floating", Floating}, {"spherical", Spherical}};
    const std::string_view name = joint.required_text("type");
    for (const auto& [known, type] : types) {
        if (known == name) return type;
    }
    joint.fail("the type " + in_quotes(name) +
               " is unknown; use fixed, revolute, continuous, prismatic, planar, floating or spherical");
}

Vector3 read_axis(const Element& axis) {
    const Vector3 given = to_unity(axis.vector("xyz").value_or(Vector3{1, 0, 0}));
    const float size = core::largest(core::absolute(given));
    if (size < 1e-30F) axis.fail("the axis has no direction");
    return normalized(given / size);
}

/// In radians or metres. A range beyond this is how a file says that there is no limit.
constexpr float endless = 1e4F;

std::optional<Limits> read_limits(const Element& limit, float scale) {
    const std::optional<float> lower = limit.number("lower");
    const std::optional<float> upper = limit.number("upper");
    if (!lower && !upper) return std::nullopt;
    const Limits limits{core::clamped(lower.value_or(0) * scale, -endless, endless),
                        core::clamped(upper.value_or(0) * scale, -endless, endless)};
    if (limits.lower == -endless && limits.upper == endless) return std::nullopt;
    if (limits.lower <= limits.upper) return limits;
    limit.warn("the lower limit is above the upper, so the joint has no limits");
    return std::nullopt;
}

/// pybullet's: the angles to either side about the file's X, Y and Z.
void read_ball_limits(const Element& limit, Joint& joint) {
    const std::array angles{limit.number("lower"), limit.number("upper"), limit.number("twist")};
    if (!(angles[0] > 0.F && angles[1] > 0.F)) return;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const float angle = angles[axis].value_or(0);
        if (angle > 0 && angle < endless) joint.limits[axis] = Limits{-angle, angle};
    }
}

/// Exporters write 0 or infinity where they were told nothing.
std::optional<float> read_cap(const Element& limit, const char* attribute) {
    const std::optional<float> cap = limit.number(attribute);
    return cap > 0.F && cap < 1e30F ? cap : std::nullopt;
}

}  // namespace

Joint read_joint(const Element& element, float scale) {
    Joint joint{.name = std::string(element.required_text("name")),
                .line = element.line(),
                .type = read_type(element),
                .origin = element.origin(scale)};
    if (joint.type == JointType::Fixed) return joint;

    const Element limit = element.child("limit");
    const bool slides = joint.type == JointType::Prismatic;
    if (joint.type == JointType::Spherical) {
        read_ball_limits(limit, joint);
    } else if (joint.type != JointType::Floating) {
        const Vector3 axis = read_axis(element.child("axis"));
        joint.anchor_rotation = Quaternion::from_to_rotation({1, 0, 0}, slides ? axis : -axis);
        if (element.text("type") != "continuous")
            joint.limits[0] = read_limits(limit, joint.type == JointType::Revolute ? 1 : scale);
    }
    joint.effort = read_cap(limit, "effort");
    if (const std::optional<float> speed = read_cap(limit, "velocity"))
        joint.max_speed = core::lesser(*speed * (slides ? scale : 1), 1e6F);
    joint.damping = element.child("dynamics").not_negative("damping").value_or(0);
    joint.friction = element.child("dynamics").not_negative("friction").value_or(0);
    return joint;
}

}  // namespace sabot::urdf
