#include "urdf/completion.h"

#include <algorithm>
#include <utility>

#include "sabot/error.h"
#include "sabot/mesh_fitting.h"

namespace sabot::urdf {
namespace {

/// With it, a ball joint's position is the rotation vector on the file's axes.
constexpr Quaternion ball_anchor{0.5F, 0.5F, -0.5F, 0.5F};

void renumber(Joint& joint, const std::vector<std::size_t>& places) {
    if (joint.parent != no_link) joint.parent = places[joint.parent];
    if (joint.mimic) joint.mimic->leader = places[joint.mimic->leader];
}

/// A floating joint from an empty root only says that the robot is free.
bool drop_floating_root(Robot& robot) {
    std::vector<Part>& parts = robot.parts;
    const Link& root = parts[0].link;
    const auto children = std::ranges::count(parts, 0U, [](const Part& part) { return part.joint.parent; });
    if (children != 1 || parts[1].joint.type != JointType::Floating || root.mass > 0.F ||
        !root.shapes.empty() || !root.look.empty())
        return false;
    std::vector<std::size_t> places{no_link};
    for (std::size_t place = 0; place + 1 < parts.size(); ++place) places.push_back(place);
    parts.erase(parts.begin());
    parts[0].joint = {.origin = parts[0].joint.origin};
    for (Part& part : parts) renumber(part.joint, places);
    return true;
}

/// The directions of the slides that come before a joint's turn.
std::vector<Vector3> slides_of(const Joint& joint) {
    if (joint.type == JointType::Floating)
        return {to_unity({1, 0, 0}), to_unity({0, 1, 0}), to_unity({0, 0, 1})};
    if (joint.type != JointType::Planar) return {};
    // For a normal along the file's Z these are its X and Y, and so on in turn.
    const Vector3 normal = joint.anchor_rotation * Vector3{-1, 0, 0};
    constexpr std::array following{Vector3{0, 1, 0}, Vector3{0, 0, 1}, Vector3{-1, 0, 0}};
    const Vector3 first =
        normalized(project_on_plane(following[core::largest_axis(core::absolute(normal))], normal));
    return {first, cross(first, normal)};
}

/// A link's joint slides along one axis or turns, so the others become a chain of links without mass.
void split_compound_joints(Robot& robot) {
    std::vector<std::size_t> places;
    for (const Part& part : robot.parts)
        places.push_back((places.empty() ? 0 : places.back() + 1) + slides_of(part.joint).size());
    std::vector<Part> parts;
    for (Part& part : robot.parts) {
        Joint& joint = part.joint;
        renumber(joint, places);
        char letter = 'x';
        for (const Vector3 direction : slides_of(joint)) {
            const std::string suffix{'_', letter++};
            Joint slide = joint;
            slide.name += suffix;
            slide.type = JointType::Prismatic;
            slide.anchor_rotation = Quaternion::from_to_rotation({1, 0, 0}, direction);
            joint.parent = parts.size();
            joint.origin = {};
            parts.push_back({{part.link.name + suffix, part.link.line}, std::move(slide)});
        }
        if (joint.type == JointType::Planar) {
            joint.type = JointType::Revolute;
            joint.limits = {};
        }
        if (joint.type == JointType::Floating) joint.type = JointType::Spherical;
        if (joint.type == JointType::Spherical) joint.anchor_rotation = ball_anchor;
        parts.push_back(std::move(part));
    }
    robot.parts = std::move(parts);
}

void find_clusters(Robot& robot) {
    for (std::size_t index = 1; index < robot.parts.size(); ++index) {
        Part& part = robot.parts[index];
        part.cluster = part.joint.type == JointType::Fixed ? robot.parts[part.joint.parent].cluster : index;
    }
}

bool is_concave(const Shape& shape) {
    const auto* surface = std::get_if<Surface>(&shape.geometry);
    return surface != nullptr && !surface->convex;
}

void settle_concave_shapes(Robot& robot) {
    const bool is_rigid =
        std::ranges::all_of(robot.parts, [](const Part& part) { return part.cluster == 0; });
    for (Part& part : robot.parts) {
        std::vector<Shape>& shapes = part.link.shapes;
        const bool has_concave = std::ranges::any_of(shapes, is_concave);
        part.is_scenery =
            robot.immovable && part.cluster == 0 && !shapes.empty() && (is_rigid || has_concave);
        if (part.is_scenery || !has_concave) continue;
        for (const Shape& shape : std::exchange(shapes, {})) {
            if (!is_concave(shape)) {
                shapes.push_back(shape);
                continue;
            }
            for (Mesh& piece : meshgen::decompose(std::get<Surface>(shape.geometry).mesh))
                shapes.push_back({Surface{std::move(piece), true}});
        }
    }
}

void supply_masses(Robot& robot) {
    // Too little to change the motion, and enough for a solver that works in floats.
    constexpr float negligible_share = 1e-5F;
    constexpr float radius_of_point = 1e-3F;
    constexpr float radius_of_frame = 0.1F;

    std::vector<float> cluster_masses(robot.parts.size());
    for (const Part& part : robot.parts) cluster_masses[part.cluster] += part.link.mass.value_or(0);
    float total = 0;
    for (Part& part : robot.parts) {
        Link& link = part.link;
        const bool moves = part.cluster != 0 || !robot.immovable;
        if (moves && cluster_masses[part.cluster] == 0 && !link.shapes.empty()) {
            robot.warnings.push_back({link.name, "it can move and collide but has no mass, so it gets 1 kg",
                                      robot.file, link.line});
            link.mass = 1;
        }
        total += link.mass.value_or(0);
    }
    for (Part& part : robot.parts) {
        Link& link = part.link;
        const bool is_frame = !(link.mass > 0.F);
        link.mass = core::greater(is_frame ? (total > 0 ? total * negligible_share : 1) : *link.mass, 1e-7F);
        if (!link.inertia && link.shapes.empty())
            link.inertia = Inertia{
                core::splat(*link.mass * core::square(is_frame ? radius_of_frame : radius_of_point)), {}};
    }
}

/// At 0 or the nearest limit, so that no joint starts with a jump.
void choose_starting_positions(Robot& robot) {
    std::vector<bool> is_chosen(robot.parts.size());
    for (std::size_t first = 0; first < robot.parts.size(); ++first) {
        std::vector<std::size_t> followers;
        for (std::size_t at = first; !is_chosen[at];) {
            const Joint& joint = robot.parts[at].joint;
            if (followers.size() > robot.parts.size()) {
                throw FileError(robot.file, joint.line,
                                named("joint", joint.name) + " of " +
                                    named("link", robot.parts[at].link.name) +
                                    ": it mimics itself, directly or through other joints");
            }
            followers.push_back(at);
            if (!joint.mimic) break;
            at = joint.mimic->leader;
        }
        for (; !followers.empty(); followers.pop_back()) {
            Joint& joint = robot.parts[followers.back()].joint;
            is_chosen[followers.back()] = true;
            if (const auto& mimic = joint.mimic)
                joint.starting_position =
                    mimic->multiplier * robot.parts[mimic->leader].joint.starting_position + mimic->offset;
            if (const auto& limits = joint.limits[0])
                joint.starting_position =
                    core::clamped(joint.starting_position, limits->lower, limits->upper);
        }
    }
}

}  // namespace

void complete(Robot& robot, const UrdfOptions& options) {
    const bool floats = drop_floating_root(robot);
    const Link& root = robot.parts[0].link;
    robot.immovable = options.immovable.value_or(!floats && (root.name == "world" || root.mass == 0.F));
    split_compound_joints(robot);
    find_clusters(robot);
    settle_concave_shapes(robot);
    supply_masses(robot);
    choose_starting_positions(robot);
}

}  // namespace sabot::urdf
