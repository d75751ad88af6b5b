#pragma once

#include "components/fixtures.h"
#include "sabot/sabot.h"

namespace sabot {

using Links = std::vector<ArticulationBody>;
using enum ArticulationJointType;
using enum ArticulationDofLock;

constexpr float pi = std::numbers::pi_v<float>;
/// Anchor rotations that put a revolute joint's axis on Y and on Z.
inline const Quaternion about_y = Quaternion::euler({0, 0, 90});
inline const Quaternion about_z = Quaternion::euler({0, -90, 0});

inline ArticulationBody add_base(World& world, Vector3 position = {}, bool immovable = true) {
    return world.create_object("Base", {.position = position})
        .add_component<ArticulationBody>(
            {.linear_damping = 0, .angular_damping = 0, .sleep_threshold = 0, .immovable = immovable});
}

/// It loses no energy and never sleeps. `offset` is from the parent.
inline ArticulationBody add_link(const ArticulationBody& parent, Vector3 offset,
                                 ArticulationBody::Properties properties) {
    const GameObject object = parent.world().create_object("Link", {.parent = parent.transform()});
    object.transform().set_local_position(offset);
    properties.linear_damping = properties.angular_damping = properties.joint_friction = 0;
    properties.sleep_threshold = 0;
    return object.add_component<ArticulationBody>(properties);
}

/// A bar of 1 m along X, hinged at the parent's origin plus `pivot`.
inline ArticulationBody add_bar(const ArticulationBody& parent, Vector3 pivot,
                                const ArticulationDrive& drive = {}, Quaternion axis = about_z) {
    const ArticulationBody link = add_link(parent, pivot + Vector3{0.5F, 0, 0},
                                           {.joint_type = RevoluteJoint,
                                            .anchor_position = {-0.5F, 0, 0},
                                            .anchor_rotation = axis,
                                            .x_drive = drive});
    link.game_object().add_component<BoxCollider>({.size = {1, 0.1F, 0.1F}});
    return link;
}

/// A branching tree with every kind of joint, and nothing aligned with anything.
inline Links add_crooked_tree(World& world, bool immovable) {
    Links links{add_base(world, {1, 2, 3}, immovable)};
    links[0].set_center_of_mass({0.1F, 0, -0.2F});
    const auto add = [&](std::size_t parent, ArticulationJointType type) {
        const auto n = static_cast<float>(links.size());
        links.push_back(add_link(links[parent], {0.3F, -0.1F * n, 0.2F},
                                 {.mass = 0.5F + 0.2F * n,
                                  .center_of_mass = Vector3{0.05F, 0.1F, -0.02F * n},
                                  .inertia_tensor = Vector3{0.05F, 0.07F, 0.1F},
                                  .inertia_tensor_rotation = Quaternion::euler({10 * n, 20, 30}),
                                  .joint_type = type,
                                  .anchor_position = {-0.1F, 0.05F, 0},
                                  .anchor_rotation = Quaternion::euler({25, 40 * n, -15}),
                                  .joint_position = {0.3F, -0.5F, 0.1F * n},
                                  .joint_velocity = {0.4F, 0.2F * n, -0.9F}}));
    };
    add(0, RevoluteJoint);
    add(1, SphericalJoint);
    add(2, FixedJoint);
    add(3, PrismaticJoint);
    add(0, SphericalJoint);
    links.back().set_twist_lock(LockedMotion);
    links.back().set_joint_position({0.6F, -0.4F, 0});
    links.back().set_joint_velocity({0.8F, 0.5F, 0});
    return links;
}

inline Vector3 spin_momentum(const ArticulationBody& link) {
    const Quaternion axes = link.transform().rotation() * link.inertia_tensor_rotation();
    return axes * scale(link.inertia_tensor(), inverse(axes) * link.angular_velocity());
}

inline float energy_of(const Links& links) {
    float energy = 0;
    for (const ArticulationBody& link : links) {
        energy += (link.mass() * sqr_magnitude(link.linear_velocity()) +
                   dot(link.angular_velocity(), spin_momentum(link))) /
                  2;
        energy -= link.mass() * dot(link.world().gravity(), link.world_center_of_mass());
    }
    return energy;
}

}  // namespace sabot
